//! `/settings show` and `/settings set`, and the other ways to choose a language.

use std::sync::Arc;

use jiff::SignedDuration;
use serenity::all::{
    AutocompleteChoice, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, Permissions,
};
use tracing::debug;

use crate::discord::answer::{Input, Reply, Request, Result, follow_up_privately};
use crate::discord::bot::Bot;
use crate::discord::commands::builders::{
    choice, flag, labelled_choice, number, role_option, rules_option, slash_command, subcommand, text,
    translated_choice,
};
use crate::discord::commands::context::Context;
use crate::discord::transport::RetryPolicy;
use crate::discord::ui::{
    CustomId, Message, Overview, RequestRefusal, direct_settings, language_offer, language_switched, role_mention,
    settings_overview,
};
use crate::engine::{Failure, SettingsRefusal};
use crate::ids::{ChannelId, RoleId, Scope, ServerId};
use crate::render::{Locale, say};
use crate::server::{BoardStyle, COOLDOWNS, Change, Setting, Settings, offset_by, zones};

/// No command can be used in a deleted channel, so its autoplay leaves the list by itself.
const DELETED_CHANNEL_LISTED: SignedDuration = SignedDuration::from_hours(30 * 24);

pub fn command(locale: Locale) -> CreateCommand {
    let recap =
        CreateCommandOption::new(CommandOptionType::Channel, "recap", say!(locale, "command-settings-set-recap"));
    let language = labelled_choice("language", say!(locale, "command-settings-set-language"), |choice: Locale| {
        format!("{} · {}", choice.own_name(), choice.into_str())
    });
    let set = subcommand("set", say!(locale, "command-settings-set"))
        .add_sub_option(language)
        .add_sub_option(rules_option(say!(locale, "command-settings-set-rules"), locale))
        .add_sub_option(text("pack", say!(locale, "command-settings-set-pack")).set_autocomplete(true))
        .add_sub_option(translated_choice::<BoardStyle>("board", say!(locale, "command-settings-set-board"), locale))
        .add_sub_option(number("cooldown", say!(locale, "command-settings-set-cooldown"), COOLDOWNS))
        .add_sub_option(flag("family", say!(locale, "command-settings-set-family")))
        .add_sub_option(text("timezone", say!(locale, "command-settings-set-timezone")).set_autocomplete(true))
        .add_sub_option(recap.channel_types(vec![ChannelType::Text, ChannelType::News, ChannelType::PublicThread]))
        .add_sub_option(role_option("reminder", say!(locale, "command-settings-set-reminder")))
        .add_sub_option(role_option("champion", say!(locale, "command-settings-set-champion")))
        .add_sub_option(text("daily", say!(locale, "command-settings-set-daily")).set_autocomplete(true))
        .add_sub_option(choice::<Setting>("clear", say!(locale, "command-settings-set-clear")));
    let show = subcommand("show", say!(locale, "command-settings-show"));
    // The permission does not apply in direct messages, where a member chooses their own language.
    slash_command("settings", say!(locale, "command-settings"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .add_option(show)
        .add_option(set)
}

pub async fn show(cx: &Context<'_>) -> Result {
    match cx.caller.scope {
        Scope::Direct(_) => Ok(Reply::Private(direct_settings(cx.public_locale()))),
        Scope::Server(_) => overview(cx, Arc::clone(&cx.caller.settings), None).await,
    }
}

async fn overview(cx: &Context<'_>, settings: Arc<Settings>, new_champion: Option<RoleId>) -> Result {
    let (store, scope, now) = (&cx.engine.store, cx.caller.scope, cx.engine.now());
    // The language may have changed since the request came.
    let locale = cx.request.target.discord_locale.unwrap_or(settings.locale());
    // Only an administrator is sure to be shown every channel.
    let unchecked = new_champion.filter(|_| !cx.request.bot_permissions.administrator());
    let overview = Overview {
        note: unchecked.map(|role| say!(locale, "settings-champion-unchecked", role = role_mention(role))),
        settings,
        recap: store.recap_plan(scope).await?,
        champion_problem: store.champion_problem(scope).await?,
        autoplays: store.autoplays(scope, offset_by(now, -DELETED_CHANNEL_LISTED)).await?,
        races: store.open_races(scope).await?,
    };
    let pings_games = overview.autoplays.iter().any(|autoplay| autoplay.schedule.ping.is_some());
    let pings = cx.pings(pings_games || overview.settings.reminder.is_some()).await;
    Ok(Reply::Private(settings_overview(&overview, &pings, now, locale)))
}

pub async fn set(cx: &Context<'_>) -> Result {
    let (change, scope): (Change, Scope) = (cx.request.values()?, cx.caller.scope);
    let Scope::Server(server) = scope else { return set_in_direct_messages(cx, change).await };
    if let Some(role) = change.champion {
        check_champion(cx, server, role).await?;
    }
    if let Some(channel) = change.recap {
        // The other settings are checked first, so that no test post is made for a change that is then refused.
        let changed = cx.engine.changed_settings(scope, &cx.caller.settings, &change).await?;
        try_posting(cx, channel, changed.locale()).await?;
    }
    cx.engine.change_settings(scope, &change).await?;
    overview(cx, cx.engine.servers.settings(scope).await?, change.champion).await
}

/// Clearing the language goes back to that of the member's Discord.
async fn set_in_direct_messages(cx: &Context<'_>, change: Change) -> Result {
    let clear = change.clear.filter(|&setting| setting == Setting::Language);
    if change != (Change { language: change.language, clear, ..Change::default() }) {
        return Err(RequestRefusal::OnlyLanguage.into());
    }
    match change.language.or(clear.map(|_| cx.request.target.discord_locale.unwrap_or_default())) {
        Some(locale) => switch_language(cx, locale).await,
        None => show(cx).await,
    }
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
async fn try_posting(cx: &Context<'_>, channel: ChannelId, locale: Locale) -> Result<()> {
    let notice = Message::new(say!(locale, "recap-notice"));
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

pub async fn switch_language(cx: &Context<'_>, locale: Locale) -> Result {
    cx.engine.change_settings(cx.caller.scope, &Change { language: Some(locale), ..Change::default() }).await?;
    Ok(Reply::Replace(match cx.caller.scope {
        Scope::Direct(_) => direct_settings(locale),
        Scope::Server(_) => language_switched(locale),
    }))
}

/// Follows an answer with the offer, if the server has chosen no language and this manager has not been offered one. An
/// offer that is not delivered is made again next time. Nothing is stored for someone who is erasing their data.
pub async fn offer_language(bot: &Bot, request: &Request) {
    let may_offer = request.is_manager() && !matches!(request.input, Input::Click(CustomId::Erase));
    let Some(locale) = request.target.discord_locale.filter(|&locale| may_offer && locale != Locale::En) else {
        return;
    };
    let (&Request { scope, player, .. }, store) = (request, &bot.engine.store);
    let offered = async {
        if bot.engine.servers.settings(scope).await?.language.is_none()
            && !store.was_offered_language(scope, player).await?
        {
            follow_up_privately(&bot.rest, &request.target, &language_offer(locale)).await?;
            store.record_language_offer(scope, player).await?;
        }
        anyhow::Ok(())
    };
    if let Err(error) = offered.await {
        debug!("cannot offer server {scope} its language: {error:#}");
    }
}
