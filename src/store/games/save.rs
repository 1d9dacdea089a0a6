//! Storing a game and its moves.

use jiff::Timestamp;

use super::endings::end_game;
use crate::game::{Action, Game, GameKey, Setup};
use crate::ids::{ChannelId, Day, EventId, GameId, PlayerId};
use crate::store::Store;
use crate::store::db::{Result, Statement, sql, to_json};
use crate::store::jobs::{JobKind, create_job, wake_autoplay, wake_race};
use crate::store::servers::{mark_in_use, set_name};

impl Store {
    /// Fails with a conflict if the game's key is already taken, or if this game was stored before.
    pub async fn add_game(&self, game: &Game, pool: Option<&str>) -> Result<()> {
        self.write([mark_in_use(game.scope)].into_iter().chain(insert_game(game, pool)?)).await
    }

    /// Gives the game `old` the id and set-up of `game`, unless it has had a move. Returns whether it did.
    pub async fn replace_unplayed_game(&self, old: GameId, game: &Game) -> Result<bool> {
        let update =
            "UPDATE games SET id = $2, setup = $3 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM moves WHERE game = $1)";
        self.write_if_any_row(sql(update, (old, game.id, stored_setup(game)?))).await
    }

    /// Commits the game's last move and, if that ended it, the results too, which count for `day` at `counts_at`.
    /// The same commit takes the `new_name` of the member who asked.
    pub async fn add_move(
        &self,
        game: &Game,
        (day, counts_at): (Day, Timestamp),
        new_name: Option<(PlayerId, &str)>,
    ) -> Result<()> {
        let Some(last) = game.moves.last() else { return Ok(()) };
        let action = match last.action {
            Action::Word(_) => "word",
            Action::Letter(_) => "letter",
            Action::GiveUp => "give_up",
            Action::Expire => "expire",
        };
        let mut statements = vec![sql(
            "INSERT INTO moves (game, number, event, player, played, action, guess, swapped) VALUES $ROWS",
            (
                game.id,
                game.moves.len(),
                last.event,
                last.player,
                last.at,
                action,
                last.action.guess(),
                last.word.clone(),
            ),
        )];
        statements.extend(new_name.map(|(player, name)| set_name(game.scope, player, name)));
        if let Some(outcome) = game.outcome() {
            statements.extend(end_game(game, outcome, day, counts_at));
        }
        // Autoplay waits for a first move in its own game, and for the end of any.
        if game.outcome().is_some() || (game.setup.is_scheduled && game.moves.len() == 1) {
            statements.extend(place(game.key).0.map(wake_autoplay));
        }
        if let GameKey::Race { word, .. } = game.key {
            statements.push(wake_race(word.race));
        }
        self.write(statements).await
    }

    /// Hides a game, and ends it with no results if it is open. Fails with a conflict if it has had another move.
    pub async fn cancel(&self, game: &Game, event: EventId, moderator: PlayerId, now: Timestamp) -> Result<()> {
        let last_move = sql(
            "INSERT INTO moves (game, number, event, player, played, action) VALUES ($1, $2, $3, $4, $5, 'cancel')",
            (game.id, game.moves.len() + 1, event, moderator, now),
        );
        let end =
            sql("UPDATE games SET ended = COALESCE(ended, $2), outcome = 'cancelled' WHERE id = $1", (game.id, now));
        self.write([last_move, end].into_iter().chain(place(game.key).0.map(wake_autoplay))).await
    }
}

pub fn insert_game(game: &Game, pool: Option<&str>) -> Result<Vec<Statement>> {
    let (channel, day) = place(game.key);
    let insert = sql(
        "INSERT INTO games (id, server, channel, starter, started, setup, clue, word, spelling, pool, day)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        (
            game.id,
            game.scope,
            channel,
            game.starter,
            game.started,
            stored_setup(game)?,
            game.setup.clue.clone(),
            game.word.clone(),
            game.spelling.clone(),
            pool,
            day,
        ),
    );
    let mut statements = vec![insert];
    // From its first game on, a server has the job that decides its weeks.
    statements.extend((!game.scope.is_direct()).then(|| create_job(JobKind::Recap, game.scope)));
    Ok(statements)
}

/// The clue may be a member's own text, so it has its own column, from which it can be erased.
fn stored_setup(game: &Game) -> Result<String> {
    to_json(&Setup { clue: None, ..game.setup.clone() })
}

fn place(key: GameKey) -> (Option<ChannelId>, Option<Day>) {
    match key {
        GameKey::Channel(channel) => (Some(channel), None),
        GameKey::Daily { day, .. } => (None, Some(day)),
        GameKey::Race { .. } => (None, None),
    }
}
