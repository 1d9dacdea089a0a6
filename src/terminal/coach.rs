//! `hiddenword coach`

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;

use super::one_of;
use crate::coach::{Solver, real, review};
use crate::game::{Attempt, Game, Kind, MOST_GUESSES, Options, Origin, Setup, Turn, challenge_word};
use crate::named::Named;
use crate::text;
use crate::words::{Pack, WORD_LENGTHS, read_file, words_in};

#[derive(clap::Args)]
pub struct Coach {
    /// The hidden word
    #[arg(required_unless_present = "all", conflicts_with = "all", requires = "played")]
    word: Option<String>,
    /// The guesses, in order
    #[arg(value_name = "GUESS")]
    played: Vec<String>,
    /// Which game it was
    #[arg(long, value_parser = one_of::<Kind>(), default_value = "classic")]
    rules: Kind,
    /// Every guess has to use what the hints revealed
    #[arg(long)]
    hard: bool,
    /// A theme such as animals, or a pack in WORDS_DIR
    #[arg(long)]
    pub pack: Option<String>,
    /// Play every answer, and print the total of guesses and the average
    #[arg(long)]
    all: bool,
    /// With --all: the first guess [default: the best found]
    #[arg(long, conflicts_with = "word")]
    opener: Option<String>,
    /// With --all: letters in the word [default: the opener's, the first answer's, or 5]
    #[arg(long, conflicts_with_all = ["word", "opener"])]
    length: Option<usize>,
    /// With --all: a file of answers, in place of the pack's
    #[arg(long, value_name = "FILE", conflicts_with = "word")]
    answers: Option<PathBuf>,
    /// With --all: a file of guesses, in place of the pack's
    #[arg(long, value_name = "FILE", conflicts_with = "word")]
    guesses: Option<PathBuf>,
}

impl Coach {
    pub fn run(&self, pack: &Pack) -> Result<()> {
        let lines = match &self.word {
            Some(word) => self.review(word, pack)?,
            None => self.play_all(pack)?,
        };
        Ok(writeln!(stdout(), "{}", lines.join("\n").replace('`', ""))?)
    }

    fn review(&self, word: &str, pack: &Pack) -> Result<Vec<String>> {
        let options = Options { kind: Some(self.rules), hard: self.hard, ..Options::default() };
        // The game may have been played elsewhere, with another dictionary or more tries.
        let setup = Setup { tries: MOST_GUESSES, listed_only: false, ..Setup::new(&options, Origin::Drawn, pack) };
        let mut game = Game::unplaced(setup, challenge_word(word, self.rules, pack.alphabet.language)?);
        let turn = Turn {
            player: game.starter,
            moderator: false,
            now: game.started,
            cooldown: Default::default(),
            pack: None,
        };
        for (number, typed) in (1..).zip(&self.played) {
            let is_letter = pack.alphabet.language.fold(typed).chars().count() == 1;
            let attempt = if is_letter { Attempt::Guess(typed) } else { Attempt::Solve(typed) };
            game.apply(turn.play(None, game.check(attempt, &turn).with_context(|| format!("Guess {number}"))?));
        }
        let review = review(&game, Some(pack), &mut None);
        let mut lines = Vec::new();
        for (number, step) in (1..).zip(&review.steps) {
            lines.push(format!("{number}. {} {}", step.row.guess, text::review::result(self.rules, &step.row)));
            lines.extend(text::review::step(&review, step).into_iter().map(|line| format!("   {line}")));
        }
        lines.extend(text::review::summary(&review, self.rules));
        Ok(lines)
    }

    fn play_all(&self, pack: &Pack) -> Result<Vec<String>> {
        let Some(rules) = self.rules.rules() else { bail!("--all plays classic or counted rules.") };
        let language = pack.alphabet.language;
        let read = |path: &Path| {
            words_in(read_file(path)?, language).with_context(|| format!("Cannot use {}", path.display()))
        };
        let (answers, guesses) =
            (self.answers.as_deref().map(read).transpose()?, self.guesses.as_deref().map(read).transpose()?);
        let opener = self.opener.as_ref().map(|opener| challenge_word(opener, self.rules, language)).transpose()?;
        let example = opener.as_ref().or(answers.as_ref().and_then(|answers| answers.first()));
        let length = self.length.or(example.map(|word| word.chars().count())).unwrap_or(5);
        let of_length = |words: Vec<String>| {
            Vec::from_iter(words.into_iter().filter(|word| word.chars().count() == length).collect::<BTreeSet<_>>())
        };
        let answers = answers.map_or_else(|| pack.words(length), of_length);
        ensure!(WORD_LENGTHS.contains(&length) && !answers.is_empty(), "There are no answers of {length} letters.");
        let guesses = guesses.map(of_length).or_else(|| Some(pack.dictionary.as_ref()?.of_length(length).collect()));
        let guesses = guesses.filter(|guesses| !guesses.is_empty()).unwrap_or_else(|| answers.clone());

        let (mut solver, start) = Solver::new(rules, self.hard, length, &answers, guesses.into_iter());
        let (progress, mut games) = (ProgressBar::new(answers.len().try_into()?), BTreeMap::<usize, usize>::new());
        // Only hard mode can trap a good player, so only there does the limit on tries have to steer the search.
        let tries = (self.hard && self.rules == Kind::Counted).then_some(6);
        let opener = solver.play_all(start, opener.as_deref(), tries, &mut |guesses| {
            *games.entry(guesses).or_default() += 1;
            progress.inc(1);
        });
        progress.finish_and_clear();

        let mode = if self.hard { ", hard mode" } else { "" };
        let mut lines = vec![format!("{} answers, {} rules{mode}, opening with {opener}", answers.len(), rules.name())];
        lines.extend(games.iter().map(|(guesses, games)| format!("in {guesses}: {games}")));
        let total: usize = games.iter().map(|(guesses, games)| guesses * games).sum();
        lines.push(format!("total {total} guesses, average {:.4}", real(total) / real(answers.len())));
        Ok(lines)
    }
}
