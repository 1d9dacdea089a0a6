//! `hiddenword doctor`: runs every check, even after one fails, and says how to fix each failure.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::config::Config;
use super::database::open_store;
use super::logging;
use super::words_dir::read_folder;
use crate::discord;
use crate::render::{Locale, import_report};
use crate::words::{built_in, tidy};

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
                report("pack", pack.map(|pack| import_report(&pack, Locale::default()).join(" ")));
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

async fn identity(config: &Config) -> Result<discord::Identity> {
    let missing = "There is none. Get one under Bot at https://discord.com/developers/applications, \
        and put DISCORD_TOKEN=your-token in .env.";
    discord::identify(&config.discord()?.context(missing)?).await
}
