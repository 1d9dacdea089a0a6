//! A game as a Discord message.

use super::controls;
use super::markup::{code_span, mention};
use super::message::{File, Message};
use crate::game::{Credit, Ending, Origin, Outcome, View};
use crate::render::{self, Locale, picture, say};
use crate::server::BoardStyle;

/// The most players listed at a game's end. Fewer than this can score in one game, so no scorer is left out.
const MOST_CREDITED: usize = 45;

/// The board with its title and rules, shown when a game starts and in answer to `/board`.
pub fn with_rules(view: &View, style: BoardStyle, locale: Locale) -> Message {
    let expired = |word: &str| say!(locale, "board-replaced-expired", word = code_span(word));
    let mut lines = Vec::from_iter(view.expired_word.as_deref().map(expired));
    lines.push(format!("**{}**", render::title(view, locale)));
    if view.setup.origin == Origin::Challenge {
        lines.push(say!(locale, "board-challenger", player = mention(view.starter, locale)));
    }
    lines.push(render::rule(view.setup.kind, locale));
    lines.extend(render::notes(view, locale));
    lines.push(code_span(&render::mask(&view.mask)));
    with_board(view, lines, style, picture::shows_all(view), locale)
}

/// The answer to a move.
pub fn after_move(view: &View, style: BoardStyle, locale: Locale) -> Message {
    let guessed = view.ending.as_ref().is_none_or(|ending| matches!(ending.outcome, Outcome::Won | Outcome::Lost));
    let line = view.rows.last().filter(|_| guessed).map(|row| {
        let (player, guess) = (mention(row.player, locale), &row.guess);
        let mask = || code_span(&render::mask(&view.mask));
        let sentence = match (view.is_hangman(), row.is_miss()) {
            (false, _) => say!(locale, "move-guess", player = player, guess = guess, hint = code_span(&row.hint())),
            (true, false) => say!(locale, "move-hit", player = player, guess = guess, mask = mask()),
            (true, true) => say!(locale, "move-miss", player = player, guess = guess, mask = mask()),
        };
        // Numbered, because answers are sent outside the game's lock and can arrive out of order.
        format!("**#{}** {sentence}", view.rows.len())
    });
    with_board(view, line.into_iter().collect(), style, true, locale)
}

fn with_board(
    view: &View,
    mut lines: Vec<String>,
    style: BoardStyle,
    picture_is_enough: bool,
    locale: Locale,
) -> Message {
    if let (Some(line), Some(left), None) = (lines.last_mut(), render::tries_left(view, locale), &view.ending) {
        *line = format!("{line} · {left}");
    }
    lines.extend(render::clues(view, locale, code_span));
    lines.extend(view.ending.iter().flat_map(|ending| ending_lines(view, ending, locale)));
    let png = if style == BoardStyle::Picture { picture::board(view, locale) } else { None };
    Message {
        content: lines.join("\n"),
        block: Some(render::board(view, locale)),
        file: png.map(|png| File::picture(png, render::describe(view, locale), picture_is_enough)),
        controls: controls::for_board(view, locale),
    }
}

fn ending_lines(view: &View, ending: &Ending, locale: Locale) -> Vec<String> {
    let outcome = match ending.outcome {
        Outcome::Won => say!(locale, "ending-won", player = mention(ending.by, locale), guesses = view.rows.len()),
        Outcome::Lost if view.is_hangman() => say!(locale, "ending-out-of-lives"),
        Outcome::Lost => say!(locale, "ending-out-of-tries"),
        Outcome::GivenUp => say!(locale, "ending-given-up", player = mention(ending.by, locale)),
        Outcome::Expired => say!(locale, "ending-expired"),
    };
    let mut lines = vec![format!("{outcome} {}", say!(locale, "ending-word", word = code_span(&ending.word)))];
    lines.extend(ending.definition.map(|definition| format!("> {definition}")));
    if !ending.credits.is_empty() {
        let credit = |credit: &Credit| format!("{} +{}", mention(credit.player, locale), credit.points);
        let mut credits: Vec<String> = ending.credits.iter().take(MOST_CREDITED).map(credit).collect();
        let others = ending.credits.len() - credits.len();
        credits.extend((others > 0).then(|| say!(locale, "ending-other-players", count = others)));
        lines.push(say!(locale, "ending-points", credits = credits.join(", ")));
    }
    lines
}
