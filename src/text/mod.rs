//! What the bot says in plain words, for Discord and the terminal alike.

mod board;
mod description;
mod import;
pub mod review;

pub use board::board;
pub use description::describe;
pub use import::import_report;

use crate::game::{Kind, Origin, Row};
use crate::named::Named;
use crate::view::View;
use crate::words::ENGLISH;

/// "1 try", "2 tries".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn title(view: &View) -> String {
    let setup = &view.setup;
    if let Some(date) = &setup.date {
        return format!("Daily word · {date}");
    }
    let mut parts: Vec<String> = vec![if view.is_hangman() { "Hangman" } else { "HiddenWord" }.to_owned()];
    match setup.kind {
        Kind::Hangman if setup.origin == Origin::Challenge => {}
        Kind::Hangman => parts.push(setup.difficulty.name().to_owned()),
        kind => parts.push(kind.name().to_owned()),
    }
    parts.push(format!("{} letters", view.length()));
    parts.extend(setup.hard.then(|| "hard mode".to_owned()));
    parts.extend((setup.origin == Origin::Evil).then(|| "evil".to_owned()));
    parts.join(" · ")
}

/// The rule in one line. Players who know only the other rule would take a hint for a bug.
pub fn rule(kind: Kind) -> &'static str {
    match kind {
        Kind::Classic => {
            "A letter is in place, `+` is somewhere in the word (repeats are not counted), `*` is not in it."
        }
        Kind::Counted => "A letter is in place, `+` is elsewhere (once for each copy in the word), `*` is not in it.",
        Kind::Hangman => "Guess one letter at a time. A miss costs a life, and so does a wrong word.",
    }
}

/// Whatever else is unusual about this game.
pub fn notes(view: &View) -> Vec<&'static str> {
    let setup = &view.setup;
    let notes = [
        (setup.origin == Origin::Evil, "Evil: I keep swapping the word to dodge you, but every hint stays true."),
        (setup.hard, "Hard mode: keep the letters that are in place, and reuse every letter found."),
        (setup.kind == Kind::Counted && !setup.listed_only, "Any letters are accepted: this game has no word list."),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}

/// The pack and the clue, as labels and members' text.
pub fn clues(view: &View) -> impl Iterator<Item = (&'static str, &str)> {
    let pack = Some(view.setup.pack.name.as_str()).filter(|name| *name != ENGLISH && !view.setup.hides_pack);
    [("Pack", pack), ("Clue", view.setup.clue.as_deref())].into_iter().filter_map(|(label, text)| Some((label, text?)))
}

/// "3 tries left", or nothing where the limit is still far off.
pub fn tries_left(view: &View) -> Option<String> {
    let left = if view.is_hangman() {
        count(view.tries_left, "life", "lives")
    } else {
        count(view.tries_left, "try", "tries")
    };
    (view.has_limit() || view.tries_left <= 10).then(|| format!("{left} left"))
}

/// `H _ L L _`
pub fn mask(view: &View) -> String {
    spaced(view.mask.iter().map(|shown| shown.unwrap_or('_')))
}

/// The hint for a guess, or in Hangman the mask.
pub fn answer(view: &View, row: &Row) -> String {
    if view.is_hangman() { mask(view) } else { row.hint() }
}

fn spaced(letters: impl Iterator<Item = char>) -> String {
    let mut spaced = String::with_capacity(64);
    spaced.extend(letters.flat_map(|letter| [' ', letter]).skip(1));
    spaced
}
