//! What a newcomer reads: the greeting, the pages of `/help`, and how to play one game.

use serenity::all::{ButtonStyle, CreateButton};

use super::controls::play_buttons;
use super::servers::language_menu;
use super::{CustomId, HelpPage, Message, boards, button, one_row, start_buttons};
use crate::game::{
    DAILY_POINTS, DISCOVERY_POINTS, Kind, RANKED_POINTS_A_DAY, SMALLEST_RANKED_POOL, SOLVE_POINTS, SPARE_TRY_POINTS,
};
use crate::ids::Scope;
use crate::render::{self, Locale, say};
use crate::server::BoardStyle;

pub fn greeting(locale: Locale) -> Message {
    let [play, ..] = play_buttons(locale);
    Message::new(say!(locale, "greeting")).with_controls(one_row([play, set_up_button(locale)]))
}

fn set_up_button(locale: Locale) -> CreateButton {
    button(say!(locale, "button-set-up"), CustomId::Settings).style(ButtonStyle::Success)
}

pub fn help_page(page: HelpPage, scope: Scope, is_manager: bool, locale: Locale) -> Message {
    let is_server = !scope.is_direct();
    let lines = match page {
        HelpPage::Playing => [
            Some(say!(locale, "help")),
            is_server.then(|| say!(locale, "help-together")),
            is_manager.then(|| say!(locale, "help-set-up")),
        ],
        HelpPage::Points => {
            let (solve, found, daily, spare) = (SOLVE_POINTS, DISCOVERY_POINTS, DAILY_POINTS, SPARE_TRY_POINTS);
            [
                Some(say!(locale, "help-points-brief")),
                Some(say!(locale, "help-points", solve = solve, discoveries = found, daily = daily, spare = spare)),
                is_server.then(|| say!(locale, "help-ranks", most = RANKED_POINTS_A_DAY, least = SMALLEST_RANKED_POOL)),
            ]
        }
        HelpPage::Commands => [
            Some(say!(locale, "help-commands")),
            is_server.then(|| say!(locale, "help-commands-server")),
            is_manager.then(|| say!(locale, "help-commands-manager")),
        ],
    };
    let others = [HelpPage::Playing, HelpPage::Points, HelpPage::Commands].into_iter().filter(|&other| other != page);
    let settings = match scope {
        Scope::Server(_) => is_manager.then(|| set_up_button(locale)),
        Scope::Direct(_) => Some(button(say!(locale, "button-settings"), CustomId::Settings)),
    };
    let mut controls = start_buttons(scope, locale);
    controls.extend(one_row(others.map(|other| help_button(other, locale)).chain(settings)));
    controls.extend(scope.is_direct().then(|| language_menu(locale)));
    Message::new(Vec::from_iter(lines.into_iter().flatten()).join("\n")).with_controls(controls)
}

fn help_button(page: HelpPage, locale: Locale) -> CreateButton {
    let label = match page {
        HelpPage::Playing => say!(locale, "button-how-to-play"),
        HelpPage::Points => say!(locale, "button-points"),
        HelpPage::Commands => say!(locale, "button-commands"),
    };
    button(label, CustomId::Help(page))
}

/// All that a board's legend leaves out.
pub fn how_to_play(kind: Kind, style: BoardStyle, locale: Locale) -> Message {
    let mut lines = vec![format!("{} {}", say!(locale, "help-goal"), boards::how_to_guess(kind, locale))];
    lines.push(render::rule(kind, locale));
    lines.extend(match (kind, style) {
        (Kind::Hangman, _) => Some(say!(locale, "help-hangman-picture")),
        (Kind::Classic | Kind::Counted, BoardStyle::Picture) => Some(say!(locale, "rule-shapes")),
        (Kind::Classic | Kind::Counted, BoardStyle::Text) => None,
    });
    lines.push(say!(locale, "help-points-brief"));
    let more = [HelpPage::Points, HelpPage::Commands].map(|page| help_button(page, locale));
    Message::new(lines.join("\n")).with_controls(one_row(more))
}
