//! Offering and choosing a language.

use serenity::all::CreateActionRow;
use strum::VariantArray;

use crate::discord::ui::{CustomId, Message, main_button, menu, one_row, start_buttons, value_option};
use crate::ids::Scope;
use crate::render::{Locale, say};
use crate::server::Setting;

pub fn language_offer(locale: Locale) -> Message {
    let button = main_button(say!(locale, "button-switch-language"), CustomId::Language(locale));
    Message::new(say!(locale, "language-offer")).with_controls(one_row([button]))
}

pub fn language_switched(scope: Scope, language: Locale) -> Message {
    Message::new(language_notice(scope, language)).with_controls(start_buttons(scope, language))
}

/// Says what follows from a change to `language`, in that language.
pub fn language_notice(scope: Scope, language: Locale) -> String {
    if scope.is_direct() { say!(language, "language-direct") } else { say!(language, "language-switched") }
}

pub fn language_menu(locale: Locale) -> CreateActionRow {
    let options = Locale::VARIANTS.iter().map(|&choice| value_option(choice.own_name(), Setting::Language, choice));
    // The menu of things to play, which can be in the same message, is number 0.
    menu(&CustomId::Menu(1), say!(locale, "menu-language"), options.collect())
}
