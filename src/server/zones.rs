//! Time zones as people type and read them.
//!
//! IANA's fixed offsets have their signs reversed: `Etc/GMT-2` is two hours ahead. People see and type `UTC+2`.

use jiff::tz;

/// The IANA name for `typed`: a whole name in any case, an offset, or text that occurs in only one zone's name.
pub fn resolve(typed: &str) -> Option<String> {
    exactly(typed).or_else(|| match suggestions(typed).as_slice() {
        [only] => exactly(only),
        _ => None,
    })
}

fn exactly(typed: &str) -> Option<String> {
    let name = match hours_ahead(typed) {
        Some(hours) => format!("Etc/GMT{:+}", -i16::from(hours)),
        None => typed.trim().replace(' ', "_"),
    };
    tz::db().get(&name).ok()?.iana_name().map(str::to_owned)
}

/// The labels of the zones that match `typed`, to suggest while someone types.
pub fn suggestions(typed: &str) -> Vec<String> {
    if hours_ahead(typed).is_some() {
        return exactly(typed).iter().map(|name| label(name)).collect();
    }
    let typed = typed.trim().replace(' ', "_").to_lowercase();
    let labels = tz::db().available().map(|name| label(name.as_str()));
    labels.filter(|label| label.to_lowercase().contains(&typed)).collect()
}

pub fn label(name: &str) -> String {
    let behind = name.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i8>().ok());
    behind.map_or_else(|| name.to_owned(), |behind| format!("UTC{:+}", -i16::from(behind)))
}

/// The hours ahead of UTC in an offset such as "UTC+2", "gmt -5" or "+02:00".
fn hours_ahead(typed: &str) -> Option<i8> {
    let typed = typed.replace(' ', "").to_lowercase();
    let offset = typed.strip_prefix("utc").or(typed.strip_prefix("gmt")).unwrap_or(&typed);
    offset.strip_suffix(":00").unwrap_or(offset).parse().ok().filter(|_| offset.starts_with(['+', '-']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_found_as_people_type_them() {
        for (typed, name) in [
            (" america/new york", "America/New_York"),
            ("skopje", "Europe/Skopje"),
            ("GMT+2", "Etc/GMT-2"),
            ("utc -05:00", "Etc/GMT+5"),
            ("Etc/GMT+12", "Etc/GMT+12"),
        ] {
            assert_eq!(resolve(typed).as_deref(), Some(name));
        }
        for typed in ["Europe", "../etc/passwd", "UTC+5:30", "UTC+15", "-128"] {
            assert_eq!(resolve(typed), None, "{typed}");
        }
    }

    #[test]
    fn an_offset_is_shown_with_the_sign_that_people_expect_and_every_suggestion_is_accepted() {
        assert_eq!((label("Etc/GMT-2"), suggestions("gmt+2")), ("UTC+2".into(), vec!["UTC+2".into()]));
        assert!(suggestions("").iter().all(|suggestion| resolve(suggestion).is_some()));
    }
}
