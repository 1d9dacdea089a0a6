//! `/healthz` and `/metrics`, and `hiddenword health`, which asks for the first.

use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anstream::println;
use anyhow::{Context, Result, anyhow, bail};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use reqwest::Client;
use tokio::net::TcpListener;

use super::settings::Config;
use crate::discord::Metrics;
use crate::store::{self, Store};
use crate::words::tidy;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

type RouteState = State<(Arc<Metrics>, Store)>;

/// Starts the HTTP server in the background, wherever the host has asked for it, and returns once it is listening.
#[cfg_attr(not(unix), expect(unused_variables))]
pub async fn serve(
    address: Option<SocketAddr>,
    socket: Option<&Path>,
    metrics: Arc<Metrics>,
    store: Store,
) -> Result<()> {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
    let routes = routes.with_state((metrics, store));
    if let Some(address) = address {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("Cannot listen on STATUS_ADDR ({address})"))?;
        tokio::spawn(axum::serve(listener, routes.clone()).into_future());
    }
    #[cfg(unix)]
    if let Some(socket) = socket {
        use std::os::unix::fs::FileTypeExt;

        // The last run leaves its socket behind.
        if socket.metadata().is_ok_and(|metadata| metadata.file_type().is_socket()) {
            let _ = std::fs::remove_file(socket);
        }
        // The image sets this, so a platform that has no place for it must not stop the bot.
        match tokio::net::UnixListener::bind(socket) {
            Ok(listener) => drop(tokio::spawn(axum::serve(listener, routes).into_future())),
            Err(error) => tracing::warn!("cannot listen on HEALTH_SOCKET, so `hiddenword health` will fail: {error}"),
        }
    }
    Ok(())
}

/// `hiddenword health`, for a container that has no other program to ask with.
pub async fn ask_health(config: &Config) -> Result<ExitCode> {
    let client = Client::builder().no_proxy().timeout(DATABASE_TIMEOUT * 2);
    let (client, host) = match (config.health_socket(), config.status_address()?) {
        #[cfg(unix)]
        (Some(socket), _) => (client.unix_socket(socket), "localhost".to_owned()),
        (_, Some(address)) if address.ip().is_unspecified() => (client, format!("localhost:{}", address.port())),
        (_, Some(address)) => (client, address.to_string()),
        (_, None) => bail!("Set STATUS_ADDR or HEALTH_SOCKET, for the bot and for this command."),
    };
    let answer = client.build()?.get(format!("http://{host}/healthz")).send().await;
    let answer = answer.map_err(|_| anyhow!("The bot is not running, or does not answer."))?;
    let code = if answer.status().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    answer.text().await?.lines().for_each(|line| println!("{}", tidy(line)));
    Ok(code)
}

async fn health(State((metrics, store)): RouteState) -> impl IntoResponse {
    let database = match tokio::time::timeout(DATABASE_TIMEOUT, store.check()).await {
        Ok(Ok(())) => "ok",
        Ok(Err(store::Error::Damaged)) => "damaged; restore a backup",
        _ => "down",
    };
    let gateway = if metrics.is_connected() { "ok" } else { "down" };
    let status = if [gateway, database] == ["ok"; 2] { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway}\ndatabase: {database}\n"))
}

async fn figures(State((metrics, _)): RouteState) -> Result<impl IntoResponse, StatusCode> {
    let mut text = String::new();
    encode(&mut text, &metrics.registry()).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
