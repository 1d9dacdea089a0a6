//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use tokio::net::TcpListener;

use crate::discord::Metrics;
use crate::store::{self, Store};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

type RouteState = State<(Arc<Metrics>, Store)>;

/// Starts the HTTP server in the background, and returns once it is listening.
pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>, store: Store) -> Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("Cannot listen on STATUS_ADDR ({address})"))?;
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
    tokio::spawn(axum::serve(listener, routes.with_state((metrics, store))).into_future());
    Ok(())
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
