//! `hiddenword play`: one game through the same engine as the bot's.

use std::io::{BufRead, IsTerminal, Read, Write, stdin};

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};

use super::one_of;
use crate::engine::{Caller, Engine, Error, StartRefusal};
use crate::game::{Attempt, BoardId, Difficulty, Ending, Face, Kind, Options, Outcome, View};
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::render::{self, Locale, Localize, say};
use crate::scoring::{Mark, Rules};
use crate::server::{BoardStyle, Settings};

const IN_PLACE: Style = AnsiColor::BrightBlue.on_default().bold().invert();
const ELSEWHERE: Style = AnsiColor::Yellow.on_default().bold().underline();
const ABSENT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
const LONGEST_LINE: u64 = 4096;

#[derive(clap::Args)]
pub struct PlayArgs {
    /// Which game [default: classic]
    #[arg(value_parser = one_of::<Kind>())]
    game: Option<Kind>,
    /// Another way to choose classic or counted
    #[arg(long, value_parser = one_of::<Rules>(), conflicts_with = "game")]
    rules: Option<Rules>,
    /// Letters in the word, 4 to 11
    #[arg(long, conflicts_with = "word")]
    length: Option<usize>,
    /// Guesses, or lives in Hangman, 1 to 20
    #[arg(long)]
    tries: Option<usize>,
    /// Every guess has to use what the hints revealed
    #[arg(long)]
    hard: bool,
    /// For Hangman
    #[arg(long, value_parser = one_of::<Difficulty>(), default_value = "easy")]
    difficulty: Difficulty,
    /// The word keeps changing to dodge you, but every hint stays true
    #[arg(long, conflicts_with = "word")]
    evil: bool,
    /// A theme such as animals, or a pack in WORDS_DIR
    #[arg(long)]
    pub pack: Option<String>,
    /// The language of the messages and, unless --pack names others, of the words
    #[arg(long, value_parser = one_of::<Locale>(), default_value = "en")]
    pub language: Locale,
    /// Hide this word instead of drawing one
    #[arg(long)]
    word: Option<String>,
}

impl PlayArgs {
    pub async fn run(&self, engine: &Engine) -> Result<()> {
        let locale = self.language;
        let mut view = match self.start(engine).await {
            Ok(view) => view,
            Err(Error::Refused(refusal)) => bail!(refusal.localize(locale)),
            Err(Error::Failed(failure)) => bail!(failure),
        };
        let mut out = anstream::stdout();
        writeln!(out, "{}\n", introduction(&view, locale).join("\n"))?;

        for event in 1.. {
            if stdin().is_terminal() {
                write!(out, "{}> ", render::tries_left(&view, locale).map_or(String::new(), |left| left + " "))?;
                out.flush()?;
            }
            let Some(line) = read_line()? else { break };
            let attempt = match line.split_once(' ').unwrap_or((&line, "")) {
                ("/board", _) => {
                    writeln!(out, "{}\n", render::board(&view, locale))?;
                    continue;
                }
                ("/giveup", _) => Attempt::GiveUp,
                ("/solve", word) => Attempt::Solve(word),
                ("/guess", word) => Attempt::Guess(word),
                _ => Attempt::Guess(&line),
            };
            match engine.play(&caller(event), BoardId::Channel(None), attempt).await {
                Ok(next) => view = next,
                Err(Error::Refused(refusal)) => {
                    writeln!(out, "{}", refusal.localize(locale))?;
                    continue;
                }
                Err(Error::Failed(failure)) => bail!(failure),
            }
            if !matches!(attempt, Attempt::GiveUp) {
                writeln!(out, "{}", last_guess(&view, locale))?;
            }
            if let Some(ending) = &view.ending {
                return Ok(writeln!(out, "{BOLD}{}{BOLD:#}", ending_line(&view, ending, locale))?);
            }
        }
        Ok(writeln!(out, "{}", say!(locale, "terminal-input-ended"))?)
    }

    async fn start(&self, engine: &Engine) -> Result<View, Error<StartRefusal>> {
        let kind = self.game.or(self.rules.map(Kind::from));
        let pack = self.pack.clone().or_else(|| Some(self.language.stored_pack_name()));
        let Self { length, tries, hard, difficulty, evil, .. } = *self;
        let options = Options { kind, length, tries, hard, difficulty, pack, evil };
        match &self.word {
            // The player who sets a word may not guess it, so `NOBODY` sets this one.
            Some(word) => engine.challenge(&Caller { player: PlayerId::NOBODY, ..caller(0) }, options, word, "").await,
            None => engine.start(&caller(0), options).await,
        }
    }
}

/// One player alone, as in direct messages.
fn caller(event: i64) -> Caller {
    let (player, settings) = (PlayerId(1), Settings { family: false, ..Settings::default() });
    let caller = Caller::new(EventId(event), Scope::Direct(player), ChannelId(1), player, settings.into());
    Caller { moderator: true, ..caller }
}

/// `None` at the end of input. Invalid UTF-8 is replaced, so that it leads to a refused guess and not an error.
fn read_line() -> Result<Option<String>> {
    let (mut input, mut line) = (stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() >= usize::try_from(LONGEST_LINE)? && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).trim().to_owned()))
}

fn last_guess(view: &View, locale: Locale) -> String {
    let row = match (view.face, view.rows.last()) {
        (Face::Word(_), Some(row)) => row,
        (Face::Hangman { .. }, _) | (_, None) => return render::board(view, locale) + "\n",
    };
    let tile = |(letter, mark): (char, &Mark)| {
        let style = match mark {
            Mark::InPlace => IN_PLACE,
            Mark::Elsewhere => ELSEWHERE,
            Mark::Absent => ABSENT,
        };
        format!("{style}{letter}{style:#}")
    };
    let guess: String = row.guess.chars().zip(&row.marks).map(tile).collect();
    format!("{:>2} {guess} {}", view.rows.len(), render::hint(&row.guess, row.hint()))
}

fn introduction(view: &View, locale: Locale) -> Vec<String> {
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}", render::title(view, locale)),
        render::rule(view.setup.kind, BoardStyle::Text, locale),
    ];
    lines.extend(render::notes(view, locale).chain(render::clues(view, locale, str::to_owned)));
    let prompt = match view.face {
        Face::Word(_) => say!(locale, "terminal-word-game-prompt"),
        Face::Hangman { .. } => say!(locale, "terminal-hangman-prompt"),
    };
    lines.extend([prompt, String::new(), render::board(view, locale)]);
    lines
}

fn ending_line(view: &View, ending: &Ending, locale: Locale) -> String {
    let outcome = match ending.outcome {
        Outcome::Won => say!(locale, "terminal-won", guesses = view.rows.len()),
        Outcome::Lost => say!(locale, "terminal-lost"),
        Outcome::GivenUp | Outcome::Expired => say!(locale, "terminal-given-up"),
    };
    let word = match ending.solution.definition {
        Some(definition) => {
            say!(locale, "terminal-word-defined", word = &ending.solution.spelt, definition = definition)
        }
        None => say!(locale, "ending-word", word = &ending.solution.spelt),
    };
    Vec::from_iter([outcome, word].into_iter().chain(ending.solution.page.clone())).join(" ")
}
