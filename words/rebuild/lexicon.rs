//! What a language's sources say about its words.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::Result;
use hiddenword::unstable::{Language, Locale};

use crate::frequencies::{Frequencies, Zipf};
use crate::hunspell;
use crate::lists::Words;
use crate::sources::Sources;

const LENGTHS: RangeInclusive<usize> = 4..=11;

pub struct Lexicon {
    pub language: Language,
    pub frequencies: Frequencies,
    /// Every form of every word, folded.
    pub guesses: HashSet<String>,
    /// The base forms that could be answers, as they are spelt, and how common each is.
    pub headwords: BTreeMap<String, Zipf>,
    /// How common each base form's commonest inflection is.
    inflections: HashMap<String, Zipf>,
    /// Proper names, in lower case.
    names: HashSet<String>,
}

impl Lexicon {
    pub fn new(sources: &Sources, locale: Locale) -> Result<Self> {
        Ok(Self {
            language: locale.language(),
            frequencies: Frequencies::read(sources, locale)?,
            guesses: HashSet::new(),
            headwords: BTreeMap::new(),
            inflections: HashMap::new(),
            names: HashSet::new(),
        })
    }

    /// `None` for a word that cannot be played.
    pub fn folded(&self, word: &str) -> Option<String> {
        let folded = self.language.fold(word);
        let is_playable =
            word.chars().all(|it| it.is_alphabetic() || it == '\'') && folded.chars().all(|it| self.language.has(it));
        (is_playable && LENGTHS.contains(&folded.chars().count())).then_some(folded)
    }

    /// Adds a guess, unless it is written as a name or an abbreviation. German nouns have a capital too.
    pub fn add(&mut self, word: &str) {
        if word.chars().skip(usize::from(self.language == Language::De)).all(|it| it.is_lowercase() || it == '\'') {
            self.guesses.extend(self.folded(word));
        } else {
            self.add_name(word);
        }
    }

    pub fn add_name(&mut self, name: &str) {
        self.names.insert(self.language.lower_case(name));
    }

    pub fn add_form(&mut self, base: &str, form: &str) {
        self.add(form);
        if form != base {
            let commonest = self.inflections.entry(base.to_owned()).or_default();
            *commonest = self.frequencies.of(form).max(*commonest);
        }
    }

    pub fn add_headwords(&mut self, words: impl IntoIterator<Item = String>) {
        self.headwords.extend(words.into_iter().map(|word| (word.clone(), self.frequencies.of(&word))));
    }

    /// Adds a Hunspell dictionary's words as guesses, and returns the stems that have other forms.
    pub fn add_hunspell(&mut self, sources: &Sources, name: &str) -> Result<Words> {
        let mut stems = Words::new();
        // Elsewhere an affix with an apostrophe is another word, as in "l'arbre".
        let takes_apostrophes = matches!(self.language, Language::Uk | Language::Nl);
        hunspell::expand(sources, name, takes_apostrophes, |stem, forms| {
            if stem.starts_with(char::is_uppercase) {
                return self.add_name(stem);
            }
            stems.extend((forms.len() > 1).then(|| stem.to_owned()));
            forms.iter().for_each(|form| self.add_form(stem, form));
        })?;
        Ok(stems)
    }

    /// Whether `word` probably owes its frequency to a name or to English, because none of its inflections comes near.
    pub fn is_inflated(&self, word: &str, zipf: Zipf, english: &Frequencies) -> bool {
        let inflection = self.inflections.get(word).copied().unwrap_or(0);
        let has_twin = self.names.contains(&self.language.lower_case(word)) || english.of(word) > zipf + 30;
        // The Portuguese dictionary has a rare word for almost any string, and Turkish's frequency list is short.
        match self.language {
            Language::Pt if inflection < zipf - 200 => true,
            Language::Tr => english.of(word) > zipf + 30,
            Language::Fr | Language::Ru | Language::Pl => false,
            _ => has_twin && inflection < zipf - 100,
        }
    }
}
