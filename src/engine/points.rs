//! Works out what a game that has just ended pays. The rules cannot, because it depends on word lists and other games.

use super::Engine;
use super::error::Result;
use crate::game::{Credit, Game};
use crate::ids::Day;
use crate::words::List;

impl Engine {
    pub(super) async fn credits(&self, game: &Game, today: Day) -> Result<Vec<Credit>> {
        let mut earnings = Vec::new();
        for earning in game.earnings() {
            match &earning.word_to_check {
                Some(word) if !self.is_real_word(game, word).await? => {}
                _ => earnings.push(earning),
            }
        }
        let mut credits = Credit::totals(&earnings);
        if game.counts_towards_limit() {
            for credit in &mut credits {
                *credit = credit.within_limit(self.store.ranked_points(game.scope, credit.player, today).await?);
            }
        }
        Ok(credits)
    }

    /// Whether `word` is in the game's pack or in the built-in dictionary of its language.
    async fn is_real_word(&self, game: &Game, word: &str) -> Result<bool> {
        if game.setup.alphabet.language.has_word(word) {
            return Ok(true);
        }
        let Some(pack) = self.pack(game.scope, &game.setup.pack).await? else { return Ok(false) };
        let pack = self.pack_for_word(game.scope, &pack, &[List::Answers, List::Guesses], word).await?;
        Ok(pack.is_some_and(|pack| pack.accepts(word)))
    }
}
