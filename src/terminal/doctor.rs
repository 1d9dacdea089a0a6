//! `hiddenword doctor`: every check, even after one fails, each with how to mend it.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures_util::TryFutureExt;
use tokio::time::timeout;
use tracing::error;

use crate::config::Config;
use crate::store::{self, Store};
use crate::words::{built_in, read_folder, tidy};
use crate::{discord, logging, text};

pub async fn doctor(config: &Config) -> ExitCode {
    let mut healthy = true;
    let mut report = |subject: &str, finding: Result<String>| {
        healthy &= finding.is_ok();
        let (verdict, detail) = finding.map_or_else(|error| ("FAIL", format!("{error:#}")), |detail| ("ok", detail));
        println!("{verdict:4} {subject}: {}", tidy(&detail));
    };
    let settings = config.sharding().and(config.status_address()).and(logging::filter(config.log_filter()));
    report("settings", settings.map(|_| "understood".to_owned()));
    report("database", open_store(config, Duration::MAX).await.map(|_| "it opens, and takes a write".to_owned()));

    report("packs", Ok(format!("{} built in", built_in().len())));
    match config.words_dir().map(|folder| read_folder(folder, None)).transpose() {
        Ok(packs) => {
            for pack in packs.into_iter().flatten() {
                report("pack", pack.map(|pack| text::import_report(&pack).join(" ")));
            }
        }
        Err(error) => report("packs", Err(error)),
    }

    match identity(config).await {
        Ok(identity) => {
            report("token", Ok("Discord accepts it".to_owned()));
            let endpoint = match identity.problem() {
                Some(problem) => Err(anyhow!(problem)),
                None => Ok("commands come over the gateway".to_owned()),
            };
            report("endpoint", endpoint);
            println!("\n{}", identity.invitation());
        }
        Err(error) => report("token", Err(error)),
    }
    if healthy { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Opens the database and tries it, so that a damaged or read-only one shows now and not at the first guess. A search
/// for damage that takes longer than `longest_wait` goes on in the background, and logs what it finds.
pub async fn open_store(config: &Config, longest_wait: Duration) -> Result<Store> {
    let url = config.database_url()?;
    let opened = async {
        let store = Store::open(url).await?;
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
            _ if store::is_sqlite(url) => {
                " Check that its folder exists, has room, and can be written to by this user."
            }
            _ => " Check that the server is running, that the database exists, and the user and password.",
        };
        anyhow!("Cannot use the database at DATABASE_URL: {error}.{advice}")
    })
}

async fn identity(config: &Config) -> Result<discord::Identity> {
    let missing = "There is none. Get one under Bot at https://discord.com/developers/applications, \
        and put DISCORD_TOKEN=your-token in .env.";
    discord::identify(&config.discord()?.context(missing)?).await
}
