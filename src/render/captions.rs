//! The lines that go above and below a board, in Discord and in the terminal alike.

use super::{Locale, Localize, say};
use crate::game::{AskedClue, Face, GameKey, Hints, Kind, Origin, Solution, Told, View};
use crate::server::BoardStyle;
use crate::words::{BuiltIn, PackId, is_right_to_left};

/// In a game with no limit on tries, the tries left are shown only when there are this many or fewer.
const FEW_TRIES: usize = 10;

pub fn title(view: &View, locale: Locale) -> String {
    let setup = &view.setup;
    let length = || say!(locale, "word-length", count = view.length());
    let boards = boards(setup.boards, locale);
    if let (GameKey::Race { word, .. }, Some(race)) = (view.key, setup.race) {
        return match boards {
            None => [say!(locale, "title-race-word", number = word.number, words = race.words), length()].join(" · "),
            Some(boards) => {
                [say!(locale, "title-race-round", number = word.number, rounds = race.words), length(), boards]
                    .join(" · ")
            }
        };
    }
    let mut parts = match (setup.date, view.face) {
        _ if matches!(view.key, GameKey::Practice { .. }) => vec![say!(locale, "title-practice"), length()],
        (Some(date), _) => vec![say!(locale, "title-daily", date = date.localize(locale))],
        (_, Face::Word(rules)) => vec![say!(locale, "title-hiddenword"), rules.localize(locale), length()],
        (_, Face::Hangman { .. }) if setup.origin == Origin::Challenge => vec![say!(locale, "title-hangman"), length()],
        (_, Face::Hangman { .. }) => vec![say!(locale, "title-hangman"), setup.difficulty.localize(locale), length()],
    };
    // A server's own daily can be long enough that its blanks are hard to count.
    let is_unusual_daily = setup.date.is_some() && view.length() != setup.usual_length();
    parts.extend(is_unusual_daily.then(length));
    parts.extend(boards);
    parts.extend(setup.hard.then(|| say!(locale, "title-hard")));
    parts.extend((setup.origin == Origin::Evil).then(|| say!(locale, "title-evil")));
    parts.join(" · ")
}

/// `None` for a single board.
pub fn boards(count: usize, locale: Locale) -> Option<String> {
    (count > 1).then(|| say!(locale, "title-boards", count = count))
}

/// Puts the number of the grid at `index` before `text`, unless the game has only one.
pub fn numbered(index: usize, grids: usize, text: &str) -> String {
    match ('①'..).nth(index).filter(|_| grids > 1) {
        Some(number) => format!("{number} {text}"),
        None => text.to_owned(),
    }
}

/// A game's words, for a sentence that has room for one.
pub fn together(words: impl Iterator<Item = String>) -> String {
    Vec::from_iter(words).join(" + ")
}

pub fn spelt(solutions: &[Solution]) -> String {
    together(solutions.iter().map(|solution| solution.spelt.clone()))
}

/// How to read a hint, in a few words.
pub fn legend(kind: Kind, style: BoardStyle, locale: Locale) -> String {
    match (kind, style) {
        (Kind::Classic | Kind::Counted, BoardStyle::Text) => say!(locale, "legend"),
        (Kind::Classic | Kind::Counted, BoardStyle::Picture) => say!(locale, "legend-shapes"),
        (Kind::Hangman, _) => say!(locale, "legend-hangman"),
    }
}

/// The same in full. Without it, classic or counted marks on repeated letters can look like a bug.
pub fn rule(kind: Kind, locale: Locale) -> String {
    match kind {
        Kind::Classic => say!(locale, "rule-classic"),
        Kind::Counted => say!(locale, "rule-counted"),
        Kind::Hangman => say!(locale, "rule-hangman"),
    }
}

/// A line for each way in which this game differs from the usual.
pub fn notes(view: &View, locale: Locale) -> impl Iterator<Item = String> {
    let setup = &view.setup;
    let notes = [
        (setup.boards > 1).then(|| say!(locale, "note-boards", count = setup.boards)),
        (setup.origin == Origin::Evil).then(|| say!(locale, "note-evil")),
        setup.hard.then(|| say!(locale, "note-hard")),
        (setup.kind == Kind::Counted && !setup.listed_only).then(|| say!(locale, "note-any-letters")),
    ];
    notes.into_iter().flatten()
}

/// The pack's name and the words' own clues. Members wrote them, so `quote` has to make them safe to show.
pub fn clues(view: &View, locale: Locale, quote: fn(&str) -> String) -> impl Iterator<Item = String> {
    let pack = pack(&view.setup.pack, locale, quote).filter(|_| !view.setup.hides_pack);
    let clues = view.grids.iter().enumerate().filter_map(move |(index, grid)| {
        let clue = say!(locale, "board-clue", clue = quote(grid.clue.as_ref().filter(|_| view.shows_clues_of(index))?));
        Some(numbered(index, view.grids.len(), &clue))
    });
    pack.into_iter().chain(clues)
}

/// What a clue told of the grid at `index`.
pub fn told(view: &View, (index, clue): (usize, &AskedClue), locale: Locale) -> String {
    let told = match &clue.told {
        Told::Meaning(meaning) => meaning,
        Told::Letter { position, row } => &say!(locale, "clue-letter", position = position + 1, letter = &row.guess),
    };
    numbered(index, view.grids.len(), told)
}

/// Names the pack, unless it is simply the words of the reader's language.
pub fn pack(id: &PackId, locale: Locale, quote: fn(&str) -> String) -> Option<String> {
    match BuiltIn::with_id(id).filter(|pack| pack.locale == locale) {
        Some(BuiltIn { theme, .. }) => theme.map(|theme| say!(locale, "pack-theme", name = theme.localize(locale))),
        None => Some(say!(locale, "board-pack", name = quote(&id.short_name(locale)))),
    }
}

pub fn tries_left(view: &View, locale: Locale) -> Option<String> {
    (view.setup.has_limit() || view.tries_left <= FEW_TRIES).then(|| match view.face {
        Face::Hangman { .. } => say!(locale, "lives-left", count = view.tries_left),
        Face::Word(_) => say!(locale, "tries-left", count = view.tries_left),
    })
}

/// The known letters with `_` for each hidden one, such as `H _ L L _`.
pub fn mask(known: &[Option<char>], is_right_to_left: bool) -> String {
    in_order(spaced(known.iter().map(|shown| shown.unwrap_or('_'))), is_right_to_left)
}

pub fn spaced(letters: impl Iterator<Item = char>) -> String {
    let mut spaced = String::with_capacity(64);
    spaced.extend(letters.flat_map(|letter| [' ', letter]).skip(1));
    spaced
}

pub fn spaced_if_any(letters: impl Iterator<Item = char>) -> Option<String> {
    Some(spaced(letters)).filter(|letters| !letters.is_empty())
}

/// `tiles` as they must be sent to read from right to left, if `is_right_to_left`.
///
/// A screen gives `*`, `+` and `_` the direction of the text on both sides, so those at either end would jump to the
/// other. A right-to-left mark at each end holds them. The left-to-right marks outside keep the rest of the line as it
/// is. These four are invisible in every font, unlike Unicode's newer isolates.
pub fn in_order(tiles: String, is_right_to_left: bool) -> String {
    if is_right_to_left { format!("\u{200E}\u{200F}{tiles}\u{200F}\u{200E}") } else { tiles }
}

/// The `hint` for `guess`, in the guess's direction.
pub fn hint(guess: &str, hint: String) -> String {
    in_order(hint, is_right_to_left(guess))
}

/// The hint for `guess` on each grid that was open, each between backticks.
pub fn hints(guess: &str, hints: Hints) -> String {
    let grids = hints.len();
    let shown =
        |(index, its): (usize, Option<String>)| Some(numbered(index, grids, &format!("`{}`", hint(guess, its?))));
    Vec::from_iter(hints.into_iter().enumerate().filter_map(shown)).join(" ")
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiInfo, Level};

    use crate::game::Kind;
    use crate::render::{Locale, board};
    use crate::testing::{game, played};
    use crate::words::Language;

    /// The lines from left to right as Unicode's algorithm lays them out, on a screen that goes by their first letter
    /// and on one that does not.
    fn on_screen(kind: Kind, word: &str, guesses: &[&str], line: usize) -> [String; 2] {
        let mut game = game(kind, word);
        game.setup.alphabet = Language::Other.into();
        let board = board(&played(game, guesses).view(), Locale::En);
        [None, Some(Level::ltr())].map(|level| {
            let text = BidiInfo::new(board.lines().nth(line).unwrap(), level);
            let paragraph = &text.paragraphs[0];
            text.reorder_line(paragraph, paragraph.range.clone()).replace(['\u{200E}', '\u{200F}'], "")
        })
    }

    fn reversed(text: &str) -> String {
        text.chars().rev().collect()
    }

    #[test]
    fn each_mark_is_as_far_from_the_right_as_its_letter() {
        for (word, guess, hint) in [
            ("שולחנ", "חלחלה", "++++*"),
            ("שולחנ", "בולחש", "*ולח+"),
            ("שולחנ", "שמלות", "ש*ל+*"),
            ("كتاب", "باتر", "+++*"),
        ] {
            let lines = on_screen(Kind::Classic, word, &[guess], 0);
            let (guess, hint) = (reversed(guess), reversed(hint));
            assert_eq!(lines, [format!("{hint} {guess} 1"), format!("1 {guess} {hint}")]);
        }
    }

    #[test]
    fn hangmans_blanks_run_from_the_right_even_before_any_letter_is_found() {
        assert_eq!(on_screen(Kind::Hangman, "אב גדה", &[], 5), ["_ _ _   _ _"; 2]);
        assert_eq!(on_screen(Kind::Hangman, "שולחנ", &["ו"], 5), ["_ _ _ ו _"; 2]);
    }
}
