//! What a front end needs in order to keep one board showing in each channel.

use super::Engine;
use super::error::Result;
use crate::game::View;
use crate::ids::{ChannelId, GameId, Scope};
use crate::server::PostedBoard;

impl Engine {
    pub async fn posted_board(&self, channel: ChannelId) -> Result<Option<PostedBoard>> {
        Ok(self.store.posted_board(channel).await?)
    }

    pub fn note_posted_board(&self, scope: Scope, channel: ChannelId, board: PostedBoard) {
        self.store.note_posted_board(scope, channel, board);
    }

    /// The game as it stands now, whether open or not. `None` if it has been cancelled.
    pub async fn view_of(&self, game: GameId) -> Result<Option<View>> {
        Ok(self.store.game(game).await?.map(|game| game.view()))
    }
}
