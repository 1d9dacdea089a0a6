//! The guesses that a server's managers have accepted: the note on a new one, and the panel's page of them all.

use serenity::all::CreateSelectMenuOption;

use super::panel_pages::back;
use crate::discord::ui::{
    Control, CustomId, MOST_IN_A_MENU, Message, PanelControl, button, code_span, main_button, menu, one_row,
    page_buttons, small_print,
};
use crate::engine::MOST_ACCEPTED_WORDS;
use crate::game::BoardId;
use crate::render::{Locale, Localize, say};
use crate::words::Language;

/// The guess is not played unasked, because the manager may have typed it only to accept it.
pub fn added(board: BoardId, word: &str, locale: Locale) -> Message {
    Message::new(say!(locale, "accepted-word", word = code_span(word))).with_controls(one_row([
        main_button(say!(locale, "button-play-word"), CustomId::Board(board, Control::Send(word.to_owned()))),
        button(say!(locale, "setting-accepted"), CustomId::Panel(PanelControl::OpenAccepted(0))),
    ]))
}

/// `words` are sorted by language. A `page` past the end shows the last.
pub fn page(words: &[(Language, String)], page: usize, locale: Locale) -> Message {
    let last = words.len().saturating_sub(1) / MOST_IN_A_MENU;
    let page = page.min(last);
    let shown = words.chunks(MOST_IN_A_MENU).nth(page).unwrap_or_default();

    let mut lines = vec![say!(locale, "accepted-title", count = words.len(), most = MOST_ACCEPTED_WORDS)];
    lines.extend(shown.chunk_by(|(one, _), (next, _)| one == next).filter_map(|words| {
        let value = Vec::from_iter(words.iter().map(|(_, word)| code_span(word))).join(", ");
        Some(say!(locale, "settings-line", name = words.first()?.0.localize(locale), value = value))
    }));
    lines.push(small_print(&say!(locale, "accepted-how", button = say!(locale, "button-accept-word"))));

    let options = Vec::from_iter(shown.iter().map(|(language, word)| {
        let remove = CustomId::Panel(PanelControl::RemoveAccepted(page, *language, word.clone()));
        CreateSelectMenuOption::new(word, remove.to_string()).description(language.localize(locale))
    }));
    let menu = (!options.is_empty()).then(|| menu(&CustomId::Menu(0), say!(locale, "menu-remove-word"), options));
    let pages = page_buttons(page, last, |page| CustomId::Panel(PanelControl::OpenAccepted(page)), locale);
    let buttons = one_row(pages.into_iter().chain([back(locale)]));
    Message::new(lines.join("\n")).with_controls(menu.into_iter().chain(buttons).collect())
}
