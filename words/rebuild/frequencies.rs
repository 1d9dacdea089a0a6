//! How common each word is. This only chooses answers: no frequency is shipped.

use std::collections::HashMap;

use anyhow::Result;
use hiddenword::unstable::Locale;
use serde_json::Value;

use crate::sources::Sources;

/// The Zipf scale in hundredths: 300 is once in a million words, and 400 ten times.
pub type Zipf = i32;

pub struct Frequencies(HashMap<String, Zipf>);

impl Frequencies {
    /// wordfreq's file is a header, and then a list of words for each step down from Zipf 9.
    pub fn read(sources: &Sources, locale: Locale) -> Result<Self> {
        let size = if locale == Locale::Tr { "small" } else { "large" };
        let file = sources.gunzip(&format!("wordfreq/data/{size}_{}.msgpack.gz", locale.into_str()))?;
        let mut frequencies = HashMap::new();
        for (zipf, words) in (0..=900).rev().zip(rmp_serde::from_slice::<Vec<Value>>(&file)?.into_iter().skip(1)) {
            frequencies.extend(serde_json::from_value::<Vec<String>>(words)?.into_iter().map(|word| (word, zipf)));
        }
        Ok(Self(frequencies))
    }

    /// wordfreq has only lower case, and writes ß as ss. Most Russian text writes ё as е.
    pub fn of(&self, word: &str) -> Zipf {
        let word = word.to_lowercase().replace('ß', "ss");
        let zipf = |word: &str| self.0.get(word).copied().unwrap_or(0);
        zipf(&word).max(zipf(&word.replace('ё', "е")))
    }
}
