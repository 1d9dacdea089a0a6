//! The buttons and menus under a message.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenuOption};

use super::custom_id::CustomId;
use super::menus::{self, MOST_IN_A_MENU};
use crate::game::{Difficulty, GameKey, Kind, Options, Origin, View};
use crate::render::{Locale, say};

pub fn button(label: String, id: CustomId) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(ButtonStyle::Secondary)
}

pub fn main_button(label: String, id: CustomId) -> CreateButton {
    button(label, id).style(ButtonStyle::Primary)
}

pub fn one_row(buttons: impl Into<Vec<CreateButton>>) -> Vec<CreateActionRow> {
    vec![CreateActionRow::Buttons(buttons.into())]
}

pub fn confirmation(label: String, id: CustomId) -> Vec<CreateActionRow> {
    one_row([button(label, id).style(ButtonStyle::Danger)])
}

/// Buttons for the usual ways to start playing, and a menu of the rest.
pub fn start_buttons(locale: Locale) -> Vec<CreateActionRow> {
    let hangman = Options { kind: Some(Kind::Hangman), ..Options::default() };
    let buttons = one_row([
        main_button(say!(locale, "button-play-hiddenword"), CustomId::Start(Options::default())),
        button(say!(locale, "button-play-hangman"), CustomId::Start(hangman)),
        button(say!(locale, "button-daily"), CustomId::Daily),
    ]);
    with_play_menu(buttons, locale)
}

fn with_play_menu(mut rows: Vec<CreateActionRow>, locale: Locale) -> Vec<CreateActionRow> {
    rows.push(menus::things_to_play(locale));
    rows
}

pub fn daily_invitation(locale: Locale) -> Vec<CreateActionRow> {
    one_row([main_button(say!(locale, "button-play-daily"), CustomId::Daily)])
}

/// The controls that go under a board.
pub fn for_board(view: &View, locale: Locale) -> Vec<CreateActionRow> {
    let guess = |id: CustomId| main_button(say!(locale, "button-guess"), id);
    let rules = || button(say!(locale, "button-how-to-play"), CustomId::Rules(view.setup.kind));
    let give_up = |id: CustomId| button(say!(locale, "button-give-up"), id);
    let solve = |id: CustomId| main_button(say!(locale, "button-solve"), id);
    let review = || button(say!(locale, "button-review"), CustomId::Review(view.id));
    match (view.key, &view.ending) {
        (GameKey::Daily { day, .. }, None) if view.rows.is_empty() => {
            let hard = !view.setup.hard;
            let label = if hard { say!(locale, "button-hard-mode") } else { say!(locale, "button-normal-mode") };
            one_row([guess(CustomId::DailyGuess(day)), rules(), button(label, CustomId::DailyMode { hard })])
        }
        (GameKey::Daily { day, .. }, None) => one_row([guess(CustomId::DailyGuess(day)), rules()]),
        (GameKey::Daily { day, .. }, Some(_)) => {
            with_play_menu(one_row([main_button(say!(locale, "button-share"), CustomId::Share(day)), review()]), locale)
        }
        (GameKey::Channel(_), Some(_)) => with_play_menu(next_games(view, review(), locale), locale),
        (GameKey::Channel(_), None) if view.is_hangman() => {
            let buttons = one_row([solve(CustomId::Solve(view.id)), rules(), give_up(CustomId::AskToGiveUp(view.id))]);
            [letter_menus(view, |menu| CustomId::Letter(view.id, menu), locale), buttons].concat()
        }
        (GameKey::Channel(_), None) => {
            one_row([guess(CustomId::Guess(view.id)), rules(), give_up(CustomId::AskToGiveUp(view.id))])
        }
        (GameKey::Race { word, .. }, None) if view.is_hangman() => {
            let buttons =
                one_row([solve(CustomId::RaceGuess(word)), rules(), give_up(CustomId::RaceAskToGiveUp(word))]);
            [letter_menus(view, |menu| CustomId::RaceLetter(word, menu), locale), buttons].concat()
        }
        (GameKey::Race { word, .. }, None) => {
            one_row([guess(CustomId::RaceGuess(word)), rules(), give_up(CustomId::RaceAskToGiveUp(word))])
        }
        (GameKey::Race { word, .. }, Some(_)) if word.number == 1 => one_row([review()]),
        (GameKey::Race { word, .. }, Some(_)) => {
            one_row([button(say!(locale, "button-review"), CustomId::RaceReview(word.race))])
        }
    }
}

fn next_games(view: &View, review: CreateButton, locale: Locale) -> Vec<CreateActionRow> {
    let options = view.setup.options();
    let mut buttons = vec![main_button(say!(locale, "button-play-again"), CustomId::Again(options.clone())), review];
    if view.setup.origin == Origin::Challenge {
        buttons.push(button(say!(locale, "button-new-challenge"), CustomId::Challenge(options.clone())));
    }
    let mut rows = one_row(buttons);
    if view.is_hangman() {
        let start = |difficulty: Difficulty| CustomId::Start(Options { difficulty, tries: None, ..options.clone() });
        rows.extend(one_row([
            button(say!(locale, "button-easy"), start(Difficulty::Easy)),
            button(say!(locale, "button-medium"), start(Difficulty::Medium)),
            button(say!(locale, "button-hard"), start(Difficulty::Hard)),
        ]));
    }
    rows
}

/// Splits the untried letters over menus, since a menu holds only 25. Over 13 are split too, to save scrolling.
fn letter_menus(view: &View, id: impl Fn(usize) -> CustomId, locale: Locale) -> Vec<CreateActionRow> {
    let untried: Vec<char> = view.letters_marked(None).collect();
    let menus = untried.len().div_ceil(MOST_IN_A_MENU).max(if untried.len() > 13 { 2 } else { 1 });
    let menu = |(number, letters): (usize, &[char])| {
        let options = letters.iter().map(|&letter| CreateSelectMenuOption::new(letter, letter)).collect();
        let (first, last) = (letters.first()?.to_string(), letters.last()?.to_string());
        let placeholder = say!(locale, "menu-letters", first = first, last = last);
        Some(menus::menu(&id(number), placeholder, options))
    };
    untried.chunks(untried.len().div_ceil(menus).max(1)).enumerate().filter_map(menu).collect()
}
