//! `hiddenword play`: one game through the same engine as the bot's.

use std::io::{BufRead, IsTerminal, Read, Write, stdin};

use anstyle::{AnsiColor, Style};
use anyhow::Result;

use super::one_of;
use crate::engine::{Caller, Engine, Stop};
use crate::game::{Attempt, Difficulty, Kind, Options, Outcome};
use crate::ids::{ChannelId, EventId, PlayerId, ServerId};
use crate::scoring::{Mark, Rules};
use crate::text;
use crate::view::{Ending, View};

const IN_PLACE: Style = AnsiColor::BrightBlue.on_default().bold().invert();
const ELSEWHERE: Style = AnsiColor::Yellow.on_default().bold().underline();
const ABSENT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
const LONGEST_LINE: u64 = 4096;

#[derive(clap::Args)]
pub struct Play {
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
    /// Hide this word instead of drawing one
    #[arg(long)]
    word: Option<String>,
}

impl Play {
    pub async fn run(&self, engine: &Engine) -> Result<()> {
        let mut view = self.start(engine).await?;
        let mut out = anstream::stdout();
        let solve = if view.is_hangman() { "/solve WORD, " } else { "" };
        writeln!(out, "{BOLD}{}{BOLD:#}\n{}", text::title(&view), text::rule(view.setup.kind))?;
        text::notes(&view).iter().try_for_each(|note| writeln!(out, "{note}"))?;
        text::clues(&view).try_for_each(|(label, clue)| writeln!(out, "{label}: {clue}"))?;
        writeln!(out, "Type a guess, or {solve}/board or /giveup.\n\n{}\n", text::board(&view))?;

        for event in 1.. {
            if stdin().is_terminal() {
                write!(out, "{}> ", text::tries_left(&view).map_or(String::new(), |left| left + " "))?;
                out.flush()?;
            }
            let Some(line) = read_line()? else { break };
            let attempt = match line.split_once(' ').unwrap_or((&line, "")) {
                ("/board", _) => {
                    writeln!(out, "{}\n", text::board(&view))?;
                    continue;
                }
                ("/giveup", _) => Attempt::GiveUp,
                ("/solve", word) => Attempt::Solve(word),
                ("/guess", word) => Attempt::Guess(word),
                _ => Attempt::Guess(&line),
            };
            match engine.play(&caller(event), None, attempt).await {
                Ok(next) => view = next,
                Err(Stop::Refused(refusal)) => {
                    writeln!(out, "{refusal}")?;
                    continue;
                }
                Err(stop) => return Err(stop.into()),
            }
            if !matches!(attempt, Attempt::GiveUp) {
                writeln!(out, "{}", last_guess(&view))?;
            }
            if let Some(ending) = &view.ending {
                return Ok(writeln!(out, "{BOLD}{}{BOLD:#}", farewell(&view, ending))?);
            }
        }
        Ok(writeln!(out, "The input ended before the game did.")?)
    }

    async fn start(&self, engine: &Engine) -> Result<View> {
        let kind = self.game.or(self.rules.map(Kind::from));
        let options = Options {
            kind,
            length: self.length,
            tries: self.tries,
            hard: self.hard,
            difficulty: self.difficulty,
            pack: self.pack.clone(),
            evil: self.evil,
        };
        Ok(match &self.word {
            // A setter may not guess, so the word is set by nobody.
            Some(word) => engine.challenge(&Caller { player: PlayerId::NOBODY, ..caller(0) }, options, word, "").await,
            None => engine.start(&caller(0), options).await,
        }?)
    }
}

fn caller(event: i64) -> Caller {
    Caller { event: EventId(event), server: ServerId(1), channel: ChannelId(1), player: PlayerId(1), moderator: true }
}

/// Bytes that are not text become a refused guess, not an error.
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

fn last_guess(view: &View) -> String {
    let Some(row) = view.rows.last().filter(|_| !view.is_hangman()) else { return text::board(view) + "\n" };
    let tile = |(letter, mark): (char, &Mark)| {
        let style = match mark {
            Mark::InPlace => IN_PLACE,
            Mark::Elsewhere => ELSEWHERE,
            Mark::Absent => ABSENT,
        };
        format!("{style}{letter}{style:#}")
    };
    let guess: String = row.guess.chars().zip(&row.marks).map(tile).collect();
    format!("{:>2} {guess} {}", view.rows.len(), row.hint())
}

fn farewell(view: &View, ending: &Ending) -> String {
    let outcome = match ending.outcome {
        Outcome::Won => format!("You won in {}!", text::count(view.rows.len(), "guess", "guesses")),
        Outcome::Lost => "You lost.".to_owned(),
        Outcome::GivenUp | Outcome::Expired => "You gave up.".to_owned(),
    };
    let meaning = ending.definition.map_or(String::new(), |meaning| format!(": {meaning}"));
    format!("{outcome} The word was {}{meaning}.", ending.word)
}
