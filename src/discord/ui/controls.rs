//! The buttons and menus under a message, and those from which every kind of game can be started.

use serde::Serialize;
use serde_json::json;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};
use strum::VariantArray;

use super::{CustomId, PanelControl};
use crate::engine::Listed;
use crate::game::{Kind, Options, RaceOptions};
use crate::ids::{RaceId, Scope};
use crate::render::{Locale, Localize, say};
use crate::server::Setting;
use crate::words::Theme;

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

/// Previous and Next, where there are such pages. They count from 0.
pub fn page_buttons(
    page: usize,
    last: usize,
    turn_to: impl Fn(usize) -> CustomId,
    locale: Locale,
) -> Vec<CreateButton> {
    let previous = page.checked_sub(1).map(|page| button(say!(locale, "button-previous-page"), turn_to(page)));
    previous
        .into_iter()
        .chain((page < last).then(|| button(say!(locale, "button-next-page"), turn_to(page + 1))))
        .collect()
}

pub fn confirmation(label: String, id: CustomId) -> Vec<CreateActionRow> {
    one_row([button(label, id).style(ButtonStyle::Danger)])
}

/// Buttons for the usual ways to start playing, and a menu of the rest.
pub fn start_buttons(scope: Scope, locale: Locale) -> Vec<CreateActionRow> {
    with_play_menu(one_row(play_buttons(locale)), scope, locale)
}

pub fn play_buttons(locale: Locale) -> [CreateButton; 3] {
    [
        main_button(say!(locale, "button-play-hiddenword"), CustomId::Start(Options::default())),
        button(say!(locale, "button-play-hangman"), CustomId::Start(Options::of(Kind::Hangman))),
        button(say!(locale, "button-daily"), CustomId::Daily),
    ]
}

pub fn with_play_menu(mut rows: Vec<CreateActionRow>, scope: Scope, locale: Locale) -> Vec<CreateActionRow> {
    rows.push(things_to_play(scope, locale));
    rows
}

pub fn daily_invitation(locale: Locale) -> Vec<CreateActionRow> {
    one_row([play_daily_button(CustomId::Daily, locale)])
}

pub fn play_daily_button(id: CustomId, locale: Locale) -> CreateButton {
    main_button(say!(locale, "button-play-daily"), id)
}

pub fn practise_button(race: RaceId, locale: Locale) -> CreateButton {
    main_button(say!(locale, "button-practise"), CustomId::Practise(race))
}

/// Discord's limit.
pub const MOST_IN_A_MENU: usize = 25;
/// A message has five rows, and the packs are listed once for each of the two games.
const MOST_PACK_MENUS: usize = 2;

pub fn menu(id: &CustomId, placeholder: String, options: Vec<CreateSelectMenuOption>) -> CreateActionRow {
    menu_of(CreateSelectMenuKind::String { options }, id, placeholder)
}

pub fn menu_of(kind: CreateSelectMenuKind, id: &CustomId, placeholder: String) -> CreateActionRow {
    CreateActionRow::SelectMenu(CreateSelectMenu::new(id.to_string(), kind).placeholder(placeholder))
}

/// A choice that gives `setting` this value.
pub fn value_option(label: &str, setting: Setting, value: impl Serialize) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(label, CustomId::Panel(PanelControl::Set(setting, json!(value))).to_string())
}

fn things_to_play(scope: Scope, locale: Locale) -> CreateActionRow {
    use CustomId::{Challenge, Daily, Packs, Race, Start};
    let (of, hangman) = (Options::of, Options::of(Kind::Hangman));
    let evil = |kind: Kind| Start(Options { evil: true, ..of(kind) });
    let (hard, long) = (Options { hard: true, ..of(Kind::Counted) }, Options { length: Some(7), ..of(Kind::Counted) });
    let boards = |count: usize| Start(Options { boards: Some(count), ..of(Kind::Counted) });
    let games = [
        (Start(of(Kind::Classic)), say!(locale, "play-classic"), say!(locale, "play-classic-about")),
        (Start(of(Kind::Counted)), say!(locale, "play-counted"), say!(locale, "play-counted-about")),
        (Start(hard), say!(locale, "play-hard"), say!(locale, "play-hard-about")),
        (Start(long), say!(locale, "play-long"), say!(locale, "play-long-about")),
        (boards(2), say!(locale, "play-two-boards"), say!(locale, "play-two-boards-about")),
        (boards(4), say!(locale, "play-four-boards"), say!(locale, "play-four-boards-about")),
        (Start(of(Kind::Hangman)), say!(locale, "play-hangman"), say!(locale, "play-hangman-about")),
        (Daily, say!(locale, "play-daily"), say!(locale, "play-daily-about")),
        (Race(RaceOptions::default()), say!(locale, "play-race"), say!(locale, "play-race-about")),
        (evil(Kind::Counted), say!(locale, "play-evil"), say!(locale, "play-evil-about")),
        (evil(Kind::Hangman), say!(locale, "play-evil-hangman"), say!(locale, "play-evil-hangman-about")),
        (Challenge(Options::default()), say!(locale, "play-challenge"), say!(locale, "play-challenge-about")),
        (Challenge(hangman), say!(locale, "play-challenge-hangman"), say!(locale, "play-challenge-hangman-about")),
        (Packs, say!(locale, "play-packs"), say!(locale, "play-packs-about")),
    ];
    let needs_others = |id: &CustomId| matches!(id, Race(_) | Challenge(_));
    let games = games.into_iter().filter(|(id, ..)| !scope.is_direct() || !needs_others(id));
    let games = games.map(|(id, name, about)| CreateSelectMenuOption::new(name, id.to_string()).description(about));
    let themes = Theme::VARIANTS
        .iter()
        .map(|theme| pack_choice(say!(locale, "pack-theme", name = theme.localize(locale)), theme.into_str(), None));
    menu(&CustomId::Menu(0), say!(locale, "menu-play"), games.chain(themes).take(MOST_IN_A_MENU).collect())
}

pub fn pack_menus(packs: &[Listed], locale: Locale) -> Vec<CreateActionRow> {
    let games =
        [(None, say!(locale, "menu-packs-hiddenword")), (Some(Kind::Hangman), say!(locale, "menu-packs-hangman"))];
    let mut menus = Vec::new();
    for (kind, placeholder) in games {
        for packs in packs.chunks(MOST_IN_A_MENU).take(MOST_PACK_MENUS) {
            let options = packs.iter().map(|pack| pack_choice(pack_label(pack, locale), &pack.name, kind)).collect();
            menus.push(menu(&CustomId::Menu(menus.len()), placeholder.clone(), options));
        }
    }
    menus
}

/// Its name, which for a theme comes after the reader's word for it.
pub fn pack_label(pack: &Listed, locale: Locale) -> String {
    match pack.name.parse().map(|theme: Theme| theme.localize(locale)) {
        Ok(theme) if theme != pack.name => format!("{theme} · {}", pack.name),
        _ => pack.name.clone(),
    }
}

fn pack_choice(label: String, name: &str, kind: Option<Kind>) -> CreateSelectMenuOption {
    let start = CustomId::Start(Options { kind, pack: Some(name.to_owned()), ..Options::default() });
    CreateSelectMenuOption::new(label, start.to_string())
}
