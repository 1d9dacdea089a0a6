//! Opens and closes the host's database. Other users cannot read it, as it has open games' words.

use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::TryFutureExt;
use tokio::time::timeout;
use tracing::{error, warn};

use super::backup::copy_before_upgrade;
use super::settings::DatabaseUrl;
use crate::store::{self, Store};

/// Reached only if the database is stuck, or a large one is still being checked.
pub const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Opens and tests the database, so that damage or read-only access shows at start-up and not at the first guess.
/// An integrity check that takes longer than `longest_wait` continues in the background and logs any failure.
pub async fn open_store(url: &DatabaseUrl, longest_wait: Duration) -> Result<Store> {
    let _ = url.keep_private();
    copy_before_upgrade(url).await?;
    let opened = async {
        let store = Store::open(&url.expose()).await?;
        let searched = store.clone();
        let mut search = Box::pin(async move { searched.verify().await });
        match timeout(longest_wait, &mut search).await {
            Ok(verdict) => verdict?,
            Err(_) => drop(tokio::spawn(search.inspect_err(|error| error!("the database failed its check: {error}")))),
        }
        store.check().await?;
        // Again, because on Windows the log that SQLite has now made has its folder's permissions.
        if let Err(error) = url.keep_private() {
            warn!("other users may be able to read {url}; keep it and its -wal file to its owner ({error})");
        }
        Ok(store)
    };
    opened.await.map_err(|error| {
        let advice = match error {
            store::Error::Newer => " Upgrade HiddenWord to use it.",
            store::Error::Damaged => "",
            _ if url.file().is_some() => " Check that its folder exists, has room, and can be written to by this user.",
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
