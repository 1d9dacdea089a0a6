//! The countries, regions, cities and abbreviations that people type for a time zone.

use crate::words::{Language, letters_of};

/// From GeoNames and CLDR, most populous first. A line has a zone, a place's name, the keys of its main names and
/// those of its lesser ones. Each key has a `|` on both sides.
const PLACES: &str = include_str!("../../../words/world/places.tsv");

pub struct Place {
    pub zone: &'static str,
    pub name: &'static str,
    main_keys: &'static str,
    lesser_keys: &'static str,
}

/// A name as it is searched for: small letters only, with no accents.
pub fn place_key(name: &str) -> String {
    let key = letters_of(&Language::En.fold(name)).to_lowercase();
    key.replace('ł', "l").replace('ø', "o").replace('đ', "d").replace('ß', "ss")
}

pub fn all() -> impl Iterator<Item = Place> {
    PLACES.lines().filter_map(|line| {
        let mut cells = line.split('\t');
        let (zone, name, main_keys) = (cells.next()?, cells.next()?, cells.next()?);
        Some(Place { zone, name, main_keys, lesser_keys: cells.next().unwrap_or_default() })
    })
}

/// The places with the whole name `typed`, likeliest first.
pub fn named(typed: &str) -> impl Iterator<Item = Place> {
    with_key(format!("|{}|", place_key(typed)))
}

/// The places with a name that starts with `typed`, likeliest first.
pub fn starting(typed: &str) -> impl Iterator<Item = Place> {
    with_key(format!("|{}", place_key(typed)))
}

fn with_key(key: String) -> impl Iterator<Item = Place> {
    let lesser = key.clone();
    let by_main_name = all().filter(move |place| place.main_keys.contains(&key));
    by_main_name.chain(all().filter(move |place| place.lesser_keys.contains(&lesser)))
}
