//! Exporting all that is stored about one member.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::ids::{PlayerId, Scope};
use crate::store::{Columns, Result, Store, sql, unreadable};
use crate::words::Locale;

/// Each section's name, the names of its columns, and its query.
#[rustfmt::skip]
const SECTIONS: [(&str, &[&str], &str); 14] = [
    ("names", &["server", "name"], "SELECT server, name FROM names WHERE player = $1 ORDER BY server"),
    ("offered_a_language_in", &["server"], "SELECT server FROM language_offers WHERE player = $1 ORDER BY server"),
    ("blocked_in", &["server"], "SELECT server FROM blocks WHERE player = $1 ORDER BY server"),
    ("titles", &["server", "week"], "SELECT server, monday FROM titles WHERE player = $1 ORDER BY week_end, server"),
    ("roles_given", &["server", "role"], "SELECT server, role FROM given_roles WHERE player = $1 ORDER BY server, role"),
    ("erased_daily_boards", &["server", "erased"],
     "SELECT server, erased FROM erased_boards WHERE player = $1 ORDER BY erased"),
    ("erased_open_challenges", &["game"], "SELECT game FROM erased_setters WHERE player = $1 ORDER BY game"),
    ("erased_open_races", &["race"], "SELECT race FROM erased_racers WHERE player = $1 ORDER BY race"),
    ("races_started", &["race", "server", "channel", "started"],
     "SELECT id, server, channel, started FROM races WHERE starter = $1 ORDER BY id"),
    ("race_boards", &["game", "race", "word_number"],
     "SELECT id, race, word_number FROM games WHERE starter = $1 AND race IS NOT NULL ORDER BY id"),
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
    #[serde(flatten)]
    sections: BTreeMap<&'static str, Section>,
}

#[derive(Serialize)]
struct Section {
    columns: &'static [&'static str],
    rows: Vec<Box<RawValue>>,
}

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
        let language_of_direct_messages = self.settings(Scope::Direct(player)).await?.language;
        Ok(Export { member: player.0.to_string(), language_of_direct_messages, sections })
    }
}

/// Ids are written as strings, because many JSON readers lose precision on numbers so large.
fn cell(column: &str, row: &mut Columns<'_>) -> Result<serde_json::Value> {
    Ok(match column {
        "server" => row.read::<Scope>()?.to_string().into(),
        "channel" | "game" | "race" | "role" => row.read::<Option<i64>>()?.map(|id| id.to_string()).into(),
        "ended" | "erased" | "played" | "started" => format!("{:.0}", row.read::<Timestamp>()?).into(),
        "guesses" | "points" | "word_number" => row.read::<i64>()?.into(),
        "won" => row.read::<bool>()?.into(),
        _ => row.read::<Option<String>>()?.into(),
    })
}
