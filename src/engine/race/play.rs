//! Joining a race, and ending one.

use crate::engine::{ATTEMPTS, Caller, Engine, Error, Failed, Failure, Refused, Result};
use crate::game::{GameKey, Outcome, Race, Scoreboard, View};
use crate::ids::{ChannelId, GameId, RaceId};
use crate::store;

#[derive(Debug, PartialEq)]
pub enum RaceRefusal {
    /// The channel has no record of the race.
    Unknown,
    /// The race is over, and this is how it ended.
    Over(Box<Scoreboard>),
    /// Its words are practised only once it is over.
    StillOpen,
    NothingToPractise,
    Full,
    /// The member joined and then deleted their data.
    Erased,
    NotYoursToEnd,
    NotYoursToSee,
}

pub type RaceResult<T> = Result<T, Error<RaceRefusal>>;

impl Engine {
    /// The furthest board that the caller has reached. It has ended only if they have played every word. A member who
    /// has none joins the race, and their time starts.
    pub async fn race_board(&self, caller: &Caller, id: RaceId) -> RaceResult<View> {
        for _ in 0..ATTEMPTS {
            let race = self.race_in_play(caller, id).await?;
            if let Some(key) = self.store.latest_race_board(id, caller.player).await? {
                self.note_private_board(caller, key).await;
                let board = self.lock_current(key).await?;
                // Between the reads, a move may have led to the next word, or the race may have ended.
                match board.as_ref().map(|board| board.view()) {
                    Some(view) if view.ending.is_none() || is_last_finished(&race, &view) => return Ok(view),
                    _ => continue,
                }
            }
            if self.store.is_erased_racer(id, caller.player).await? {
                return Err(Refused(RaceRefusal::Erased));
            }
            if self.store.is_race_full(id).await? {
                return Err(Refused(RaceRefusal::Full));
            }
            match self.store.add_racer(id, caller.player, GameId(caller.event.0), self.now()).await {
                Ok(()) | Err(store::Error::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(Failed(Failure::Busy))
    }

    pub async fn end_race(&self, caller: &Caller, id: RaceId) -> RaceResult<Race> {
        let race = self.race_in_play(caller, id).await?;
        if caller.player != race.starter && !caller.moderator {
            return Err(Refused(RaceRefusal::NotYoursToEnd));
        }
        Ok(self.close(race).await?)
    }

    pub async fn open_race(&self, channel: ChannelId) -> Result<Option<Race>> {
        let Some(race) = self.store.open_race(channel).await? else { return Ok(None) };
        Ok(Some(self.close_if_due(race).await?).filter(|race| !race.is_over))
    }

    /// A race of the caller's channel, whether open or not.
    pub async fn race_here(&self, caller: &Caller, id: RaceId) -> RaceResult<Race> {
        let race = self.store.race(id).await?.filter(|race| race.channel == caller.channel);
        Ok(self.close_if_due(race.ok_or(Refused(RaceRefusal::Unknown))?).await?)
    }

    /// Whoever first looks at a race after its deadline ends it, so a job that is late gives nobody more time.
    pub async fn close_if_due(&self, race: Race) -> Result<Race> {
        if race.is_over || self.now() < race.terms.deadline { Ok(race) } else { self.close(race).await }
    }

    async fn race_in_play(&self, caller: &Caller, id: RaceId) -> RaceResult<Race> {
        match self.race_here(caller, id).await? {
            race if race.is_over => Err(Refused(RaceRefusal::Over(Box::new(self.scoreboard_for(caller, race).await?)))),
            race => Ok(race),
        }
    }

    async fn close(&self, race: Race) -> Result<Race> {
        for _ in 0..ATTEMPTS {
            match self.store.end_race(race.id, self.now()).await {
                Err(store::Error::Conflict) if self.store.race(race.id).await?.is_some_and(|race| !race.is_over) => {}
                Ok(()) | Err(store::Error::Conflict) => return Ok(Race { is_over: true, ..race }),
                Err(error) => return Err(error.into()),
            }
        }
        Err(Failure::Busy)
    }
}

fn is_last_finished(race: &Race, view: &View) -> bool {
    matches!(view.key, GameKey::Race { word, .. } if word.number == race.terms.words)
        && view.ending.as_ref().is_some_and(|ending| ending.outcome != Outcome::Expired)
}
