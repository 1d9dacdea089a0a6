//! The database is locked, full, read-only or restarting, or a member floods the bot.

use std::process::Command;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;
use tempfile::TempDir;

use crate::command_line::{run, says};
use crate::database::{Database, connect};
use crate::stage::{Stage, free_address};
use crate::standin::eventually;

async fn after_one_guess(stage: Stage) -> Stage {
    stage.alice.challenge(json!({}), "harps").await.public("5 letters");
    stage.bob.guess("heart").await.public("**#1**");
    stage
}

async fn apologises(stage: &Stage) {
    stage.bob.guess("hello").await.private("went wrong");
    assert!(stage.log().contains("the database failed") && !stage.has_told("HARPS"));
}

async fn has_recovered(stage: &Stage) {
    stage.bob.guess("hello").await.public("**#2**");
}

#[tokio::test]
async fn a_locked_database() {
    let stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    let mut other_program = connect(&stage.database.url).await;
    let lock = other_program.begin_with("BEGIN IMMEDIATE").await.unwrap();
    apologises(&stage).await;
    lock.rollback().await.unwrap();
    has_recovered(&stage).await;
}

/// A limit on the size of the bot's files stands in for a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut stage = Stage::empty(Database::sqlite()).await;
    // Otherwise the limit would end the process, which a full disk does not.
    stage.wrapper = &["/bin/sh", "-c", r#"trap "" XFSZ; exec "$0" "$@""#];
    let stage = after_one_guess(stage.started().await).await;
    let limit = |current| {
        prlimit(stage.bot.as_ref().map(crate::hosting::pid), Resource::Fsize, Rlimit { current, maximum: None })
            .unwrap()
    };
    limit(Some(std::fs::metadata(format!("{}-wal", &stage.database.url["sqlite://".len()..])).unwrap().len()));
    apologises(&stage).await;
    limit(None);
    has_recovered(&stage).await;
}

#[tokio::test]
async fn a_read_only_database_is_refused_at_the_start_and_loses_nothing() {
    let mut stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    stage.kill().await;
    says(
        run(stage.command(&[]).env("DATABASE_URL", format!("{}?mode=ro", stage.database.url)), b"").await,
        false,
        &["readonly"],
    );
    has_recovered(&stage.started().await).await;
}

#[tokio::test]
async fn one_member_flooding_gets_busy_while_others_play() {
    let stage = after_one_guess(Stage::empty(Database::sqlite()).await.started().await).await;
    // The lock makes the flood pile up, however fast the machine.
    let mut other_program = connect(&stage.database.url).await;
    let lock = other_program.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let start = |_| stage.alice.in_channel(1).command("hangman", json!({}));
    let flood: Vec<_> = (0..120).map(start).collect();
    flood.iter().for_each(|command| command.send());
    eventually(async || flood.iter().filter(|command| command.was_answered()).count() >= 120 - 64).await;
    stage.bob.slash("board", json!({})).await.public("H _ _ _ _");
    lock.rollback().await.unwrap();
    has_recovered(&stage).await;
    let answers = join_all(flood.into_iter().map(|command| command.shown())).await;
    let busy = answers
        .into_iter()
        .filter(|answer| answer.content().contains("busy"))
        .map(|answer| answer.private("try again"));
    assert_eq!(busy.count(), 120 - 64);
}

/// A server of this test's own, which takes only TLS connections.
struct Postgres(TempDir);

impl Postgres {
    const SET_UP: &str = r#"
        key="-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        openssl req -x509 $key -subj /CN=ca -keyout ca.key -out ca.crt
        $TEST_POSTGRES_BIN/initdb --auth trust --username bot --encoding UTF8 --no-locale --no-sync data
        openssl req -x509 $key -subj /CN=localhost -CA ca.crt -CAkey ca.key \
            -keyout data/server.key -out data/server.crt \
            -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE
        echo "hostssl all all 127.0.0.1/32 trust" > data/pg_hba.conf"#;

    /// PostgreSQL will not run as root.
    fn shell(&self, script: &str) {
        let user: &[&str] =
            if rustix::process::geteuid().is_root() { &["runuser", "-u", "postgres", "--"] } else { &["env"] };
        let output =
            Command::new(user[0]).args(&user[1..]).args(["sh", "-ec", script]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success() || std::thread::panicking(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn control(&self, action: &str) {
        self.shell(&format!("$TEST_POSTGRES_BIN/pg_ctl --silent --wait -D data -l log {action}"));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop -m immediate");
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_BIN and openssl"]
async fn postgresql_over_tls_restarting_crashing_and_turning_read_only() {
    let (server, address) = (Postgres(TempDir::new().unwrap()), free_address());
    if rustix::process::geteuid().is_root() {
        assert!(Command::new("chown").arg("postgres").arg(server.0.path()).status().unwrap().success());
    }
    server.shell(Postgres::SET_UP);
    let start =
        format!("start -o '-p {} -k . -c listen_addresses=127.0.0.1 -c ssl=on'", &address["127.0.0.1:".len()..]);
    server.control(&start);
    let mut database = Database::sqlite();
    database.url = format!(
        "postgres://bot@{address}/postgres?sslmode=verify-full&sslrootcert={}/ca.crt",
        server.0.path().display()
    );
    let stage = after_one_guess(Stage::empty(database).await.started().await).await;

    server.control("stop -m immediate");
    apologises(&stage).await;
    server.control(&start);
    has_recovered(&stage).await;
    server.control("restart -m fast");
    stage.bob.guess("howdy").await.public("**#3**");

    let mut admin = connect(&stage.database.url).await;
    let read_only = "ALTER DATABASE postgres SET default_transaction_read_only = on;
        SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE usename = 'bot' AND datname = 'postgres' AND pid <> pg_backend_pid()";
    for statement in read_only.split(';') {
        sqlx::raw_sql(statement).execute(&mut admin).await.unwrap();
    }
    stage.bob.guess("those").await.private("went wrong");
    sqlx::raw_sql("ALTER DATABASE postgres RESET default_transaction_read_only").execute(&mut admin).await.unwrap();
    stage.bob.guess("those").await.public("**#4**");
}
