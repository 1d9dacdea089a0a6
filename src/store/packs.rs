//! Servers' own packs.

use super::servers::mark_in_use;
use super::{Columns, FromColumns, Result, Statement, Store, from_columns, sql, to_json};
use crate::ids::Scope;
use crate::words::{Clues, Pack, PackId, Part, WordList};

/// Kept small, so that a guess in the same commit is hardly delayed.
const PARTS_IN_A_COMMIT: usize = 4;

/// The bytes that stored packs take.
#[derive(Default)]
pub struct PackBytes {
    pub in_server: usize,
    pub in_all_servers: usize,
    /// Those of one pack, which are 0 if the server has none of that name.
    pub in_pack: usize,
}

from_columns!(PackBytes { in_server, in_all_servers, in_pack });
from_columns!(PackId { name, upload });

impl FromColumns for Pack {
    fn read(columns: &mut Columns<'_>) -> Result<Self> {
        let (id, alphabet, answers, dictionary, clues, spellings, layout): (_, _, _, Option<String>, _, _, _) =
            columns.read()?;
        let list = |text: String| WordList::from_sorted(text.into());
        let mut pack = Self::new(id, alphabet, list(answers), dictionary.map(list), Clues::from_sorted(clues));
        pack.spellings = Clues::from_sorted(spellings);
        Ok(pack.with_layout(layout))
    }
}

impl Store {
    pub async fn pack_bytes(&self, scope: Scope, name: &str) -> Result<PackBytes> {
        let query = "SELECT (SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM packs WHERE server = $1),
            (SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM packs),
            COALESCE((SELECT bytes FROM packs WHERE server = $1 AND name = $2), 0)";
        Ok(self.row(query, (scope, name)).await?.unwrap_or_default())
    }

    /// The server's own packs in order of name, each with its number of entries.
    pub async fn packs(&self, scope: Scope) -> Result<Vec<(PackId, usize)>> {
        let query = "SELECT name, upload, entries FROM packs WHERE server = $1 ORDER BY name";
        self.rows(query, (scope,)).await
    }

    /// The pack without its parts. `None` if this upload has been replaced or removed.
    pub async fn pack(&self, scope: Scope, id: &PackId) -> Result<Option<Pack>> {
        let query = "SELECT name, upload, alphabet, answers, dictionary, clues, spellings, layout FROM packs
            WHERE server = $1 AND name = $2 AND upload = $3";
        self.row(query, (scope, &id.name, id.upload)).await
    }

    pub async fn part(&self, scope: Scope, id: &PackId, part: Part) -> Result<Option<String>> {
        let query = "SELECT lines FROM pack_parts WHERE server = $1 AND upload = $2 AND part = $3";
        self.row(query, (scope, id.upload, part.to_string())).await
    }

    /// Saves the parts first and the pack's row last, so that a pack is replaced whole or not at all.
    pub async fn save_pack(&self, scope: Scope, pack: &Pack, parts: Vec<(Part, String)>) -> Result<()> {
        // The server's row comes first, so that the parts of an interrupted upload are erased with the server.
        self.write([mark_in_use(scope)]).await?;
        let size = pack.bytes_with(&parts);
        let mut inserts = insert_parts(scope, &pack.id, parts).peekable();
        while inserts.peek().is_some() {
            self.write(Vec::from_iter(inserts.by_ref().take(PARTS_IN_A_COMMIT))).await?;
            // Without this, SQLite's log would grow until an automatic checkpoint held up the writer.
            self.checkpoint().await?;
        }
        let save = "INSERT INTO packs
            (server, name, upload, entries, alphabet, answers, dictionary, clues, layout, spellings)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (server, name) DO UPDATE SET upload = $3,
            entries = $4, alphabet = $5, answers = $6, dictionary = $7, clues = $8, layout = $9, spellings = $10";
        let set_size = "UPDATE packs SET bytes = $3 WHERE server = $1 AND name = $2";
        self.write([with_pack(save, scope, pack)?, sql(set_size, (scope, &pack.id.name, size))]).await
    }

    pub async fn remove_pack(&self, scope: Scope, name: &str) -> Result<()> {
        self.write_one("DELETE FROM packs WHERE server = $1 AND name = $2", (scope, name)).await
    }

    /// Deletes the parts that no pack refers to. Must not run during an upload, whose parts have no pack yet.
    pub async fn remove_unused_parts(&self, scope: Scope) -> Result<()> {
        let delete = "DELETE FROM pack_parts WHERE server = $1 AND (upload, part) IN (
            SELECT upload, part FROM pack_parts
            WHERE server = $1 AND upload NOT IN (SELECT upload FROM packs WHERE server = $1) LIMIT $2)";
        self.write_until_none_left(sql(delete, (scope, PARTS_IN_A_COMMIT))).await
    }
}

pub fn insert_parts(scope: Scope, id: &PackId, parts: Vec<(Part, String)>) -> impl Iterator<Item = Statement> {
    let insert = "INSERT INTO pack_parts (server, upload, part, lines) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    parts.into_iter().map(move |(part, lines)| sql(insert, (scope, id.upload, part.to_string(), lines)))
}

/// The statement `text`, with a pack's columns as its values, in the table's order.
pub fn with_pack(text: &'static str, scope: Scope, pack: &Pack) -> Result<Statement> {
    let Pack { id, answers, dictionary, clues, spellings, .. } = pack;
    let (answers, guesses) = (answers.text(), dictionary.as_ref().map(WordList::text));
    let (alphabet, layout, clues) = (to_json(&pack.alphabet)?, to_json(&pack.layout)?, clues.text());
    let size = pack.size();
    Ok(sql(text, (scope, &id.name, id.upload, size, alphabet, answers, guesses, clues, layout, spellings.text())))
}
