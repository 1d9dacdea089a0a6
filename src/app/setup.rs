//! Asks a host for the token, checks it with Discord, and saves it.

use std::io::{self, IsTerminal, stderr, stdin};
use std::process::ExitCode;

use anstream::println;
use anyhow::{Context, Result, bail};
use console::Term;
use tokio::task::spawn_blocking;

use super::settings::{Config, TOKEN, env_file};
use super::signals::Signals;
use crate::discord::{self, Access, Identity, WrongToken};
use crate::words::tidy;

const WHERE_TO_GET_ONE: &str = "\
HiddenWord needs a Discord bot token.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. Paste it here and press Enter.";
const WITHOUT_ONE: &str = "\
No token was given. Run `hiddenword setup` in a terminal, or put DISCORD_TOKEN=your-token in a file named .env here.
To try the games with no token: hiddenword play";

/// `hiddenword setup`
pub async fn setup(config: &Config) -> Result<ExitCode> {
    let Some((_, identity)) = ask_for_token(config).await? else { return Ok(ExitCode::FAILURE) };
    if !config.is_token_from_env_file() {
        eprintln!("The new token is not used until you unset DISCORD_TOKEN_FILE, and {TOKEN} in the environment.");
    }
    println!("{}\nOpen the link while the bot is running, and it will greet the server.", identity.invitation());
    Ok(ExitCode::SUCCESS)
}

/// Asks for a token if there is none. A host who starts the bot with a double-click cannot type `setup`, so it also
/// asks when Discord has stopped accepting the saved one.
pub async fn access_to_run(config: &Config) -> Result<Option<Access>> {
    if let Some(access) = config.discord()? {
        let can_replace = stdin().is_terminal() && config.is_token_from_env_file();
        if !can_replace || !discord::identify(&access).await.is_err_and(|error| error.is::<WrongToken>()) {
            return Ok(Some(access));
        }
        eprintln!("Discord no longer accepts the saved token.\n");
    }
    Ok(ask_for_token(config).await?.map(|(access, _)| access))
}

/// `None` if nobody answers, or the host gives up. Either way they have been told what to do.
async fn ask_for_token(config: &Config) -> Result<Option<(Access, Identity)>> {
    eprintln!("{WHERE_TO_GET_ONE}");
    loop {
        let pasted = wait_for_token().await?;
        if pasted.trim().is_empty() {
            eprintln!("\n{WITHOUT_ONE}");
            return Ok(None);
        }
        match check(config, &pasted).await {
            Ok((access, identity)) => {
                let path = std::path::absolute(env_file::PATH)?;
                env_file::save(TOKEN, &access.token).with_context(|| format!("Cannot save {}", path.display()))?;
                eprintln!("Discord accepts it. It is saved in {}.", path.display());
                return Ok(Some((access, identity)));
            }
            Err(error) => eprintln!("{}\nPaste it again, or press Enter to stop.", tidy(&format!("{error:#}"))),
        }
    }
}

/// A container's first process ignores a signal that it does not listen for. Any other is left to be killed by one, so
/// that its shell makes typing visible again.
async fn wait_for_token() -> Result<String> {
    if std::process::id() != 1 {
        return Ok(read_token()?);
    }
    let mut signals = Signals::listen()?;
    tokio::select! {
        pasted = spawn_blocking(read_token) => Ok(pasted??),
        () = signals.next() => Ok(String::new()),
    }
}

/// A terminal hides what is typed. A panel's console may be a pipe, and a service's input ends at once.
fn read_token() -> io::Result<String> {
    if stdin().is_terminal() && stderr().is_terminal() {
        eprint!("\nToken (it will not be shown): ");
        return Term::stderr().read_secure_line();
    }
    stdin().lines().next().unwrap_or(Ok(String::new()))
}

async fn check(config: &Config, pasted: &str) -> Result<(Access, Identity)> {
    let access = config.discord_with(pasted)?;
    if access.token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        bail!("That looks like the application's ID or public key. The token is on the Bot page.");
    }
    discord::identify(&access).await.map(|identity| (access, identity))
}
