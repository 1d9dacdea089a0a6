//! Keeps a channel's scoreboard up to date, and posts the ending of its race.

use tracing::warn;

use super::Jobs;
use crate::discord::interaction::or_unnamed;
use crate::discord::ui::scoreboard;
use crate::engine::{CHECK_AGAIN_AFTER, Edited, NextRun, Posted, Result, ShownRace};
use crate::game::{Race, Scoreboard};
use crate::ids::ChannelId;
use crate::server::{BoardStyle, ScheduledKind, ScheduledPost, offset_by};

impl Jobs<'_> {
    /// A channel has more than one race to show if a rematch starts before the last scoreboard is final.
    pub(super) async fn show_races(&self, channel: ChannelId) -> Result<NextRun> {
        let mut next_runs = Vec::new();
        for mut shown in self.engine.races_to_show(channel).await? {
            if shown.owes_ending()
                && let Err(failure) = self.announce_ending(&mut shown).await
            {
                warn!("the ending of a race in channel {} has to wait: {failure:#}", channel.0);
                next_runs.push(offset_by(self.engine.now(), CHECK_AGAIN_AFTER));
            }
            next_runs.extend(self.edit_scoreboards(&shown).await?);
            next_runs.extend((!shown.race.is_over).then_some(shown.race.terms.deadline));
        }
        Ok(next_runs.into_iter().min())
    }

    /// A race that nobody played gets no post. Wherever there is none, the scoreboard shows the ending.
    async fn announce_ending(&self, shown: &mut ShownRace) -> Result<()> {
        let standing = self.engine.scoreboard(shown.race.clone()).await?;
        let posted = if standing.standings.is_empty() { Ok(false) } else { self.post_ending(&standing).await };
        let is_announced = match posted {
            Err(_) if shown.is_too_late_to_retry(self.engine.now()) => false,
            posted => posted?,
        };
        self.engine.record_announced(shown, is_announced).await
    }

    /// Returns whether the post is known to have appeared.
    async fn post_ending(&self, standing: &Scoreboard) -> Result<bool> {
        let Race { id, scope, channel, .. } = standing.race;
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::RaceEnding, number: id.0 };
        let message = scoreboard::ending(standing, self.engine.locale(scope).await?);
        let posted = self.post_once(post, or_unnamed(&message, |message| self.send(post, message))).await?;
        Ok(matches!(posted, Posted::Done(Some(_))))
    }

    /// Redraws the live scoreboard, and shrinks one that it has replaced.
    async fn edit_scoreboards(&self, shown: &ShownRace) -> Result<NextRun> {
        let Some(live) = shown.live_scoreboard() else { return Ok(None) };
        if let Some(later) = shown.wait_to_edit(self.engine.now()) {
            return Ok(Some(later));
        }
        let (race, settings) = (&shown.race, self.engine.settings(shown.race.scope).await?);
        let (standing, style, locale) =
            (self.engine.scoreboard(race.clone()).await?, settings.board, settings.locale());
        let draw =
            |style: BoardStyle| scoreboard::live(&standing, shown.messages.is_announced == Some(true), style, locale);
        let edited = self.scoreboards.redraw(race.channel, live, style, draw, locale).await;
        let replaced = match shown.replaced_scoreboard().filter(|_| edited != Edited::Gone) {
            Some(old) => {
                Some(self.scoreboards.edit(race.channel, old, &scoreboard::shrunk(race, locale), locale).await)
            }
            None => None,
        };
        self.engine.record_edits(shown, edited, replaced).await
    }
}
