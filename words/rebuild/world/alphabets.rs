//! The alphabets that can be played, from CLDR's exemplar characters.

use std::collections::BTreeMap;

use anyhow::Result;
use hiddenword::unstable::{Language, MOST_LETTERS, commoner_twins, has_joined_signs};
use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::{json_at, members, text};
use crate::sources::Sources;

const FEWEST_SPEAKERS: f64 = 50_000.0;
/// Fewer letters of one script than this are strays in another script's alphabet.
const FEWEST_LETTERS: usize = 12;

pub fn lines(sources: &Sources) -> Result<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for language in by_speakers(sources)? {
        let path = format!("cldr-misc-full/main/{language}/characters.json");
        if sources.path(&path).exists() {
            let exemplars = json_at(sources, &path, &format!("/main/{language}/characters/exemplarCharacters"))?;
            for alphabet in alphabets(text(&exemplars)) {
                let is_playable = (FEWEST_LETTERS..=MOST_LETTERS).contains(&alphabet.chars().count());
                let is_covered = lines.iter().any(|line| alphabet.chars().all(|letter| line.contains(letter)));
                if is_playable && !has_joined_signs(&alphabet) && !is_covered {
                    lines.push(alphabet);
                }
            }
        }
    }
    Ok(lines)
}

fn by_speakers(sources: &Sources) -> Result<Vec<String>> {
    let territories = json_at(sources, "cldr-core/supplemental/territoryInfo.json", "/supplemental/territoryInfo")?;
    let mut speakers = BTreeMap::<String, f64>::new();
    for (_, territory) in members(&territories) {
        let people: f64 = text(&territory["_population"]).parse()?;
        for (language, share) in members(&territory["languagePopulation"]) {
            let percent: f64 = text(&share["_populationPercent"]).parse()?;
            *speakers.entry(language.replace('_', "-")).or_default() += people * percent / 100.0;
        }
    }
    let mut languages = Vec::from_iter(speakers.into_iter().filter(|(_, count)| *count >= FEWEST_SPEAKERS));
    languages.sort_by(|(_, first), (_, second)| second.total_cmp(first));
    Ok(languages.into_iter().map(|(language, _)| language).collect())
}

/// One for each script, so that Japanese has one of hiragana and one of katakana. Each has the letters that scripts share.
fn alphabets(exemplars: &str) -> Vec<String> {
    let script = |letter: char| CodePointMapData::<Script>::new().get(letter);
    // An escape such as `\u0301` is for a mark or a joiner, and its digits are not letters.
    let exemplars =
        exemplars.split('\\').enumerate().map(|(at, part)| if at == 0 { part } else { part.get(5..).unwrap_or("") });
    let exemplars: String = exemplars.collect();
    // Groups such as `{ch}` go last, so that each letter keeps its own place.
    let (groups, letters): (Vec<&str>, Vec<&str>) = exemplars.split(' ').partition(|item| item.contains('{'));
    let exemplars = [letters, groups].concat().join(" ");
    let folded = Language::Other.fold_into(&exemplars, &commoner_twins(&[&exemplars]));
    let (mut letters, mut scripts) = (Vec::new(), Vec::new());
    for letter in folded.chars().filter(|letter| !letter.is_ascii() || letter.is_alphabetic()) {
        letters.extend((!letters.contains(&letter)).then_some(letter));
        scripts.extend((!scripts.contains(&script(letter))).then_some(script(letter)));
    }
    let is_shared = |letter: char| script(letter) == Script::Common && letter.is_alphabetic();
    let of = |own: Script| letters.iter().filter(|&&letter| script(letter) == own || is_shared(letter)).collect();
    scripts.into_iter().filter(|&script| script != Script::Common).map(of).collect()
}
