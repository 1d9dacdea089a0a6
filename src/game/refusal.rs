//! Why a request changed nothing, in the words that the player reads.
//!
//! A refusal quotes only folded text, and anything more than letters goes in a code span.

use crate::words::Unreadable;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("No game is open here. Start one with /hiddenword or /hangman.")]
    NoGame,
    #[error("That game is over.")]
    Over,
    #[error("That game was left alone for too long and has expired. The word was `{0}`.")]
    Expired(String),
    #[error("You chose this word, so the guessing is for the others.")]
    OwnChallenge,
    #[error(
        "Only whoever started this game, or a moderator, can give it up now. \
         Anyone can in {minutes} min if nobody plays."
    )]
    NotYours { minutes: u128 },
    #[error("This server spaces out each player's guesses. You can guess again <t:{until}:R>.")]
    Cooldown { until: i64 },
    #[error("That needs the Manage Server permission. Ask someone who has it.")]
    NotManager,
    #[error("Use letters only, with no spaces, digits or symbols.")]
    NotLetters,
    #[error("{0} is not in this game's alphabet. Try another letter.")]
    ForeignLetter(char),
    #[error("The word has {expected} letters, and your guess has {got}. Try again.")]
    WrongLength { expected: usize, got: usize },
    #[error("Guess one letter at a time. To try the whole word, use /solve.")]
    OneLetter,
    /// With what the guess showed, since its first answer may have been lost.
    #[error("{guess} has been tried already: `{hint}`. Pick something new.")]
    Repeated { guess: String, hint: String },
    #[error("{guess} has been tried already, and was a {}: `{mask}`. Pick something new.", hit_or_miss(*.is_hit))]
    RepeatedInHangman { guess: String, is_hit: bool, mask: String },
    #[error("{0} is not in the word list. Check the spelling, or try another word.")]
    NotListed(String),
    #[error("That word is not allowed here. Try another.")]
    Slur,
    #[error("Hard mode: letter {position} has to stay {letter}.")]
    MustKeep { letter: char, position: usize },
    #[error("Hard mode: your guess has to use {letter}{}.", how_often(*.times))]
    MustUse { letter: char, times: usize },
    #[error("Choose a word of 3 to 15 letters. Hangman also takes a phrase of up to 40 characters.")]
    ChallengeLength,
    #[error("The clue gives the word away. Reword it, or leave it out.")]
    ClueHoldsWord,
    #[error("{option} has to be from {least} to {most}.")]
    OutOfRange { option: &'static str, least: usize, most: usize },
    #[error("You have no finished daily board to share. Play today's with /daily.")]
    NothingToShare,
    #[error("You played today's word before you deleted your data. A new one comes at midnight.")]
    ErasedBoard,
    #[error("That is not a time zone that I know. Type a nearby capital, and pick from the list.")]
    UnknownZone,
    #[error("I cannot post in that channel: {0}. Nothing was changed.")]
    CannotPost(&'static str),
    #[error("There is no pack of that name here. Pick one from the list that appears as you type.")]
    NoSuchPack,
    /// With the pack's lengths that can be asked for.
    #[error("That pack has no words of that length. Leave the length out{}.", or_choose(.0))]
    NoSuchLength(Vec<usize>),
    #[error("That pack has only phrases, which are for /hangman.")]
    OnlyPhrases,
    #[error("A pack's name is up to 32 letters, digits and hyphens, and nothing offensive.")]
    PackName,
    #[error("A pack for every server has that name. Choose another.")]
    PackNameTaken,
    #[error("A server can have {0} packs. Remove one first, or replace one by using its name.")]
    TooManyPacks(usize),
    #[error("That is not one of this server's own packs; /packs list shows them.")]
    NotOwnPack,
    #[error("I could not fetch that file from Discord. Nothing was changed; attach it again.")]
    Download,
    #[error("{0} Nothing was changed.")]
    Unreadable(Unreadable),
    #[error("There is no finished game of yours to review here. Finish one, then try /coach.")]
    NothingToReview,
    #[error("The bot is busy right now. Nothing was lost: try again in a moment.")]
    Busy,
    #[error("The bot does not know that command or button; it may have just been updated. Try again, or see /help.")]
    Unknown,
}

impl From<Unreadable> for Refusal {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

fn hit_or_miss(is_hit: bool) -> &'static str {
    if is_hit { "hit" } else { "miss" }
}

fn how_often(times: usize) -> String {
    if times > 1 { format!(" {times} times") } else { String::new() }
}

/// ", or choose 4, 6 or 7"
fn or_choose(numbers: &[usize]) -> String {
    let list = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match list.rsplit_once(", ") {
        Some((others, last)) => format!(", or choose {others} or {last}"),
        None if list.is_empty() => list,
        None => format!(", or choose {list}"),
    }
}
