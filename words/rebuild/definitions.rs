//! Chooses one short definition for a word.

use std::cmp::Reverse;

use crate::lists::Words;
use crate::wordnet::{Part, Sense, WordNet};

const LONGEST: usize = 140;

/// Beginnings of words that mark a sense as sexual or abusive.
const WARNINGS: [&str; 14] = [
    "sex",
    "homosex",
    "erotic",
    "intercourse",
    "genital",
    "prostitut",
    "copulat",
    "slur",
    "offensive",
    "derogat",
    "disparag",
    "obscen",
    "vulgar",
    "slang",
];

/// The most used sense that is fit to show. Ties go to WordNet's own order, nouns first.
pub fn choose(word: &str, wordnet: &WordNet, slurs: &Words) -> Option<String> {
    let fit = wordnet.senses(word).iter().filter_map(|sense| Some((sense, shorten(sense)?)));
    let clean = fit.filter(|(sense, _)| {
        let meaning = sense.gloss.split('"').next().unwrap_or_default().to_lowercase();
        let mut words = meaning.split(|c: char| !c.is_ascii_alphabetic());
        !words.any(|word| slurs.contains(word) || WARNINGS.iter().any(|warning| word.starts_with(warning)))
    });
    let best = clean.min_by_key(|(sense, _)| (Reverse(sense.tagged), sense.rank, sense.part != Part::Noun));
    best.map(|(_, definition)| definition)
}

/// A gloss's first clause, without its examples or a leading subject label.
fn shorten(sense: &Sense) -> Option<String> {
    let clause = sense.gloss.split([';', '"']).next()?;
    let clause = clause.strip_prefix('(').and_then(|rest| rest.split_once(") ")).map_or(clause, |(_, rest)| rest);
    let balanced = clause.matches('(').count() == clause.matches(')').count();
    let clause = if balanced && clause.len() <= LONGEST { clause } else { clause.split(" (").next()? };
    let clause = clause.trim_matches([' ', ':', ',']).replace('`', "'");
    (3..=LONGEST).contains(&clause.len()).then_some(clause)
}
