//! A member's own data: sending it to them, and erasing it.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::error::Result;
use super::jobs::{CHECK_AGAIN_AFTER, NextRun};
use super::{Caller, Engine};
use crate::game::Game;
use crate::server::offset_by;
use crate::store::Export;

pub enum ExportFile {
    Json(Vec<u8>),
    /// An archive that holds the JSON.
    Zip(Vec<u8>),
}

impl ExportFile {
    pub const JSON_NAME: &str = "hiddenword.json";

    fn new(export: Export, most_bytes: usize) -> anyhow::Result<Self> {
        let json = serde_json::to_vec(&export)?;
        if json.len() <= most_bytes {
            return Ok(Self::Json(json));
        }
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(Self::JSON_NAME, SimpleFileOptions::default())?;
        archive.write_all(&json)?;
        Ok(Self::Zip(archive.finish()?.into_inner()))
    }
}

impl Engine {
    /// All the caller's data as JSON, zipped if the JSON is larger than `most_bytes`.
    pub async fn export(&self, caller: &Caller, most_bytes: usize) -> Result<ExportFile> {
        let permit = self.queues.reports.enter(caller).await?;
        let export = self.store.export(caller.player).await?;
        Ok(permit.run(move || ExportFile::new(export, most_bytes)).await??)
    }

    pub async fn erase(&self, caller: &Caller) -> Result<()> {
        let _permit = self.queues.reports.enter(caller).await?;
        self.store.erase(caller.player, self.now()).await?;
        let has_member = |game: &Game| {
            game.starter == caller.player || game.moves.iter().any(|played| played.player == caller.player)
        };
        self.games.retain(|game| !has_member(game));
        self.settings.clear();
        self.members.clear();
        Ok(())
    }

    /// The job that takes what has been erased out of the database's files.
    pub async fn scrub(&self) -> Result<NextRun> {
        Ok((!self.store.scrub().await?).then(|| self.now()))
    }

    /// The job that removes the last records of erased members, each once it is no longer needed.
    pub async fn forget_erased(&self) -> Result<NextRun> {
        let now = self.now();
        Ok(self.store.forget_erased(now).await?.then(|| offset_by(now, CHECK_AGAIN_AFTER)))
    }
}
