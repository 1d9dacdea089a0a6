//! What a button, menu or form does, written into its `custom_id` so that it outlives a restart.
//!
//! Posted ids stay in channels for ever: add to this format, and never change it.

use std::fmt::{self, Display, Formatter};

use super::markup::clip;
use crate::game::{Kind, Options, RaceOptions, RaceWord};
use crate::ids::{Day, GameId, PlayerId, RaceId};
use crate::render::Locale;
use crate::server::LeaderboardPage;
use crate::words::pack_name;

/// What is left for a typed guess of the 100 characters that Discord allows in an id.
const LONGEST_GUESS: usize = 64;

/// A form has the id of the button that opens it, unless it is a `GuessForm`.
#[derive(Clone, Debug, PartialEq)]
pub enum CustomId {
    /// A menu in which each choice's value is another id. The number keeps the ids of one message's menus distinct.
    Menu(usize),
    Packs,
    /// Sets the language of the server, or of the direct messages.
    Language(Locale),
    Start(Options),
    /// The same as `Start`, but ids have to differ within a message.
    Again(Options),
    Challenge(Options),
    Guess(GameId),
    Solve(GameId),
    /// The form for a channel's game, with the number of guesses that had been made when it was opened.
    GuessForm(GameId, usize),
    /// Opens the form for the channel's game with this text in it.
    Retry(String),
    /// Plays a guess that was held for hints that its player had not seen.
    Send(GameId, String),
    /// These two play a word as `/guess` and `/solve` do, once the member has said that it is not for their daily.
    PostGuess(GameId, String),
    PostSolve(GameId, String),
    /// A Hangman letter menu. The number keeps the ids of one message's menus distinct.
    Letter(GameId, usize),
    AskToGiveUp(GameId),
    GiveUp(GameId),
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
    DailyGuess(Day),
    DailyRetry(Day, String),
    DailySend(Day, String),
    Share(Day),
    JoinRace(RaceId),
    RaceGuess(RaceWord),
    RaceRetry(RaceWord, String),
    RaceSend(RaceWord, String),
    RaceLetter(RaceWord, usize),
    RaceAskToGiveUp(RaceWord),
    RaceGiveUp(RaceWord),
    RaceReview(RaceId),
    Erase,
}

impl CustomId {
    pub fn parse(id: &str) -> Option<Self> {
        let (verb, rest) = id.split_once(':').unwrap_or((id, ""));
        let (first, second) = rest.split_once(':').unwrap_or((rest, ""));
        let game = || first.parse().ok().map(GameId);
        let day = || first.parse().ok().map(Day);
        let player = || first.parse().ok().map(PlayerId);
        let race = || first.parse().ok().map(RaceId);
        let (number, third) = second.split_once(':').unwrap_or((second, ""));
        let word = || Some(RaceWord { race: race()?, number: number.parse().ok()? });
        Some(match verb {
            "menu" => Self::Menu(first.parse().ok()?),
            "packs" => Self::Packs,
            "language" => Self::Language(rest.parse().ok()?),
            "start" => Self::Start(parse_options(rest)?),
            "again" => Self::Again(parse_options(rest)?),
            "challenge" => Self::Challenge(parse_options(rest)?),
            "guess" => Self::Guess(game()?),
            "solve" => Self::Solve(game()?),
            "guess-form" => Self::GuessForm(game()?, second.parse().ok()?),
            "retry" => Self::Retry(rest.to_owned()),
            "send" => Self::Send(game()?, second.to_owned()),
            "post-guess" => Self::PostGuess(game()?, second.to_owned()),
            "post-solve" => Self::PostSolve(game()?, second.to_owned()),
            "letter" => Self::Letter(game()?, second.parse().ok()?),
            "ask-giveup" => Self::AskToGiveUp(game()?),
            "giveup" => Self::GiveUp(game()?),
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
            "daily-guess" => Self::DailyGuess(day()?),
            "daily-retry" => Self::DailyRetry(day()?, second.to_owned()),
            "daily-send" => Self::DailySend(day()?, second.to_owned()),
            "share" => Self::Share(day()?),
            "race" => Self::Race(RaceOptions {
                words: first.parse().ok()?,
                minutes: number.parse().ok()?,
                game: parse_options(third)?,
            }),
            "race-end" => Self::EndRace(race()?),
            "race-results" => Self::RaceResults(race()?),
            "race-join" => Self::JoinRace(race()?),
            "race-guess" => Self::RaceGuess(word()?),
            "race-retry" => Self::RaceRetry(word()?, third.to_owned()),
            "race-send" => Self::RaceSend(word()?, third.to_owned()),
            "race-letter" => Self::RaceLetter(word()?, third.parse().ok()?),
            "race-ask-giveup" => Self::RaceAskToGiveUp(word()?),
            "race-giveup" => Self::RaceGiveUp(word()?),
            "race-review" => Self::RaceReview(race()?),
            "erase" => Self::Erase,
            _ => return None,
        })
    }
}

impl Display for CustomId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu(number) => write!(f, "menu:{number}"),
            Self::Packs => write!(f, "packs"),
            Self::Language(locale) => write!(f, "language:{}", locale.into_str()),
            Self::Start(options) => write!(f, "start:{}", write_options(options)),
            Self::Again(options) => write!(f, "again:{}", write_options(options)),
            Self::Challenge(options) => write!(f, "challenge:{}", write_options(options)),
            Self::Guess(game) => write!(f, "guess:{}", game.0),
            Self::Solve(game) => write!(f, "solve:{}", game.0),
            Self::GuessForm(game, seen) => write!(f, "guess-form:{}:{seen}", game.0),
            Self::Retry(typed) => write!(f, "retry:{}", clip(typed, LONGEST_GUESS)),
            Self::Send(game, guess) => write!(f, "send:{}:{}", game.0, clip(guess, LONGEST_GUESS)),
            Self::PostGuess(game, word) => write!(f, "post-guess:{}:{}", game.0, clip(word, LONGEST_GUESS)),
            Self::PostSolve(game, word) => write!(f, "post-solve:{}:{}", game.0, clip(word, LONGEST_GUESS)),
            Self::Letter(game, menu) => write!(f, "letter:{}:{menu}", game.0),
            Self::AskToGiveUp(game) => write!(f, "ask-giveup:{}", game.0),
            Self::GiveUp(game) => write!(f, "giveup:{}", game.0),
            Self::Rules(kind) => write!(f, "rules:{}", kind.into_str()),
            Self::Review(game) => write!(f, "review:{}", game.0),
            Self::ReviewPage(game, page) => write!(f, "review-page:{}:{page}", game.0),
            Self::ShareScore(game) => write!(f, "share-score:{}", game.0),
            Self::Leaderboard(LeaderboardPage { period, category, number }) => {
                write!(f, "leaderboard:{}:{}:{number}", period.into_str(), category.map_or("", Into::into))
            }
            Self::Block(player) => write!(f, "block:{}", player.0),
            Self::Reset(Some(player)) => write!(f, "reset:{}", player.0),
            Self::Reset(None) => write!(f, "new-season"),
            Self::ReviewDaily => write!(f, "review-daily"),
            Self::Daily => write!(f, "daily"),
            Self::DailyMode { hard } => write!(f, "daily-hard:{hard}"),
            Self::DailyGuess(day) => write!(f, "daily-guess:{}", day.0),
            Self::DailyRetry(day, typed) => write!(f, "daily-retry:{}:{}", day.0, clip(typed, LONGEST_GUESS)),
            Self::DailySend(day, guess) => write!(f, "daily-send:{}:{}", day.0, clip(guess, LONGEST_GUESS)),
            Self::Share(day) => write!(f, "share:{}", day.0),
            Self::Race(RaceOptions { words, minutes, game }) => {
                write!(f, "race:{words}:{minutes}:{}", write_options(game))
            }
            Self::EndRace(race) => write!(f, "race-end:{}", race.0),
            Self::RaceResults(race) => write!(f, "race-results:{}", race.0),
            Self::JoinRace(race) => write!(f, "race-join:{}", race.0),
            Self::RaceGuess(word) => write!(f, "race-guess:{}", write_word(word)),
            Self::RaceRetry(word, typed) => write!(f, "race-retry:{}:{}", write_word(word), clip(typed, LONGEST_GUESS)),
            Self::RaceSend(word, guess) => write!(f, "race-send:{}:{}", write_word(word), clip(guess, LONGEST_GUESS)),
            Self::RaceLetter(word, menu) => write!(f, "race-letter:{}:{menu}", write_word(word)),
            Self::RaceAskToGiveUp(word) => write!(f, "race-ask-giveup:{}", write_word(word)),
            Self::RaceGiveUp(word) => write!(f, "race-giveup:{}", write_word(word)),
            Self::RaceReview(race) => write!(f, "race-review:{}", race.0),
            Self::Erase => write!(f, "erase"),
        }
    }
}

fn write_word(word: &RaceWord) -> String {
    format!("{}:{}", word.race.0, word.number)
}

/// `kind:length:tries:difficulty:flags`, each blank where it takes its default, and then `:pack` if there is one.
fn write_options(options: &Options) -> String {
    let number = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let (kind, difficulty) = (options.kind.map_or("", Into::into), options.difficulty.into_str());
    let flags = [if options.hard { "h" } else { "" }, if options.evil { "e" } else { "" }].concat();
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
        pack: pack.first().copied().and_then(pack_name),
    })
}

fn parse_page(text: &str) -> Option<LeaderboardPage> {
    let [period, category, number] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    Some(LeaderboardPage {
        period: period.parse().ok()?,
        category: category.parse().ok(),
        number: number.parse().ok()?,
    })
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
        let word = RaceWord { race: RaceId(5), number: 2 };
        for (id, parsed) in [
            ("start::::easy:", CustomId::Start(Options::default())),
            ("again:counted:7:9:easy:h", CustomId::Again(options.clone())),
            ("challenge:counted:7:9:easy:h", CustomId::Challenge(options)),
            (
                "start::::easy::in-jokes",
                CustomId::Start(Options { pack: Some("in-jokes".into()), ..Options::default() }),
            ),
            ("guess:5", CustomId::Guess(GameId(5))),
            ("solve:5", CustomId::Solve(GameId(5))),
            ("guess-form:5:2", CustomId::GuessForm(GameId(5), 2)),
            ("retry:a:b", CustomId::Retry("a:b".into())),
            ("send:5:CRANE", CustomId::Send(GameId(5), "CRANE".into())),
            ("daily-retry:20000:", CustomId::DailyRetry(Day(20000), String::new())),
            ("daily-send:20000:CRANE", CustomId::DailySend(Day(20000), "CRANE".into())),
            ("post-guess:5:CRANE", CustomId::PostGuess(GameId(5), "CRANE".into())),
            ("post-solve:5:CRANE", CustomId::PostSolve(GameId(5), "CRANE".into())),
            ("letter:5:1", CustomId::Letter(GameId(5), 1)),
            ("ask-giveup:5", CustomId::AskToGiveUp(GameId(5))),
            ("giveup:5", CustomId::GiveUp(GameId(5))),
            ("rules:hangman", CustomId::Rules(Kind::Hangman)),
            ("start::::easy:e", CustomId::Start(Options { evil: true, ..Options::default() })),
            ("review:5", CustomId::Review(GameId(5))),
            ("review-page:5:2", CustomId::ReviewPage(GameId(5), 2)),
            ("menu:0", CustomId::Menu(0)),
            ("packs", CustomId::Packs),
            ("daily-hard:true", CustomId::DailyMode { hard: true }),
            ("share-score:5", CustomId::ShareScore(GameId(5))),
            ("leaderboard:week::0", CustomId::Leaderboard(LeaderboardPage::default())),
            (
                "leaderboard:all:daily:2",
                CustomId::Leaderboard(LeaderboardPage {
                    period: Period::All,
                    category: Some(Category::Daily),
                    number: 2,
                }),
            ),
            ("block:5", CustomId::Block(PlayerId(5))),
            ("reset:5", CustomId::Reset(Some(PlayerId(5)))),
            ("new-season", CustomId::Reset(None)),
            ("review-daily", CustomId::ReviewDaily),
            ("daily", CustomId::Daily),
            ("daily-guess:20000", CustomId::DailyGuess(Day(20000))),
            ("share:20000", CustomId::Share(Day(20000))),
            ("race:1:5::::easy:", CustomId::Race(RaceOptions::default())),
            ("race-end:5", CustomId::EndRace(RaceId(5))),
            ("race-results:5", CustomId::RaceResults(RaceId(5))),
            ("race-join:5", CustomId::JoinRace(RaceId(5))),
            ("race-guess:5:2", CustomId::RaceGuess(word)),
            ("race-retry:5:2:a:b", CustomId::RaceRetry(word, "a:b".into())),
            ("race-send:5:2:CRANE", CustomId::RaceSend(word, "CRANE".into())),
            ("race-letter:5:2:1", CustomId::RaceLetter(word, 1)),
            ("race-ask-giveup:5:2", CustomId::RaceAskToGiveUp(word)),
            ("race-giveup:5:2", CustomId::RaceGiveUp(word)),
            ("race-review:5", CustomId::RaceReview(RaceId(5))),
            ("erase", CustomId::Erase),
        ] {
            assert_eq!((parsed.to_string().as_str(), CustomId::parse(id)), (id, Some(parsed)));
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
