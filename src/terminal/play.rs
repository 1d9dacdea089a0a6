//! `hiddenword play`: games through the same engine as the bot's.

use std::ops::RangeFrom;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};

use super::lines::{Input, print};
use super::one_of;
use crate::engine::{Caller, Engine, Error, StartRefusal};
use crate::game::{
    AskedClue, Attempt, BoardId, Difficulty, Ending, Face, Grid, Kind, Options, Outcome, Solution, View,
};
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::render::{self, Locale, Localize, say};
use crate::scoring::{Mark, Rules};
use crate::server::Settings;

const IN_PLACE: Style = AnsiColor::BrightBlue.on_default().bold().invert();
const ELSEWHERE: Style = AnsiColor::Yellow.on_default().bold().underline();
const ABSENT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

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
    /// Words to find at once: 1, 2 or 4
    #[arg(long, conflicts_with = "word")]
    boards: Option<usize>,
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

/// What a line asks for.
enum Typed<'a> {
    Attempt(Attempt<'a>),
    Board,
    Help,
    Quit,
}

impl PlayArgs {
    /// A pipe gets one game. At a keyboard another is offered each time, and only the first hides `--word`.
    pub async fn run(&self, pack: &str, engine: &Engine) -> Result<()> {
        let (locale, mut input, mut events, mut word) = (self.language, Input::open()?, 0.., self.word.as_deref());
        loop {
            let view = match self.start(pack, engine, word.take(), events.next().unwrap_or_default()).await {
                Ok(view) => view,
                Err(Error::Refused(refusal)) => bail!(refusal.localize(locale)),
                Err(Error::Failed(failure)) => bail!(failure),
            };
            let is_finished = play(engine, view, &mut input, &mut events, locale).await?;
            if !is_finished || !wants_another(&mut input, locale)? {
                return Ok(());
            }
        }
    }

    async fn start(
        &self,
        pack: &str,
        engine: &Engine,
        word: Option<&str>,
        event: i64,
    ) -> Result<View, Error<StartRefusal>> {
        let (kind, pack) = (self.game.or(self.rules.map(Kind::from)), Some(pack.to_owned()));
        let Self { length, tries, hard, difficulty, evil, boards, .. } = *self;
        let (options, caller) = (Options { kind, length, tries, hard, difficulty, pack, evil, boards }, caller(event));
        match word {
            // The player who sets a word may not guess it, so `NOBODY` sets this one.
            Some(word) => engine.challenge(&Caller { player: PlayerId::NOBODY, ..caller }, options, word, "").await,
            None => engine.start(&caller, options).await,
        }
    }
}

/// Returns whether the game was played to its end.
async fn play(
    engine: &Engine,
    mut view: View,
    input: &mut Input,
    events: &mut RangeFrom<i64>,
    locale: Locale,
) -> Result<bool> {
    print(&format!("{}\n", introduction(&view, locale).join("\n")))?;
    // HELP, QUIT and EXIT need no slash, except from a pipe and in a game where they are guesses.
    let takes_bare_commands = !input.is_pipe() && (view.length() != "quit".len() || view.setup.kind == Kind::Hangman);
    for event in events {
        let prompt = format!("{}> ", render::tries_left(&view, locale).map_or(String::new(), |left| left + " "));
        let Some(line) = input.read(&prompt)? else { break };
        let attempt = match parse(&line, takes_bare_commands) {
            Typed::Attempt(attempt) => attempt,
            Typed::Board => {
                view.clues_to_show().into_iter().try_for_each(|clue| print(&clue_line(&view, clue, locale)))?;
                print(&format!("{}\n", render::board(&view, locale)))?;
                continue;
            }
            Typed::Help => {
                print(&format!("{}\n{}", render::rule(view.setup.kind, locale), say!(locale, "terminal-help")))?;
                continue;
            }
            Typed::Quit => return Ok(false),
        };
        match engine.play(&caller(event), BoardId::Channel(None), attempt).await {
            Ok(next) => view = next,
            Err(Error::Refused(refusal)) => {
                print(&refusal.localize(locale))?;
                continue;
            }
            Err(Error::Failed(failure)) => bail!(failure),
        }
        if let Some(clue) = view.last_clue() {
            print(&clue_line(&view, clue, locale))?;
        } else if let Some(number) = view.last_guess() {
            print(&guess_lines(&view, number, locale))?;
        }
        if let Some(ending) = &view.ending {
            print(&format!("{BOLD}{}{BOLD:#}", ending_line(&view, ending, locale)))?;
            return Ok(true);
        }
    }
    if input.is_pipe() {
        print(&say!(locale, "terminal-input-ended"))?;
    }
    Ok(false)
}

fn parse(line: &str, takes_bare_commands: bool) -> Typed<'_> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    match first.to_ascii_lowercase().as_str() {
        "/board" => Typed::Board,
        "/help" | "?" => Typed::Help,
        "/quit" | "/exit" => Typed::Quit,
        "help" if rest.is_empty() && takes_bare_commands => Typed::Help,
        "quit" | "exit" if rest.is_empty() && takes_bare_commands => Typed::Quit,
        "/clue" => Typed::Attempt(Attempt::Clue),
        "/giveup" => Typed::Attempt(Attempt::GiveUp),
        "/solve" => Typed::Attempt(Attempt::Solve(rest)),
        "/guess" => Typed::Attempt(Attempt::Guess(rest)),
        _ if line.starts_with('/') => Typed::Help,
        _ => Typed::Attempt(Attempt::Guess(line)),
    }
}

/// Anything is a yes, except a way to quit and the start of "no", in English or the player's language.
fn wants_another(input: &mut Input, locale: Locale) -> Result<bool> {
    if input.is_pipe() {
        return Ok(false);
    }
    print(&format!("\n{}", say!(locale, "terminal-again")))?;
    let Some(line) = input.read("> ")? else { return Ok(false) };
    let (typed, refusals) =
        (line.to_lowercase(), [say!(locale, "cell-no"), say!(Locale::En, "cell-no"), "quit".to_owned()]);
    let is_no = !typed.is_empty() && refusals.iter().any(|no| no.starts_with(&typed));
    Ok(!is_no && !matches!(parse(&line, true), Typed::Quit))
}

/// One player alone, as in direct messages.
fn caller(event: i64) -> Caller {
    let (player, settings) = (PlayerId(1), Settings { family: false, ..Settings::default() });
    let caller = Caller::new(EventId(event), Scope::Direct(player), ChannelId(1), player, settings.into());
    Caller { moderator: true, ..caller }
}

fn clue_line(view: &View, clue: (usize, &AskedClue), locale: Locale) -> String {
    format!("💡 {}", render::told(view, clue, locale))
}

/// What the guess with this `number` showed: a line for each grid that was open, or all of Hangman's board.
fn guess_lines(view: &View, number: usize, locale: Locale) -> String {
    if let Face::Hangman { .. } = view.face {
        return render::board(view, locale) + "\n";
    }
    let tile = |(letter, mark): (char, &Mark)| {
        let style = match mark {
            Mark::InPlace => IN_PLACE,
            Mark::Elsewhere => ELSEWHERE,
            Mark::Absent => ABSENT,
        };
        format!("{style}{letter}{style:#}")
    };
    let line = |(index, grid): (usize, &Grid)| {
        let row = grid.rows.get(number.checked_sub(1)?)?;
        let guess: String = row.guess.chars().zip(&row.marks).map(tile).collect();
        let mut line = format!("{guess} {}", render::hint(&row.guess, row.hint()));
        if grid.solver.is_some() && view.grids.len() > 1 {
            line = format!("{line} {}", say!(locale, "terminal-board-solved", number = index + 1));
        }
        Some(render::numbered(index, view.grids.len(), &line))
    };
    format!("{number:>2} {}", Vec::from_iter(view.grids.iter().enumerate().filter_map(line)).join("\n   "))
}

fn introduction(view: &View, locale: Locale) -> Vec<String> {
    let mut lines =
        vec![format!("{BOLD}{}{BOLD:#}", render::title(view, locale)), render::rule(view.setup.kind, locale)];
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
        Outcome::Won => {
            let won = match (view.grids.len(), view.rows().len()) {
                (1, guesses) => say!(locale, "terminal-won", guesses = guesses),
                (boards, guesses) => say!(locale, "ending-won-boards", boards = boards, guesses = guesses),
            };
            format!("{} {won}", render::cheer(view, locale))
        }
        Outcome::Lost => render::consolation(view, locale),
        Outcome::GivenUp | Outcome::Expired => say!(locale, "terminal-given-up"),
    };
    let word = |(index, solution): (usize, &Solution)| {
        let word = match &solution.definition {
            Some(definition) => say!(locale, "terminal-word-defined", word = &solution.spelt, definition = definition),
            None => say!(locale, "ending-word", word = &solution.spelt),
        };
        let sentence = Vec::from_iter([word].into_iter().chain(solution.page.clone())).join(" ");
        render::numbered(index, ending.solutions.len(), &sentence)
    };
    let parts = Vec::from_iter([outcome].into_iter().chain(ending.solutions.iter().enumerate().map(word)));
    parts.join(if ending.solutions.len() > 1 { "\n" } else { " " })
}
