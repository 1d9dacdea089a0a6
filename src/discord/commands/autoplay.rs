//! `/autoplay start` and `/autoplay stop`.

use serde::Deserialize;
use serenity::all::{CreateCommand, Permissions};
use tracing::warn;

use super::builders::{game_label, labelled_choice, number, pack_option, restricted_command, role_option, subcommand};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::{self, MissingPermissions};
use crate::engine::{self, FirstGame};
use crate::game::{Kind, LENGTHS, Options};
use crate::ids::RoleId;
use crate::render::{Locale, say};
use crate::server::{AUTOPLAY_MINUTES, BoardStyle, Schedule};
use crate::store::{Job, JobKind};

const USUAL_MINUTES: usize = 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    every: Option<usize>,
    game: Option<Kind>,
    length: Option<usize>,
    pack: Option<String>,
    ping: Option<RoleId>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    let game = labelled_choice("game", say!(locale, "option-game"), |kind| game_label(kind, locale));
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

pub async fn start(context: &Context<'_>) -> Result {
    let (Context { engine, request, .. }, locale) = (context, context.locales.member);
    let (scope, channel) = (request.managed_server()?, request.caller.channel);
    let Values { every, game, length, pack, ping } = request.values()?;
    let mut missing = request.missing_to_post;
    if engine.settings(scope).await?.board == BoardStyle::Picture {
        missing |= Permissions::ATTACH_FILES - request.bot_permissions;
    }
    if !missing.is_empty() {
        return Err(MissingPermissions(missing).into());
    }
    let options = Options { kind: game, length, pack, ..Options::default() };
    let schedule = Schedule { minutes: every.unwrap_or(USUAL_MINUTES), options, ping };
    engine.start_autoplay(&request.caller, schedule.clone()).await?;
    // Run here and now, so that the first game is behind no backlog and the manager hears if Discord refuses it.
    let (ran, pings) =
        tokio::join!(run(context, Job { kind: JobKind::Autoplay, scope, channel }), context.pings(ping.is_some()));
    if let Err(failure) = ran {
        warn!("the first game in channel {} has to wait: {failure:#}", channel.0);
    }
    let mut lines =
        vec![say!(locale, "autoplay-started", schedule = ui::settings::schedule(&schedule, &pings, locale))];
    lines.extend(match engine.first_game(channel).await? {
        FirstGame::Posted => None,
        FirstGame::OnItsWay => Some(say!(locale, "autoplay-first-on-its-way")),
        FirstGame::Waiting => Some(say!(locale, "autoplay-first-waiting")),
    });
    Ok(Reply::private(lines.join("\n")))
}

pub async fn stop(context: &Context<'_>) -> Result {
    context.request.managed_server()?;
    context.engine.stop_autoplay(&context.request.caller).await?;
    Ok(Reply::private(say!(context.locales.member, "autoplay-stopped")))
}

async fn run(Context { engine, jobs, .. }: &Context<'_>, job: Job) -> engine::Result<()> {
    let Some(claim) = engine.claim_job(job).await? else { return Ok(()) };
    engine.run_job(claim, Box::pin(jobs.work(job))).await
}
