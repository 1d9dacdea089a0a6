//! Asks a host for the token, checks it with Discord, and saves it.

use std::io::{IsTerminal, stderr, stdin};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use console::Term;

use super::settings::{Config, TOKEN, env_file};
use crate::discord::{self, Access, Identity};
use crate::words::tidy;

const WHERE_TO_GET_ONE: &str = "\
HiddenWord needs a Discord bot token.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.";

/// `hiddenword setup`
pub async fn setup(config: &Config) -> Result<ExitCode> {
    let Some((_, identity)) = ask_for_token(config).await? else { return Ok(ExitCode::FAILURE) };
    if std::env::var(TOKEN).is_ok_and(|token| !token.trim().is_empty()) {
        eprintln!("{TOKEN} is also set in the environment, which wins over .env. Unset it to use the new token.");
    }
    println!("{}\nOpen the link while the bot is running, and it will greet the server.", identity.invitation());
    Ok(ExitCode::SUCCESS)
}

/// `None` if there is no terminal to ask at, or the host gives up. Either way they have been told what to do.
pub async fn ask_for_token(config: &Config) -> Result<Option<(Access, Identity)>> {
    eprintln!("{WHERE_TO_GET_ONE}");
    if !stdin().is_terminal() || !stderr().is_terminal() {
        eprintln!("  3. Run `hiddenword setup` in a terminal, or put {TOKEN}=your-token in a file named .env here.");
        eprintln!("\nTo try the games with no token: hiddenword play");
        return Ok(None);
    }
    eprintln!("  3. Paste it here and press Enter. It will not be shown.");
    loop {
        eprint!("\nToken: ");
        let pasted = Term::stderr().read_secure_line()?;
        if pasted.trim().is_empty() {
            eprintln!("Nothing was saved. To try the games with no token: hiddenword play");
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

async fn check(config: &Config, pasted: &str) -> Result<(Access, Identity)> {
    let access = config.discord_with(pasted.trim().trim_start_matches(&format!("{TOKEN}=")))?;
    if access.token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        bail!("That looks like the application's ID or public key. The token is on the Bot page.");
    }
    discord::identify(&access).await.map(|identity| (access, identity))
}
