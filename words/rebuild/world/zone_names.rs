//! Abbreviations such as EST, and names such as Eastern Time.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use hiddenword::unstable::Locale;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Place, json_at, members, text};
use crate::sources::Sources;

/// One in each half of the year, to find the abbreviations of both winter and summer time.
const SEASONS: [&str; 2] = ["2026-01-15T00:00:00Z", "2026-07-15T00:00:00Z"];

/// CLDR says which zone an abbreviation means to those who use it. One that only IANA has goes to its most populous
/// zone. `zones` has each zone's people, most first.
pub fn places(sources: &Sources, zones: &[(&str, u64)]) -> Result<Vec<Place>> {
    let (usual_zones, english) = (usual_zones(sources)?, metazones(sources, "en")?);
    let (mut taken, mut places) = (BTreeSet::from(["GMT".to_owned()]), BTreeMap::<String, Place>::new());
    let place = |zone: &str, name: &str, main_names: Vec<String>| {
        let people = zones.iter().find(|(name, _)| *name == zone).map_or(0, |&(_, people)| people);
        Place { zone: zone.to_owned(), name: name.to_owned(), people, main_names, lesser_names: Vec::new() }
    };
    for locale in locales(sources)? {
        for (metazone, names) in members(&metazones(sources, &locale)?) {
            let short = members(&names["short"]).map(|(_, name)| text(name).to_owned());
            let new: Vec<String> =
                short.filter(|name| name.starts_with(char::is_alphabetic) && taken.insert(name.clone())).collect();
            let long = &english[metazone]["long"];
            if let (Some(zone), Some(name), false) =
                (usual_zones.get(metazone), long["generic"].as_str().or(long["standard"].as_str()), new.is_empty())
            {
                let long_names = || members(long).map(|(_, name)| text(name).to_owned()).collect();
                places
                    .entry(metazone.clone())
                    .or_insert_with(|| place(zone, name, long_names()))
                    .main_names
                    .extend(new);
            }
        }
    }
    let mut places = Vec::from_iter(places.into_values());
    for ((zone, _), season) in zones.iter().flat_map(|zone| SEASONS.map(|season| (zone, season))) {
        let name = TimeZone::get(zone)?.to_offset_info(season.parse::<Timestamp>()?).abbreviation().to_owned();
        if name.starts_with(char::is_alphabetic) && taken.insert(name.clone()) {
            places.push(place(zone, &name, vec![name.clone()]));
        }
    }
    Ok(places)
}

/// CLDR's locales in the bot's languages: first English, whose abbreviations win, and then its regional forms.
fn locales(sources: &Sources) -> Result<Vec<String>> {
    let mut locales = Vec::new();
    for folder in fs::read_dir(sources.path("cldr-dates-full/main"))? {
        let name = folder?.file_name().to_string_lossy().into_owned();
        locales.extend(
            name.split('-')
                .next()
                .and_then(|code| code.parse::<Locale>().ok())
                .map(|it| (it != Locale::En, name.clone())),
        );
    }
    locales.sort();
    Ok(locales.into_iter().map(|(_, name)| name).collect())
}

/// A metazone is a group of zones with one name, such as Central European Time.
fn metazones(sources: &Sources, locale: &str) -> Result<serde_json::Value> {
    let path = format!("cldr-dates-full/main/{locale}/timeZoneNames.json");
    let names = json_at(sources, &path, &format!("/main/{locale}/dates/timeZoneNames"))?;
    Ok(names["metazone"].clone())
}

/// The zone that stands for each metazone, by its present IANA name.
fn usual_zones(sources: &Sources) -> Result<BTreeMap<String, String>> {
    let ids = json_at(sources, "cldr-bcp47/bcp47/timezone.json", "/keyword/u/tz")?;
    let present_name = |zone: &str| {
        let id = members(&ids).find(|(_, id)| text(&id["_alias"]).split(' ').next() == Some(zone));
        id.and_then(|(_, id)| id["_iana"].as_str()).unwrap_or(zone).to_owned()
    };
    let rows = json_at(sources, "cldr-core/supplemental/metaZones.json", "/supplemental/metaZones/metazones")?;
    let rows = rows.as_array().context("no metazones")?.iter().map(|row| &row["mapZone"]);
    let worldwide = rows.filter(|row| row["_territory"] == "001");
    Ok(worldwide.map(|row| (text(&row["_other"]).to_owned(), present_name(text(&row["_type"])))).collect())
}
