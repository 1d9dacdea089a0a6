//! The panel's controls that do more than change a setting: they start and stop games, and create roles.

use super::{panel, settings};
use crate::discord::answer::Result;
use crate::discord::commands::context::Context;
use crate::discord::commands::schedule::{check_can_post, start_games};
use crate::discord::ui::{BeforeSetUp, Note, channel_link, role_mention};
use crate::engine::{self, Caller, SettingsRefusal};
use crate::ids::{ChannelId, RoleId, Scope};
use crate::render::say;
use crate::server::{Autoplay, AutoplayStop, Change, RoleProblem, Schedule, Setting};

/// Starts games in this channel, and has the daily's results posted here.
pub async fn use_channel(cx: &Context<'_>) -> Result {
    let (&Caller { scope, channel, .. }, locale) = (&cx.caller, cx.locale);
    check_can_post(cx)?;
    let before = BeforeSetUp {
        had_autoplay: cx.engine.store.autoplay(channel).await?.is_some_and(|autoplay| autoplay.stopped.is_none()),
        recap: cx.engine.store.recap_plan(scope).await?.map(|plan| plan.channel),
    };
    // The first game shows that posts work here, so the recap needs no trial post.
    let first_game = resume_autoplay(cx, channel).await?;
    cx.engine.change_settings(scope, &Change { recap: Some(channel), ..Change::default() }).await?;
    let mut note = Note::line(say!(locale, "settings-channel-used", channel = channel_link(channel)));
    note.lines.extend(first_game);
    let moved_from = before.recap.filter(|&earlier| earlier != channel);
    note.lines.extend(moved_from.map(|earlier| say!(locale, "settings-recap-moved", channel = channel_link(earlier))));
    note.undo = Some(before).filter(|before| !before.had_autoplay || before.recap != Some(channel));
    panel::show(cx, note).await
}

/// Leaves alone whatever a manager has changed since.
pub async fn undo(cx: &Context<'_>, before: BeforeSetUp) -> Result {
    let Caller { scope, channel, event, .. } = cx.caller;
    if !before.had_autoplay {
        cx.engine.store.stop_autoplay(channel, event).await?;
    }
    if cx.engine.store.recap_plan(scope).await?.is_some_and(|plan| plan.channel == channel) {
        cx.engine.change_settings(scope, &Change { recap: before.recap, ..Change::clearing(Setting::Recap) }).await?;
    }
    panel::show(cx, Note::line(say!(cx.locale, "settings-undone"))).await
}

pub async fn start_autoplay(cx: &Context<'_>, channel: ChannelId) -> Result {
    let mut note = Note::line(say!(cx.locale, "settings-saved"));
    note.lines.extend(resume_autoplay(cx, channel).await?);
    panel::show(cx, note).await
}

pub async fn stop_autoplay(cx: &Context<'_>, channel: ChannelId) -> Result {
    cx.engine.stop_autoplay(&Caller { channel, ..cx.caller.clone() }).await?;
    panel::show(cx, Note::line(say!(cx.locale, "autoplay-stopped"))).await
}

/// Keeps the options that a manager chose, if games are running or only Discord stopped them.
async fn resume_autoplay(cx: &Context<'_>, channel: ChannelId) -> Result<Option<String>> {
    let schedule = match cx.engine.store.autoplay(channel).await? {
        Some(Autoplay { stopped: None, .. }) => return Ok(None),
        Some(Autoplay { stopped: Some(AutoplayStop::CannotPost(_)), schedule, .. }) => schedule,
        _ => Schedule::default(),
    };
    start_games(cx, channel, schedule).await
}

pub async fn create_role(cx: &Context<'_>, setting: Setting) -> Result {
    let (Scope::Server(server), true) = (cx.caller.scope, cx.request.may_manage_roles()) else {
        return Err(SettingsRefusal::NotYoursToCreate.into());
    };
    let (is_reminder, public, locale) = (setting == Setting::Reminder, cx.public_locale(), cx.locale);
    let name = if is_reminder { say!(public, "role-name-reminder") } else { say!(public, "role-name-champion") };
    let change = |role: RoleId| match is_reminder {
        true => Change { reminder: Some(role), ..Change::default() },
        false => Change { champion: Some(role), ..Change::default() },
    };
    let refuse = |error: engine::Error<RoleProblem>| error.map_refusal(SettingsRefusal::CannotCreateRole);
    let roles =
        cx.bot.rest.connection().await.server_roles(server).await.map_err(|error| refuse(error.about_role()))?;
    // An earlier tap may have created it, even if Discord's answer was lost. It is checked like any role that is chosen.
    if let Some(role) = roles.powerless_named(&name) {
        return settings::set(cx, change(role)).await;
    }
    let role = cx.bot.rest.connection().await.create_role(server, &name, is_reminder).await.map_err(refuse)?;
    cx.engine.change_settings(cx.caller.scope, &change(role)).await?;
    let created = match is_reminder {
        true => say!(locale, "settings-reminder-created", role = role_mention(role)),
        false => say!(locale, "settings-champion-created", role = role_mention(role)),
    };
    panel::show(cx, Note::line(created)).await
}
