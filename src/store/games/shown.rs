//! Which message shows each channel's newest board, and which moves no message has shown.

use crate::game::Progress;
use crate::ids::{ChannelId, EventId, PlayerId, Scope};
use crate::server::{BoardLines, PostedBoard};
use crate::store::{JobKind, Result, Store, Urgency, from_columns, sql};

from_columns!(PostedBoard { message, progress, lines });
// The column for `moves` is `guesses`, though it counts clues too.
from_columns!(Progress { game, has_ended, moves });
from_columns!(BoardLines { first_guess, later_guess });

#[derive(Clone, Copy, PartialEq)]
pub struct UnshownMove {
    pub event: EventId,
    pub player: PlayerId,
    /// Whether its answer may have arrived after all.
    pub is_doubtful: bool,
}

from_columns!(UnshownMove { event, player, is_doubtful });

impl Store {
    pub async fn posted_board(&self, channel: ChannelId) -> Result<Option<PostedBoard>> {
        let query = "SELECT message, game, has_ended, guesses, first_guess, later_guess FROM boards WHERE channel = $1";
        self.row(query, (channel,)).await
    }

    /// Does nothing if a newer board is stored. No answer waits for this, so a crash can leave that board unshrunk.
    pub async fn save_posted_board(&self, scope: Scope, channel: ChannelId, board: PostedBoard) -> Result<()> {
        let PostedBoard { progress: Progress { game, has_ended, moves }, message, lines } = board;
        let save = "INSERT INTO boards (channel, server, message, game, has_ended, guesses, first_guess, later_guess)
            VALUES $ROWS ON CONFLICT (channel) DO UPDATE
            SET message = excluded.message, game = excluded.game, has_ended = excluded.has_ended,
                guesses = excluded.guesses, first_guess = excluded.first_guess, later_guess = excluded.later_guess
            WHERE (boards.game, boards.has_ended, boards.guesses, boards.message)
               <= (excluded.game, excluded.has_ended, excluded.guesses, excluded.message)";
        let save = sql(save, (channel, scope, message, game, has_ended, moves, lines.first_guess, lines.later_guess));
        self.writer.write(vec![save], Urgency::WithNextCommit).await
    }

    /// Does nothing unless `event` made a move. With no `channel`, the move waits for its player.
    pub async fn add_unshown(&self, event: EventId, channel: Option<ChannelId>, is_doubtful: bool) -> Result<()> {
        let add = "INSERT INTO unshown (event, server, player, channel, doubtful)
            SELECT event, server, player, $2, $3 FROM moves JOIN games ON id = game WHERE event = $1 ON CONFLICT DO NOTHING";
        let wake = "INSERT INTO jobs (kind, server, channel, due) SELECT $2, server, channel, 0 FROM unshown
            WHERE event = $1 AND channel IS NOT NULL ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0";
        self.write([sql(add, (event, channel, is_doubtful)), sql(wake, (event, JobKind::Unshown)).wakes_jobs()]).await
    }

    /// In the order of play.
    pub async fn unshown_in(&self, channel: ChannelId) -> Result<Vec<UnshownMove>> {
        let query = "SELECT event, unshown.player, doubtful FROM unshown JOIN moves USING (event)
            WHERE channel = $1 ORDER BY game, number";
        self.rows(query, (channel,)).await
    }

    /// The moves that wait for `player`, oldest first.
    pub async fn unshown_to(&self, scope: Scope, player: PlayerId) -> Result<Vec<EventId>> {
        let query = "SELECT event FROM unshown WHERE player = $1 AND server = $2 AND channel IS NULL ORDER BY event";
        self.rows(query, (player, scope)).await
    }

    pub async fn leave_unshown_for_player(&self, event: EventId) -> Result<()> {
        self.write_one("UPDATE unshown SET channel = NULL WHERE event = $1", (event,)).await
    }

    /// Returns false if someone else has removed it first.
    pub async fn remove_unshown(&self, event: EventId) -> Result<bool> {
        self.write_if_any_row("DELETE FROM unshown WHERE event = $1", (event,)).await
    }
}
