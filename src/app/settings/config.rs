//! The host's settings, from the environment and `.env`. Each command checks only those that it uses.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use super::{DatabaseUrl, env_file, ignored};
use crate::discord::{Access, Sharding};

pub const TOKEN: &str = "DISCORD_TOKEN";

/// Not `Debug`: it holds the token and the database's password.
pub struct Config {
    values: HashMap<String, String>,
    /// About what looks like a setting but has no effect.
    pub warnings: Vec<String>,
}

impl Config {
    /// The environment wins over `.env`, and a blank value counts as none.
    pub fn load() -> Result<Self> {
        let mut config = Self::parse(&env_file::read()?)?;
        config.warnings.extend(ignored::misnamed_files());
        for (name, value) in std::env::vars_os() {
            if let (Ok(name), Ok(value)) = (name.into_string(), value.into_string())
                && !value.trim().is_empty()
            {
                config.warnings.extend(ignored::in_environment(&name));
                config.values.insert(name, value);
            }
        }
        Ok(config)
    }

    /// The settings in a `.env` file alone.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let lines = env_file::parse(file)?;
        let warnings = lines.iter().filter_map(ignored::in_file).collect();
        Ok(Self { values: lines.into_iter().map(|line| (line.name, line.value)).collect(), warnings })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// `None` without a token.
    pub fn discord(&self) -> Result<Option<Access>> {
        self.get(TOKEN).map(|token| self.discord_with(token)).transpose()
    }

    pub fn discord_with(&self, token: &str) -> Result<Access> {
        let token = env_file::unquote(token);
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
        Ok(Access { token: token.to_owned(), api_url })
    }

    pub fn database_url(&self) -> Result<DatabaseUrl> {
        DatabaseUrl::parse(self.get("DATABASE_URL").unwrap_or("sqlite://hiddenword.db"))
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
        let ids = (0..count).filter(|id| ranges.iter().any(|range| range.contains(id))).collect();
        Ok(Some(Sharding { ids, count }))
    }

    pub fn status_address(&self) -> Result<Option<SocketAddr>> {
        let parse = |address: &str| address.replace("localhost", "127.0.0.1").parse();
        let address = self.get("STATUS_ADDR").map(parse).transpose().ok();
        address.context("STATUS_ADDR has to be an address and a port, such as 127.0.0.1:9090.")
    }

    pub fn words_dir(&self) -> Option<&Path> {
        self.get("WORDS_DIR").map(Path::new)
    }

    pub fn log_filter(&self) -> &str {
        self.get("RUST_LOG").unwrap_or("info")
    }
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
        assert_eq!(config.database_url().unwrap().expose(), "postgres://bot:pa$word@localhost/games?sslmode=require");
    }

    #[test]
    fn a_bad_line_is_named_but_not_repeated() {
        let error = Config::parse(b"\r\nsecret.token\r\n").err().unwrap();
        assert_eq!(error.to_string(), "Line 2 of .env is not NAME=value.");
    }
}
