//! Who has played in a stored game. One query both names them and shows whether a game in memory is out of date.

use crate::game::{Game, Move};
use crate::ids::{Names, PlayerId};
use crate::store::Store;
use crate::store::db::{Result, sql};

pub struct StoredPlayers {
    pub names: Names,
    /// The starter, the number of moves, and the number whose player has not been erased. `None` if the game is gone.
    tally: Option<(PlayerId, usize, usize)>,
}

impl StoredPlayers {
    /// Whether the stored game still has this starter and these moves, with nobody among them erased since.
    pub fn agree_with(&self, starter: PlayerId, moves: &[Move]) -> bool {
        let named_moves = moves.iter().filter(|played| played.player != PlayerId::NOBODY).count();
        self.tally == Some((starter, moves.len(), named_moves))
    }
}

impl Store {
    /// The game's last move need not be stored yet for its player to be named.
    pub async fn stored_players(&self, game: &Game) -> Result<StoredPlayers> {
        let query = sql(
            "SELECT starter, played, named, player, name FROM (
                 SELECT starter, COUNT(number) AS played, COUNT(NULLIF(player, $2)) AS named
                 FROM games LEFT JOIN moves ON game = id WHERE id = $1 GROUP BY starter
             ) AS tally LEFT JOIN names
             ON server = $3 AND player IN (SELECT player FROM moves WHERE game = $1 UNION ALL VALUES ($4), ($5))",
            (game.id, PlayerId::NOBODY, game.scope, game.starter, game.moves.last().map(|last| last.player)),
        );
        let rows: Vec<(_, Option<PlayerId>, Option<String>)> = self.rows(query).await?;
        let tally = rows.first().map(|&(tally, ..)| tally);
        let names = rows.into_iter().filter_map(|(_, player, name)| player.zip(name));
        Ok(StoredPlayers { names: names.collect(), tally })
    }
}
