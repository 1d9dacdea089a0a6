//! `DATABASE_URL` as people type it, which is often not a valid URL.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::percent_decode_str;
use reqwest::Url;

use crate::app::private_files::{create_private, keep_database_to_owner};
use crate::store::file_url;

const NOT_POSTGRES: &str = "DATABASE_URL has to look like postgres://user:password@host:5432/database. \
    If the password has a space before a #, put the whole value in quotes.";

/// Displays with no password. Not `Debug`, which would show it.
pub enum DatabaseUrl {
    Sqlite { file: PathBuf, options: Option<String> },
    Postgres(Url),
}

impl DatabaseUrl {
    pub fn parse(typed: &str) -> Result<Self> {
        match typed.split_once(':') {
            Some(("sqlite", rest)) => sqlite(rest.strip_prefix("//").unwrap_or(rest)),
            Some(("postgres" | "postgresql", rest)) if rest.starts_with("//") => {
                Ok(Self::Postgres(postgres(typed).context(NOT_POSTGRES)?))
            }
            _ => bail!("DATABASE_URL has to start with sqlite:// or postgres://."),
        }
    }

    /// The URL for the store, password included.
    pub fn expose(&self) -> String {
        match self {
            Self::Sqlite { file, options } => file_url(file, options.as_deref()),
            Self::Postgres(url) => url.to_string(),
        }
    }

    /// `None` for PostgreSQL.
    pub fn file(&self) -> Option<&Path> {
        if let Self::Sqlite { file, .. } = self { Some(file) } else { None }
    }

    /// Creates a SQLite file that is missing, so that it is never readable by others, and takes their access to any other.
    pub fn keep_private(&self) -> io::Result<()> {
        match self.file() {
            Some(file) if file.exists() => keep_database_to_owner(file),
            Some(file) => create_private(file),
            None => Ok(()),
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite { file, .. } => std::path::absolute(file).as_ref().unwrap_or(file).display().fmt(formatter),
            Self::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(formatter, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

fn sqlite(rest: &str) -> Result<DatabaseUrl> {
    let (path, options) = rest.split_once('?').map_or((rest, None), |(path, options)| (path, Some(options.to_owned())));
    let path = percent_decode_str(path).decode_utf8_lossy().into_owned();
    ensure!(!path.is_empty(), "DATABASE_URL has to name a file, as in sqlite://hiddenword.db.");
    let has_drive = matches!(path.as_bytes(), [drive, b':', b'/' | b'\\', ..] if drive.is_ascii_alphabetic());
    ensure!(cfg!(windows) || !has_drive, "DATABASE_URL names a Windows drive, which this system does not have: {path}");
    Ok(DatabaseUrl::Sqlite { file: path.into(), options })
}

/// A `#`, `/` or `?` in a password ends the URL's first part early, which leaves the real `@` stranded after it.
fn postgres(typed: &str) -> Option<Url> {
    let ends_in_place =
        |value: &str| value.split_once('@').is_some_and(|(before, after)| !before.contains('/') && after.contains('/'));
    let has_stranded_at = |url: &Url| {
        url.fragment().is_some_and(|fragment| fragment.contains('@'))
            || url
                .query_pairs()
                .any(|(name, value)| name.contains('@') || url.path().is_empty() && ends_in_place(&value))
            || url.path().split_once('@').is_some_and(|(_, after)| after.contains('/') || url.username().is_empty())
    };
    Url::parse(typed).ok().filter(|url| !has_stranded_at(url)).or_else(|| {
        let (scheme, rest) = typed.split_once("//")?;
        let (login, place) = rest.rsplit_once('@')?;
        let login = login.replace('#', "%23").replace('/', "%2F").replace('?', "%3F");
        Url::parse(&format!("{scheme}//{login}@{place}")).ok()
    })
}

#[cfg(test)]
mod tests {
    use sqlx::any::AnyConnectOptions;
    use sqlx::sqlite::SqliteConnectOptions;

    use super::*;

    #[test]
    fn a_path_reaches_sqlite_as_it_was_typed() {
        let opened = |url: String| {
            let any: AnyConnectOptions = url.parse().unwrap();
            SqliteConnectOptions::try_from(&any).unwrap().get_filename().to_owned()
        };
        for (typed, path) in [
            ("sqlite://hiddenword.db", "hiddenword.db"),
            ("sqlite:games.db?mode=rw", "games.db"),
            ("sqlite://../my games/bot #1.db", "../my games/bot #1.db"),
            ("sqlite://Spiele für alle/100%.db", "Spiele für alle/100%.db"),
            ("sqlite:////var/games.db", "//var/games.db"),
            ("sqlite:///var/lib/my%20games.db", "/var/lib/my games.db"),
        ] {
            assert_eq!(opened(DatabaseUrl::parse(typed).unwrap().expose()), Path::new(path));
        }
        for path in ["C:/data/bot.db", r"C:\My Games\bot.db"] {
            assert_eq!(opened(file_url(Path::new(path), None)), Path::new(path));
            assert_eq!(DatabaseUrl::parse(&format!("sqlite://{path}")).is_ok(), cfg!(windows));
        }
    }

    #[test]
    fn a_password_may_hold_any_sign_and_is_never_displayed() {
        for password in
            ["plain", "pa#ss", "123#abc", "12/ab", "12?ab", "a@b", "a@b#c", "a@b/c", "a@b?c=d", "a b", "p$:[]&=+%"]
        {
            let url = DatabaseUrl::parse(&format!("postgres://bot:{password}@db:6432/games?sslmode=require")).unwrap();
            assert_eq!(url.to_string(), "postgres://db:6432/games");
            let parsed = Url::parse(&url.expose()).unwrap();
            assert_eq!(percent_decode_str(parsed.password().unwrap()).decode_utf8().unwrap(), password);
            assert_eq!((parsed.username(), parsed.query()), ("bot", Some("sslmode=require")));
        }
    }

    #[test]
    fn a_valid_url_is_left_as_it_is() {
        for url in [
            "postgres://bot:pa%23ss@db/games",
            "postgres://db:5432/games?user=bot@server&password=a@b",
            "postgres://bot:secret@db?sslrootcert=/home/me@work/ca.pem",
            "postgresql:///games?host=/run/postgresql",
            "postgres://bot:secret@[::1]/our@games",
        ] {
            assert_eq!(DatabaseUrl::parse(url).unwrap().expose(), url);
        }
    }
}
