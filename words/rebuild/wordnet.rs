//! What WordNet knows about a word: its senses, and whether it is another word's inflection.

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::lists::Words;
use crate::sources::Sources;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

const FILES: [(Part, &str); 4] =
    [(Part::Noun, "noun"), (Part::Verb, "verb"), (Part::Adjective, "adj"), (Part::Adverb, "adv")];

/// WordNet's lexicographer files for animals, artifacts, food and plants.
const EVERYDAY_THINGS: [u32; 4] = [5, 6, 13, 20];

pub struct Sense {
    pub part: Part,
    /// How often the sense occurs in WordNet's tagged corpus.
    pub tagged: u32,
    pub topic: u32,
    pub rank: u32,
    pub gloss: String,
}

pub struct WordNet {
    senses: HashMap<String, Vec<Sense>>,
    irregular: HashMap<Part, Words>,
}

impl WordNet {
    pub fn read(sources: &Sources) -> Result<Self> {
        let mut data = HashMap::new();
        let mut irregular = HashMap::new();
        for (part, name) in FILES {
            data.insert(part, sources.read(&format!("usr/share/wordnet/data.{name}"))?);
            let exceptions = sources.read(&format!("usr/share/wordnet/{name}.exc"))?;
            let pairs = exceptions.lines().filter_map(|line| line.split_once(' '));
            let forms = pairs.filter(|(form, bases)| bases.split(' ').all(|base| base != *form));
            irregular.insert(part, forms.map(|(form, _)| form.to_owned()).collect());
        }
        let mut senses: HashMap<String, Vec<Sense>> = HashMap::new();
        for line in sources.read("usr/share/wordnet/index.sense")?.lines() {
            let fields: Vec<&str> = line.split(['%', ':', ' ']).collect();
            let [word, part, topic, _, _, _, offset, rank, tagged] = fields[..] else { continue };
            let part = match part {
                "1" => Part::Noun,
                "2" => Part::Verb,
                "4" => Part::Adverb,
                _ => Part::Adjective,
            };
            let synset = data[&part].get(offset.parse::<usize>()?..).and_then(|rest| rest.lines().next());
            let (head, gloss) = synset.and_then(|synset| synset.split_once(" | ")).context("a broken sense index")?;
            // The index is all lower case; only the synset tells a crane from Stephen Crane.
            if head.split([' ', '(']).any(|member| member == word) {
                let (tagged, topic, rank) = (tagged.parse()?, topic.parse()?, rank.parse()?);
                let sense = Sense { part, tagged, topic, rank, gloss: gloss.trim().to_owned() };
                senses.entry(word.to_owned()).or_default().push(sense);
            }
        }
        Ok(Self { senses, irregular })
    }

    pub fn senses(&self, word: &str) -> &[Sense] {
        self.senses.get(word).map_or(&[], Vec::as_slice)
    }

    pub fn is_tagged(&self, word: &str) -> bool {
        self.senses(word).iter().any(|sense| sense.tagged > 0)
    }

    pub fn is_everyday_thing(&self, word: &str) -> bool {
        self.senses(word).iter().any(|sense| sense.rank == 1 && EVERYDAY_THINGS.contains(&sense.topic))
    }

    pub fn is_inflection(&self, word: &str) -> bool {
        let of = |part: Part, suffix: &str| stems(word, suffix).iter().any(|stem| self.uses(stem, part).is_some());
        let irregular = |part: Part| self.irregular[&part].contains(word);
        let noun_uses = self.uses(word, Part::Noun);
        let plural = !word.ends_with("ss")
            && [Part::Noun, Part::Verb].into_iter().any(|part| {
                word.strip_suffix('s').is_some_and(|stem| self.uses(stem, part).is_some()) || of(part, "es")
            });
        plural
            || irregular(Part::Noun)
            || of(Part::Verb, "ed")
            // BUILDING and COUNTER are words in their own right; WALKING and TALLER are not.
            || (of(Part::Verb, "ing") && noun_uses < Some(5))
            || ((of(Part::Adjective, "er") || of(Part::Adjective, "est")) && noun_uses.is_none())
            || (irregular(Part::Verb) && self.senses(word).is_empty())
    }

    /// How often `word` was tagged as this part of speech, or `None` if it never is one.
    fn uses(&self, word: &str, part: Part) -> Option<u32> {
        let senses = self.senses(word).iter().filter(|sense| sense.part == part);
        senses.map(|sense| sense.tagged).reduce(|a, b| a + b)
    }
}

/// The words that could have taken `suffix` to make `word`: WALK, BAKE, CARRY, STOP.
fn stems(word: &str, suffix: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(suffix).filter(|stem| stem.len() > 1) else { return Vec::new() };
    let mut stems = vec![stem.to_owned(), format!("{stem}e")];
    match stem.as_bytes() {
        [.., b'i'] => stems.push(format!("{}y", &stem[..stem.len() - 1])),
        [.., a, b] if a == b => stems.push(stem[..stem.len() - 1].to_owned()),
        _ => {}
    }
    stems
}
