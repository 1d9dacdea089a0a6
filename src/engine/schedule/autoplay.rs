//! A channel's autoplay: starting and stopping it, and its games. Each is stored first, and is owed until it is posted.

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;

use crate::engine::{
    CHECK_AGAIN_AFTER, Caller, Engine, Error, Failed, NextRun, PostFailure, Posted, Refused, Result, StartRefusal, Step,
};
use crate::game::{Game, GameKey, Move, Setup, View};
use crate::ids::{ChannelId, EventId, GameId, PlayerId, RoleId, Scope};
use crate::server::{
    AUTOPLAY_MINUTES, Autoplay, AutoplayStop, PostProblem, Schedule, ScheduledKind, ScheduledPost, offset_by,
};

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

/// A scheduled game has no event to take its id from, so it adds up to this much to the id of the channel's last game.
/// Discord's ids grow by four million each millisecond, so every later event still has a greater one.
const LARGEST_ID_STEP: i64 = 1 << 16;
/// While its game is untouched a channel gets no post, whose failure would show that the channel has gone.
const CHECK_CHANNEL_EVERY: SignedDuration = SignedDuration::from_hours(24);

/// What came of asking Discord about a channel.
type Checked = Result<(), PostFailure>;

/// A scheduled game that has not been posted yet.
pub struct OwedGame {
    pub post: ScheduledPost,
    pub view: View,
    pub ping: Option<RoleId>,
    autoplay: Autoplay,
}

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
        schedule.options.pack = schedule.options.pack.and(Some(setup.pack.chosen_name(caller.settings.locale())));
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
            self.halt(&autoplay, AutoplayStop::CannotPost(PostProblem::ChannelGone)).await?;
        }
        Ok(())
    }

    /// The game to post now, or when to check again. Starts the next game if it is due.
    pub async fn next_scheduled_game(
        &self,
        channel: ChannelId,
        check_channel: impl Future<Output = Checked>,
    ) -> Result<Step<Box<OwedGame>>> {
        loop {
            let autoplay = self.store.autoplay(channel).await?.filter(|autoplay| autoplay.stopped.is_none());
            let Some(autoplay) = autoplay else { return Ok(Step::Wait(None)) };
            if self.store.is_removed(autoplay.scope).await? {
                self.halt(&autoplay, AutoplayStop::CannotPost(PostProblem::NoPermission)).await?;
                continue;
            }
            let open = self.store.game_at(GameKey::Channel(channel)).await?;
            if autoplay.game.is_some() && autoplay.posted.is_none() {
                match open.filter(|game| Some(game.id) == autoplay.game && game.moves.is_empty()) {
                    Some(game) => return Ok(Step::Post(Box::new(self.owed_game(autoplay, &game).await?))),
                    // Someone has played it, so it has been seen.
                    None => self.record_posted(&autoplay).await?,
                }
                continue;
            }
            let latest = self.store.latest_game(channel).await?;
            match autoplay.next_game_at(open.as_ref(), latest.and_then(|(_, ended)| ended)) {
                Some(due) if due <= self.now() => {
                    if let Some(later) = self.start_next(&autoplay, open, latest.map(|(id, _)| id)).await? {
                        return Ok(Step::Wait(Some(later)));
                    }
                }
                Some(later) => return Ok(Step::Wait(Some(later))),
                None => return Ok(Step::Wait(self.wait_for_play(&autoplay, check_channel).await?)),
            }
        }
    }

    pub async fn record_scheduled_game(&self, owed: &OwedGame, posted: Posted) -> Result<()> {
        match posted {
            Posted::Done(_) => self.record_posted(&owed.autoplay).await,
            Posted::Blocked(problem) => self.halt(&owed.autoplay, AutoplayStop::CannotPost(problem)).await.map(drop),
        }
    }

    async fn halt(&self, autoplay: &Autoplay, why: AutoplayStop) -> Result<NextRun> {
        Ok(self.store.halt_autoplay(autoplay, why, self.now()).await.map(|()| None)?)
    }

    async fn wait_for_play(
        &self,
        autoplay: &Autoplay,
        check_channel: impl Future<Output = Checked>,
    ) -> Result<NextRun> {
        let first_check = offset_by(autoplay.posted.unwrap_or(Timestamp::MIN), CHECK_CHANNEL_EVERY);
        if self.now() < first_check {
            return Ok(Some(first_check));
        }
        match check_channel.await {
            Err(PostFailure::Blocked(problem)) => self.halt(autoplay, AutoplayStop::CannotPost(problem)).await,
            _ => Ok(Some(offset_by(self.now(), CHECK_CHANNEL_EVERY))),
        }
    }

    async fn record_posted(&self, autoplay: &Autoplay) -> Result<()> {
        let now = self.now();
        Ok(self.store.set_game_posted(autoplay, now, autoplay.role_to_ping(now).is_some()).await?)
    }

    async fn owed_game(&self, autoplay: Autoplay, game: &Game) -> Result<OwedGame> {
        let Autoplay { scope, channel, .. } = autoplay;
        let replaced = self.store.expired_before(channel, game.id).await?.and_then(|old| old.ending());
        Ok(OwedGame {
            post: ScheduledPost { scope, channel, kind: ScheduledKind::Game, number: game.id.0 },
            view: View { expired: replaced.filter(|old| !old.would_spoil(game)).map(Box::new), ..game.view() },
            ping: autoplay.role_to_ping(self.now()),
            autoplay,
        })
    }

    /// Ends `left` and stores a new game. If a member or a manager acts meanwhile, it does less or nothing.
    /// Returns when to try again, if a race or the daily holds words that it needs.
    async fn start_next(&self, autoplay: &Autoplay, left: Option<Game>, latest: Option<GameId>) -> Result<NextRun> {
        let Autoplay { scope, channel, .. } = *autoplay;
        let step = self.fork_random().random_range(1..=LARGEST_ID_STEP);
        let event = EventId(latest.map_or(channel.0, |id| id.0).saturating_add(step));
        let bot = Caller::new(event, scope, channel, PlayerId::NOBODY, self.servers.settings(scope).await?);
        let (setup, pack) = match self.set_up_draw(&bot, &autoplay.schedule.options).await {
            Ok(ready) => ready,
            Err(Refused(StartRefusal::NoSuchPack)) => return self.halt(autoplay, AutoplayStop::PackGone).await,
            Err(Refused(_)) => return self.halt(autoplay, AutoplayStop::NoWords).await,
            Err(Failed(failure)) => return Err(failure),
        };
        let _drawing = self.servers.lock_draws_for_game(scope).await;
        let (game, pool) = match self.draw_game(&bot, Setup { is_scheduled: true, ..setup }, &pack).await {
            Ok(drawn) => drawn,
            Err(Refused(StartRefusal::WordsInRace(_) | StartRefusal::TooFewForBoards(_))) => {
                return Ok(Some(offset_by(self.now(), CHECK_AGAIN_AFTER)));
            }
            // The pack was replaced or removed a moment ago, and the next look tells which.
            Err(Refused(_)) => return Ok(None),
            Err(Failed(failure)) => return Err(failure),
        };
        if let Some(left) = left {
            let mut locked = self.lock_current(left.key).await?;
            if locked.as_ref().is_some_and(|game| (game.id, game.moves.len()) == (left.id, left.moves.len())) {
                self.commit(&bot, &mut locked, Move::expiry(self.now())).await?;
            }
        }
        self.store.add_scheduled_game(autoplay, &game, &pool).await?;
        Ok(None)
    }
}
