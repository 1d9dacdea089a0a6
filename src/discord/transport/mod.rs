//! The connections to Discord: the gateway, the REST API, their rate limits, and shards. It knows nothing of games.

mod clock;
mod download;
mod edit;
mod error;
mod frame;
mod gateway;
mod identifies;
mod interaction;
mod metrics;
mod pace;
mod permissions;
mod post;
mod rate_limits;
mod registration;
mod rest;
mod roles;
mod shards;
mod socket;
mod upload;

pub use download::Attachment;
pub use edit::{Editor, TOKEN_LASTS, Webhook};
pub use error::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, MISSING_PERMISSIONS, RestError, UNKNOWN_MEMBER, UNKNOWN_MESSAGE,
    UNKNOWN_ROLE,
};
pub use frame::Event;
pub use gateway::{Gateway, reach_gateway};
pub use interaction::{Interaction, InteractionData, TappedMessage};
pub use metrics::Metrics;
pub use pace::Pace;
pub use post::{Post, message_id_in};
pub use registration::{Identity, identify, servers_without_manage_roles};
pub use rest::{Access, Connection, MOST_CONNECTIONS, Rest, RetryPolicy};
pub use roles::ServerRoles;
pub use shards::{Sharding, Shards};
pub use upload::{FilePart, with_body};
