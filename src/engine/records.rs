//! Members' statistics and the leaderboard, and each member's own data: sending it to them, and erasing it.

use std::io::{Cursor, Write};

use strum::VariantArray;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CHECK_AGAIN_AFTER, Caller, Engine, NextRun, Result};
use crate::game::Game;
use crate::ids::PlayerId;
use crate::server::{Category, Leaderboard, LeaderboardPage, Ranking, Record, offset_by};

/// A file for a member to download.
pub struct ExportFile {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl ExportFile {
    /// Puts the file in a zip if it is larger than `most_bytes`.
    pub fn within(self, most_bytes: usize) -> anyhow::Result<Self> {
        if self.bytes.len() <= most_bytes {
            return Ok(self);
        }
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(self.name, SimpleFileOptions::default())?;
        archive.write_all(&self.bytes)?;
        Ok(Self { name: "hiddenword.zip", media_type: "application/zip", bytes: archive.finish()?.into_inner() })
    }
}

impl Engine {
    /// One record for each category that the player has played, limited to `only` if that is given.
    pub async fn records(&self, caller: &Caller, player: PlayerId, only: Option<Category>) -> Result<Vec<Record>> {
        let (scope, _permit) = (caller.scope, self.reports.enter(caller.scope, caller.player).await?);
        let today = caller.settings.calendar.today(self.now());
        let mut records = Vec::new();
        for category in Category::VARIANTS.iter().copied().filter(|&category| only.is_none_or(|only| only == category))
        {
            records.extend(self.store.record(scope, player, category, today).await?);
        }
        Ok(records)
    }

    pub async fn leaderboard(&self, caller: &Caller, page: LeaderboardPage) -> Result<Leaderboard> {
        let Caller { scope, player, .. } = *caller;
        let _permit = self.reports.enter(scope, player).await?;
        let board = match page.by {
            _ if page.is_todays_scores() => Leaderboard::page_of(&self.todays_scores(caller).await?, player, page),
            Ranking::Average => Leaderboard::page_of(&self.averages(caller, page.period).await?, player, page),
            Ranking::Points => {
                let span = caller.settings.calendar.span_of(page.period, self.now());
                self.store.leaderboard(scope, span, player, page).await?
            }
        };
        let names = self.store.names(scope, board.lines.iter().map(|line| line.player).collect()).await?;
        Ok(Leaderboard { names, ..board })
    }

    /// Clears one member's standing, or with `None` everyone's.
    pub async fn reset_standings(&self, caller: &Caller, only: Option<PlayerId>) -> Result<()> {
        let _permit = self.reports.enter(caller.scope, caller.player).await?;
        Ok(self.store.reset_standings(caller.scope, only, self.now()).await?)
    }

    /// All the caller's data as JSON, zipped if the JSON is larger than `most_bytes`.
    pub async fn export(&self, caller: &Caller, most_bytes: usize) -> Result<ExportFile> {
        let permit = self.reports.enter(caller.scope, caller.player).await?;
        let export = self.store.export(caller.player).await?;
        let write = move || {
            let bytes = serde_json::to_vec(&export)?;
            drop(export);
            ExportFile { name: "hiddenword.json", media_type: "application/json", bytes }.within(most_bytes)
        };
        Ok(permit.run(write).await??)
    }

    pub async fn erase(&self, caller: &Caller) -> Result<()> {
        let _permit = self.reports.enter(caller.scope, caller.player).await?;
        self.store.erase(caller.player, self.now()).await?;
        let has_member = |game: &Game| {
            game.starter == caller.player || game.moves.iter().any(|played| played.player == caller.player)
        };
        self.games.retain(|game| !has_member(game));
        self.servers.clear_cache();
        Ok(())
    }

    /// The job that removes the last records of erased members, each once it is no longer needed.
    pub async fn forget_erased(&self) -> Result<NextRun> {
        let now = self.now();
        Ok(self.store.forget_erased(now).await?.then(|| offset_by(now, CHECK_AGAIN_AFTER)))
    }
}
