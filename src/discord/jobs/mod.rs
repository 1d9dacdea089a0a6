//! What each kind of job does on Discord. The engine says what is owed, and records what was done.

mod announcements;
mod autoplay;
mod champion;
mod posts;
mod races;
mod unshown;

use super::interaction::{LiveBoards, Scoreboards, Unshown};
use super::transport::{Pace, Rest};
use crate::engine::{Engine, NextRun, Result};
use crate::store::{Job, JobKind};

/// What a job works with.
pub struct Jobs<'a> {
    pub engine: &'a Engine,
    pub rest: &'a Rest,
    pub boards: &'a LiveBoards,
    pub scoreboards: &'a Scoreboards,
    pub unshown: &'a Unshown,
    pub pace: &'a Pace,
}

impl Jobs<'_> {
    /// Does the work of a job that has been claimed.
    pub async fn work(&self, job: Job) -> Result<NextRun> {
        match job.kind {
            JobKind::Recap => self.announce(job.scope).await,
            JobKind::Champion => self.move_champion_role(job.scope).await,
            JobKind::Autoplay => self.post_games(job.channel).await,
            JobKind::Race => self.show_races(job.channel).await,
            JobKind::Unshown => self.show_moves(job.scope, job.channel).await,
            JobKind::Scrub => self.engine.scrub().await,
            JobKind::EraseServer => self.engine.erase_if_gone(job.scope).await,
            JobKind::ForgetErased => self.engine.forget_erased().await,
        }
    }
}

pub fn calls_discord(kind: JobKind) -> bool {
    match kind {
        JobKind::Recap | JobKind::Champion | JobKind::Autoplay | JobKind::Race | JobKind::Unshown => true,
        JobKind::EraseServer | JobKind::ForgetErased | JobKind::Scrub => false,
    }
}
