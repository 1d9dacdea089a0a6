//! What only one player sees of a race: their board, and their own words afterwards.

use serenity::all::CreateSelectMenuOption;

use crate::discord::ui::games::{boards, endings};
use crate::discord::ui::{CustomId, Message, menu, relative_time, small_print};
use crate::game::{Racer, Scoreboard, View};
use crate::ids::PlayerId;
use crate::render::{self, Locale, say};
use crate::server::BoardStyle;
use crate::store::PlayedWord;

/// What only one player sees of a race.
pub fn own_board(view: &View, style: BoardStyle, locale: Locale) -> Message {
    let message = boards::private(view, style, locale);
    match view.setup.race.filter(|_| view.ending.is_none()) {
        Some(race) => {
            message.with_last_line(&small_print(&say!(locale, "race-board-ends", when = relative_time(race.deadline))))
        }
        None => message,
    }
}

/// Says how the word before ended, above the board that follows it.
pub fn after_word(next_board: Message, ended: &View, locale: Locale) -> Message {
    match &ended.ending {
        Some(ending) => next_board.with_first_line(&endings::outcome(ended, ending, &ending.names, locale)),
        None => next_board,
    }
}

/// Adds the totals of a player who has played every word to their last board.
pub fn with_totals(last_board: Message, totals: &Racer, locale: Locale) -> Message {
    let score = render::race::score(totals, totals.solved + totals.missed, locale);
    last_board.with_last_line(&say!(locale, "race-finished", score = score))
}

/// The player's place, and a menu that reviews any of the words that they `played`.
pub fn own_words(scoreboard: &Scoreboard, player: PlayerId, played: &[PlayedWord], locale: Locale) -> Message {
    let Some(line) = scoreboard.line_of(player) else { return Message::new(say!(locale, "race-not-joined")) };
    let score = render::race::score(&line.racer, scoreboard.race.terms.words, locale);
    let place = say!(locale, "race-own-place", place = line.place, players = scoreboard.standings.len(), score = score);
    let option = |PlayedWord { game, number, word }: &PlayedWord| {
        let word = scoreboard.race.setup.alphabet.language.capitals(word);
        CreateSelectMenuOption::new(format!("{number}. {word}"), CustomId::Review(*game).to_string())
    };
    let words = (!played.is_empty())
        .then(|| menu(&CustomId::Menu(0), say!(locale, "menu-race-words"), played.iter().map(option).collect()));
    Message::new(place).with_controls(Vec::from_iter(words))
}
