//! Starting and stopping a channel's autoplay.

use crate::engine::error::Error::{self, Refused};
use crate::engine::error::Result;
use crate::engine::games::StartRefusal;
use crate::engine::{Caller, Engine};
use crate::game::GameKey;
use crate::ids::{ChannelId, Scope};
use crate::server::{AUTOPLAY_MINUTES, AutoplayStop, PostProblem, Schedule};

#[derive(Debug, PartialEq)]
pub enum AutoplayRefusal {
    Minutes,
    PingsEveryone,
    Game(StartRefusal),
    /// The first game could not be drawn or posted.
    Stopped(AutoplayStop),
    NotRunning,
}

/// How far a channel's first game has got.
#[derive(Debug, PartialEq)]
pub enum FirstGame {
    Posted,
    OnItsWay,
    /// Members are in the middle of another game.
    Waiting,
}

type AutoplayResult<T> = Result<T, Error<AutoplayRefusal>>;

impl Engine {
    pub async fn start_autoplay(&self, caller: &Caller, mut schedule: Schedule) -> AutoplayResult<()> {
        if !AUTOPLAY_MINUTES.contains(&schedule.minutes) {
            return Err(Refused(AutoplayRefusal::Minutes));
        }
        if schedule.ping.is_some_and(|role| role.is_everyone_in(caller.scope)) {
            return Err(Refused(AutoplayRefusal::PingsEveryone));
        }
        let ready = self.set_up_draw(caller, &schedule.options).await;
        let (setup, _) = ready.map_err(|error| error.map_refusal(AutoplayRefusal::Game))?;
        schedule.options.pack = schedule.options.pack.and(Some(setup.pack.name));
        Ok(self.store.start_autoplay(caller.scope, caller.channel, caller.event, schedule).await?)
    }

    pub async fn first_game(&self, channel: ChannelId) -> AutoplayResult<FirstGame> {
        let open = self.store.game_at(GameKey::Channel(channel)).await?;
        let autoplay = self.store.autoplay(channel).await?.ok_or(Refused(AutoplayRefusal::NotRunning))?;
        match (autoplay.stopped, autoplay.posted) {
            (Some(why), _) => Err(Refused(AutoplayRefusal::Stopped(why))),
            (None, Some(_)) => Ok(FirstGame::Posted),
            _ if autoplay.next_game_at(open.as_ref(), None) > Some(self.now()) => Ok(FirstGame::Waiting),
            _ => Ok(FirstGame::OnItsWay),
        }
    }

    pub async fn stop_autoplay(&self, caller: &Caller) -> AutoplayResult<()> {
        let was_running = self.store.stop_autoplay(caller.channel, caller.event).await?;
        if was_running { Ok(()) } else { Err(Refused(AutoplayRefusal::NotRunning)) }
    }

    /// Stops whatever was to be posted in a channel that has been deleted.
    pub async fn record_channel_deleted(&self, scope: Scope, channel: ChannelId) -> Result<()> {
        if self.store.recap_plan(scope).await?.is_some_and(|plan| plan.channel == channel) {
            self.store.stop_recaps(scope, channel, PostProblem::ChannelGone).await?;
        }
        if let Some(autoplay) = self.store.autoplay(channel).await?.filter(|it| it.stopped != Some(AutoplayStop::Asked))
        {
            self.store.halt_autoplay(&autoplay, AutoplayStop::CannotPost(PostProblem::ChannelGone), self.now()).await?;
        }
        Ok(())
    }
}
