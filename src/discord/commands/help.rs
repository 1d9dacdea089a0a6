//! `/help`

use serenity::all::CreateCommand;

use super::command;
use crate::discord::controls;
use crate::discord::reply::{Message, Reply};
use crate::game::Kind;
use crate::text;

const POINTS: &str = "**Points** go to whoever discovers something: 2 for a new letter, 1 for a new position, \
    2 for the solve.";

const HELP: &str = "\
**HiddenWord**: the bot hides a word, and anyone here can /guess it.
Each hint has the letter where it is in place, `+` where it is elsewhere in the word, and `*` where it is absent. \
If the word is HARPS, HEART gets `H*++*`.
- /hiddenword starts a game. *Classic* rules take any letters, with no limit. *Counted* rules take real words, \
give six tries, and show one `+` for each copy of a letter.
- /hangman is a letter at a time; /solve tries the whole word.
- /challenge hides a word of your own.
- The `pack` option picks a theme, or one of this server's own lists. With `evil`, the word keeps changing to dodge you.
- /coach reviews the last game, guess by guess.
- /board shows the game again, and /giveup ends it.
- /daily is one word a day for the whole server, on a board that only you see.
- /stats shows your record, and /privacy exports or deletes it.";

const RANKS: &str = "**Ranks** on /leaderboard are by total points, and equal points share a rank. A daily is worth 18 \
    in one guess, and 3 fewer for each further guess. Only games whose word nobody could know are ranked, so not \
    challenges, evil games, themes or a server's own packs. Nor is a game that ends unsolved in under five guesses. \
    Weeks start on Monday.";

pub fn definitions() -> Vec<CreateCommand> {
    vec![command("help", "How to play")]
}

pub fn help() -> Reply {
    Reply::Private(Message::new(format!("{HELP}\n\n{POINTS}\n{RANKS}")).with(controls::starters()))
}

/// The How to play button.
pub fn rules(kind: Kind) -> Reply {
    let how = match kind {
        Kind::Hangman => "Pick a letter from a menu, or tap **Solve** when you know the word.",
        Kind::Classic => "Tap **Guess** and type any letters, as many as the word has.",
        Kind::Counted => "Tap **Guess** and type a real word of the right length.",
    };
    let picture = match kind {
        Kind::Hangman => "Each miss adds to the figure, and the game is lost when it is whole.",
        _ => "In the picture, a blue square is in place, an orange circle is elsewhere, and a bare letter is absent.",
    };
    Reply::private(format!(
        "Find the hidden word; anyone here can join in. {how}\n{}\n{picture}\n{POINTS}",
        text::rule(kind)
    ))
}
