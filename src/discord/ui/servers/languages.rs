//! The messages with which a language is chosen.

use serenity::all::{CreateActionRow, CreateSelectMenuOption};
use strum::VariantArray;

use crate::discord::ui::{CustomId, Message, main_button, menu, one_row, start_buttons};
use crate::render::{Locale, say};

pub fn offer(locale: Locale) -> Message {
    let button = main_button(say!(locale, "button-switch-language"), CustomId::Language(locale));
    Message::new(say!(locale, "language-offer")).with_controls(one_row([button]))
}

pub fn switched(locale: Locale) -> Message {
    Message::new(say!(locale, "language-switched")).with_controls(start_buttons(locale))
}

/// The only setting that direct messages have.
pub fn in_direct_messages(locale: Locale) -> Message {
    Message::new(say!(locale, "language-direct"))
        .with_controls([start_buttons(locale), vec![language_menu(locale)]].concat())
}

/// Goes under [`start_buttons`], whose menu is number 0.
pub fn language_menu(locale: Locale) -> CreateActionRow {
    let option =
        |&choice: &Locale| CreateSelectMenuOption::new(choice.own_name(), CustomId::Language(choice).to_string());
    menu(&CustomId::Menu(1), say!(locale, "menu-language"), Locale::VARIANTS.iter().map(option).collect())
}
