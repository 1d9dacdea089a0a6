//! The panel's controls that do more than change a setting: they start and stop games, and create roles.

use super::{panel, settings};
use crate::discord::answer::Result;
use crate::discord::commands::context::Context;
use crate::discord::commands::schedule::{check_can_post, start_games};
use crate::discord::ui::{Note, RequestRefusal, SetUpUndo, channel_link, role_mention};
use crate::engine::{self, Caller, Refused, SettingsRefusal};
use crate::game::Options;
use crate::ids::{ChannelId, RoleId};
use crate::render::say;
use crate::server::{Autoplay, Calendar, Change, RoleProblem, Schedule, Setting};

/// Starts games in this channel, and has the daily's results posted here.
pub async fn use_channel(cx: &Context<'_>) -> Result {
    let (&Caller { scope, channel, event, .. }, locale) = (&cx.caller, cx.locale);
    check_can_post(cx)?;
    let autoplay = cx.engine.store.autoplay(channel).await?;
    let was_running = autoplay.as_ref().is_some_and(|autoplay| autoplay.stopped.is_none());
    let recap = cx.engine.store.recap_plan(scope).await?.map(|plan| plan.channel);
    if recap != Some(channel) {
        settings::try_posting(cx, channel, cx.public_locale()).await?;
    }
    let first_game = resume_autoplay(cx, channel, autoplay, None).await?;
    cx.engine.change_settings(scope, &Change { recap: Some(channel), ..Change::default() }).await?;

    let mut note = Note::line(say!(locale, "settings-channel-used", channel = channel_link(channel)));
    note.lines.extend(first_game);
    let moved_from = recap.filter(|&earlier| earlier != channel);
    note.lines.extend(moved_from.map(|earlier| say!(locale, "settings-recap-moved", channel = channel_link(earlier))));
    let has_usual_zone = cx.caller.settings.calendar.zone == Calendar::default().zone;
    note.lines.extend(has_usual_zone.then(|| say!(locale, "settings-zone-is-utc")));
    let undo = SetUpUndo { started_by: (!was_running).then_some(event), earlier_recap: recap };
    note.undo = (!was_running || recap != Some(channel)).then_some(undo);
    panel::show(cx, note).await
}

/// Leaves alone whatever a manager has changed since.
pub async fn undo(cx: &Context<'_>, undo: SetUpUndo) -> Result {
    let Caller { scope, channel, event, .. } = cx.caller;
    if cx.engine.store.autoplay(channel).await?.is_some_and(|autoplay| Some(autoplay.event) == undo.started_by) {
        cx.engine.store.stop_autoplay(channel, event).await?;
    }
    if cx.engine.store.recap_plan(scope).await?.is_some_and(|plan| plan.channel == channel) {
        cx.engine
            .change_settings(scope, &Change { recap: undo.earlier_recap, ..Change::clearing(Setting::Recap) })
            .await?;
    }
    panel::show(cx, Note::line(say!(cx.locale, "settings-undone"))).await
}

pub async fn start_autoplay(cx: &Context<'_>, channel: ChannelId, minutes: Option<usize>) -> Result {
    let mut note = Note::line(say!(cx.locale, "settings-saved"));
    note.lines.extend(resume_autoplay(cx, channel, cx.engine.store.autoplay(channel).await?, minutes).await?);
    panel::show(cx, note).await
}

pub async fn stop_autoplay(cx: &Context<'_>, channel: ChannelId) -> Result {
    cx.engine.stop_autoplay(&Caller { channel, ..cx.caller.clone() }).await?;
    panel::show(cx, Note::line(say!(cx.locale, "settings-saved"))).await
}

/// Keeps the options of the channel's `earlier` autoplay, as far as they can still be played.
async fn resume_autoplay(
    cx: &Context<'_>,
    channel: ChannelId,
    earlier: Option<Autoplay>,
    minutes: Option<usize>,
) -> Result<Option<String>> {
    let mut schedule = match earlier {
        Some(Autoplay { stopped: None, .. }) if minutes.is_none() => return Ok(None),
        earlier => earlier.map(|autoplay| autoplay.schedule).unwrap_or_default(),
    };
    if let Err(Refused(_)) = cx.engine.set_up_draw(&cx.caller, &schedule.options).await {
        schedule.options = Options { kind: schedule.options.kind, ..Options::default() };
    }
    start_games(cx, channel, Schedule { minutes: minutes.unwrap_or(schedule.minutes), ..schedule }).await
}

pub async fn create_role(cx: &Context<'_>, setting: Setting) -> Result {
    let server = cx.caller.scope.server().ok_or(RequestRefusal::ServerSetting)?;
    let (is_reminder, public, locale) = (setting == Setting::Reminder, cx.public_locale(), cx.locale);
    let name = if is_reminder { say!(public, "role-name-reminder") } else { say!(public, "role-name-champion") };
    let change = |role: RoleId| match is_reminder {
        true => Change { reminder: Some(role), ..Change::default() },
        false => Change { champion: Some(role), ..Change::default() },
    };
    let refuse = |error: engine::Error<RoleProblem>| error.map_refusal(SettingsRefusal::CannotCreateRole);
    let roles =
        cx.bot.rest.connection().await.server_roles(server).await.map_err(|error| refuse(error.about_role()))?;
    // The permissions that come with a tap are those of its channel, where Manage Roles means something less.
    if !roles.is_owner(cx.caller.player) && !roles.may_manage_roles(&cx.request.roles) {
        return Err(SettingsRefusal::NotYoursToCreate.into());
    }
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
    let mut note = Note::line(created);
    if is_reminder && cx.engine.store.recap_plan(cx.caller.scope).await?.is_none() {
        note.lines.push(say!(locale, "settings-needs-recap"));
    }
    panel::show(cx, note).await
}
