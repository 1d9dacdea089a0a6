//! A game of each kind, begun before a fault and won after it.

use serde_json::json;

use crate::database::Database;
use crate::stage::Stage;
use crate::standin::Pending;
use crate::standin::expected::{length, won_in};

const GAMES: [(u64, &str, &str); 3] = [(1, "classic", "heart"), (2, "counted", "heart"), (3, "hangman", "h")];

impl Stage {
    pub async fn with_three_games() -> Self {
        let stage = Self::empty(Database::new().await).await.started().await;
        stage.open_three_games().await;
        stage
    }

    pub async fn open_three_games(&self) {
        for (channel, game, _) in GAMES {
            self.alice.in_channel(channel).challenge(json!({"game": game}), "harps").await.public(length(5));
        }
    }

    /// Sends a guess to each game, and does not wait for the answers.
    pub fn guess_in_three_games(&self) -> [Pending; 3] {
        let guess = |(channel, _, word)| self.bob.in_channel(channel).command("guess", json!({"word": word}));
        GAMES.map(guess).map(|guess| {
            guess.send();
            guess
        })
    }

    /// Each game must have had exactly `earlier` moves.
    pub async fn win_three_games(&self, earlier: usize) {
        for (channel, ..) in GAMES {
            let won = self.bob.in_channel(channel).slash("solve", json!({"word": "harps"})).await;
            won.public(won_in(earlier + 1));
        }
    }
}
