//! PostgreSQL crashes, restarts and turns read-only.

use std::process::Command;

use tempfile::TempDir;

use crate::database::{Database, connect};
use crate::outages::{after_one_guess, apologises, has_recovered};
use crate::stage::{Stage, free_address};
use crate::standin::expected::{move_number, said};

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
    stage.bob.guess("howdy").await.public(move_number(3));

    let mut admin = connect(&stage.database.url).await;
    let read_only = "ALTER DATABASE postgres SET default_transaction_read_only = on;
        SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE usename = 'bot' AND datname = 'postgres' AND pid <> pg_backend_pid()";
    for statement in read_only.split(';') {
        sqlx::raw_sql(statement).execute(&mut admin).await.unwrap();
    }
    stage.bob.guess("those").await.private(said!("answer-failed"));
    sqlx::raw_sql("ALTER DATABASE postgres RESET default_transaction_read_only").execute(&mut admin).await.unwrap();
    stage.bob.guess("those").await.public(move_number(4));
}
