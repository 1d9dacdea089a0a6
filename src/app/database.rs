//! Opens, closes, backs up and restores the host's database. Other users cannot read it, as it has open games' words.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::TryFutureExt;
use tokio::time::timeout;
use tracing::{error, warn};

use super::settings::{Config, DatabaseUrl};
use crate::store::{self, Store};

/// Reached only if the database is stuck, or a large one is still being checked.
pub const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Opens and tests the database, so that damage or read-only access shows at start-up and not at the first guess.
/// An integrity check that takes longer than `longest_wait` continues in the background and logs any failure.
pub async fn open_store(url: &DatabaseUrl, longest_wait: Duration) -> Result<Store> {
    if let Err(error) = keep_private(url) {
        warn!("other users of this machine may be able to read {url}; run chmod 600 on it and its -wal file ({error})");
    }
    let opened = async {
        let store = Store::open(&url.expose()).await?;
        let searched = store.clone();
        let mut search = Box::pin(async move { searched.verify().await });
        match timeout(longest_wait, &mut search).await {
            Ok(verdict) => verdict?,
            Err(_) => drop(tokio::spawn(search.inspect_err(|error| error!("the database failed its check: {error}")))),
        }
        store.check().await.map(|()| store)
    };
    opened.await.map_err(|error| {
        let advice = match error {
            store::Error::Newer => " Upgrade HiddenWord to use it.",
            store::Error::Damaged => "",
            _ if matches!(url, DatabaseUrl::Sqlite { .. }) => {
                " Check that its folder exists, has room, and can be written to by this user."
            }
            _ => " Check that the server is running, that the database exists, and the user and password.",
        };
        anyhow!("Cannot use the database at DATABASE_URL ({url}): {error}.{advice}")
    })
}

pub async fn close_store(store: &Store) {
    if timeout(TIME_TO_CLOSE, store.close()).await.is_err() {
        warn!("the database did not close in time, so copy it only with `hiddenword backup`");
    }
}

/// Creates a SQLite file that is missing, so that it is never readable by others, and takes their access to any other.
fn keep_private(url: &DatabaseUrl) -> io::Result<()> {
    match url {
        // If this fails then so does opening the database, which says why.
        DatabaseUrl::Sqlite { file, .. } if !file.exists() => create_private(file).or(Ok(())),
        DatabaseUrl::Sqlite { file, .. } => make_private(file),
        DatabaseUrl::Postgres(_) => Ok(()),
    }
}

/// Creates an empty file that only its owner can read. SQLite gives a database's log the same permissions.
fn create_private(file: &Path) -> io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file).map(drop)
}

/// Takes other users' permissions away from a database, and from the files that SQLite keeps beside it.
fn make_private(database: &Path) -> io::Result<()> {
    // SQLite follows a link, and puts those files beside its target.
    let database = database.canonicalize()?.into_os_string();
    for suffix in ["", "-wal", "-shm"] {
        let mut file = database.clone();
        file.push(suffix);
        match keep_to_owner(file.as_ref()) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            result => result?,
        }
    }
    Ok(())
}

#[cfg(unix)]
fn keep_to_owner(file: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let metadata = file.metadata()?;
    match metadata.permissions().mode() {
        mode if mode & 0o077 == 0 || !metadata.is_file() => Ok(()),
        mode => fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o600)),
    }
}

/// On Windows a file takes its permissions from its folder.
#[cfg(not(unix))]
fn keep_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

pub async fn backup(config: &Config, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} exists already. Choose another name, so that no backup is lost.", file.display());
    let database = config.database_url()?;
    // The backup has a temporary name until it is complete, so that a partial file is never mistaken for a backup.
    let partial = std::path::absolute(file.with_added_extension(format!("{}.partial", std::process::id())))?;
    let written = async {
        create_private(&partial)?;
        anyhow::Ok(store::back_up(&database.expose(), &partial).await?)
    };
    if let Err(error) = written.await {
        let _ = fs::remove_file(&partial);
        return Err(error)
            .with_context(|| format!("Cannot back up the database at DATABASE_URL to {}", file.display()));
    }
    fs::rename(&partial, file)?;
    println!("Wrote {}. `hiddenword restore` reads it into an empty database.", file.display());
    Ok(())
}

pub async fn restore(config: &Config, file: &Path) -> Result<()> {
    let database = config.database_url()?;
    // Neither is a reason to refuse: the backup may be on a read-only disk, and the bot's start warns of the other.
    let _ = (make_private(file), keep_private(&database));
    let restored = store::restore(file, &database.expose()).await;
    restored.with_context(|| format!("Cannot restore {} into the database at DATABASE_URL", file.display()))?;
    println!("Restored {}. Start the bot to go on playing.", file.display());
    Ok(())
}
