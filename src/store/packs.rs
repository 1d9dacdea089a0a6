//! Servers' own packs.

use super::sql::{amount, sql, to_json, unreadable};
use super::{Error, Result, Store};
use crate::ids::{EventId, ServerId};
use crate::words::{Pack, PackId, WordList};

impl Store {
    /// With the number of entries in each, by name.
    pub async fn packs(&self, server: ServerId) -> Result<Vec<(PackId, usize)>> {
        let query = sql!("SELECT name, upload, entries FROM packs WHERE server = $1 ORDER BY name", server);
        let pack = |(name, upload, entries): (String, i64, i64)| {
            (PackId { name, upload: Some(EventId(upload)) }, amount(entries))
        };
        Ok(self.rows(query).await?.into_iter().map(pack).collect())
    }

    pub async fn pack(&self, server: ServerId, id: &PackId) -> Result<Option<Pack>> {
        let query = sql!(
            "SELECT alphabet, answers, dictionary, clues FROM packs WHERE server = $1 AND name = $2 AND upload = $3",
            server,
            id.name.clone(),
            id.upload,
        );
        let Some((alphabet, answers, dictionary, clues)) =
            self.row::<(String, String, Option<String>, String)>(query).await?
        else {
            return Ok(None);
        };
        let alphabet = serde_json::from_str(&alphabet).map_err(|_| unreadable("alphabet"))?;
        let list = |text: String| WordList::sorted(text.into());
        Ok(Some(Pack::new(id.clone(), alphabet, list(answers), dictionary.map(list), clues)))
    }

    /// One statement, so a pack is replaced whole or not at all.
    pub async fn save_pack(&self, server: ServerId, pack: &Pack) -> Result<()> {
        let save = sql!(
            "INSERT INTO packs (server, name, upload, entries, alphabet, answers, dictionary, clues)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (server, name) DO UPDATE
             SET upload = $3, entries = $4, alphabet = $5, answers = $6, dictionary = $7, clues = $8",
            server,
            pack.id.name.clone(),
            pack.id.upload,
            pack.size,
            to_json(&pack.alphabet)?,
            pack.answers.text(),
            pack.dictionary.as_ref().map(WordList::text),
            pack.clues.clone(),
        );
        self.writer.write(vec![super::servers::in_use(server), save]).await
    }

    /// Whether there was such a pack.
    pub async fn remove_pack(&self, server: ServerId, name: &str) -> Result<bool> {
        let remove = sql!("DELETE FROM packs WHERE server = $1 AND name = $2", server, name);
        match self.writer.write(vec![remove.or_conflict()]).await {
            Err(Error::Conflict) => Ok(false),
            removed => removed.map(|()| true),
        }
    }
}
