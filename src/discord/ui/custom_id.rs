//! What a button, menu or form does, written into its `custom_id` so that it outlives a restart.
//!
//! Posted ids stay in channels for ever: add to this format, and never change it.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{EnumString, IntoStaticStr};

use super::markup::clip;
use crate::game::{BoardId, Kind, Options, RaceOptions, RaceWord};
use crate::ids::{ChannelId, Day, EventId, GameId, PlayerId, RaceId};
use crate::render::Locale;
use crate::server::{LeaderboardPage, Ranking, Setting};
use crate::words::{Language, pack_name};

/// What is left for a typed guess of the 100 characters that Discord allows in an id.
const LONGEST_GUESS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum CustomId {
    /// A menu in which each choice's value is another id. The number keeps the ids of one message's menus distinct.
    Menu(usize),
    Packs,
    Pack(PackControl),
    Help(HelpPage),
    /// Opens the settings panel at its first page.
    Settings,
    Panel(PanelControl),
    /// Accepts the offer of a language for the server.
    Language(Locale),
    Start(Options),
    /// The same as `Start`, but ids have to differ within a message.
    Again(Options),
    /// Both the button and the form that it opens.
    Challenge(Options),
    Board(BoardId, Control),
    Rules(Kind),
    Review(GameId),
    ReviewPage(GameId, usize),
    ShareScore(GameId),
    Leaderboard(LeaderboardPage),
    Block(PlayerId),
    /// Confirms the reset of one member's standing, or with `None` of everyone's.
    Reset(Option<PlayerId>),
    Race(RaceOptions),
    EndRace(RaceId),
    RaceResults(RaceId),
    /// This variant and those after it act on the data of whoever uses them, so they carry no member's id.
    Daily,
    ReviewDaily,
    DailyMode {
        hard: bool,
    },
    /// The same as `Daily`, and also tells the bot which message that day's card is.
    PlayFromCard(Day),
    Share(Day),
    Nudges {
        day: Day,
        on: bool,
    },
    JoinRace(RaceId),
    RaceReview(RaceId),
    Practise(RaceId),
    Erase,
}

/// The ways to play on any board. A private board is always that of whoever uses the control.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Guess,
    Solve,
    /// The form, with the number of guesses that had been made when it was opened.
    Form(usize),
    /// Opens the form with this text in it.
    Retry(String),
    /// Plays a guess that was held: for hints that its player had not seen, or to ask which board it was for.
    Send(String),
    /// These two play a word as `/guess` and `/solve` do, once the member has said that it is for the channel.
    AsGuess(String),
    AsSolve(String),
    /// Has the server accept a guess that was refused as unlisted.
    Accept(Language, String),
    /// A Hangman letter menu. The number keeps the ids of one message's menus distinct.
    Letter(usize),
    Clue,
    AskToGiveUp,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum HelpPage {
    Playing,
    Points,
    Commands,
}

/// The controls of the settings panel. It is only ever private, so these can change from one release to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PanelControl {
    Open(Setting),
    OpenAutoplay,
    /// These two hold the page to show.
    OpenAccepted(usize),
    RemoveAccepted(usize, Language, String),
    /// Holds the value as `/settings set` takes it.
    Set(Setting, Value),
    Clear(Setting),
    /// A menu of channels or of roles.
    Pick(Setting),
    /// Both the button and the form that it opens.
    Zone,
    /// For the champion or the reminder.
    CreateRole(Setting),
    /// These two are menus of channels.
    StartAutoplay,
    StopAutoplay,
    /// The minutes between games in the panel's own channel.
    Every(usize),
    UseChannel,
    Undo(SetUpUndo),
}

/// The controls for adding and looking through packs, which are private too. An `EventId` is that of an upload, a
/// `String` is a pack's name, and a page of `None` is the first, in a new message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PackControl {
    /// The form for a list, and whether that is a pack which is being edited.
    Paste(EventId, String, bool),
    /// Opens that form again, with what was in it.
    Retype(EventId),
    Question(EventId, usize),
    Choose(EventId, usize),
    Swap(EventId),
    SetLanguage(EventId, Language),
    Skipped(EventId, Option<usize>),
    Show(String, Option<usize>),
    Edit(String),
    Download(String),
}

/// What it takes to undo `UseChannel`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetUpUndo {
    /// The tap, if that started the games.
    pub started_by: Option<EventId>,
    pub earlier_recap: Option<ChannelId>,
}

impl CustomId {
    /// Discord looks up what is picked from a menu of channels. A choice of text is only text, so it may name none.
    pub fn parse_choice(value: &str) -> Option<Self> {
        use PanelControl::{Set, Undo};
        Self::parse(value).filter(|id| !matches!(id, Self::Panel(Undo(_) | Set(Setting::Recap, _))))
    }

    pub fn parse(id: &str) -> Option<Self> {
        let (verb, rest) = id.split_once(':').unwrap_or((id, ""));
        let (first, second) = rest.split_once(':').unwrap_or((rest, ""));
        let game = || first.parse().ok().map(GameId);
        let player = || first.parse().ok().map(PlayerId);
        let day = || first.parse().ok().map(Day);
        let race = || first.parse().ok().map(RaceId);
        let (number, third) = second.split_once(':').unwrap_or((second, ""));
        Some(match verb {
            "menu" => Self::Menu(first.parse().ok()?),
            "packs" => Self::Packs,
            "pack" => Self::Pack(serde_json::from_str(rest).ok()?),
            "help" => Self::Help(rest.parse().ok()?),
            "settings" => Self::Settings,
            "panel" => Self::Panel(serde_json::from_str(rest).ok()?),
            "language" => Self::Language(rest.parse().ok()?),
            "start" => Self::Start(parse_options(rest)?),
            "again" => Self::Again(parse_options(rest)?),
            "challenge" => Self::Challenge(parse_options(rest)?),
            "rules" => Self::Rules(rest.parse().ok()?),
            "review" => Self::Review(game()?),
            "review-page" => Self::ReviewPage(game()?, second.parse().ok()?),
            "share-score" => Self::ShareScore(game()?),
            "leaderboard" => Self::Leaderboard(parse_page(rest)?),
            "block" => Self::Block(player()?),
            "reset" => Self::Reset(Some(player()?)),
            "new-season" => Self::Reset(None),
            "review-daily" => Self::ReviewDaily,
            "daily" => Self::Daily,
            "daily-hard" => Self::DailyMode { hard: first.parse().ok()? },
            "card" => Self::PlayFromCard(day()?),
            "share" => Self::Share(day()?),
            "nudges" => Self::Nudges { day: day()?, on: second.parse().ok()? },
            "race" => Self::Race(RaceOptions {
                words: first.parse().ok()?,
                minutes: number.parse().ok()?,
                game: parse_options(third)?,
            }),
            "race-end" => Self::EndRace(race()?),
            "race-results" => Self::RaceResults(race()?),
            "race-join" => Self::JoinRace(race()?),
            "race-review" => Self::RaceReview(race()?),
            "practise" => Self::Practise(race()?),
            "erase" => Self::Erase,
            _ => return parse_control(verb, first, second),
        })
    }
}

impl Display for CustomId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu(number) => write!(f, "menu:{number}"),
            Self::Packs => write!(f, "packs"),
            Self::Pack(control) => write!(f, "pack:{}", json!(control)),
            Self::Help(page) => write!(f, "help:{}", page.into_str()),
            Self::Settings => write!(f, "settings"),
            Self::Panel(control) => write!(f, "panel:{}", json!(control)),
            Self::Language(locale) => write!(f, "language:{}", locale.into_str()),
            Self::Start(options) => write!(f, "start:{}", write_options(options)),
            Self::Again(options) => write!(f, "again:{}", write_options(options)),
            Self::Challenge(options) => write!(f, "challenge:{}", write_options(options)),
            Self::Board(board, control) => write_control(f, *board, control),
            Self::Rules(kind) => write!(f, "rules:{}", kind.into_str()),
            Self::Review(game) => write!(f, "review:{}", game.0),
            Self::ReviewPage(game, page) => write!(f, "review-page:{}:{page}", game.0),
            Self::ShareScore(game) => write!(f, "share-score:{}", game.0),
            Self::Leaderboard(LeaderboardPage { period, category, by, number }) => {
                let by = if *by == Ranking::Average { ":average" } else { "" };
                write!(f, "leaderboard:{}:{}:{number}{by}", period.into_str(), category.map_or("", Into::into))
            }
            Self::Block(player) => write!(f, "block:{}", player.0),
            Self::Reset(Some(player)) => write!(f, "reset:{}", player.0),
            Self::Reset(None) => write!(f, "new-season"),
            Self::ReviewDaily => write!(f, "review-daily"),
            Self::Daily => write!(f, "daily"),
            Self::DailyMode { hard } => write!(f, "daily-hard:{hard}"),
            Self::PlayFromCard(day) => write!(f, "card:{}", day.0),
            Self::Nudges { day, on } => write!(f, "nudges:{}:{on}", day.0),
            Self::Share(day) => write!(f, "share:{}", day.0),
            Self::Race(RaceOptions { words, minutes, game }) => {
                write!(f, "race:{words}:{minutes}:{}", write_options(game))
            }
            Self::EndRace(race) => write!(f, "race-end:{}", race.0),
            Self::RaceResults(race) => write!(f, "race-results:{}", race.0),
            Self::JoinRace(race) => write!(f, "race-join:{}", race.0),
            Self::RaceReview(race) => write!(f, "race-review:{}", race.0),
            Self::Practise(race) => write!(f, "practise:{}", race.0),
            Self::Erase => write!(f, "erase"),
        }
    }
}

/// `verb:game`, `daily-verb:day`, `race-verb:race:number` or `redo-verb:race:number`, and then
/// `:value` if the control has one.
fn write_control(f: &mut Formatter<'_>, board: BoardId, control: &Control) -> fmt::Result {
    let text = |text: &str| format!(":{}", clip(text, LONGEST_GUESS));
    let (verb, value) = match control {
        Control::Guess => ("guess", String::new()),
        Control::Solve => ("solve", String::new()),
        Control::Form(seen) => ("guess-form", format!(":{seen}")),
        Control::Retry(typed) => ("retry", text(typed)),
        Control::Send(guess) => ("send", text(guess)),
        Control::AsGuess(word) => ("post-guess", text(word)),
        Control::AsSolve(word) => ("post-solve", text(word)),
        Control::Accept(language, word) => ("accept", format!(":{}:{word}", language.into_str())),
        Control::Letter(menu) => ("letter", format!(":{menu}")),
        Control::Clue => ("clue", String::new()),
        Control::AskToGiveUp => ("ask-giveup", String::new()),
        Control::GiveUp => ("giveup", String::new()),
    };
    match board {
        BoardId::Channel(None) => write!(f, "{verb}:{value}"),
        BoardId::Channel(Some(game)) => write!(f, "{verb}:{}{value}", game.0),
        BoardId::Daily(day) => write!(f, "daily-{verb}:{}{value}", day.0),
        BoardId::Race(word) => write!(f, "race-{verb}:{}:{}{value}", word.race.0, word.number),
        BoardId::Practice(word) => write!(f, "redo-{verb}:{}:{}{value}", word.race.0, word.number),
    }
}

fn parse_control(verb: &str, id: &str, rest: &str) -> Option<CustomId> {
    let (board, verb, value) = match verb.split_once('-') {
        Some(("daily", verb)) => (BoardId::Daily(Day(id.parse().ok()?)), verb, rest),
        Some((kind @ ("race" | "redo"), verb)) => {
            let (number, value) = rest.split_once(':').unwrap_or((rest, ""));
            let word = RaceWord { race: RaceId(id.parse().ok()?), number: number.parse().ok()? };
            (if kind == "race" { BoardId::Race(word) } else { BoardId::Practice(word) }, verb, value)
        }
        _ if id.is_empty() => (BoardId::Channel(None), verb, rest),
        _ => (BoardId::Channel(Some(GameId(id.parse().ok()?))), verb, rest),
    };
    let control = match verb {
        "guess" => Control::Guess,
        "solve" => Control::Solve,
        "guess-form" => Control::Form(value.parse().ok()?),
        "retry" => Control::Retry(value.to_owned()),
        "send" => Control::Send(value.to_owned()),
        "post-guess" => Control::AsGuess(value.to_owned()),
        "post-solve" => Control::AsSolve(value.to_owned()),
        "accept" => {
            let (language, word) = value.split_once(':')?;
            Control::Accept(language.parse().ok()?, word.to_owned())
        }
        "letter" => Control::Letter(value.parse().ok()?),
        "clue" => Control::Clue,
        "ask-giveup" => Control::AskToGiveUp,
        "giveup" => Control::GiveUp,
        _ => return None,
    };
    Some(CustomId::Board(board, control))
}

/// `kind:length:tries:difficulty:flags`, each blank where it takes its default, and then `:pack` if there is one.
/// The flags end with the number of boards.
fn write_options(options: &Options) -> String {
    let number = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let (kind, difficulty) = (options.kind.map_or("", Into::into), options.difficulty.into_str());
    let flags =
        [if options.hard { "h" } else { "" }, if options.evil { "e" } else { "" }, &number(options.boards)].concat();
    let pack = options.pack.as_deref().and_then(pack_name).map(|name| format!(":{name}")).unwrap_or_default();
    format!("{kind}:{}:{}:{difficulty}:{flags}{pack}", number(options.length), number(options.tries))
}

fn parse_options(text: &str) -> Option<Options> {
    let [kind, length, tries, difficulty, flags, ref pack @ ..] = text.split(':').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Options {
        kind: kind.parse().ok(),
        length: length.parse().ok(),
        tries: tries.parse().ok(),
        difficulty: difficulty.parse().ok()?,
        hard: flags.contains('h'),
        evil: flags.contains('e'),
        boards: flags.trim_start_matches(['h', 'e']).parse().ok(),
        pack: pack.first().copied().and_then(pack_name),
    })
}

fn parse_page(text: &str) -> Option<LeaderboardPage> {
    let [period, category, number, ref by @ ..] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    let (period, number) = (period.parse().ok()?, number.parse().ok()?);
    let by = by.first().map_or(Some(Ranking::Points), |by| by.parse().ok())?;
    Some(LeaderboardPage { period, category: category.parse().ok(), by, number })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::server::{Category, Period};
    use crate::testing::seeded;

    #[test]
    fn posted_ids_keep_their_meaning() {
        let options =
            Options { kind: Some(Kind::Counted), length: Some(7), tries: Some(9), hard: true, ..Options::default() };
        let game = |control| CustomId::Board(BoardId::Channel(Some(GameId(5))), control);
        let daily = |control| CustomId::Board(BoardId::Daily(Day(20000)), control);
        let race = |control| CustomId::Board(BoardId::Race(RaceWord { race: RaceId(5), number: 2 }), control);
        for (id, parsed) in [
            ("start::::easy:", CustomId::Start(Options::default())),
            ("again:counted:7:9:easy:h", CustomId::Again(options.clone())),
            ("challenge:counted:7:9:easy:h", CustomId::Challenge(options)),
            (
                "start::::easy::in-jokes",
                CustomId::Start(Options { pack: Some("in-jokes".into()), ..Options::default() }),
            ),
            ("guess:5", game(Control::Guess)),
            ("solve:5", game(Control::Solve)),
            ("guess-form:5:2", game(Control::Form(2))),
            ("retry::a:b", CustomId::Board(BoardId::Channel(None), Control::Retry("a:b".into()))),
            ("send:5:CRANE", game(Control::Send("CRANE".into()))),
            ("daily-retry:20000:", daily(Control::Retry(String::new()))),
            ("daily-send:20000:CRANE", daily(Control::Send("CRANE".into()))),
            ("post-guess:5:CRANE", game(Control::AsGuess("CRANE".into()))),
            ("post-solve:5:CRANE", game(Control::AsSolve("CRANE".into()))),
            ("letter:5:1", game(Control::Letter(1))),
            ("ask-giveup:5", game(Control::AskToGiveUp)),
            ("giveup:5", game(Control::GiveUp)),
            ("rules:hangman", CustomId::Rules(Kind::Hangman)),
            ("start::::easy:e", CustomId::Start(Options { evil: true, ..Options::default() })),
            ("start::::easy:4", CustomId::Start(Options { boards: Some(4), ..Options::default() })),
            ("clue:5", game(Control::Clue)),
            ("review:5", CustomId::Review(GameId(5))),
            ("review-page:5:2", CustomId::ReviewPage(GameId(5), 2)),
            ("menu:0", CustomId::Menu(0)),
            ("packs", CustomId::Packs),
            ("settings", CustomId::Settings),
            ("daily-hard:true", CustomId::DailyMode { hard: true }),
            ("share-score:5", CustomId::ShareScore(GameId(5))),
            ("leaderboard:week::0", CustomId::Leaderboard(LeaderboardPage::default())),
            (
                "leaderboard:all:daily:2",
                CustomId::Leaderboard(LeaderboardPage {
                    period: Period::All,
                    category: Some(Category::Daily),
                    by: Ranking::Points,
                    number: 2,
                }),
            ),
            ("leaderboard:today::0", CustomId::Leaderboard(LeaderboardPage::TODAY)),
            (
                "leaderboard:week::0:average",
                CustomId::Leaderboard(LeaderboardPage { by: Ranking::Average, ..LeaderboardPage::default() }),
            ),
            ("card:20000", CustomId::PlayFromCard(Day(20000))),
            ("nudges:20000:false", CustomId::Nudges { day: Day(20000), on: false }),
            ("block:5", CustomId::Block(PlayerId(5))),
            ("reset:5", CustomId::Reset(Some(PlayerId(5)))),
            ("new-season", CustomId::Reset(None)),
            ("review-daily", CustomId::ReviewDaily),
            ("daily", CustomId::Daily),
            ("daily-guess:20000", daily(Control::Guess)),
            ("share:20000", CustomId::Share(Day(20000))),
            ("race:1:5::::easy:", CustomId::Race(RaceOptions::default())),
            ("race-end:5", CustomId::EndRace(RaceId(5))),
            ("race-results:5", CustomId::RaceResults(RaceId(5))),
            ("race-join:5", CustomId::JoinRace(RaceId(5))),
            ("race-guess:5:2", race(Control::Guess)),
            ("race-retry:5:2:a:b", race(Control::Retry("a:b".into()))),
            ("race-send:5:2:CRANE", race(Control::Send("CRANE".into()))),
            ("race-letter:5:2:1", race(Control::Letter(1))),
            ("race-ask-giveup:5:2", race(Control::AskToGiveUp)),
            ("race-giveup:5:2", race(Control::GiveUp)),
            ("race-review:5", CustomId::RaceReview(RaceId(5))),
            ("practise:5", CustomId::Practise(RaceId(5))),
            (
                "redo-guess:5:2",
                CustomId::Board(BoardId::Practice(RaceWord { race: RaceId(5), number: 2 }), Control::Guess),
            ),
            ("erase", CustomId::Erase),
        ] {
            assert_eq!((parsed.to_string().as_str(), CustomId::parse(id)), (id, Some(parsed)));
        }
    }

    #[test]
    fn a_menus_choice_cannot_name_a_channel() {
        let undo = PanelControl::Undo(SetUpUndo { started_by: None, earlier_recap: Some(ChannelId(5)) });
        for id in [undo, PanelControl::Set(Setting::Recap, json!("5"))].map(CustomId::Panel) {
            assert_eq!((CustomId::parse_choice(&id.to_string()), CustomId::parse(&id.to_string())), (None, Some(id)));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn whatever_parses_survives_a_round_trip(id in "(start|guess|letter|.{0,4})(:([0-9]{0,21}|easy|.{0,3})){0,6}") {
            let parsed = CustomId::parse(&id);
            prop_assert_eq!(parsed.as_ref().and_then(|parsed| CustomId::parse(&parsed.to_string())), parsed);
        }
    }
}
