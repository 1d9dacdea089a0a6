//! `/settings show` and `/settings set`.

use serde::Deserialize;
use serenity::all::{ChannelType, CommandOptionType, CreateCommand, CreateCommandOption};

use super::{choice, managers_command, number, subcommand, text};
use crate::discord::reply::{Message, Reply};
use crate::discord::request::Request;
use crate::discord::{Bot, post};
use crate::engine::Result;
use crate::game::Refusal;
use crate::ids::ChannelId;
use crate::named::Named;
use crate::scoring::Rules;
use crate::settings::{BoardStyle, COOLDOWNS, Change};
use crate::text::count;
use crate::words::ENGLISH;
use crate::zones;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Setting {
    Rules,
    Pack,
    Board,
    Cooldown,
    Timezone,
    Recap,
}

impl Named for Setting {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Rules, "rules"),
        (Self::Pack, "pack"),
        (Self::Board, "board"),
        (Self::Cooldown, "cooldown"),
        (Self::Timezone, "timezone"),
        (Self::Recap, "recap"),
    ];
}

pub fn definitions() -> Vec<CreateCommand> {
    let recap =
        CreateCommandOption::new(CommandOptionType::Channel, "recap", "Where to post yesterday's word and results");
    let set = subcommand("set", "Change this server's settings")
        .add_sub_option(choice::<Rules>("rules", "The rules when /hiddenword names none"))
        .add_sub_option(text("pack", "The words when a game names no pack").set_autocomplete(true))
        .add_sub_option(choice::<BoardStyle>("board", "Boards as pictures, or as text"))
        .add_sub_option(number("cooldown", "Seconds between one player's guesses; 0 turns it off", COOLDOWNS))
        .add_sub_option(
            text("timezone", "Where midnight brings the next daily word; type a city").set_autocomplete(true),
        )
        .add_sub_option(recap.channel_types(vec![ChannelType::Text, ChannelType::News, ChannelType::PublicThread]))
        .add_sub_option(choice::<Setting>("clear", "Put one setting back to its default"));
    let show = subcommand("show", "Show this server's settings");
    vec![managers_command("settings", "This server's settings").add_option(show).add_option(set)]
}

pub async fn show(bot: &Bot, request: &Request) -> Result<Reply> {
    let server = request.managed_server()?;
    let settings = bot.engine.settings(server).await?;
    let cooldown =
        if settings.cooldown == 0 { "off".to_owned() } else { count(settings.cooldown, "second", "seconds") };
    let recap = bot.engine.recap_plan(server).await?.map_or("off".to_owned(), |plan| match plan.problem {
        None => format!("<#{}>", plan.channel.0),
        Some(problem) => format!("<#{}> ⚠️ stopped: {problem}. Set it again to resume.", plan.channel.0),
    });
    let next_word = settings.calendar.end_of(settings.calendar.today(bot.engine.now())).as_second();
    let lines = [
        "**Settings**".to_owned(),
        format!("rules: {}", settings.rules.name()),
        format!("pack: `{}`", settings.pack.as_deref().unwrap_or(ENGLISH)),
        format!("board: {}", settings.board.name()),
        format!("cooldown: {cooldown}"),
        format!("timezone: `{}` (next daily word <t:{next_word}:R>)", zones::label(&settings.calendar.zone)),
        format!("recap: {recap}"),
        "Change them with /settings set; its `clear` option undoes one.".to_owned(),
    ];
    Ok(Reply::private(lines.join("\n")))
}

pub async fn set(bot: &Bot, request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Values {
        rules: Option<Rules>,
        pack: Option<String>,
        board: Option<BoardStyle>,
        cooldown: Option<usize>,
        timezone: Option<String>,
        recap: Option<i64>,
        clear: Option<Setting>,
    }
    let server = request.managed_server()?;
    let values: Values = request.values()?;
    let cleared = |setting: Setting| values.clear == Some(setting);
    let zone = values.timezone.map(|typed| zones::named(&typed).ok_or(Refusal::UnknownZone)).transpose()?;
    let change = Change {
        rules: values.rules.or(cleared(Setting::Rules).then(Rules::default)),
        pack: values.pack.map(Some).or(cleared(Setting::Pack).then_some(None)),
        board: values.board.or(cleared(Setting::Board).then(BoardStyle::default)),
        cooldown: values.cooldown.or(cleared(Setting::Cooldown).then_some(0)),
        zone: zone.or(cleared(Setting::Timezone).then(|| "UTC".to_owned())),
    };
    let channel = values.recap.map(ChannelId);
    if let Some(channel) = channel {
        // A post cannot be taken back, so whatever else would be refused is refused first.
        bot.engine.check_settings(server, change.clone()).await?;
        try_posting(bot, request, channel).await?;
    }
    bot.engine.change_settings(server, change).await?;
    if channel.is_some() || cleared(Setting::Recap) {
        bot.engine.plan_recaps(server, channel).await?;
    }
    show(bot, request).await
}

/// A command that works does not show that the bot may post. Only a post does.
async fn try_posting(bot: &Bot, request: &Request, channel: ChannelId) -> Result<()> {
    let notice = Message::new("I will post the daily word's results here after each midnight.");
    post::post(bot, channel, &notice, &request.caller.event.0.to_string(), 10).await.map_err(|failure| {
        post::problem(&failure)
            .map_or_else(|| anyhow::Error::new(failure).into(), |problem| Refusal::CannotPost(problem).into())
    })
}
