//! Time zones as people type and read them. A zone is stored as its IANA name, or as an offset that IANA lacks.

mod offset;
mod places;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use jiff::tz::{self, TimeZone};

pub use places::place_key;

/// As many as Discord shows.
const MOST_SUGGESTIONS: usize = 25;
const SEPARATOR: &str = " · ";

/// A zone to offer while someone types.
pub struct Suggestion {
    /// The place that matched, its zone and the time there.
    pub shown: String,
    /// What [`resolve`] takes for it.
    pub label: String,
}

pub fn time_zone(stored: &str) -> TimeZone {
    tz::db().get(stored).ok().or_else(|| offset::parse(stored).map(TimeZone::fixed)).unwrap_or(TimeZone::UTC)
}

/// The zone for an offset, a place's whole name, an IANA name, or text that is in only one IANA name.
pub fn resolve(typed: &str) -> Option<String> {
    // Discord sends a suggestion as it was shown if the member edits the command after choosing it.
    let typed = typed.rsplit(SEPARATOR).nth(1).unwrap_or(typed);
    let only_name = <[String; 1]>::try_from(Vec::from_iter(iana_names_with(typed))).ok().map(|[name]| name);
    // Victoria means Australia/Victoria, though a larger city has that name.
    let ending = format!("/{}", typed.trim().replace(' ', "_").to_lowercase());
    only_name.clone().filter(|name| name.to_lowercase().ends_with(&ending)).or_else(|| exactly(typed)).or(only_name)
}

/// The zones that `typed` may mean, likeliest first.
pub fn suggestions(typed: &str, now: Timestamp) -> Vec<Suggestion> {
    let place = |place: places::Place| (place.zone.to_owned(), Some(place.name));
    let first = by_offset_or_path(typed).map(|zone| (zone, None));
    if let Some(offset) = offset::parse(typed) {
        // Someone who types their offset may want their own zone, which has summer time.
        let places = places::all().filter(|place| time_zone(place.zone).to_offset(now) == offset);
        return distinct(first.into_iter().chain(places.map(place)), now);
    }
    // In "Portland, Maine", only the city is searched for.
    let name = typed.split(',').next().filter(|name| !name.contains(char::is_numeric));
    let places = name.into_iter().flat_map(|name| places::named(name).chain(places::starting(name)));
    distinct(first.into_iter().chain(places.map(place)).chain(iana_names_with(typed).map(|zone| (zone, None))), now)
}

/// The zone as people read it.
pub fn label(stored: &str) -> String {
    let is_offset = stored.strip_prefix("Etc/GMT").is_some_and(|hours| hours.parse::<i8>().is_ok());
    if is_offset { offset::label(time_zone(stored).to_offset(Timestamp::UNIX_EPOCH)) } else { stored.to_owned() }
}

/// What the zone's clocks show at `now`.
pub fn clock(stored: &str, now: Timestamp) -> String {
    time_zone(stored).to_datetime(now).strftime("%H:%M").to_string()
}

/// A place comes before IANA's short names, because its `EST` and `MST` have no summer time.
fn exactly(typed: &str) -> Option<String> {
    let by_place = || Some(places::named(typed).next()?.zone.to_owned()).filter(|_| !typed.contains(char::is_numeric));
    by_offset_or_path(typed).or_else(by_place).or_else(|| iana_name(typed))
}

fn by_offset_or_path(typed: &str) -> Option<String> {
    let is_path = typed.contains('/') || ["utc", "gmt"].contains(&typed.trim().to_lowercase().as_str());
    offset::parse(typed).map(offset::stored_name).or_else(|| iana_name(typed).filter(|_| is_path))
}

fn iana_name(typed: &str) -> Option<String> {
    tz::db().get(&typed.trim().replace(' ', "_")).ok()?.iana_name().map(str::to_owned)
}

fn iana_names_with(typed: &str) -> impl Iterator<Item = String> {
    let typed = typed.trim().replace(' ', "_").to_lowercase();
    let names = tz::db().available().map(|name| name.to_string());
    names.filter(move |name| label(name).to_lowercase().contains(&typed))
}

/// The first place in each zone. A zone whose label would be taken for another is left out.
fn distinct(found: impl Iterator<Item = (String, Option<&'static str>)>, now: Timestamp) -> Vec<Suggestion> {
    let mut suggestions: Vec<Suggestion> = Vec::new();
    for (zone, place) in found {
        let label = label(&zone);
        if suggestions.iter().all(|earlier| earlier.label != label) && exactly(&label).as_ref() == Some(&zone) {
            let shown = Vec::from_iter(place.map(str::to_owned).into_iter().chain([label.clone(), clock(&zone, now)]));
            suggestions.push(Suggestion { shown: shown.join(SEPARATOR), label });
        }
        if suggestions.len() == MOST_SUGGESTIONS {
            break;
        }
    }
    suggestions
}
