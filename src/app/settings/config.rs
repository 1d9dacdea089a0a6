//! The host's settings, from the environment and `.env`. Each command checks only those that it uses.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use reqwest::{NoProxy, Proxy, Url};

use super::{DatabaseUrl, env_file, ignored};
use crate::discord::{Access, Sharding};

pub const TOKEN: &str = "DISCORD_TOKEN";
const TOKEN_FILE: &str = "DISCORD_TOKEN_FILE";

/// Not `Debug`: it holds the token and the database's password.
pub struct Config {
    values: HashMap<String, String>,
    has_token_in_environment: bool,
    /// About what looks like a setting but has no effect.
    pub warnings: Vec<String>,
}

impl Config {
    pub fn load() -> Result<Self> {
        let as_text = |(name, value): (OsString, OsString)| Some((name.into_string().ok()?, value.into_string().ok()?));
        let mut config = Self::parse(&env_file::read()?)?;
        config.warnings.extend(ignored::misnamed_files());
        Ok(config.with_environment(std::env::vars_os().filter_map(as_text)))
    }

    /// The environment wins over `.env`, and a blank value counts as none. `docker --env-file` and panels pass on a
    /// value's quotes and comment, so those go here too. A shell's `bot #1.db` is a name, so its `#` has to stand alone.
    fn with_environment(mut self, variables: impl IntoIterator<Item = (String, String)>) -> Self {
        let values = variables.into_iter().map(|(name, value)| (name, env_file::unquote(&value, " # ").to_owned()));
        let values = BTreeMap::from_iter(values.filter(|(_, value)| !value.is_empty()));
        self.warnings.extend(values.keys().filter_map(|name| ignored::in_environment(name)));
        self.has_token_in_environment = values.contains_key(TOKEN);
        if self.has_token_in_environment {
            self.values.remove(TOKEN_FILE);
        }
        self.values.extend(values);
        if self.get(TOKEN).and(self.get(TOKEN_FILE)).is_some() {
            self.warnings.push(format!("{TOKEN} is ignored, because {TOKEN_FILE} is set."));
        }
        self
    }

    /// The settings in a `.env` file alone.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let lines = env_file::parse(file)?;
        let warnings = lines.iter().filter_map(ignored::in_file).collect();
        let values = lines.into_iter().map(|line| (line.name, line.value)).collect();
        Ok(Self { values, has_token_in_environment: false, warnings })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// `None` without a token.
    pub fn discord(&self) -> Result<Option<Access>> {
        let Some(file) = self.get(TOKEN_FILE) else {
            return self.get(TOKEN).map(|token| self.discord_with(token)).transpose();
        };
        // The errors leave out the setting's value, which may be the token itself.
        let token =
            env_file::decode(&std::fs::read(file).context("Cannot read the file that DISCORD_TOKEN_FILE names")?);
        ensure!(!token.trim().is_empty(), "The file that DISCORD_TOKEN_FILE names is empty.");
        self.discord_with(&token).map(Some).context("Cannot use the file that DISCORD_TOKEN_FILE names")
    }

    /// Whether a token that is saved in `.env` would be the one used.
    pub fn is_token_from_env_file(&self) -> bool {
        !self.has_token_in_environment && self.get(TOKEN_FILE).is_none()
    }

    /// `token` is as it was pasted, perhaps with its name, quotes or `Bot`.
    pub fn discord_with(&self, token: &str) -> Result<Access> {
        let token = env_file::unquote(token.trim().trim_start_matches("DISCORD_TOKEN="), " #");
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
        let proxy = self.get("HTTPS_PROXY").map(Proxy::https).transpose().ok();
        let proxy = proxy.context("HTTPS_PROXY has to be an address such as http://proxy:3128.")?;
        Ok(Access { token: token.to_owned(), api_url, proxy: proxy.map(|it| it.no_proxy(NoProxy::from_env())) })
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

    /// The port on which a hosting platform expects a service to listen.
    pub fn platform_port(&self) -> Option<u16> {
        self.get("PORT")?.parse().ok()
    }

    /// `$PORT` stands for the platform's port, because a dashboard's settings pass through no shell.
    pub fn status_address(&self) -> Result<Option<SocketAddr>> {
        let port = self.get("PORT").unwrap_or_default();
        let parse = |address: &str| {
            address.replace("localhost", "127.0.0.1").replace("${PORT}", port).replace("$PORT", port).parse()
        };
        let address = self.get("STATUS_ADDR").map(parse).transpose().ok();
        address.context("STATUS_ADDR has to be an address and a port, such as 127.0.0.1:9090.")
    }

    pub fn health_socket(&self) -> Option<&Path> {
        self.get("HEALTH_SOCKET").map(Path::new)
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
    fn a_value_reads_alike_in_the_file_and_in_the_environment() {
        let in_environment = |value: &str| {
            Config::parse(b"WORDS_DIR=other").unwrap().with_environment([("WORDS_DIR".into(), value.into())])
        };
        for (value, meant) in [
            ("'my lists'", "my lists"),
            (" \"lists\"\r", "lists"),
            ("“lists” # mine", "lists"),
            ("lists # mine", "lists"),
            ("'lists #1' #mine", "lists #1"),
            ("'Ann's lists'", "Ann's lists"),
            ("'tis Ann's", "'tis Ann's"),
        ] {
            let in_file = Config::parse(format!("WORDS_DIR={value}").as_bytes()).unwrap();
            assert_eq!([in_file.words_dir(), in_environment(value).words_dir()], [Some(Path::new(meant)); 2]);
        }
        assert_eq!(in_environment("lists #1").words_dir(), Some(Path::new("lists #1")));
        assert_eq!(in_environment("''").words_dir(), Some(Path::new("other")));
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
