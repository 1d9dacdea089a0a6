//! Opens the host's database, and says how to mend it if that fails.

use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::TryFutureExt;
use tokio::time::timeout;
use tracing::error;

use super::database_url::DatabaseUrl;
use crate::store::{self, Store};

/// Opens and tests the database, so that damage or read-only access shows at start-up and not at the first guess.
/// An integrity check that takes longer than `longest_wait` continues in the background and logs any failure.
pub async fn open_store(url: &DatabaseUrl, longest_wait: Duration) -> Result<Store> {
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
