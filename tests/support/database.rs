//! An empty database for one test: a SQLite file, or one on the PostgreSQL server that `TEST_POSTGRES_URL` names.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    _folder: TempDir,
}

impl Database {
    pub async fn new() -> Self {
        match std::env::var("TEST_POSTGRES_URL") {
            Ok(server) => Self::postgres(&server).await,
            Err(_) => Self::sqlite(),
        }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}/games.db", folder.path().display()), _folder: folder }
    }

    pub async fn postgres(server: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let name = folder.path().file_name().unwrap().to_string_lossy().replace('.', "hiddenword_").to_lowercase();
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        sqlx::raw_sql(create).execute(&mut connect(&format!("{server}/postgres")).await).await.unwrap();
        Self { url: format!("{server}/{name}"), _folder: folder }
    }

    pub async fn execute(&self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements.to_owned())).execute(&mut connect(&self.url).await).await.unwrap();
    }

    /// Counts rows. `rows` is the SQL after `FROM`, such as `results WHERE won = 1`.
    pub async fn count(&self, rows: &str) -> i64 {
        let query = AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}"));
        sqlx::query_scalar(query).fetch_one(&mut connect(&self.url).await).await.unwrap()
    }
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}
