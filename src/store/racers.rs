//! The players of a race: their boards, and how they stand. The database copies each word to a board and does the adding.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::jobs::wake_race;
use super::sql::{Statement, amount, sql};
use super::{Result, Store};
use crate::game::{Game, GameKey, MOST_RACERS, Race, RaceWord, Racer, WordResult};
use crate::ids::{GameId, Names, PlayerId, RaceId};

/// A race board that has ended after at least one guess.
pub struct PlayedWord {
    pub game: GameId,
    pub number: usize,
    /// As it is written, in any case.
    pub word: String,
}

impl Store {
    /// Stores the player's first board. Fails with a conflict if they have one, or if the race is full or has ended.
    pub async fn add_racer(&self, race: RaceId, player: PlayerId, board: GameId, now: Timestamp) -> Result<()> {
        let count = sql!(
            "UPDATE races SET players = players + 1 WHERE id = $1 AND ended IS NULL AND players < $2",
            race,
            MOST_RACERS
        );
        let first_board = sql!(
            "INSERT INTO games (id, starter, started, server, setup, clue, word, spelling, race, word_number)
             SELECT $2, $3, $4, server, setup, clue, word, spelling, race, number FROM races JOIN race_words ON race = id
             WHERE id = $1 AND number = 1",
            race,
            board,
            player,
            now,
        );
        // A batch of moves locks the job's row before this one runs, so this takes the two rows in the same order.
        self.writer.write(vec![wake_race(race), Statement { must_change_a_row: true, ..count }, first_board]).await
    }

    pub async fn is_race_full(&self, race: RaceId) -> Result<bool> {
        let query = sql!("SELECT id FROM races WHERE id = $1 AND players >= $2", race, MOST_RACERS);
        self.has_row(query).await
    }

    pub async fn is_erased_racer(&self, race: RaceId, player: PlayerId) -> Result<bool> {
        let query = sql!("SELECT race FROM erased_racers WHERE race = $1 AND player = $2", race, player);
        self.has_row(query).await
    }

    /// The key of the furthest board that the player has reached.
    pub async fn latest_race_board(&self, race: RaceId, player: PlayerId) -> Result<Option<GameKey>> {
        let query = "SELECT word_number FROM games WHERE race = $1 AND starter = $2 ORDER BY word_number DESC LIMIT 1";
        let number = self.column(sql!(query, race, player)).await?.pop().map(amount);
        Ok(number.map(|number| GameKey::Race { word: RaceWord { race, number }, player }))
    }

    pub async fn played_words(&self, race: RaceId, player: PlayerId) -> Result<Vec<PlayedWord>> {
        let query = sql!(
            "SELECT id, word_number, COALESCE(spelling, word) FROM games
             WHERE race = $1 AND starter = $2 AND ended IS NOT NULL
             AND EXISTS (SELECT 1 FROM moves WHERE game = id AND guess IS NOT NULL) ORDER BY word_number",
            race,
            player,
        );
        let played =
            |(id, number, word): (i64, i64, String)| PlayedWord { game: GameId(id), number: amount(number), word };
        Ok(self.rows(query).await?.into_iter().map(played).collect())
    }

    /// The furthest board on which the player has guessed.
    pub async fn latest_guessed_board(&self, race: RaceId, player: PlayerId) -> Result<Option<Game>> {
        let query = sql!(
            "SELECT id FROM games WHERE race = $1 AND starter = $2
             AND EXISTS (SELECT 1 FROM moves WHERE game = id AND guess IS NOT NULL) ORDER BY word_number DESC LIMIT 1",
            race,
            player,
        );
        let Some(id) = self.column(query).await?.pop() else { return Ok(None) };
        self.game(GameId(id)).await
    }

    /// Those who have joined and are not blocked, in order of joining: all of them, or `only` one.
    pub async fn racers(&self, race: &Race, only: Option<PlayerId>) -> Result<Vec<Racer>> {
        let query = sql!(
            "SELECT starter, COUNT(game), COUNT(CASE WHEN outcome IN ('lost', 'given_up') THEN 1 END),
                    CAST(SUM(guesses) AS BIGINT), MAX(results.ended) - MIN(started)
             FROM games LEFT JOIN results ON game = id AND won = 1
             WHERE race = $1 AND starter BETWEEN $3 AND $4
             AND starter NOT IN (SELECT player FROM blocks WHERE server = $2)
             GROUP BY starter ORDER BY MIN(id)",
            race.id,
            race.server,
            only.unwrap_or(PlayerId(i64::MIN)),
            only.unwrap_or(PlayerId(i64::MAX)),
        );
        let racer = |(player, solved, missed, guesses, time): (i64, i64, i64, Option<i64>, Option<i64>)| Racer {
            player: PlayerId(player),
            solved: amount(solved),
            missed: amount(missed),
            guesses: guesses.map_or(0, amount),
            time: elapsed(time.unwrap_or(0)),
        };
        Ok(self.rows(query).await?.into_iter().map(racer).collect())
    }

    /// The names of the race's starter and players, unless they are blocked.
    pub async fn names_in_race(&self, race: &Race) -> Result<Names> {
        self.save_unsaved().await;
        let query = sql!(
            "SELECT player, name FROM names WHERE server = $1 AND player NOT IN (SELECT player FROM blocks WHERE server = $1)
             AND player IN (SELECT starter FROM games WHERE race = $2 AND word_number = 1 UNION SELECT $3)",
            race.server,
            race.id,
            race.starter,
        );
        Ok(self.rows(query).await?.into_iter().map(|(player, name)| (PlayerId(player), name)).collect())
    }

    /// By player and word number, for each board that has had a guess.
    pub async fn word_results(&self, race: RaceId) -> Result<HashMap<(PlayerId, usize), WordResult>> {
        let query = sql!(
            "SELECT starter, word_number, COUNT(CASE WHEN outcome = 'won' THEN 1 END), COUNT(*), MAX(played) - MIN(started)
             FROM games JOIN moves ON game = id WHERE race = $1 AND guess IS NOT NULL GROUP BY starter, word_number",
            race,
        );
        let result = |(player, number, won, guesses, time): (i64, i64, i64, i64, i64)| {
            let result = WordResult { is_solved: won > 0, guesses: amount(guesses), time: elapsed(time) };
            ((PlayerId(player), amount(number)), result)
        };
        Ok(self.rows(query).await?.into_iter().map(result).collect())
    }
}

/// Stores the board that follows `ended`, if its race has another word. It is committed with the last move of `ended`
/// and takes that move's event as its id, so a player is never between boards. It can be merged with moves.
pub(super) fn add_next_board(ended: &Game) -> Option<Statement> {
    let event = ended.moves.last()?.event.filter(|_| matches!(ended.key, GameKey::Race { .. }))?;
    Some(sql!(
        "WITH ending (game, event, played) AS (VALUES $ROWS)
         INSERT INTO games (id, started, server, starter, setup, clue, word, spelling, race, word_number)
         SELECT event, played, server, starter, setup,
                following.clue, following.word, following.spelling, following.race, number
         FROM ending JOIN games ON id = game
         JOIN race_words AS following ON following.race = games.race AND number = word_number + 1",
        ended.id,
        event,
        ended.last_played(),
    ))
}

/// Never negative, even if the clock was put back.
fn elapsed(microseconds: i64) -> SignedDuration {
    SignedDuration::from_micros(microseconds.max(0))
}
