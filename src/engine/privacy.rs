//! A member's own data: sending it to them, and erasing it.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Caller, Engine, Result};
use crate::store::Export;

pub enum ExportFile {
    Json(Vec<u8>),
    /// An archive that holds the JSON.
    Zip(Vec<u8>),
}

impl ExportFile {
    pub const JSON_NAME: &str = "hiddenword.json";

    fn new(export: Export, most_bytes: usize) -> anyhow::Result<Self> {
        let json = export.into_json()?;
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
    /// Compressed if it would be over `most_bytes`.
    pub async fn export(&self, caller: &Caller, most_bytes: usize) -> Result<ExportFile> {
        let lane = self.queues.reports.enter(caller).await?;
        let export = self.store.export(caller.player).await?;
        Ok(lane.run(move || ExportFile::new(export, most_bytes)).await??)
    }

    pub async fn erase(&self, caller: &Caller) -> Result<()> {
        let _lane = self.queues.reports.enter(caller).await?;
        self.store.erase(caller.player, self.now()).await?;
        self.forget_idle();
        Ok(())
    }
}
