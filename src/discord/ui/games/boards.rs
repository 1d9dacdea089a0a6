//! A game as a Discord message.

use super::board_controls::board_controls;
use super::endings;
use crate::discord::ui::{File, Message, code_span, mention, role_mention, small_print};
use crate::game::{Face, GameKey, Kind, Origin, View};
use crate::ids::{Names, RoleId};
use crate::render::{self, Locale, picture, say};
use crate::server::{BoardLines, BoardStyle};

/// This many lines fit in a message, even for the longest phrase.
const MOST_UNSEEN_SHOWN: usize = 6;
/// The legend stays for the first hints, because the opening is gone by the time that there is one to read.
const GUESSES_WITH_LEGEND: usize = 2;

/// The board with its title and rules, shown when a game starts and in answer to `/board`.
pub fn with_rules(view: &View, style: BoardStyle, locale: Locale) -> Message {
    let mut lines = vec![heading(view, locale)];
    let takes =
        if view.setup.kind == Kind::Counted && !view.setup.listed_only { Kind::Classic } else { view.setup.kind };
    lines.extend(view.ending.is_none().then(|| how_to_guess(takes, locale)));
    lines.extend(render::notes(view, locale));
    lines.push(code_span(&render::mask(&view.mask, view.is_right_to_left)));
    with_board(view, lines, style, picture::shows_all(view), locale)
}

/// The opening of a game that the bot has started by itself.
pub fn scheduled(view: &View, ping: Option<RoleId>, style: BoardStyle, locale: Locale) -> Message {
    let message = Message { pinged_role: ping, ..with_rules(view, style, locale) };
    match ping {
        Some(role) => message.with_first_line(&say!(locale, "autoplay-ping", role = role_mention(role))),
        None => message,
    }
}

pub fn how_to_guess(kind: Kind, locale: Locale) -> String {
    match kind {
        Kind::Classic => say!(locale, "help-classic"),
        Kind::Counted => say!(locale, "help-counted"),
        Kind::Hangman => say!(locale, "help-hangman"),
    }
}

/// The answer to a move, as a message of its own.
pub fn after_move(view: &View, style: BoardStyle, locale: Locale) -> Message {
    let line = view.last_guess().and_then(|number| guess_line(view, number, locale));
    with_board(view, line.into_iter().collect(), style, true, locale)
}

/// A board that only its player sees. It keeps its title, because it has no opening message.
pub fn private(view: &View, style: BoardStyle, locale: Locale) -> Message {
    match view.rows.is_empty() {
        true => with_rules(view, style, locale),
        false => after_move(view, style, locale).with_first_line(&heading(view, locale)),
    }
}

/// The board in a message that was posted earlier. The message keeps its first line.
pub fn updated(view: &View, lines: BoardLines, style: BoardStyle, locale: Locale) -> Message {
    Message { has_posted_first_line: true, ..with_board(view, kept_lines(view, lines, locale), style, true, locale) }
}

/// Takes the place of a private message on which a move was made. While the game is open, play can go on from it.
pub fn receipt(view: &View, locale: Locale) -> Message {
    let controls = if view.ending.is_none() { board_controls(view, locale) } else { Vec::new() };
    Message::new(after_move(view, BoardStyle::Text, locale).content).with_controls(controls)
}

/// The lines of the latest guesses after the first `seen`, above the whole board as text.
pub fn guesses_since(view: &View, seen: usize, locale: Locale) -> Message {
    let unseen = seen.max(view.rows.len().saturating_sub(MOST_UNSEEN_SHOWN)) + 1..=view.rows.len();
    let lines = unseen.filter_map(|number| guess_line(view, number, locale)).collect();
    with_board(view, lines, BoardStyle::Text, true, locale)
}

/// What is left of a board when a newer one has been posted.
pub fn shrunk(view: &View, lines: BoardLines, has_ended: bool, locale: Locale) -> Message {
    let mut lines = kept_lines(view, lines, locale);
    let ending = view.ending.as_ref().filter(|_| has_ended);
    lines.extend(ending.map(|ending| endings::outcome(view, ending, &ending.names, locale)));
    Message::new(lines.join("\n"))
}

/// A move's line and any ending, with no board. A private game's also has its title, as it comes out of context.
pub fn move_alone(view: &View, locale: Locale) -> Message {
    let lines = lines_after_move(view);
    let lines = match view.key {
        GameKey::Channel(_) => lines,
        _ => BoardLines { first_guess: None, later_guess: lines.first_guess },
    };
    shrunk(view, lines, true, locale)
}

/// Takes the place of a cancelled game's board.
pub fn cancelled(locale: Locale) -> Message {
    Message::new(say!(locale, "ending-cancelled"))
}

/// The lines of the message that [`after_move`] makes.
pub fn lines_after_move(view: &View) -> BoardLines {
    BoardLines { first_guess: view.last_guess(), later_guess: None }
}

/// The lines of a message that is brought up to date with `view`.
pub fn lines_after_update(view: &View, first_guess: Option<usize>) -> BoardLines {
    BoardLines { first_guess, later_guess: Some(view.rows.len()).filter(|&last| last > first_guess.unwrap_or(0)) }
}

/// The number of the guess whose line a posted message starts with, if it starts with one.
pub fn first_guess_in(content: &str) -> Option<usize> {
    content.strip_prefix("**#")?.split_once("**")?.0.parse().ok()
}

fn heading(view: &View, locale: Locale) -> String {
    let title = format!("**{}**", render::title(view, locale));
    match view.setup.origin {
        Origin::Challenge => {
            format!("{title} · {}", say!(locale, "board-challenger", player = mention(view.starter, locale)))
        }
        _ => title,
    }
}

fn kept_lines(view: &View, lines: BoardLines, locale: Locale) -> Vec<String> {
    let line = |number: Option<usize>| guess_line(view, number?, locale);
    let first = line(lines.first_guess).unwrap_or_else(|| heading(view, locale));
    [first].into_iter().chain(line(lines.later_guess)).collect()
}

/// Numbered, because answers are sent outside the game's lock and can arrive out of order.
fn guess_line(view: &View, number: usize, locale: Locale) -> Option<String> {
    let row = view.rows.get(number.checked_sub(1)?)?;
    let (player, guess) = (mention(row.player, locale), &row.guess);
    let mask = || code_span(&render::mask(&view.mask_after(number), view.is_right_to_left));
    let hint = || code_span(&render::hint(guess, row.hint()));
    let sentence = match view.face {
        Face::Word(_) => say!(locale, "move-guess", player = player, guess = guess, hint = hint()),
        Face::Hangman { .. } if row.is_miss() => {
            say!(locale, "move-miss", player = player, guess = guess, mask = mask())
        }
        Face::Hangman { .. } => say!(locale, "move-hit", player = player, guess = guess, mask = mask()),
    };
    Some(format!("**#{number}** {sentence}"))
}

/// `is_enough` says that a picture needs no text board beside it.
fn with_board(view: &View, mut lines: Vec<String>, style: BoardStyle, is_enough: bool, locale: Locale) -> Message {
    if let (Some(line), Some(left), None) = (lines.last_mut(), render::tries_left(view, locale), &view.ending) {
        *line = format!("{line} · {left}");
    }
    lines.extend(render::clues(view, locale, code_span));
    let content = |names: &Names| {
        let expired = view.expired.iter().map(|ending| {
            let sentence = say!(locale, "board-replaced-expired", word = code_span(&ending.solution.spelt));
            endings::with_setter(sentence, ending, names, locale)
        });
        let last = match &view.ending {
            Some(ending) => endings::lines(view, ending, names, locale),
            None if view.rows.len() > GUESSES_WITH_LEGEND => Vec::new(),
            None => vec![small_print(&render::legend(view.setup.kind, style, locale))],
        };
        Vec::from_iter(expired.chain(lines.iter().cloned()).chain(last)).join("\n")
    };
    let names = view.ending.as_ref().or(view.expired.as_deref()).map(|ending| ending.names.clone()).unwrap_or_default();
    let png = if style == BoardStyle::Picture { picture::board(view, locale) } else { None };
    Message {
        block: Some(render::board(view, locale)),
        file: png.map(|png| File::picture(png, render::describe(view, locale), is_enough)),
        controls: board_controls(view, locale),
        ..Message::naming(&names, content)
    }
}
