//! A game as a Discord message.

use super::controls;
use super::reply::{File, Message, mention, quote};
use crate::game::{Origin, Outcome, Refusal};
use crate::picture;
use crate::settings::BoardStyle;
use crate::text::{self, count};
use crate::view::{Ending, View};

/// More than can earn points in one game: each of them needs a letter or a position of their own.
const MOST_CREDITED: usize = 45;

/// The game with its rules: the first message, and the answer to `/board`.
pub fn whole(view: &View, style: BoardStyle) -> Message {
    let expiry = |word: &str| format!("The last game here expired. Its word was {}.", quote(word));
    let mut lines = Vec::from_iter(view.expired_word.as_deref().map(expiry));
    lines.push(format!("**{}**", text::title(view)));
    if view.setup.origin == Origin::Challenge {
        lines.push(format!("A challenge from {}.", mention(view.starter)));
    }
    lines.push(text::rule(view.setup.kind).to_owned());
    lines.extend(text::notes(view).into_iter().map(str::to_owned));
    lines.push(quote(&text::mask(view)));
    with_board(view, lines, style, picture::shows_all(view))
}

/// The answer to a move.
pub fn moved(view: &View, style: BoardStyle) -> Message {
    let guessed = view.ending.as_ref().is_none_or(|ending| matches!(ending.outcome, Outcome::Won | Outcome::Lost));
    // Numbered, because answers are sent outside the lock and can cross.
    let line = view.rows.last().filter(|_| guessed).map(|row| {
        let verdict = match (view.is_hangman(), row.is_miss()) {
            (false, _) => "",
            (true, false) => ", a hit",
            (true, true) => ", a miss",
        };
        let answer = quote(&text::answer(view, row));
        format!("**#{}** {} guessed **{}**{verdict}: {answer}", view.rows.len(), mention(row.player), row.guess)
    });
    with_board(view, line.into_iter().collect(), style, true)
}

/// In text, which can be sent anywhere.
pub fn occupied(view: &View) -> Message {
    let mut message = whole(view, BoardStyle::Text);
    message.content.insert_str(0, "A game is already open here. Join in, or end it with /giveup.\n");
    message
}

/// For a move that came too late, or was made again because its answer was lost.
pub fn ended(view: &View) -> Message {
    let mut message = moved(view, BoardStyle::Text);
    message.content.insert_str(0, "That game is over. This is how it ended:\n");
    message
}

pub fn refusal(refusal: &Refusal) -> Message {
    let has_no_game = matches!(refusal, Refusal::NoGame | Refusal::Over | Refusal::Expired(_));
    Message::new(refusal.to_string()).with(if has_no_game { controls::starters() } else { Vec::new() })
}

/// Goes after a name or a score.
pub fn flame(streak: usize) -> String {
    if streak > 1 { format!(" 🔥{streak}") } else { String::new() }
}

fn with_board(view: &View, mut lines: Vec<String>, style: BoardStyle, picture_is_enough: bool) -> Message {
    if let (Some(line), Some(left), None) = (lines.last_mut(), text::tries_left(view), &view.ending) {
        *line = format!("{line} · {left}");
    }
    lines.extend(text::clues(view).map(|(label, clue)| format!("{label}: {}", quote(clue))));
    if let Some(ending) = &view.ending {
        lines.extend(farewell(view, ending));
    }
    let png = if style == BoardStyle::Picture { picture::board(view) } else { None };
    Message {
        content: lines.join("\n"),
        block: Some(text::board(view)),
        file: png.map(|png| File::picture(png, text::describe(view), picture_is_enough)),
        controls: controls::under(view),
    }
}

fn farewell(view: &View, ending: &Ending) -> Vec<String> {
    let outcome = match ending.outcome {
        Outcome::Won => {
            format!("🎉 {} solved it in {}!", mention(ending.by), count(view.rows.len(), "guess", "guesses"))
        }
        Outcome::Lost => format!("Out of {}.", if view.is_hangman() { "lives" } else { "tries" }),
        Outcome::GivenUp => format!("{} gave up.", mention(ending.by)),
        Outcome::Expired => "This game has expired.".to_owned(),
    };
    let mut lines = vec![format!("{outcome} The word was {}.", quote(&ending.word))];
    lines.extend(ending.definition.map(|definition| format!("> {definition}")));
    if !ending.credits.is_empty() {
        let named = ending.credits.iter().take(MOST_CREDITED);
        let mut credits: Vec<String> =
            named.map(|credit| format!("{} +{}", mention(credit.player), credit.points)).collect();
        let others = ending.credits.len() - credits.len();
        credits.extend((others > 0).then(|| format!("and {others} more who guessed")));
        lines.push(format!("Points: {}", credits.join(", ")));
    }
    lines
}
