//! `/autoplay start` and `/autoplay stop`.

use serenity::all::{CreateCommand, Permissions};
use tracing::warn;

use super::builders::{game_option, number, pack_option, restricted_command, role_option, subcommand};
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{MissingPermissions, schedule_line};
use crate::engine::FirstGame;
use crate::game::LENGTHS;
use crate::render::{Locale, say};
use crate::server::{AUTOPLAY_MINUTES, BoardStyle, Schedule};
use crate::store::{Job, JobKind};

pub fn command(locale: Locale) -> CreateCommand {
    let game = game_option(say!(locale, "option-game"), locale);
    let start = subcommand("start", say!(locale, "command-autoplay-start"))
        .add_sub_option(number("every", say!(locale, "command-autoplay-start-every"), AUTOPLAY_MINUTES))
        .add_sub_option(game)
        .add_sub_option(number("length", say!(locale, "command-hiddenword-length"), LENGTHS))
        .add_sub_option(pack_option(locale))
        .add_sub_option(role_option("ping", say!(locale, "command-autoplay-start-ping")));
    restricted_command("autoplay", say!(locale, "command-autoplay"), Permissions::MANAGE_GUILD)
        .add_option(start)
        .add_option(subcommand("stop", say!(locale, "command-autoplay-stop")))
}

pub async fn start_autoplay(cx: &Context<'_>) -> Result {
    let (schedule, locale): (Schedule, Locale) = (cx.request.values()?, cx.locale);
    let (scope, channel, mut missing) = (cx.caller.scope, cx.caller.channel, cx.request.missing_to_post);
    if cx.board_style() == BoardStyle::Picture {
        missing |= Permissions::ATTACH_FILES - cx.request.bot_permissions;
    }
    if !missing.is_empty() {
        return Err(MissingPermissions(missing).into());
    }
    cx.engine.start_autoplay(&cx.caller, schedule.clone()).await?;
    // Run here and now, so that the first game is behind no backlog and the manager hears if Discord refuses it.
    let run = async {
        let Some(claim) = cx.engine.jobs.claim(Job { kind: JobKind::Autoplay, scope, channel }).await? else {
            return Ok(());
        };
        cx.bot.run_job(claim).await
    };
    let (ran, pings) = tokio::join!(run, cx.pings(schedule.ping.is_some()));
    if let Err(failure) = ran {
        warn!("the first game in channel {} has to wait: {failure:#}", channel.0);
    }
    let mut lines = vec![say!(locale, "autoplay-started", schedule = schedule_line(&schedule, &pings, locale))];
    lines.extend(match cx.engine.first_game(channel).await? {
        FirstGame::Posted => None,
        FirstGame::OnItsWay => Some(say!(locale, "autoplay-first-on-its-way")),
        FirstGame::Waiting => Some(say!(locale, "autoplay-first-waiting")),
    });
    Ok(Reply::private(lines.join("\n")))
}

pub async fn stop_autoplay(cx: &Context<'_>) -> Result {
    cx.engine.stop_autoplay(&cx.caller).await?;
    Ok(Reply::private(say!(cx.locale, "autoplay-stopped")))
}
