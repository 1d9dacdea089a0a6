//! Exporting all that is stored about one member, and erasing it.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::game::EXPIRES_AFTER;
use crate::ids::{Day, PlayerId, Scope};
use crate::server::{BoardStyle, Settings, offset_by};
use crate::store::{Columns, JobKind, Result, Store, sql, unreadable, wake_job, wake_races_of};
use crate::words::Locale;

/// Each section's name, the names of its columns, and its query.
#[rustfmt::skip]
const SECTIONS: [(&str, &[&str], &str); 18] = [
    ("names", &["server", "name"], "SELECT server, name FROM names WHERE player = $1 ORDER BY server"),
    ("offered_a_language_in", &["server"], "SELECT server FROM language_offers WHERE player = $1 ORDER BY server"),
    ("blocked_in", &["server"], "SELECT server FROM blocks WHERE player = $1 ORDER BY server"),
    ("evening_reminders_in", &["server", "day_asked", "day_last_pinged"],
     "SELECT server, asked, pinged FROM nudges WHERE player = $1 ORDER BY server"),
    ("standing_cleared", &["server", "cleared"], "SELECT server, cleared FROM resets WHERE player = $1 ORDER BY server"),
    ("titles", &["server", "week", "had_left"],
     "SELECT server, monday, has_left FROM titles WHERE player = $1 AND is_heir = 0 ORDER BY week_end, server"),
    ("next_in_line_for_the_champions_role", &["server", "week", "had_left"],
     "SELECT server, monday, has_left FROM titles WHERE player = $1 AND is_heir = 1 ORDER BY week_end, server"),
    ("roles_given", &["server", "role"], "SELECT server, role FROM given_roles WHERE player = $1 ORDER BY server, role"),
    ("erased_daily_boards", &["server", "erased"],
     "SELECT server, erased FROM erased_boards WHERE player = $1 ORDER BY erased"),
    ("erased_open_challenges", &["game"], "SELECT game FROM erased_setters WHERE player = $1 ORDER BY game"),
    ("erased_open_races", &["race"], "SELECT race FROM erased_racers WHERE player = $1 ORDER BY race"),
    ("races_started", &["race", "server", "channel", "started"],
     "SELECT id, server, channel, started FROM races WHERE starter = $1 ORDER BY id"),
    ("race_boards", &["game", "race", "word_number"],
     "SELECT id, race, word_number FROM games WHERE starter = $1 AND race IS NOT NULL ORDER BY id"),
    ("practice_boards", &["game", "race", "word_number"],
     "SELECT id, practised, word_number FROM games WHERE starter = $1 AND practised IS NOT NULL ORDER BY id"),
    // The word of an open game stays secret even here.
    ("games_started", &["game", "server", "channel", "started", "outcome", "clue", "word"],
     "SELECT id, server, channel, started, outcome, clue, CASE WHEN ended IS NOT NULL THEN word END
      FROM games WHERE starter = $1 ORDER BY id"),
    ("moves", &["game", "played", "action", "guess"],
     "SELECT game, played, action, guess FROM moves WHERE player = $1 ORDER BY played"),
    ("moves_still_to_be_shown", &["game", "played"],
     "SELECT game, played FROM unshown JOIN moves USING (event) WHERE unshown.player = $1"),
    ("results", &["game", "server", "kind", "ended", "won", "guesses", "points"],
     "SELECT game, results.server, category, COALESCE(games.ended, results.ended) AS finished, won, guesses, points
      FROM results JOIN games ON id = game WHERE player = $1 ORDER BY finished"),
];

/// One member's data. Writing out a long history is slow, so that is left to the caller.
#[derive(Serialize)]
pub struct Export {
    member: String,
    language_of_direct_messages: Option<Locale>,
    time_zone_of_direct_messages: String,
    boards_in_direct_messages: BoardStyle,
    #[serde(flatten)]
    sections: BTreeMap<&'static str, Section>,
}

#[derive(Serialize)]
struct Section {
    columns: &'static [&'static str],
    rows: Vec<Box<RawValue>>,
}

/// Ids are written as strings, because many JSON readers lose precision on numbers so large.
fn cell(column: &str, row: &mut Columns<'_>) -> Result<serde_json::Value> {
    Ok(match column {
        "server" => row.read::<Scope>()?.to_string().into(),
        "channel" | "game" | "race" | "role" => row.read::<Option<i64>>()?.map(|id| id.to_string()).into(),
        "cleared" | "ended" | "erased" | "played" | "started" => format!("{:.0}", row.read::<Timestamp>()?).into(),
        "day_asked" | "day_last_pinged" | "guesses" | "points" | "word_number" => row.read::<Option<i64>>()?.into(),
        "had_left" | "won" => row.read::<bool>()?.into(),
        _ => row.read::<Option<String>>()?.into(),
    })
}

/// Longer than any day, so a daily board that is older than this cannot be played again.
const TWO_DAYS: SignedDuration = SignedDuration::from_hours(48);

impl Store {
    pub async fn export(&self, player: PlayerId) -> Result<Export> {
        let mut sections = BTreeMap::new();
        for (name, columns, query) in SECTIONS {
            let read = |row: &mut Columns<'_>| {
                let cells = columns.iter().map(|column| cell(column, row)).collect::<Result<Vec<_>>>()?;
                to_raw_value(&cells).map_err(|_| unreadable(name))
            };
            sections.insert(name, Section { columns, rows: self.rows_by(sql(query, (player,)), read).await? });
        }
        let Settings { language, calendar, board, .. } = self.settings(Scope::Direct(player)).await?;
        Ok(Export {
            member: player.0.to_string(),
            language_of_direct_messages: language,
            time_zone_of_direct_messages: calendar.zone,
            boards_in_direct_messages: board,
            sections,
        })
    }

    /// Deletes the member's names, private boards, direct games, results and titles. Shared games and races stay, with
    /// `NOBODY` in their place, and so do blocks. A role that the bot gave is forgotten once it has been taken back.
    pub async fn erase(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.erase_server(Scope::Direct(player)).await?;
        let board = "INSERT INTO erased_boards (player, server, day, erased) SELECT starter, server, day, $2 FROM games
            WHERE starter = $1 AND day IS NOT NULL AND started > $3
            AND EXISTS (SELECT 1 FROM moves WHERE game = games.id) ON CONFLICT DO NOTHING";
        // Only a challenge has a channel and no pool.
        let setter = "INSERT INTO erased_setters (game, player) SELECT id, starter FROM games
            WHERE starter = $1 AND ended IS NULL AND channel IS NOT NULL AND pool IS NULL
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
             WHERE id IN (SELECT id FROM games WHERE starter = $1 AND channel IS NOT NULL LIMIT 200)",
            "UPDATE races SET starter = $2 WHERE id IN (SELECT id FROM races WHERE starter = $1 LIMIT 200)",
        ] {
            self.write_until_none_left(sql(anonymise, (player, PlayerId::NOBODY))).await?;
        }
        for delete in [
            "DELETE FROM games
             WHERE id IN (SELECT id FROM games WHERE starter = $1 AND channel IS NULL LIMIT 200)",
            "DELETE FROM results
             WHERE (game, player) IN (SELECT game, player FROM results WHERE player = $1 LIMIT 200)",
        ] {
            self.write_until_none_left(sql(delete, (player,))).await?;
        }
        let rest = [
            "INSERT INTO jobs (kind, server, due) SELECT 'card', server, 0 FROM names
             WHERE player = $1 AND server > 0 ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0",
            "DELETE FROM totals WHERE player = $1",
            "DELETE FROM nudges WHERE player = $1",
            "DELETE FROM resets WHERE player = $1",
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
