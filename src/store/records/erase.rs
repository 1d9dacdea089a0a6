//! Erasing all that is stored about one member.

use jiff::{SignedDuration, Timestamp};

use crate::game::EXPIRES_AFTER;
use crate::ids::{Day, PlayerId, Scope};
use crate::server::offset_by;
use crate::store::{JobKind, Result, Store, sql, wake_job, wake_races_of};

/// Longer than any day, so a daily board that is older than this cannot be played again.
const TWO_DAYS: SignedDuration = SignedDuration::from_hours(48);

impl Store {
    /// Deletes the member's names, private boards, direct games, results and titles. Shared games and races stay, with
    /// `NOBODY` in their place, and so do blocks. A role that the bot gave is forgotten once it has been taken back.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.erase_server(Scope::Direct(player)).await?;
        let board = "INSERT INTO erased_boards (player, server, day, erased) SELECT starter, server, day, $2 FROM games
            WHERE starter = $1 AND day IS NOT NULL AND started > $3
            AND EXISTS (SELECT 1 FROM moves WHERE game = games.id) ON CONFLICT DO NOTHING";
        // Only a challenge has no day, race or pool.
        let setter = "INSERT INTO erased_setters (game, player) SELECT id, starter FROM games
            WHERE starter = $1 AND ended IS NULL AND day IS NULL AND race IS NULL AND pool IS NULL
            ON CONFLICT DO NOTHING";
        let racer = "INSERT INTO erased_racers (race, player)
            SELECT race, games.starter FROM games JOIN races ON races.id = race
            WHERE games.starter = $1 AND word_number = 1 AND races.ended IS NULL ON CONFLICT DO NOTHING";
        let board = sql(board, (player, now, offset_by(now, -TWO_DAYS)));
        let forget = wake_job(JobKind::ForgetErased, Scope::NONE);
        self.write([board, sql(setter, (player,)), sql(racer, (player,)), forget]).await?;
        // Moves are anonymised before results are deleted, because a game that ends meanwhile makes results from moves.
        for anonymise in [
            "UPDATE moves SET player = $2
             WHERE (game, number) IN (SELECT game, number FROM moves WHERE player = $1 LIMIT 500)",
            // A drawn word's clue comes from its pack and not from the member, so it is kept.
            "UPDATE games SET starter = $2, clue = CASE WHEN pool IS NOT NULL THEN clue END
             WHERE id IN (SELECT id FROM games WHERE starter = $1 AND day IS NULL AND race IS NULL LIMIT 200)",
            "UPDATE races SET starter = $2 WHERE id IN (SELECT id FROM races WHERE starter = $1 LIMIT 200)",
        ] {
            self.write_until_none_left(sql(anonymise, (player, PlayerId::NOBODY))).await?;
        }
        for delete in [
            "DELETE FROM games
             WHERE id IN (SELECT id FROM games WHERE starter = $1 AND COALESCE(day, race) IS NOT NULL LIMIT 200)",
            "DELETE FROM results
             WHERE (game, player) IN (SELECT game, player FROM results WHERE player = $1 LIMIT 200)",
        ] {
            self.write_until_none_left(sql(delete, (player,))).await?;
        }
        let rest = [
            "DELETE FROM totals WHERE player = $1",
            "DELETE FROM names WHERE player = $1",
            "DELETE FROM language_offers WHERE player = $1",
            "DELETE FROM titles WHERE player = $1",
            "DELETE FROM unshown WHERE player = $1",
            "INSERT INTO jobs (kind, server, due) SELECT DISTINCT 'champion', server, 0 FROM given_roles
             WHERE player = $1 ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0",
        ];
        let jobs = [wake_races_of(player), wake_job(JobKind::Scrub, Scope::NONE)];
        self.write(rest.map(|delete| sql(delete, (player,))).into_iter().chain(jobs)).await
    }

    pub async fn has_erased_board(&self, player: PlayerId, scope: Scope, day: Day) -> Result<bool> {
        let query = "SELECT day FROM erased_boards WHERE player = $1 AND server = $2 AND day = $3";
        self.has_row(query, (player, scope, day)).await
    }

    /// Deletes the records that bar erased members from a daily or their own challenge, once that game cannot be
    /// played. Returns whether any records are left.
    pub async fn forget_erased(&self, now: Timestamp) -> Result<bool> {
        let boards = sql("DELETE FROM erased_boards WHERE erased <= $1", (offset_by(now, -TWO_DAYS),));
        let setters = "DELETE FROM erased_setters WHERE EXISTS (
                SELECT 1 FROM games WHERE id = erased_setters.game AND (
                    ended IS NOT NULL OR COALESCE((SELECT MAX(played) FROM moves WHERE moves.game = id), started) <= $1
                )
            )";
        self.write([boards, sql(setters, (offset_by(now, -EXPIRES_AFTER),))]).await?;
        let left = "SELECT player FROM erased_boards UNION ALL SELECT player FROM erased_setters LIMIT 1";
        self.has_row(left, ()).await
    }
}
