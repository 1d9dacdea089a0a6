//! Keeps a channel's scoreboard up to date, and posts the ending of its race.

use tracing::warn;

use crate::discord::bot::Bot;
use crate::discord::ui::{live_scoreboard, or_unnamed, race_ending, shrunk_scoreboard};
use crate::engine::{CHECK_AGAIN_AFTER, Edited, NextRun, Posted, Result, wait_to_edit};
use crate::game::{Race, Scoreboard};
use crate::ids::{ChannelId, Scope};
use crate::render::{Locale, say};
use crate::server::{BoardStyle, ScheduledKind, ScheduledPost, Settings, offset_by};
use crate::store::ShownRace;

impl Bot {
    /// A channel has more than one race to show if a rematch starts before the last scoreboard is final.
    pub async fn show_races(&self, scope: Scope, channel: ChannelId) -> Result<NextRun> {
        let (settings, mut next_runs) = (self.engine.servers.settings(scope).await?, Vec::new());
        for mut shown in self.engine.store.races_to_show(channel).await? {
            shown.race = self.engine.close_if_due(shown.race).await?;
            if shown.owes_ending()
                && let Err(failure) = self.announce_ending(&mut shown, &settings).await
            {
                warn!("the ending of a race in channel {} has to wait: {failure:#}", channel.0);
                next_runs.push(offset_by(self.engine.now(), CHECK_AGAIN_AFTER));
            }
            next_runs.extend(self.edit_scoreboards(&shown, &settings).await?);
            next_runs.extend((!shown.race.is_over).then_some(shown.race.terms.deadline));
        }
        Ok(next_runs.into_iter().min())
    }

    /// A race that nobody played gets no post. Wherever there is none, the scoreboard shows the ending.
    async fn announce_ending(&self, shown: &mut ShownRace, settings: &Settings) -> Result<()> {
        let standing = self.engine.scoreboard(shown.race.clone(), settings).await?;
        let posted = if standing.standings.is_empty() {
            Ok(false)
        } else {
            self.post_ending(&standing, settings.locale()).await
        };
        let is_announced = match posted {
            Err(_) if shown.is_too_late_to_retry(self.engine.now()) => false,
            posted => posted?,
        };
        self.engine.store.set_announced(shown.race.id, is_announced).await?;
        shown.is_announced = Some(is_announced);
        Ok(())
    }

    /// Returns whether the post is known to have appeared.
    async fn post_ending(&self, standing: &Scoreboard, locale: Locale) -> Result<bool> {
        let Race { id, scope, channel, .. } = standing.race;
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::RaceEnding, number: id.0 };
        let message = race_ending(standing, locale);
        let posted = self.post_once(post, or_unnamed(&message, |message| self.send(post, message))).await?;
        Ok(matches!(posted, Posted::Done(Some(_))))
    }

    /// Updates the live scoreboard, and shrinks one that it has replaced.
    async fn edit_scoreboards(&self, shown: &ShownRace, settings: &Settings) -> Result<NextRun> {
        let Some(live) = shown.live_scoreboard() else { return Ok(None) };
        if let Some(later) = wait_to_edit(shown.next_edit, self.engine.now()) {
            return Ok(Some(later));
        }
        let (race, locale, scoreboards) = (&shown.race, settings.locale(), &self.answers.scoreboards);
        let standing = self.engine.scoreboard(race.clone(), settings).await?;
        let is_announced = shown.is_announced == Some(true);
        let message_in = |style: BoardStyle| live_scoreboard(&standing, is_announced, style, locale);
        let (shrunk, notice) = (|_| shrunk_scoreboard(race, locale), || say!(locale, "race-blocked"));
        let edited = scoreboards.update((race.channel, live), settings.board, message_in, notice).await;
        let replaced = match shown.replaced_scoreboard().filter(|_| edited != Edited::Gone) {
            Some(old) => Some(scoreboards.update((race.channel, old), BoardStyle::Text, shrunk, notice).await),
            None => None,
        };
        self.engine.record_edits(shown, edited, replaced).await
    }
}
