//! The buttons and menus under a message.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::custom_id::CustomId;
use super::menus;
use crate::game::{Kind, Options};
use crate::render::{Locale, say};

pub fn button(label: String, id: CustomId) -> CreateButton {
    CreateButton::new(id.to_string()).label(label).style(ButtonStyle::Secondary)
}

pub fn main_button(label: String, id: CustomId) -> CreateButton {
    button(label, id).style(ButtonStyle::Primary)
}

/// No row at all if there are no buttons.
pub fn one_row(buttons: impl IntoIterator<Item = CreateButton>) -> Vec<CreateActionRow> {
    let buttons = Vec::from_iter(buttons);
    if buttons.is_empty() { Vec::new() } else { vec![CreateActionRow::Buttons(buttons)] }
}

pub fn confirmation(label: String, id: CustomId) -> Vec<CreateActionRow> {
    one_row([button(label, id).style(ButtonStyle::Danger)])
}

/// Buttons for the usual ways to start playing, and a menu of the rest.
pub fn start_buttons(locale: Locale) -> Vec<CreateActionRow> {
    let hangman = Options::of(Kind::Hangman);
    let buttons = one_row([
        main_button(say!(locale, "button-play-hiddenword"), CustomId::Start(Options::default())),
        button(say!(locale, "button-play-hangman"), CustomId::Start(hangman)),
        button(say!(locale, "button-daily"), CustomId::Daily),
    ]);
    with_play_menu(buttons, locale)
}

pub fn with_play_menu(mut rows: Vec<CreateActionRow>, locale: Locale) -> Vec<CreateActionRow> {
    rows.push(menus::things_to_play(locale));
    rows
}

pub fn daily_invitation(locale: Locale) -> Vec<CreateActionRow> {
    one_row([main_button(say!(locale, "button-play-daily"), CustomId::Daily)])
}
