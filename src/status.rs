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
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::store::{self, Store};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    pub unanswered: Counter,
    pub answer_seconds: Histogram,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    pub sessions: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            interactions: Family::default(),
            unanswered: Counter::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 12)),
            shards: Gauge::default(),
            shards_connected: Gauge::default(),
            sessions: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn count_interaction(&self, outcome: &'static str) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn is_connected(&self) -> bool {
        self.shards.get() > 0 && self.shards_connected.get() == self.shards.get()
    }

    fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("hiddenword");
        registry.register(
            "interactions",
            "Interactions by outcome: done, refused, busy or failed",
            self.interactions.clone(),
        );
        registry.register("unanswered", "Interactions whose answer did not reach Discord", self.unanswered.clone());
        registry.register(
            "answer_seconds",
            "From receiving an interaction to having answered it",
            self.answer_seconds.clone(),
        );
        registry.register("shards", "Shards that this process runs", self.shards.clone());
        registry.register("shards_connected", "Those that are connected", self.shards_connected.clone());
        registry.register("sessions", "Gateway sessions begun", self.sessions.clone());
        registry
    }
}

type Watched = State<(Arc<Metrics>, Store)>;

/// Returns once it is listening.
pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>, store: Store) -> Result<()> {
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("Cannot listen on STATUS_ADDR ({address})"))?;
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
    tokio::spawn(axum::serve(listener, routes.with_state((metrics, store))).into_future());
    Ok(())
}

async fn health(State((metrics, store)): Watched) -> impl IntoResponse {
    let database = match tokio::time::timeout(DATABASE_TIMEOUT, store.check()).await {
        Ok(Ok(())) => "ok",
        Ok(Err(store::Error::Damaged)) => "damaged; restore a backup",
        _ => "down",
    };
    let gateway = if metrics.is_connected() { "ok" } else { "down" };
    let status = if [gateway, database] == ["ok"; 2] { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway}\ndatabase: {database}\n"))
}

async fn figures(State((metrics, _)): Watched) -> Result<impl IntoResponse, StatusCode> {
    let mut text = String::new();
    encode(&mut text, &metrics.registry()).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
