//! A race in words: its title, how each player stands, and a description of its picture.

use jiff::SignedDuration;

use super::{Locale, Localize, say};
use crate::game::{Placed, RACERS_WITH_MARKS, Race, Racer, Scoreboard};
use crate::ids::Names;
use crate::scoring::Mark;

pub fn title(race: &Race, locale: Locale) -> String {
    let mut parts = vec![say!(locale, "race-title", words = race.terms.words), race.setup.kind.localize(locale)];
    parts.extend(race.setup.length.map(|length| say!(locale, "word-length", count = length)));
    parts.join(" · ")
}

/// `2/5 · 7 guesses · 1:23`, which are the three things that decide a place.
pub fn score(racer: &Racer, words: usize, locale: Locale) -> String {
    let solved = format!("{}/{words}", racer.solved);
    match racer.solved {
        0 => solved,
        _ => format!("{solved} · {} · {}", say!(locale, "race-guesses", count = racer.guesses), clock(racer.time)),
    }
}

/// The leaders come first, because Discord cuts a long description short.
pub fn describe(scoreboard: &Scoreboard, locale: Locale) -> String {
    let Scoreboard { race, standings, names, .. } = scoreboard;
    let players = say!(locale, "players", count = standings.len());
    let mut facts = vec![format!("{}, {players}.", title(race, locale).replace(" ·", ","))];
    for Placed { place, racer, marks } in standings.iter().take(RACERS_WITH_MARKS) {
        let (name, words) = (plain_name(racer, names, locale), race.terms.words);
        facts.push(say!(locale, "alt-racer", place = place, name = name, solved = racer.solved, words = words));
        facts.extend(marks.last().map(|marks| {
            let count = |wanted: Mark| marks.iter().filter(|&&mark| mark == wanted).count();
            say!(locale, "alt-racer-marks", in_place = count(Mark::InPlace), elsewhere = count(Mark::Elsewhere))
        }));
    }
    facts.join(" ")
}

pub(super) fn plain_name(racer: &Racer, names: &Names, locale: Locale) -> String {
    names.get(&racer.player).cloned().unwrap_or_else(|| say!(locale, "someone"))
}

/// As a stopwatch shows it: `0:07`, or `26:03:07`.
fn clock(time: SignedDuration) -> String {
    match (time.as_hours(), time.as_mins() % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_as_on_a_stopwatch() {
        let times = [0, 7, 3599, 3600, 93_787].map(|seconds| clock(SignedDuration::from_secs(seconds)));
        assert_eq!(times, ["0:00", "0:07", "59:59", "1:00:00", "26:03:07"]);
    }
}
