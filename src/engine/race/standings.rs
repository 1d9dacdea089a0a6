//! How a race stands: its scoreboard, one player's record, and the results of every word.

use std::collections::HashMap;

use super::play::{RaceRefusal, RaceResult};
use crate::engine::error::Error::Refused;
use crate::engine::error::Result;
use crate::engine::{Caller, Engine};
use crate::game::{Placed, RACERS_WITH_MARKS, Race, Racer, Scoreboard, WordResult, check_wording};
use crate::ids::{PlayerId, RaceId};
use crate::server::Settings;
use crate::store::PlayedWord;

impl Engine {
    /// The scoreboard for a member's request, which waits its turn among other reports.
    pub async fn scoreboard_for(&self, caller: &Caller, race: Race) -> Result<Scoreboard> {
        let _permit = self.reports.enter(caller.scope, caller.player).await?;
        self.scoreboard(race, &caller.settings).await
    }

    pub async fn scoreboard(&self, race: Race, settings: &Settings) -> Result<Scoreboard> {
        let mut standings = Placed::rank(self.store.racers(&race, None).await?);
        for line in standings.iter_mut().take(RACERS_WITH_MARKS) {
            let board = self.store.latest_guessed_board(race.id, line.racer.player).await?;
            line.marks = board.map(|board| board.view().marks_only()).unwrap_or_default();
        }
        let (mut names, language) = (self.store.names_in_race(&race).await?, settings.locale().language());
        // Names are painted in a picture and saved in a file, where no filter of Discord's can see them.
        names.retain(|_, name| check_wording(&language.fold(name), language, settings.wording()).is_ok());
        let words = if race.is_over { self.store.ended_race_words(race.id).await? } else { Vec::new() };
        let words = words.iter().map(|word| race.setup.alphabet.language.capitals(word)).collect();
        Ok(Scoreboard { race, standings, names, words })
    }

    /// The caller's own totals, which cost far less to read than the standings.
    pub async fn own_race_totals(&self, caller: &Caller, id: RaceId) -> RaceResult<Option<Racer>> {
        Ok(self.store.racers(&self.race_here(caller, id).await?, Some(caller.player)).await?.pop())
    }

    /// The scoreboard, and the caller's boards that the coach can review.
    pub async fn own_race_words(&self, caller: &Caller, id: RaceId) -> RaceResult<(Scoreboard, Vec<PlayedWord>)> {
        let scoreboard = self.scoreboard_for(caller, self.race_here(caller, id).await?).await?;
        Ok((scoreboard, self.store.played_words(id, caller.player).await?))
    }

    /// Has `write` make a file of the results, off the async thread. Only the starter or a manager may ask.
    pub async fn race_results<T: Send + 'static>(
        &self,
        caller: &Caller,
        id: RaceId,
        is_manager: bool,
        write: impl FnOnce(&Scoreboard, &HashMap<(PlayerId, usize), WordResult>) -> anyhow::Result<T> + Send + 'static,
    ) -> RaceResult<T> {
        let race = self.race_here(caller, id).await?;
        if caller.player != race.starter && !is_manager {
            return Err(Refused(RaceRefusal::NotYoursToSee));
        }
        let permit = self.reports.enter(caller.scope, caller.player).await?;
        let (scoreboard, results) =
            (self.scoreboard(race, &caller.settings).await?, self.store.word_results(id).await?);
        Ok(permit.run(move || write(&scoreboard, &results)).await??)
    }
}
