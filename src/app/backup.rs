//! Copies of the database: those that a host asks for, and the one that is kept for a week after an upgrade.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstream::println;
use anyhow::{Context, Result, ensure};
use tokio::time::sleep;
use tracing::{info, warn};

use super::private_files::{create_private, keep_database_to_owner};
use super::settings::{Config, DatabaseUrl};
use crate::store;

const HOUR: Duration = Duration::from_hours(1);
/// Stated on the privacy page, because the copy still has what members have deleted since.
pub const UPGRADE_COPY_DAYS: u64 = 7;

pub async fn backup(config: &Config, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} exists already. Choose another name, so that no backup is lost.", file.display());
    let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
    let written = write_copy(&config.database_url()?, file, &partial).await;
    written.with_context(|| format!("Cannot back up the database at DATABASE_URL to {}", file.display()))?;
    println!("Wrote {}. `hiddenword restore` reads it into an empty database.", file.display());
    Ok(())
}

pub async fn restore(config: &Config, file: &Path) -> Result<()> {
    let database = config.database_url()?;
    // Neither is a reason to refuse: the backup may be on a read-only disk, and the bot's start warns of the other.
    let _ = (keep_database_to_owner(file), database.keep_private());
    copy_before_upgrade(&database).await?;
    let restored = store::restore(file, &database.expose()).await;
    restored.with_context(|| format!("Cannot restore {} into the database at DATABASE_URL", file.display()))?;
    println!("Restored {}. Start the bot to go on playing.", file.display());
    Ok(())
}

/// The copy has the name `partial` until it is complete, so that half of one is never mistaken for a backup.
async fn write_copy(database: &DatabaseUrl, file: &Path, partial: &Path) -> Result<()> {
    let written = async {
        create_private(partial)?;
        store::back_up(&database.expose(), &std::path::absolute(partial)?).await?;
        File::options().write(true).open(partial)?.sync_all()?;
        Ok(fs::rename(partial, file)?)
    };
    written.await.inspect_err(|_| drop(fs::remove_file(partial)))
}

/// Where a SQLite file is copied to before it is migrated.
pub fn upgrade_copy(database: &DatabaseUrl) -> Option<PathBuf> {
    Some(database.file()?.with_added_extension("before-upgrade"))
}

/// Call this before anything that migrates, so that a host who made no backup can still go back.
pub async fn copy_before_upgrade(database: &DatabaseUrl) -> Result<()> {
    let Some(copy) = upgrade_copy(database) else { return Ok(()) };
    let partial = std::path::absolute(copy.with_added_extension("partial"))?;
    // A crash can leave one, but so can a `doctor` that is writing it now. Windows locks no folder, but nor does it
    // delete a file that SQLite has open.
    let _turn = partial.parent().map(|folder| File::open(folder).inspect(|folder| drop(folder.lock())));
    let _ = fs::remove_file(&partial);
    if store::needs_copy_before_migrating(&database.expose(), &copy).await {
        info!("upgrading the database; {} keeps it as it was, for {UPGRADE_COPY_DAYS} days", copy.display());
        write_copy(database, &copy, &partial).await.with_context(|| {
            format!("The database is not upgraded, because it cannot first be copied to {}", copy.display())
        })?;
    }
    Ok(())
}

/// Waits until the copy from an upgrade is old enough, and deletes it.
pub async fn expire_upgrade_copy(copy: PathBuf) {
    while let Ok(made) = copy.metadata().and_then(|metadata| metadata.modified()) {
        let left = Duration::from_hours(24 * UPGRADE_COPY_DAYS).saturating_sub(made.elapsed().unwrap_or_default());
        if left.is_zero() {
            return fs::remove_file(&copy).unwrap_or_else(|error| warn!("cannot delete {}: {error}", copy.display()));
        }
        // In steps, because a timer stands still while the machine sleeps.
        sleep(left.min(HOUR)).await;
    }
}
