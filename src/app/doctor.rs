//! `hiddenword doctor`: runs every check, even after one fails, and says how to fix each failure.

use std::process::ExitCode;
use std::time::Duration;

use anstream::println;
use anyhow::{Context, Result, anyhow};
use indicatif::DecimalBytes;

use super::backup::{UPGRADE_COPY_DAYS, upgrade_copy};
use super::database::{close_store, open_store};
use super::logging;
use super::settings::{Config, DatabaseUrl, read_folder};
use crate::discord;
use crate::render::{Locale, import_report};
use crate::words::{BuiltIn, tidy};

const MOST_SERVERS_NAMED: usize = 5;
/// For each reason that a pack's lines were skipped for.
const MOST_LINES_NAMED: usize = 50;
/// In multiples of a SQLite file's size: one for the copy that is kept, and two to rewrite it.
const ROOM_TO_UPGRADE: u64 = 3;

pub async fn doctor(config: &Config) -> ExitCode {
    let mut healthy = true;
    let mut report = |subject: &str, finding: Result<String>| {
        healthy &= finding.is_ok();
        let (verdict, detail) = finding.map_or_else(|error| ("FAIL", format!("{error:#}")), |detail| ("ok", detail));
        println!("{verdict:4} {subject}: {}", tidy(&detail));
    };
    let settings = config.sharding().and(config.status_address()).and(logging::filter(config.log_filter()));
    report("settings", settings.map(|_| "understood".to_owned()));
    config.warnings.iter().for_each(|warning| println!("warn settings: {}", tidy(warning)));
    if let Some(port) = config.platform_port()
        && config.status_address().ok().flatten().is_none_or(|address| address.port() != port)
    {
        println!("note port: PORT is set. If your platform needs a listener there, set STATUS_ADDR=0.0.0.0:$PORT.");
    }
    match database(config).await {
        Ok((finding, url, size)) => {
            report("database", Ok(finding));
            report("space", space(&url, size));
        }
        Err(error) => report("database", Err(error)),
    }

    report("packs", Ok(format!("{} built in", BuiltIn::all().count())));
    match config.words_dir().map(|folder| read_folder(folder, None)).transpose() {
        Ok(packs) => {
            for pack in packs.into_iter().flatten() {
                report(
                    "pack",
                    pack.map(|pack| import_report(&pack, MOST_LINES_NAMED, Locale::default(), str::to_owned).join(" ")),
                );
            }
        }
        Err(error) => report("packs", Err(error)),
    }

    match identity(config).await {
        Ok((access, identity)) => {
            report("token", Ok("Discord accepts it".to_owned()));
            let endpoint = match identity.problem() {
                Some(problem) => Err(anyhow!(problem)),
                None => Ok("commands come over the gateway".to_owned()),
            };
            report("endpoint", endpoint);
            report("gateway", discord::reach_gateway(&access).await.map(|()| "it answers".to_owned()));
            println!("{}", roles(&access).await);
            println!("\n{}", identity.invitation());
        }
        Err(error) => report("token", Err(error)),
    }
    if healthy { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What was found, the database, and its size.
async fn database(config: &Config) -> Result<(String, DatabaseUrl, u64)> {
    let url = config.database_url()?;
    let is_new = url.file().is_some_and(|file| !file.exists());
    let state = if is_new { "did not exist, and has been created" } else { "opens, and takes a write" };
    let store = open_store(&url, Duration::MAX).await?;
    let size = store.size().await;
    close_store(&store).await;
    Ok((format!("{url} {state}"), url, size?.try_into()?))
}

fn space(url: &DatabaseUrl, size: u64) -> Result<String> {
    let taken = format!("the database takes {}", DecimalBytes(size));
    let Some(file) = url.file() else { return Ok(format!("{taken}; its server knows how much is free")) };
    let free = fs4::available_space(file).context("Cannot tell how much is free")?;
    let mut finding = format!("{taken}, and {} is free.", DecimalBytes(free));
    if free / ROOM_TO_UPGRADE < size {
        finding += &format!(" An upgrade can need {}.", DecimalBytes(size.saturating_mul(ROOM_TO_UPGRADE)));
    }
    if let Some(copy) = upgrade_copy(url).filter(|copy| copy.exists()) {
        finding += &format!(" {} is kept for {UPGRADE_COPY_DAYS} days from the upgrade.", copy.display());
    }
    Ok(finding)
}

async fn identity(config: &Config) -> Result<(discord::Access, discord::Identity)> {
    let missing = "There is none. Run `hiddenword setup`, which says where to get one.";
    let access = config.discord()?.context(missing)?;
    discord::identify(&access).await.map(|identity| (access, identity))
}

/// Never a failure, because a server without Manage Roles loses only the champion's role.
async fn roles(access: &discord::Access) -> String {
    match discord::servers_without_manage_roles(access).await {
        Ok(servers) if servers.is_empty() => "ok   roles: no server withholds Manage Roles".to_owned(),
        Ok(servers) => format!(
            "note roles: Manage Roles is missing in {} of the bot's servers ({}{}). Only the `champion` setting needs \
             it; to grant it, open the link below and choose the server again.",
            servers.len(),
            Vec::from_iter(servers.iter().take(MOST_SERVERS_NAMED).map(|name| tidy(name))).join(", "),
            if servers.len() > MOST_SERVERS_NAMED { ", …" } else { "" },
        ),
        Err(error) => {
            format!("note roles: cannot tell where the bot has Manage Roles: {}", tidy(&format!("{error:#}")))
        }
    }
}
