//! The games that are being played, kept in memory between moves.
//!
//! Moves are append-only, and the database allows each move number and each event only once. So a move that is based on
//! an outdated game meets a conflict, and cannot fork it. Any other answer from memory is first checked against the
//! database with one small query, because another process may change a stored game at any time.

use jiff::SignedDuration;

use crate::engine::slots::Locked;
use crate::engine::{Caller, Engine, Result};
use crate::game::{Credit, Game, GameKey, Move, Origin, View};
use crate::ids::Day;
use crate::store;
use crate::words::List;

/// A game that has had no move for this long leaves memory. It is loaded again when it is next needed.
const IDLE: SignedDuration = SignedDuration::from_mins(10);

impl Engine {
    /// Locks `key` and brings its game up to date. The slot is empty if the database has no game for the key.
    pub async fn lock_current(&self, key: GameKey) -> Result<Locked<Game>> {
        let mut locked = self.games.lock(key).await;
        self.drop_if_outdated(&mut locked).await?;
        if locked.is_none() {
            *locked = self.store.game_at(key).await?;
        }
        Ok(locked)
    }

    /// Drops the game from memory if it differs from the stored one, and returns whether it did.
    pub(super) async fn drop_if_outdated(&self, locked: &mut Locked<Game>) -> Result<bool> {
        match &**locked {
            Some(game) if !self.store.stored_players(game).await?.agree_with(game.starter, &game.moves) => {
                **locked = None;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Stores a move and returns the game after it. `None` means that what it was based on has changed.
    pub async fn commit(&self, caller: &Caller, locked: &mut Locked<Game>, played: Move) -> Result<Option<View>> {
        // The slot stays empty until the move is stored, so after an error or a panic the game is loaded again.
        let Some(mut game) = locked.take() else { return Ok(None) };
        game.apply(played);
        let new_name = caller.new_name.as_deref().map(|name| (caller.player, name));
        let has_ended = game.outcome().is_some();
        if let Some((_, earlier)) = game.moves.split_last().filter(|_| game.names_players()) {
            // One of them may have deleted their data through another process.
            let players = self.store.stored_players(&game).await?;
            if !players.agree_with(game.starter, earlier) {
                return Ok(None);
            }
            game.names = players.names;
            game.names.extend(new_name.map(|(player, name)| (player, name.to_owned())));
        }
        if has_ended {
            game.credits = self.credits(&game, caller.settings.calendar.counts_for(&game).0).await?;
        }
        if let Some(hidden) = game.words.first_mut().filter(|_| has_ended && game.setup.origin == Origin::Evil) {
            hidden.spelling = self.packs.look_up(game.scope, &game.setup.pack, hidden.word.clone()).await?.spelling;
        }
        match self.store.add_move(&game, &caller.settings.calendar, new_name).await {
            Err(store::Error::Conflict) => return Ok(None),
            stored => stored?,
        }
        if let Some((player, name)) = new_name {
            self.servers.if_cached(caller.scope, player, |member| member.name = Some(name.to_owned())).await;
        }
        let view = game.view();
        **locked = (!has_ended).then_some(game);
        Ok(Some(view))
    }

    /// Drops idle games from memory, and all cached settings and members so that another process's changes are seen.
    pub fn trim_caches(&self) {
        let now = self.now();
        self.games.retain(|game| now.duration_since(game.last_played()).abs() < IDLE);
        self.servers.clear_cache();
        self.cooldowns.forget_old();
    }

    /// The rules cannot work this out, because it depends on word lists and other games. The database allows each total
    /// that a member had before only once a day, so games that end together meet a conflict, and cannot pass the limit.
    async fn credits(&self, game: &Game, today: Day) -> Result<Vec<Credit>> {
        let mut earnings = Vec::new();
        for earning in game.earnings() {
            match &earning.word_to_check {
                Some(word) if !self.is_real_word(game, word).await? => {}
                _ => earnings.push(earning),
            }
        }
        let mut credits = game.credits_for(&earnings);
        if game.counts_towards_limit() {
            for credit in &mut credits {
                *credit = credit.within_limit(self.store.ranked_points(game.scope, credit.player, today).await?);
            }
        }
        Ok(credits)
    }

    /// Whether `word` is in the built-in dictionary of the game's language or in its pack, or a manager has accepted it.
    async fn is_real_word(&self, game: &Game, word: &str) -> Result<bool> {
        let language = game.setup.alphabet.language;
        if language.has_word(word) {
            return Ok(true);
        }
        let pack = self.packs.for_word(game.scope, &game.setup.pack, &[List::Answers, List::Guesses], word).await?;
        Ok(pack.is_some_and(|pack| pack.accepts(word)) || self.store.is_accepted(game.scope, language, word).await?)
    }
}
