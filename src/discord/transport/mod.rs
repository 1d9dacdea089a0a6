//! The connections to Discord: the gateway, the REST API, their rate limits, and shards. It knows nothing of games.

mod clock;
mod download;
mod error;
mod gateway;
mod identifies;
mod metrics;
mod post;
mod rate_limits;
mod registration;
mod rest;
mod shards;
mod socket;
mod upload;

pub use download::Attachment;
pub use error::{ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, RestError};
pub use gateway::Gateway;
pub use metrics::Metrics;
pub use post::Post;
pub use registration::{Identity, identify};
pub use rest::{Access, Connection, MOST_CONNECTIONS, Rest, RetryPolicy};
pub use shards::{Sharding, Shards};
pub use upload::{FilePart, with_body};
