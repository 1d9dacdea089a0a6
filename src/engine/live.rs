//! The games that are being played, kept in memory between moves.
//!
//! Another process may change a stored game at any time. Storing a move detects a missed move, because the move's
//! number is already taken. Any other answer from memory is first checked against the database with one small query.

use jiff::SignedDuration;
use tokio::sync::OwnedMutexGuard;

use super::Engine;
use super::error::Result;
use crate::game::{Game, GameKey, Move, Origin, View};
use crate::store;

/// A game that has had no move for this long leaves memory. It is loaded again when it is next needed.
const IDLE: SignedDuration = SignedDuration::from_mins(10);

/// The lock on one key, with that key's game if it is in memory.
pub type LockedGame = OwnedMutexGuard<Option<Game>>;

impl Engine {
    /// Locks `key` without reading the database, so the game may be missing or out of date.
    pub(super) async fn lock(&self, key: GameKey) -> LockedGame {
        self.games.slot(key).lock_owned().await
    }

    /// Locks `key` and brings its game up to date. The slot is empty if the database has no game for the key.
    pub(super) async fn lock_current(&self, key: GameKey) -> Result<LockedGame> {
        let mut locked = self.lock(key).await;
        self.drop_if_outdated(&mut locked).await?;
        if locked.is_none() {
            *locked = self.store.game_at(key).await?;
        }
        Ok(locked)
    }

    /// Drops the game from memory if it differs from the stored one, and returns whether it did.
    pub(super) async fn drop_if_outdated(&self, locked: &mut LockedGame) -> Result<bool> {
        match &**locked {
            Some(game) if !self.store.stored_players(game).await?.agree_with(game.starter, &game.moves) => {
                **locked = None;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Stores a move and returns the game after it. `None` means that what it was based on has changed.
    pub(super) async fn commit(&self, locked: &mut LockedGame, played: Move) -> Result<Option<View>> {
        // The slot stays empty until the move is stored, so after an error or a panic the game is loaded again.
        let Some(mut game) = locked.take() else { return Ok(None) };
        game.apply(played);
        let (day, counts_at) = self.settings(game.scope).await?.calendar.counts_for(&game);
        let has_ended = game.outcome().is_some();
        if let Some((_, earlier)) = game.moves.split_last().filter(|_| has_ended) {
            // An ending names its players, and one of them may have deleted their data through another process.
            let players = self.store.stored_players(&game).await?;
            if !players.agree_with(game.starter, earlier) {
                return Ok(None);
            }
            (game.credits, game.names) = (self.credits(&game, day).await?, players.names);
            if game.setup.origin == Origin::Evil
                && let Some(pack) = self.pack(game.scope, &game.setup.pack).await?
            {
                game.spelling = self.spelling_of(game.scope, &pack, &game.word).await?;
            }
        }
        match self.store.add_move(&game, day, counts_at).await {
            Err(store::Error::Conflict) => return Ok(None),
            stored => stored?,
        }
        let view = game.view();
        **locked = (!has_ended).then_some(game);
        Ok(Some(view))
    }

    /// Drops idle games from memory, and all cached settings and members so that another process's changes are seen.
    pub fn trim_caches(&self) {
        let now = self.now();
        self.games.retain(|game| now.duration_since(game.last_played()).abs() < IDLE);
        self.settings.clear();
        self.members.clear();
        self.draw_locks.clear();
        self.forget_old_posts();
    }
}
