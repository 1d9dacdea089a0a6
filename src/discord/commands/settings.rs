//! `/settings show` and `/settings set`.

use serde::Deserialize;
use serenity::all::{ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};
use strum::{IntoStaticStr, VariantArray};

use super::builders::{
    choice, command, flag, labelled_choice, number, role_option, rules_option, subcommand, text, translated_choice,
};
use super::context::Context;
use crate::discord::interaction::{Error, Reply, Request, Result, Suggestion};
use crate::discord::transport::{RestError, RetryPolicy};
use crate::discord::ui::{self, Message, RequestRefusal, role_mention};
use crate::engine::{Failure, SettingsRefusal};
use crate::ids::{ChannelId, RoleId};
use crate::render::{Locale, say};
use crate::scoring::Rules;
use crate::server::{BoardStyle, COOLDOWNS, Change, Settings, zones};

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Setting {
    Language,
    Rules,
    Pack,
    Board,
    Cooldown,
    Family,
    Timezone,
    Daily,
    Recap,
    Reminder,
    Champion,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    language: Option<Locale>,
    rules: Option<Rules>,
    pack: Option<String>,
    board: Option<BoardStyle>,
    cooldown: Option<usize>,
    family: Option<bool>,
    timezone: Option<String>,
    daily: Option<String>,
    recap: Option<i64>,
    reminder: Option<RoleId>,
    champion: Option<RoleId>,
    clear: Option<Setting>,
}

pub fn definition(locale: Locale) -> CreateCommand {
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
    command("settings", say!(locale, "command-settings"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .add_option(show)
        .add_option(set)
}

pub async fn show(context: &Context<'_>) -> Result {
    if context.request.caller.scope.is_direct() {
        return Ok(Reply::Private(ui::languages::in_direct_messages(context.locales.public)));
    }
    overview(context, None).await
}

async fn overview(context: &Context<'_>, new_champion: Option<RoleId>) -> Result {
    let overview = context.engine.overview(context.request.managed_server()?).await?;
    // The language may have changed since the request came.
    let locale = context.request.discord_locale.unwrap_or(overview.settings.locale());
    let pings_games = overview.autoplays.iter().any(|autoplay| autoplay.schedule.ping.is_some());
    let pings = context.pings(pings_games || overview.settings.reminder.is_some()).await;
    // Only an administrator is sure to be shown every channel.
    let unchecked = new_champion.filter(|_| !context.request.bot_permissions.administrator());
    let note = unchecked.map(|role| say!(locale, "settings-champion-unchecked", role = role_mention(role)));
    Ok(Reply::Private(ui::settings::overview(&overview, &pings, note, context.engine.now(), locale)))
}

pub async fn set(context: &Context<'_>) -> Result {
    let values: Values = context.request.values()?;
    if context.request.caller.scope.is_direct() {
        return set_in_direct_messages(context, values).await;
    }
    let (engine, scope) = (context.engine, context.request.managed_server()?);
    let cleared = |setting: Setting| values.clear == Some(setting);
    let change = Change {
        language: values.language.map(Some).or(cleared(Setting::Language).then_some(None)),
        rules: values.rules.or(cleared(Setting::Rules).then(Rules::default)),
        pack: values.pack.map(Some).or(cleared(Setting::Pack).then_some(None)),
        board: values.board.or(cleared(Setting::Board).then(BoardStyle::default)),
        cooldown: values.cooldown.or(cleared(Setting::Cooldown).then_some(0)),
        family: values.family.or(cleared(Setting::Family).then(|| Settings::default().family)),
        zone: values.timezone.or(cleared(Setting::Timezone).then(|| "UTC".to_owned())),
        daily: values.daily.map(Some).or(cleared(Setting::Daily).then_some(None)),
        reminder: values.reminder.map(Some).or(cleared(Setting::Reminder).then_some(None)),
        champion: values.champion.map(Some).or(cleared(Setting::Champion).then_some(None)),
    };
    if let Some(role) = values.champion {
        check_champion(context, role).await?;
    }
    let channel = values.recap.map(ChannelId);
    if let Some(channel) = channel {
        // The other settings are checked first, so that no test post is made for a change that is then refused.
        engine.check_settings(scope, change.clone()).await?;
        try_posting(context, channel, change.language.map_or(context.locales.public, Option::unwrap_or_default))
            .await?;
    }
    engine.change_settings(scope, change).await?;
    if channel.is_some() || cleared(Setting::Recap) {
        engine.plan_recaps(scope, channel).await?;
    }
    overview(context, values.champion).await
}

/// Clearing the language goes back to that of the member's Discord.
async fn set_in_direct_messages(context: &Context<'_>, values: Values) -> Result {
    let clear = values.clear.filter(|&setting| setting == Setting::Language);
    if values != (Values { language: values.language, clear, ..Values::default() }) {
        return Err(RequestRefusal::OnlyLanguage.into());
    }
    match values.language.or(clear.map(|_| context.request.discord_locale.unwrap_or_default())) {
        Some(locale) => super::language::switch(context, locale).await,
        None => show(context).await,
    }
}

/// The manager has to be able to give the role too, or they could use the bot to hand out one above their own.
async fn check_champion(context: &Context<'_>, role: RoleId) -> Result<()> {
    let (Request { caller, roles: managers, .. }, discord) = (context.request, context.rest.connection().await);
    let explained = |error: RestError| match error.role_problem() {
        Some(problem) => Error::from(SettingsRefusal::CannotGive(problem)),
        None => Failure::Internal(error.into()).into(),
    };
    let server = caller.scope.server().ok_or(RequestRefusal::NotManager)?;
    let roles = discord.check_role(server, role).await.map_err(explained)?.map_err(SettingsRefusal::CannotGive)?;
    if !roles.is_owner(caller.player) {
        roles.check_giving(role, managers).map_err(|_| SettingsRefusal::NotYoursToGive)?;
    }
    Ok(())
}

/// The bot can answer commands in a channel where it may not post, so only a real post shows that recaps will work.
async fn try_posting(context: &Context<'_>, channel: ChannelId, locale: Locale) -> Result<()> {
    let notice = Message::new(say!(locale, "recap-notice"));
    let post = notice.to_post(channel, context.request.caller.event.0.to_string());
    context.rest.connection().await.post(post, RetryPolicy::repeatable_for(10)).await.map(drop).map_err(|error| {
        match error.post_problem() {
            Some(problem) => SettingsRefusal::CannotPost(problem).into(),
            None => Failure::Internal(error.into()).into(),
        }
    })
}

pub fn zone_suggestions(context: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = zones::suggestions(typed, context.engine.now());
    found.into_iter().map(|zone| Suggestion { name: zone.shown, value: zone.label }).collect()
}
