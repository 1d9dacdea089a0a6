//! All that is stored about one member: reading it out, and erasing it.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::sql::{instant, sql};
use super::{Result, Store};
use crate::calendar::{Day, later};
use crate::ids::{PlayerId, ServerId};

/// Longer than any day, so a daily board that is older than this cannot be played again.
const TWO_DAYS: SignedDuration = SignedDuration::from_hours(48);

type Started = (i64, i64, Option<i64>, i64, Option<String>, Option<String>, Option<String>);

impl Store {
    /// Ids are strings, because they outgrow the numbers of many JSON readers.
    pub async fn export(&self, player: PlayerId) -> Result<Value> {
        let id = |id: i64| id.to_string();
        let server = |server: i64| if server < 0 { "direct messages".to_owned() } else { id(server) };
        let time = |at: i64| instant(at).ok().map(|at| format!("{at:.0}"));
        // The word of an open game stays secret even here.
        let started = sql!(
            "SELECT id, server, channel, started, outcome, clue, CASE WHEN ended IS NOT NULL THEN word END
             FROM games WHERE starter = $1 ORDER BY id",
            player,
        );
        let started =
            self.rows::<Started>(started).await?.into_iter().map(|(game, place, channel, at, outcome, clue, word)| {
                json!([id(game), server(place), channel.map(id), time(at), outcome, clue, word])
            });
        let moves = sql!("SELECT game, played, action, guess FROM moves WHERE player = $1 ORDER BY played", player);
        let moves = self.rows::<(i64, i64, String, Option<String>)>(moves).await?.into_iter();
        let moves = moves.map(|(game, at, action, guess)| json!([id(game), time(at), action, guess]));
        let results = sql!(
            "SELECT game, server, category, ended, won, guesses, points FROM results WHERE player = $1 ORDER BY ended",
            player
        );
        let results = self.rows::<(i64, i64, String, i64, i64, i64, i64)>(results).await?.into_iter();
        let results = results.map(|(game, place, category, at, won, guesses, points)| {
            json!([id(game), server(place), category, time(at), won == 1, guesses, points])
        });
        let erased = sql!("SELECT server, erased FROM erased_boards WHERE player = $1 ORDER BY erased", player);
        let erased = self.rows::<(i64, i64)>(erased).await?.into_iter().map(|(place, at)| json!([id(place), time(at)]));
        Ok(json!({
            "member": id(player.0),
            "erased_daily_boards": { "columns": ["server", "erased"], "rows": erased.collect::<Value>() },
            "games_started": {
                "columns": ["game", "server", "channel", "started", "outcome", "clue", "word"],
                "rows": started.collect::<Value>(),
            },
            "moves": { "columns": ["game", "played", "action", "guess"], "rows": moves.collect::<Value>() },
            "results": {
                "columns": ["game", "server", "kind", "ended", "won", "guesses", "points"],
                "rows": results.collect::<Value>(),
            },
        }))
    }

    /// Games that were theirs alone go. In shared games their guesses stay, as nobody's, so those games stay whole.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.erase_server(ServerId::direct(player)).await?;
        let statements = vec![
            sql!(
                "INSERT INTO erased_boards (player, server, day, erased) SELECT starter, server, day, $2 FROM games
                 WHERE starter = $1 AND day IS NOT NULL AND started > $3
                 AND EXISTS (SELECT 1 FROM moves WHERE game = games.id) ON CONFLICT DO NOTHING",
                player,
                now,
                later(now, -TWO_DAYS),
            ),
            sql!("DELETE FROM games WHERE starter = $1 AND day IS NOT NULL", player),
            sql!("DELETE FROM results WHERE player = $1", player),
            sql!("DELETE FROM totals WHERE player = $1", player),
            sql!("UPDATE moves SET player = $2 WHERE player = $1", player, PlayerId::NOBODY),
            sql!("UPDATE games SET starter = $2, clue = NULL WHERE starter = $1", player, PlayerId::NOBODY),
        ];
        self.writer.write(statements).await
    }

    pub async fn has_erased_board(&self, player: PlayerId, server: ServerId, day: Day) -> Result<bool> {
        let query =
            sql!("SELECT day FROM erased_boards WHERE player = $1 AND server = $2 AND day = $3", player, server, day);
        Ok(self.row::<(i64,)>(query).await?.is_some())
    }

    pub async fn forget_erased_boards(&self, now: Timestamp) -> Result<()> {
        self.writer.write(vec![sql!("DELETE FROM erased_boards WHERE erased <= $1", later(now, -TWO_DAYS))]).await
    }
}
