//! The definition of `/settings`, and changing a setting, whether it was typed or tapped.

use serde_json::{Value, json};
use serenity::all::{AutocompleteChoice, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};

use super::panel;
use crate::discord::answer::{Reply, Result};
use crate::discord::commands::builders::{
    choice, flag, labelled_choice, number, role_option, rules_option, slash_command, subcommand, text,
    translated_choice,
};
use crate::discord::commands::context::Context;
use crate::discord::transport::RetryPolicy;
use crate::discord::ui::servers::panel_pages;
use crate::discord::ui::{
    CHANNELS_TO_POST_IN, Message, Note, RequestRefusal, daily_invitation, language_notice, role_mention,
};
use crate::engine::{Failure, SettingsRefusal};
use crate::ids::{ChannelId, RoleId, Scope, ServerId};
use crate::render::{Locale, Localize, about_setting, say};
use crate::server::{BoardStyle, COOLDOWNS, Change, Setting, zones};

pub fn command(locale: Locale) -> CreateCommand {
    let about = |setting: Setting| about_setting(setting, locale);
    let recap = CreateCommandOption::new(CommandOptionType::Channel, "recap", about(Setting::Recap));
    let language = labelled_choice("language", about(Setting::Language), |choice: Locale| {
        format!("{} · {}", choice.own_name(), choice.into_str())
    });
    let set = subcommand("set", say!(locale, "command-settings-set"))
        .add_sub_option(language)
        .add_sub_option(rules_option(about(Setting::Rules), locale))
        .add_sub_option(text("pack", about(Setting::Pack)).set_autocomplete(true))
        .add_sub_option(translated_choice::<BoardStyle>("board", about(Setting::Board), locale))
        .add_sub_option(number("cooldown", about(Setting::Cooldown), COOLDOWNS))
        .add_sub_option(flag("family", about(Setting::Family)))
        .add_sub_option(text("timezone", about(Setting::Timezone)).set_autocomplete(true))
        .add_sub_option(recap.channel_types(CHANNELS_TO_POST_IN.to_vec()))
        .add_sub_option(role_option("reminder", about(Setting::Reminder)))
        .add_sub_option(role_option("champion", about(Setting::Champion)))
        .add_sub_option(text("daily", about(Setting::Daily)).set_autocomplete(true))
        .add_sub_option(choice::<Setting>("clear", say!(locale, "command-settings-set-clear")));
    let show = subcommand("show", say!(locale, "command-settings-show"));
    // The permission does not apply in direct messages, where a member has settings of their own.
    slash_command("settings", say!(locale, "command-settings"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .add_option(show)
        .add_option(set)
}

pub async fn set(cx: &Context<'_>, change: Change) -> Result {
    let saved = save(cx, change).await?;
    panel::show(cx, saved).await
}

/// `value` is as the command's option would give it.
pub async fn set_one(cx: &Context<'_>, setting: Setting, value: Value) -> Result {
    let change = serde_json::from_value(json!({ setting.into_str(): value }));
    set(cx, change.map_err(|_| RequestRefusal::Unknown)?).await
}

pub async fn ask_for_zone(cx: &Context<'_>) -> Result {
    Ok(Reply::Form(panel_pages::zone_form(cx.locale)))
}

/// A form has no autocomplete, so the answer offers whatever else the text may mean.
pub async fn set_zone(cx: &Context<'_>) -> Result {
    let change: Change = cx.request.values()?;
    let typed = change.timezone.clone().unwrap_or_default();
    let (zone, mut others) = (zones::resolve(&typed), zones::suggestions(&typed, cx.engine.now()));
    others.retain(|other| Some(&other.label) != zone.as_deref().map(zones::label).as_ref());
    let mut note = match zone {
        Some(_) => save(cx, change).await?,
        None if others.is_empty() => Note::line(SettingsRefusal::UnknownZone.localize(cx.locale)),
        None => Note::line(say!(cx.locale, "settings-pick-zone")),
    };
    note.lines.extend((zone.is_some() && !others.is_empty()).then(|| say!(cx.locale, "settings-other-zones")));
    panel::show(cx, Note { zones: others, ..note }).await
}

/// Checks the change and saves it. Returns what to tell the manager.
async fn save(cx: &Context<'_>, mut change: Change) -> Result<Note> {
    let scope = cx.caller.scope;
    match scope {
        _ if change == Change::default() => return Ok(Note::default()),
        Scope::Server(server) => check_with_discord(cx, server, &change).await?,
        Scope::Direct(_) if !change.is_personal() => return Err(RequestRefusal::ServerSetting.into()),
        // There the default is the language of the member's Discord.
        Scope::Direct(_) if change.clear == Some(Setting::Language) => {
            change.language.get_or_insert(cx.request.target.discord_locale.unwrap_or_default());
        }
        Scope::Direct(_) => {}
    }
    cx.engine.change_settings(scope, &change).await?;
    let (locale, saved) = (cx.locale, || say!(cx.locale, "settings-saved"));
    let mut note = Note::line(change.language.map_or_else(saved, |language| language_notice(scope, language)));
    // Only an administrator is sure to be shown every channel.
    let unchecked = change.champion.filter(|_| !cx.request.bot_permissions.administrator());
    note.lines.extend(unchecked.map(|role| say!(locale, "settings-champion-unchecked", role = role_mention(role))));
    Ok(note)
}

async fn check_with_discord(cx: &Context<'_>, server: ServerId, change: &Change) -> Result<()> {
    if let Some(role) = change.champion {
        check_champion(cx, server, role).await?;
    }
    if let Some(channel) = change.recap {
        // The other settings are checked first, so that no test post is made for a change that is then refused.
        let changed = cx.engine.changed_settings(cx.caller.scope, &cx.caller.settings, change).await?;
        try_posting(cx, channel, changed.locale()).await?;
    }
    Ok(())
}

/// The manager has to be able to give the role too, or they could use the bot to hand out one above their own.
async fn check_champion(cx: &Context<'_>, server: ServerId, role: RoleId) -> Result<()> {
    let checked = cx.bot.rest.connection().await.check_role(server, role).await;
    let roles = checked.map_err(|error| error.map_refusal(SettingsRefusal::CannotGive))?;
    if !roles.is_owner(cx.caller.player) {
        roles.check_giving(role, &cx.request.roles).map_err(|_| SettingsRefusal::NotYoursToGive)?;
    }
    Ok(())
}

/// The bot can answer commands in a channel where it may not post, so only a real post shows that recaps will work.
pub async fn try_posting(cx: &Context<'_>, channel: ChannelId, locale: Locale) -> Result<()> {
    let notice = Message::new(say!(locale, "recap-notice")).with_controls(daily_invitation(locale));
    let post = notice.to_post(&cx.caller.event.0.to_string());
    let Err(error) = cx.bot.rest.connection().await.post(channel, post, RetryPolicy::repeatable_for(10)).await else {
        return Ok(());
    };
    Err(SettingsRefusal::CannotPost(error.post_problem().ok_or(Failure::from(error))?).into())
}

pub async fn suggest_zones(cx: &Context<'_>, typed: &str) -> Result {
    let found = zones::suggestions(typed, cx.engine.now()).into_iter();
    Ok(Reply::Suggestions(found.map(|zone| AutocompleteChoice::new(zone.shown, zone.label)).collect()))
}
