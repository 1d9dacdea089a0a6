//! Fixed offsets from UTC, such as `UTC+5:30`.

use std::ops::RangeInclusive;

use jiff::tz::Offset;

/// The offsets that any place keeps, in minutes.
const IN_USE: RangeInclusive<i32> = -12 * 60..=14 * 60;

/// The offset in text such as "UTC+2", "gmt -5", "+05:30", "+0530" or "UTC+5.5".
pub fn parse(typed: &str) -> Option<Offset> {
    let typed = typed.to_lowercase().replace([' ', '(', ')'], "").replace(['−', '–'], "-");
    let signed = typed.strip_prefix("utc").or(typed.strip_prefix("gmt")).unwrap_or(&typed);
    let (sign, digits) =
        signed.strip_prefix('+').map(|rest| (1, rest)).or(signed.strip_prefix('-').map(|rest| (-1, rest)))?;
    let (hours, minutes) = match (digits.split_once([':', 'h']), digits.split_once(['.', ','])) {
        (Some(parts), _) => parts,
        (_, Some((hours, "5" | "50"))) => (hours, "30"),
        (_, Some((hours, "75"))) => (hours, "45"),
        (_, Some(parts)) => parts,
        _ if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        _ => (digits, ""),
    };
    let minutes = match minutes {
        "" | "0" | "00" => 0,
        "30" => 30,
        "45" => 45,
        _ => return None,
    };
    let total = sign * (i32::from(hours.parse::<u8>().ok()?) * 60 + minutes);
    Offset::from_seconds(total * 60).ok().filter(|_| IN_USE.contains(&total))
}

pub fn label(offset: Offset) -> String {
    let (sign, minutes) = (if offset.is_negative() { '-' } else { '+' }, offset.seconds().abs() / 60);
    match (minutes / 60, minutes % 60) {
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
    }
}

/// IANA has names only for whole hours, and reverses their signs: `Etc/GMT-2` is two hours ahead.
pub fn stored_name(offset: Offset) -> String {
    match offset.seconds() % 3600 {
        0 => format!("Etc/GMT{:+}", -offset.seconds() / 3600),
        _ => label(offset),
    }
}
