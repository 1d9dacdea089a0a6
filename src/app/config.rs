//! The host's settings, from the environment and `.env`. Each command checks only those that it uses.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use crate::discord::{Access, Sharding};

/// Not `Debug`: it holds the token and the database's password.
pub struct Config(HashMap<String, String>);

impl Config {
    /// The environment wins over `.env`, and a blank value counts as none.
    pub fn load() -> Result<Self> {
        let file = match std::fs::read(".env") {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.context("Cannot read .env")?,
        };
        let mut config = Self::parse(&file)?;
        let environment = std::env::vars_os();
        let text = environment.filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        config.0.extend(text.filter(|(_, value)| !value.trim().is_empty()));
        Ok(config)
    }

    /// Parses a `.env` file. dotenvy is not used: it rejects `Bot abc` and UTF-16, and expands a `$` in a password.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let (text, _, _) = encoding_rs::UTF_8.decode(file);
        let mut settings = HashMap::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            // The error leaves out the line's text, which may be the token.
            let (name, value) =
                line.split_once('=').with_context(|| format!("Line {number} of .env is not NAME=value."))?;
            settings.insert(name.trim_start_matches("export ").trim().to_owned(), unquote(value).to_owned());
        }
        Ok(Self(settings))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// `None` without a token.
    pub fn discord(&self) -> Result<Option<Access>> {
        let Some(token) = self.get("DISCORD_TOKEN").map(unquote) else { return Ok(None) };
        let token = match token.split_once(' ') {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => token,
        };
        ensure!(
            token.bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN has spaces or stray characters in it; \
             copy it again from the Bot page of the developer portal."
        );
        let api_url = match self.get("DISCORD_API_URL").map(Url::parse) {
            None => None,
            Some(Ok(url)) if matches!(url.scheme(), "http" | "https") => Some(url),
            Some(_) => bail!("DISCORD_API_URL has to be an address that starts with http:// or https://."),
        };
        Ok(Some(Access { token: token.to_owned(), api_url }))
    }

    pub fn database_url(&self) -> Result<&str> {
        let url = self.get("DATABASE_URL").unwrap_or("sqlite://hiddenword.db");
        ensure!(
            ["sqlite:", "postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)),
            "DATABASE_URL has to start with sqlite:// or postgres://."
        );
        Ok(url)
    }

    /// `None` if `SHARD_COUNT` is not set, in which case Discord recommends the number of shards.
    pub fn sharding(&self) -> Result<Option<Sharding>> {
        let Some(count) = self.get("SHARD_COUNT") else {
            ensure!(
                self.get("SHARD_IDS").is_none(),
                "SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together."
            );
            return Ok(None);
        };
        let count = count.parse().ok().filter(|count| (1..=4096).contains(count));
        let count: u32 = count.context("SHARD_COUNT has to be a number from 1 to 4096.")?;
        let range = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
                .filter(|ids| !ids.is_empty() && *ids.end() < count)
        };
        let ranges = self.get("SHARD_IDS").map_or(Some(vec![0..=count - 1]), |ids| ids.split(',').map(range).collect());
        let ranges = ranges.with_context(|| {
            format!("SHARD_IDS has to list numbers below SHARD_COUNT ({count}), such as 0,2 or 0-3.")
        })?;
        Ok(Some(Sharding {
            ids: (0..count).filter(|id| ranges.iter().any(|range| range.contains(id))).collect(),
            count,
        }))
    }

    pub fn status_address(&self) -> Result<Option<SocketAddr>> {
        let parse = |address: &str| address.replace("localhost", "127.0.0.1").parse();
        self.get("STATUS_ADDR")
            .map(parse)
            .transpose()
            .ok()
            .context("STATUS_ADDR has to be an address and a port, such as 127.0.0.1:9090.")
    }

    pub fn words_dir(&self) -> Option<&Path> {
        self.get("WORDS_DIR").map(Path::new)
    }

    pub fn log_filter(&self) -> &str {
        self.get("RUST_LOG").unwrap_or("info")
    }
}

/// Strips the quotes from a quoted value, or a trailing ` # comment` from an unquoted one.
fn unquote(value: &str) -> &str {
    let trimmed = value.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let quoted = quotes.iter().find_map(|&(open, close)| trimmed.strip_prefix(open)?.split_once(close));
    quoted.or_else(|| value.split_once(" #")).map_or(value, |(inner, _)| inner).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token(file: &[u8]) -> Option<String> {
        Config::parse(file).unwrap().discord().unwrap().map(|access| access.token)
    }

    #[test]
    fn the_file_is_read_as_people_save_it() {
        for file in [
            "DISCORD_TOKEN=a.b-c",
            "\u{feff}DISCORD_TOKEN=a.b-c\r\n",
            "# a comment\r\r  DISCORD_TOKEN = \"a.b-c\"  # mine\r",
            "export DISCORD_TOKEN='Bot a.b-c'\n",
            "DISCORD_TOKEN=Bot a.b-c # mine\n",
            "DISCORD_TOKEN=“a.b-c”\n",
        ] {
            assert_eq!(token(file.as_bytes()).as_deref(), Some("a.b-c"), "{file:?}");
        }
        let powershell: Vec<u8> = "\u{feff}DISCORD_TOKEN=a.b-c\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(token(&powershell).as_deref(), Some("a.b-c"));
        assert_eq!(token(b"DISCORD_TOKEN= # paste it here\n"), None);
    }

    #[test]
    fn shards_are_lists_and_ranges_below_the_count() {
        let ids = |ids| {
            Config::parse(format!("SHARD_COUNT=6\nSHARD_IDS={ids}").as_bytes())
                .unwrap()
                .sharding()
                .ok()
                .map(|chosen| chosen.unwrap().ids)
        };
        assert_eq!([ids("5, 0-2,1"), ids("")], [Some(vec![0, 1, 2, 5]), Some((0..6).collect())]);
        assert_eq!(["6", "2-1", "0-4294967295", "one", "1,"].map(ids), [const { None }; 5]);
    }

    #[test]
    fn a_password_is_left_as_it_is() {
        let config = Config::parse(b"DATABASE_URL=postgres://bot:pa$word@localhost/games?sslmode=require").unwrap();
        assert_eq!(config.database_url().unwrap(), "postgres://bot:pa$word@localhost/games?sslmode=require");
    }

    #[test]
    fn a_bad_line_is_named_but_not_repeated() {
        let error = Config::parse(b"\r\nsecret.token\r\n").err().unwrap();
        assert_eq!(error.to_string(), "Line 2 of .env is not NAME=value.");
    }
}
