use super::*;

fn summer() -> Timestamp {
    "2026-07-01T12:00:00Z".parse().unwrap()
}

fn shown(typed: &str) -> Vec<String> {
    suggestions(typed, summer()).into_iter().map(|suggestion| suggestion.shown).collect()
}

#[test]
fn what_people_type_is_accepted_and_offered_first() {
    for (all_typed, zone) in [
        (" america/new york|EST|edt|ET|Eastern Time|USA|Boston|NYC", "America/New_York"),
        ("MST|Denver|Mountain Standard Time", "America/Denver"),
        ("CST|Texas", "America/Chicago"),
        ("Seattle|PST|California", "America/Los_Angeles"),
        ("Tucson", "America/Phoenix"),
        ("India|New Delhi|IST|Bombay|Индия", "Asia/Kolkata"),
        ("UK|U.K.|BST|Scotland|Londres", "Europe/London"),
        ("Beijing|China|Peking", "Asia/Shanghai"),
        ("Munich|München|Мюнхен|Deutschland|Cologne", "Europe/Berlin"),
        ("CET|MESZ", "Europe/Paris"),
        ("Łódź|lodz|Polska", "Europe/Warsaw"),
        ("Київ|Kyiv|Україна", "Europe/Kyiv"),
        ("İzmir|Türkiye", "Europe/Istanbul"),
        ("Brasil|BRT|Rio de Janeiro", "America/Sao_Paulo"),
        ("JST|Japan", "Asia/Tokyo"),
        ("Georgia", "Asia/Tbilisi"),
        ("skopje", "Europe/Skopje"),
        ("Asia/Calcutta", "Asia/Calcutta"),
        ("Longyear", "Arctic/Longyearbyen"),
        ("utc", "UTC"),
        ("GMT+2|+2|(UTC+02:00)", "Etc/GMT-2"),
        ("utc -05:00|UTC−5|-0500", "Etc/GMT+5"),
        ("Etc/GMT+12", "Etc/GMT+12"),
        ("UTC+5:30|gmt +05:30|+0530|UTC+5.5|utc+5,30", "UTC+5:30"),
        ("UTC+5:45|+5.75", "UTC+5:45"),
        ("UTC-3:30", "UTC-3:30"),
    ] {
        for typed in all_typed.split('|') {
            assert_eq!(resolve(typed).as_deref(), Some(zone), "{typed}");
            assert_eq!(suggestions(typed, summer())[0].label, label(zone), "{typed}");
        }
    }
    assert_eq!(resolve("victoria").as_deref(), Some("Australia/Victoria"));
    for typed in ["Europe", "../etc/passwd", "UTC+5:31", "UTC+15", "-128", "EST+5", "Portland, Maine", "", "+é5"] {
        assert_eq!(resolve(typed), None, "{typed}");
    }
}

#[test]
fn a_suggestion_shows_its_place_its_zone_and_the_time_there() {
    assert_eq!(shown("munic")[0], "Munich · Europe/Berlin · 14:00");
    assert_eq!(shown("EST")[0], "Eastern Time · America/New_York · 08:00");
    assert_eq!(shown("utc+5:30")[..2], ["UTC+5:30 · 17:30", "India · Asia/Kolkata · 17:30"]);
    assert_eq!(shown("London")[..2], ["London · Europe/London · 13:00", "London · America/Toronto · 08:00"]);
    assert!(shown("USA").contains(&"United States · America/Los_Angeles · 05:00".to_owned()));
}

#[test]
fn a_suggestion_is_accepted_as_it_is_sent_or_shown() {
    for typed in ["", "s", "est", "mst", "etc/", "gmt", "-3:30", "America/Indiana"] {
        for Suggestion { shown, label: sent } in suggestions(typed, summer()) {
            assert_eq!(
                [&shown, &sent].map(|text| resolve(text).map(|zone| label(&zone))),
                [Some(sent.clone()), Some(sent)]
            );
        }
    }
}

#[test]
fn every_place_has_a_known_zone_and_fits_a_suggestion() {
    assert!(places::all().count() > 5000);
    for place in places::all() {
        assert_eq!(iana_name(place.zone).as_deref(), Some(place.zone));
        assert!(format!("{} · {} · 00:00", place.name, place.zone).encode_utf16().count() <= 100);
    }
}
