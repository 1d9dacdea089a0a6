//! The counts and timings that `/metrics` shows.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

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
        let (interactions, unanswered, shards, shards_connected, sessions) = Default::default();
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 12));
        Self { interactions, unanswered, answer_seconds, shards, shards_connected, sessions }
    }
}

impl Metrics {
    pub fn count_interaction(&self, outcome: &'static str) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn is_connected(&self) -> bool {
        self.shards.get() > 0 && self.shards_connected.get() == self.shards.get()
    }

    pub fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("hiddenword");
        let help = "Interactions by outcome: done, refused, busy or failed";
        registry.register("interactions", help, self.interactions.clone());
        registry.register("unanswered", "Interactions whose answer did not reach Discord", self.unanswered.clone());
        let help = "From receiving an interaction to having answered it";
        registry.register("answer_seconds", help, self.answer_seconds.clone());
        registry.register("shards", "Shards that this process runs", self.shards.clone());
        registry.register("shards_connected", "Those that are connected", self.shards_connected.clone());
        registry.register("sessions", "Gateway sessions begun", self.sessions.clone());
        registry
    }
}
