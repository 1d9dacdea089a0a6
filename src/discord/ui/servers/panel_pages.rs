//! The pages of the settings panel. The first shows everything, and leads to a page for each setting.

use serde_json::{Value, json};
use serenity::all::{ChannelType, CreateActionRow, CreateButton, CreateSelectMenuKind, CreateSelectMenuOption};
use strum::VariantArray;

use super::overview::{ChannelList, MOST_CHANNELS_LISTED, cooldown_label, on_or_off};
use super::{Overview, language_menu};
use crate::discord::ui::{
    CustomId, Form, MOST_IN_A_MENU, Message, PanelControl, SetUpUndo, button, fitting, main_button, menu, menu_of,
    one_row, pack_label, play_buttons, small_print, text_field, value_option,
};
use crate::engine::Listed;
use crate::render::{Locale, Localize, about_setting, game_label, say};
use crate::scoring::Rules;
use crate::server::{BoardStyle, Setting, Suggestion};

pub const CHANNELS_TO_POST_IN: [ChannelType; 3] = [ChannelType::Text, ChannelType::News, ChannelType::PublicThread];
/// What makes a channel run itself comes first, and has a button. The rest are in a menu.
const WITH_BUTTONS: [Setting; 4] = [Setting::Recap, Setting::Timezone, Setting::Reminder, Setting::Champion];
const IN_THE_MENU: [Setting; 6] =
    [Setting::Rules, Setting::Pack, Setting::Daily, Setting::Board, Setting::Cooldown, Setting::Family];
const COOLDOWNS_OFFERED: [usize; 9] = [0, 5, 10, 15, 30, 60, 120, 300, 600];
const MINUTES_OFFERED: [usize; 6] = [0, 5, 15, 30, 60, 180];
/// A message has five rows, and the last is for buttons.
const MOST_MENUS: usize = 4;

/// What has just been done, and the controls that follow from it.
#[derive(Default)]
pub struct Note {
    pub lines: Vec<String>,
    pub undo: Option<SetUpUndo>,
    /// What else a zone that was typed may mean.
    pub zones: Vec<Suggestion>,
}

impl Note {
    pub fn line(line: String) -> Self {
        Self { lines: vec![line], ..Self::default() }
    }
}

pub fn first(overview: &Overview, note: Note) -> Message {
    let (locale, is_server) = (overview.locale, !overview.scope.is_direct());
    let applies = |setting: &Setting| is_server || setting.is_personal();
    let mut above = note.lines;
    above.extend(note.undo.map(|_| say!(locale, "settings-how-to-undo")));
    if is_server && above.is_empty() && overview.autoplays.is_empty() && overview.recap.is_none() {
        above.push(say!(locale, "settings-invitation"));
    }
    above.extend((!above.is_empty()).then(String::new));
    above.push(say!(locale, "settings-title"));
    let settings = WITH_BUTTONS.into_iter().chain([Setting::Language]).chain(IN_THE_MENU).filter(applies);
    let settings = Vec::from_iter(settings.map(|setting| overview.line(setting))).join("\n");
    let (autoplays, races) = (is_server.then(|| overview.autoplay_list()), overview.race_list());
    let content = fitting(MOST_CHANNELS_LISTED, |most| {
        let text = |list: &ChannelList| list.text(most, locale);
        let mut lines = above.clone();
        lines.extend(autoplays.as_ref().map(text));
        lines.extend([settings.clone()].into_iter().chain(races.as_ref().map(text)));
        lines.join("\n")
    });

    let mut controls = Vec::from_iter((!note.zones.is_empty()).then(|| {
        let zones = note.zones.into_iter().map(|zone| value_option(&zone.shown, Setting::Timezone, zone.label));
        menu(&CustomId::Menu(0), say!(locale, "menu-zones"), zones.collect())
    }));
    controls.extend(match note.undo {
        Some(undo) => one_row([button(say!(locale, "button-undo"), CustomId::Panel(PanelControl::Undo(undo)))]),
        None if is_server => {
            one_row([main_button(say!(locale, "button-use-channel"), CustomId::Panel(PanelControl::UseChannel))])
        }
        None => one_row(play_buttons(locale)),
    });
    let autoplay =
        is_server.then(|| button(say!(locale, "setting-autoplay"), CustomId::Panel(PanelControl::OpenAutoplay)));
    let buttons =
        WITH_BUTTONS.into_iter().filter(applies).map(|setting| button(setting.localize(locale), opener(setting)));
    let others = IN_THE_MENU.into_iter().filter(applies).map(|setting| {
        let option = CreateSelectMenuOption::new(setting.localize(locale), opener(setting).to_string());
        option.description(about_setting(setting, locale))
    });
    let others = others.chain(is_server.then(|| {
        let id = CustomId::Panel(PanelControl::OpenAccepted(0));
        let option = CreateSelectMenuOption::new(say!(locale, "setting-accepted"), id.to_string());
        option.description(say!(locale, "setting-accepted-about"))
    }));
    controls.extend(one_row(autoplay.into_iter().chain(buttons)));
    controls.extend([language_menu(locale), menu(&CustomId::Menu(2), say!(locale, "menu-settings"), others.collect())]);
    Message::new(content).with_controls(controls)
}

fn opener(setting: Setting) -> CustomId {
    CustomId::Panel(if setting == Setting::Timezone { PanelControl::Zone } else { PanelControl::Open(setting) })
}

/// `packs` are those that can be chosen.
pub fn setting(overview: &Overview, setting: Setting, packs: &[Listed]) -> Message {
    let locale = overview.locale;
    let clear = |label: String| button(label, CustomId::Panel(PanelControl::Clear(setting)));
    let (mut menus, mut buttons) = (Vec::new(), Vec::new());
    match setting {
        Setting::Recap => {
            menus.push(channel_menu(PanelControl::Pick(setting), say!(locale, "menu-channel")));
            buttons.push(clear(say!(locale, "button-turn-off")));
        }
        Setting::Reminder | Setting::Champion => {
            let roles = CreateSelectMenuKind::Role { default_roles: None };
            menus.push(menu_of(roles, &CustomId::Panel(PanelControl::Pick(setting)), say!(locale, "menu-role")));
            buttons.push(main_button(
                say!(locale, "button-create-role"),
                CustomId::Panel(PanelControl::CreateRole(setting)),
            ));
            buttons.push(clear(say!(locale, "button-turn-off")));
        }
        _ => {
            for options in choices(setting, packs, locale).chunks(MOST_IN_A_MENU).take(MOST_MENUS) {
                menus.push(menu(&CustomId::Menu(menus.len()), say!(locale, "menu-choose"), options.to_vec()));
            }
            buttons.push(clear(say!(locale, "button-use-default")));
        }
    }
    buttons.push(back(locale));
    let content = format!("{}\n{}", overview.line(setting), small_print(&about_setting(setting, locale)));
    Message::new(content).with_controls([menus, one_row(buttons)].concat())
}

/// Empty for a setting that has a control of another kind.
fn choices(setting: Setting, packs: &[Listed], locale: Locale) -> Vec<CreateSelectMenuOption> {
    let option = |label: String, value: Value| value_option(&label, setting, value);
    match setting {
        Setting::Rules => Rules::VARIANTS.iter().map(|&it| option(game_label(it.into(), locale), json!(it))).collect(),
        Setting::Board => BoardStyle::VARIANTS.iter().map(|it| option(it.localize(locale), json!(it))).collect(),
        Setting::Pack | Setting::Daily => {
            packs.iter().map(|it| option(pack_label(it, locale), json!(it.name))).collect()
        }
        Setting::Cooldown => COOLDOWNS_OFFERED.map(|it| option(cooldown_label(it, locale), json!(it))).into(),
        Setting::Family => [true, false].map(|it| option(on_or_off(it, locale), json!(it))).into(),
        Setting::Language | Setting::Timezone | Setting::Recap | Setting::Reminder | Setting::Champion => Vec::new(),
    }
}

pub fn autoplay(overview: &Overview) -> Message {
    let (locale, autoplays) = (overview.locale, overview.autoplay_list());
    let about = [say!(locale, "setting-autoplay-about"), say!(locale, "settings-autoplay-options")];
    let about = about.map(|line| small_print(&line)).join("\n");
    let every = MINUTES_OFFERED.map(|minutes| {
        let id = CustomId::Panel(PanelControl::Every(minutes));
        CreateSelectMenuOption::new(say!(locale, "autoplay-every", minutes = minutes), id.to_string())
    });
    let mut controls = vec![
        menu(&CustomId::Menu(0), say!(locale, "menu-autoplay-every"), every.into()),
        channel_menu(PanelControl::StartAutoplay, say!(locale, "menu-start-autoplay")),
    ];
    let stop = || channel_menu(PanelControl::StopAutoplay, say!(locale, "menu-stop-autoplay"));
    controls.extend((!overview.autoplays.is_empty()).then(stop).into_iter().chain(one_row([back(locale)])));
    Message::new(fitting(MOST_CHANNELS_LISTED, |most| format!("{}\n{about}", autoplays.text(most, locale))))
        .with_controls(controls)
}

pub fn zone_form(locale: Locale) -> Form {
    let field = text_field(Setting::Timezone.into_str(), say!(locale, "form-zone"));
    let field = field.placeholder(say!(locale, "form-zone-example"));
    Form::new(&CustomId::Panel(PanelControl::Zone), &Setting::Timezone.localize(locale), None, [field])
}

pub(super) fn back(locale: Locale) -> CreateButton {
    button(say!(locale, "button-back"), CustomId::Settings)
}

fn channel_menu(control: PanelControl, placeholder: String) -> CreateActionRow {
    // A command can start games in other kinds too, such as a private thread, so any channel can be picked to stop them.
    let channel_types = (control != PanelControl::StopAutoplay).then(|| CHANNELS_TO_POST_IN.to_vec());
    menu_of(
        CreateSelectMenuKind::Channel { channel_types, default_channels: None },
        &CustomId::Panel(control),
        placeholder,
    )
}
