//! `/settings show`: reads all that the panel shows, and turns its pages.

use jiff::SignedDuration;

use crate::discord::answer::Result;
use crate::discord::commands::context::Context;
use crate::discord::ui::servers::panel_pages;
use crate::discord::ui::{Note, Overview};
use crate::server::{Setting, offset_by};

/// No command can be used in a deleted channel, so its autoplay leaves the list by itself.
const DELETED_CHANNEL_LISTED: SignedDuration = SignedDuration::from_hours(30 * 24);

pub async fn open(cx: &Context<'_>) -> Result {
    show(cx, Note::default()).await
}

/// The first page, under a note on what has just been done.
pub async fn show(cx: &Context<'_>, note: Note) -> Result {
    Ok(cx.turn_page(panel_pages::first(&overview(cx).await?, note)))
}

pub async fn open_setting(cx: &Context<'_>, setting: Setting) -> Result {
    let offers_packs = matches!(setting, Setting::Pack | Setting::Daily);
    let (scope, server) = (cx.caller.scope, cx.caller.settings.locale());
    let packs = if offers_packs { cx.engine.packs.list(scope, server).await? } else { Vec::new() };
    Ok(cx.turn_page(panel_pages::setting(&overview(cx).await?, setting, &packs)))
}

pub async fn open_autoplay(cx: &Context<'_>) -> Result {
    Ok(cx.turn_page(panel_pages::autoplay(&overview(cx).await?)))
}

async fn overview(cx: &Context<'_>) -> Result<Overview> {
    let (store, scope, now) = (&cx.engine.store, cx.caller.scope, cx.engine.now());
    // Read again, because this request may have changed them.
    let settings = cx.engine.servers.settings_for(scope, cx.request.target.discord_locale, false).await?;
    let autoplays = store.autoplays(scope, offset_by(now, -DELETED_CHANNEL_LISTED)).await?;
    let has_pings = settings.reminder.is_some() || autoplays.iter().any(|autoplay| autoplay.schedule.ping.is_some());
    Ok(Overview {
        recap: store.recap_plan(scope).await?,
        champion_problem: store.champion_problem(scope).await?,
        races: store.open_races(scope).await?,
        pings: cx.pings(has_pings).await,
        locale: cx.request.member_locale(&settings),
        scope,
        settings,
        autoplays,
        now,
    })
}
