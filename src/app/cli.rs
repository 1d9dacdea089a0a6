//! The command line, and the wiring behind each command.

use std::io::{ErrorKind, IsTerminal, stdin};
use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use jiff::Timestamp;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::backup::{backup, expire_upgrade_copy, restore, upgrade_copy};
use super::database::{TIME_TO_CLOSE, close_store, open_store};
use super::doctor::doctor;
use super::settings::{Config, read_folder};
use super::setup::{access_to_run, setup};
use super::signals::Signals;
use super::{logging, status};
use crate::discord;
use crate::engine::Engine;
use crate::render::Locale;
use crate::store::Store;
use crate::terminal::{CoachArgs, HintArgs, PlayArgs};
use crate::words::{BuiltIn, LANGUAGE_PACKS, Pack, pack_name, tidy};

/// How long start-up waits for the integrity check. On a large database the check continues in the background.
const WAIT_FOR_DATABASE_CHECK: Duration = Duration::from_secs(1);

/// A Discord bot for guessing words. With no command, it runs the bot.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot
    Run,
    /// Ask for a token, check it, save it in .env, and print the invite link
    Setup,
    /// Play in the terminal; needs no token
    Play(PlayArgs),
    /// Print the hint for one guess
    Hint(HintArgs),
    /// Review a game, or play every answer with --all
    Coach(CoachArgs),
    /// Check the set-up and say how to fix it
    Doctor,
    /// Ask the running bot whether it is well
    Health,
    /// Write a consistent copy of the database, even while the bot runs
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Read a backup into an empty database, SQLite or PostgreSQL
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
}

/// Runs the `hiddenword` program with this process's arguments and environment.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    // A double-click gives no command, and its window closes with the program.
    let may_be_double_click = cfg!(windows) && command.is_none() && stdin().is_terminal();
    let code = exit_code(execute(command.unwrap_or(Command::Run)));
    if may_be_double_click && code != ExitCode::SUCCESS {
        eprintln!("\nPress Enter to close.");
        let _ = stdin().read_line(&mut String::new());
    }
    code
}

fn exit_code(result: Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        // A closed pipe, as in `hiddenword play | head`, is not a failure.
        Err(error) if error.downcast_ref().is_some_and(|io: &std::io::Error| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}", tidy(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> Result<ExitCode> {
    // One thread answers thousands of guesses a second, and more threads cost more in wake-ups than they save.
    // The database and the coach have threads of their own.
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    // Tasks that those threads wake go first. Otherwise each statement of a commit waits for dozens of pictures.
    let runtime = runtime.global_queue_interval(1).enable_all().build()?;
    let result = runtime.block_on(async {
        match command {
            Command::Run => return run(Config::load()?).await,
            Command::Setup => return setup(&Config::load()?).await,
            Command::Doctor => return Ok(doctor(&Config::load()?).await),
            Command::Health => return status::ask_health(&Config::load()?).await,
            Command::Backup { file } => backup(&Config::load()?, &file).await?,
            Command::Restore { file } => restore(&Config::load()?, &file).await?,
            Command::Play(play) => {
                let pack = pack(play.pack.as_deref(), play.language)?;
                play.run(&pack.id.full_name(), &engine(Store::open(Store::IN_MEMORY).await?, vec![pack.clone()]))
                    .await?
            }
            Command::Coach(coach) => coach.run(&*pack(coach.pack.as_deref(), coach.language)?)?,
            Command::Hint(hint) => hint.run()?,
        }
        Ok(ExitCode::SUCCESS)
    });
    // All essential work is done by now. Dropping the runtime would also wait for any stuck blocking task.
    runtime.shutdown_background();
    result
}

async fn run(config: Config) -> Result<ExitCode> {
    let (sharding, status_address, database) = (config.sharding()?, config.status_address()?, config.database_url()?);
    logging::start(logging::filter(config.log_filter())?);
    config.warnings.iter().for_each(|warning| warn!("{}", tidy(warning)));
    let Some(access) = access_to_run(&config).await? else { return Ok(ExitCode::FAILURE) };
    let mut signals = Signals::listen()?;
    let mut packs = Vec::new();
    for imported in config.words_dir().map(|folder| read_folder(folder, None)).transpose()?.into_iter().flatten() {
        match imported {
            Ok(imported) => packs.push(Arc::new(imported.pack)),
            Err(error) => warn!("{}", tidy(&format!("{error:#}"))),
        }
    }
    let mut opened = pin!(async {
        let store = open_store(&database, WAIT_FOR_DATABASE_CHECK).await?;
        if let Err(error) = store.rewrite_if_marked().await {
            warn!("cannot rewrite the database to remove the last traces of erased data: {error}");
        }
        anyhow::Ok(store)
    });
    let store = tokio::select! {
        store = &mut opened => store?,
        () = signals.next() => {
            // A migration or a rewrite that takes longer is rolled back, and runs again at the next start.
            if let Ok(Ok(store)) = timeout(TIME_TO_CLOSE, opened).await {
                close_store(&store).await;
            }
            return Ok(ExitCode::SUCCESS);
        }
    };
    if let Some(copy) = upgrade_copy(&database) {
        tokio::spawn(expire_upgrade_copy(copy));
    }
    let metrics = Arc::default();
    let (engine, stop) = (Arc::new(engine(store.clone(), packs)), CancellationToken::new());
    let serve = async {
        status::serve(status_address, config.health_socket(), Arc::clone(&metrics), store.clone()).await?;
        discord::Service { access, sharding, engine, metrics, upkeep_every: discord::UPKEEP_EVERY }.run(&stop).await
    };
    let serve_and_close = async {
        let result = serve.await;
        close_store(&store).await;
        result
    };
    let second_signal = async {
        signals.next().await;
        info!("stopping; signal again to stop at once");
        stop.cancel();
        signals.next().await;
    };
    tokio::select! {
        result = serve_and_close => result.map(|()| ExitCode::SUCCESS),
        () = second_signal => Ok(ExitCode::FAILURE),
    }
}

/// Loads the pack that a terminal command named, without reading the other packs in `WORDS_DIR`.
fn pack(name: Option<&str>, locale: Locale) -> Result<Arc<Pack>> {
    let Some(name) = name else { return Ok(LANGUAGE_PACKS.get(locale)) };
    let built_in = pack_name(name).and_then(|name| Some((BuiltIn::named(&name, locale)?, BuiltIn::reserves(&name))));
    if let Some((pack, true)) = built_in {
        return Ok(pack.pack());
    }
    let config = Config::load()?;
    let hosts = config.words_dir().map(|folder| read_folder(folder, Some(name))).transpose()?;
    if let Some(imported) = hosts.and_then(|mut packs| packs.next()) {
        return Ok(Arc::new(imported?.pack));
    }
    built_in.map(|(pack, _)| pack.pack()).with_context(|| {
        let names = Vec::from_iter(BuiltIn::languages().chain(BuiltIn::themes(locale)).map(|it| it.short_name(locale)));
        format!("There is no such pack. Name a file in WORDS_DIR, or one of: {}.", names.join(", "))
    })
}

fn engine(store: Store, packs: Vec<Arc<Pack>>) -> Engine {
    Engine::new(store, packs, Arc::new(Timestamp::now), rand::make_rng())
}
