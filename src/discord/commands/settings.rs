//! `/settings show` and `/settings set`.

use serde::Deserialize;
use serenity::all::{ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, Permissions};
use strum::{IntoStaticStr, VariantArray};

use super::builders::{choice, flag, number, restricted_command, rules_option, subcommand, text};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::transport::RetryPolicy;
use crate::discord::ui::Message;
use crate::discord::ui::markup::{channel_link, code_span, relative_time};
use crate::engine::{Failure, SettingsRefusal};
use crate::ids::ChannelId;
use crate::render::{Locale, Localize, say};
use crate::scoring::Rules;
use crate::server::{BoardStyle, COOLDOWNS, Change, zones};
use crate::words::ENGLISH;

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Setting {
    Rules,
    Pack,
    Board,
    Cooldown,
    Family,
    Timezone,
    Recap,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    rules: Option<Rules>,
    pack: Option<String>,
    board: Option<BoardStyle>,
    cooldown: Option<usize>,
    family: Option<bool>,
    timezone: Option<String>,
    recap: Option<i64>,
    clear: Option<Setting>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    let recap =
        CreateCommandOption::new(CommandOptionType::Channel, "recap", say!(locale, "command-settings-set-recap"));
    let set = subcommand("set", say!(locale, "command-settings-set"))
        .add_sub_option(rules_option(say!(locale, "command-settings-set-rules"), locale))
        .add_sub_option(text("pack", say!(locale, "command-settings-set-pack")).set_autocomplete(true))
        .add_sub_option(choice::<BoardStyle>("board", say!(locale, "command-settings-set-board")))
        .add_sub_option(number("cooldown", say!(locale, "command-settings-set-cooldown"), COOLDOWNS))
        .add_sub_option(flag("family", say!(locale, "command-settings-set-family")))
        .add_sub_option(text("timezone", say!(locale, "command-settings-set-timezone")).set_autocomplete(true))
        .add_sub_option(recap.channel_types(vec![ChannelType::Text, ChannelType::News, ChannelType::PublicThread]))
        .add_sub_option(choice::<Setting>("clear", say!(locale, "command-settings-set-clear")));
    let show = subcommand("show", say!(locale, "command-settings-show"));
    restricted_command("settings", say!(locale, "command-settings"), Permissions::MANAGE_GUILD)
        .add_option(show)
        .add_option(set)
}

pub async fn show(context: &Context<'_>) -> Result {
    let (engine, server, locale) = (context.engine, context.request.managed_server()?, context.request.locale);
    let settings = engine.settings(server).await?;
    let recap = match engine.recap_plan(server).await?.map(|plan| (channel_link(plan.channel), plan.problem)) {
        None => say!(locale, "settings-off"),
        Some((channel, None)) => channel,
        Some((channel, Some(problem))) => {
            say!(locale, "settings-recap-stopped", channel = channel, problem = problem.localize(locale))
        }
    };
    Ok(Reply::private(say!(
        locale,
        "settings",
        rules = settings.rules.localize(locale),
        pack = code_span(settings.pack.as_deref().unwrap_or(ENGLISH)),
        board = settings.board.localize(locale),
        cooldown = settings.cooldown,
        family = if settings.family { say!(locale, "settings-on") } else { say!(locale, "settings-off") },
        zone = code_span(&zones::label(&settings.calendar.zone)),
        when = relative_time(settings.calendar.end_of(settings.calendar.today(engine.now()))),
        recap = recap,
    )))
}

pub async fn set(context: &Context<'_>) -> Result {
    let (engine, server) = (context.engine, context.request.managed_server()?);
    let values: Values = context.request.values()?;
    let cleared = |setting: Setting| values.clear == Some(setting);
    let change = Change {
        rules: values.rules.or(cleared(Setting::Rules).then(Rules::default)),
        pack: values.pack.map(Some).or(cleared(Setting::Pack).then_some(None)),
        board: values.board.or(cleared(Setting::Board).then(BoardStyle::default)),
        cooldown: values.cooldown.or(cleared(Setting::Cooldown).then_some(0)),
        family: values.family.or(cleared(Setting::Family).then_some(false)),
        zone: values.timezone.or(cleared(Setting::Timezone).then(|| "UTC".to_owned())),
    };
    let channel = values.recap.map(ChannelId);
    if let Some(channel) = channel {
        // The other settings are checked first, so that no test post is made for a change that is then refused.
        engine.check_settings(server, change.clone()).await?;
        try_posting(context, channel).await?;
    }
    engine.change_settings(server, change).await?;
    if channel.is_some() || cleared(Setting::Recap) {
        engine.plan_recaps(server, channel).await?;
    }
    show(context).await
}

/// The bot can answer commands in a channel where it may not post, so only a real post shows that recaps will work.
async fn try_posting(context: &Context<'_>, channel: ChannelId) -> Result<()> {
    let notice = Message::new(say!(context.request.server_locale, "recap-notice"));
    let post = notice.to_post(channel, context.request.caller.event.0.to_string());
    context.rest.connection().await.post(post, RetryPolicy::repeatable_for(10)).await.map(drop).map_err(|error| {
        match error.post_problem() {
            Some(problem) => SettingsRefusal::CannotPost(problem).into(),
            None => Failure::Internal(error.into()).into(),
        }
    })
}
