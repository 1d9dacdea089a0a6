//! `hiddenword hint`

use std::io::{IsTerminal, Write};

use anyhow::{Result, ensure};

use super::one_of;
use crate::render::{self, Locale, say};
use crate::scoring::{Rules, hint, marks};
use crate::words::{Language, is_letter, without_punctuation_around};

#[derive(clap::Args)]
pub struct HintArgs {
    /// The hidden word
    word: String,
    /// A guess of the same length
    guess: String,
    /// Whether `+` counts repeated letters
    #[arg(long, value_parser = one_of::<Rules>(), default_value = "classic")]
    rules: Rules,
    /// Decides which accents fold, and the language of any message
    #[arg(long, value_parser = one_of::<Language>(), default_value = "en")]
    language: Language,
}

impl HintArgs {
    pub fn run(&self) -> Result<()> {
        let locale = Locale::of(self.language).unwrap_or_default();
        let fold = |typed: &str| without_punctuation_around(&self.language.fold(typed)).to_owned();
        let (word, guess) = (fold(&self.word), fold(&self.guess));
        let is_word = |text: &str| !text.is_empty() && text.chars().all(is_letter);
        ensure!(is_word(&word) && is_word(&guess), say!(locale, "terminal-hint-not-letters"));
        let (expected, got) = (word.chars().count(), guess.chars().count());
        ensure!(expected == got, say!(locale, "terminal-hint-lengths", expected = expected, got = got));
        let (hint, mut out) = (hint(&guess, &marks(self.rules, &word, &guess)), std::io::stdout());
        // A program that reads the hint expects one character for each letter, and no marks of direction.
        Ok(writeln!(out, "{}", if out.is_terminal() { render::hint(&guess, hint) } else { hint })?)
    }
}
