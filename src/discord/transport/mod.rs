//! The connections to Discord. It knows nothing of games.

mod gateway;
mod metrics;
mod rest;

pub use gateway::{Event, Gateway, Interaction, InteractionData, Sharding, Shards, TappedMessage, reach_gateway};
pub use metrics::Metrics;
pub use rest::{
    ALREADY_ACKNOWLEDGED, Access, Attachment, BLOCKED_BY_AUTOMOD, Connection, Editor, FilePart, Identity,
    MISSING_PERMISSIONS, MOST_CONNECTIONS, Pace, Post, Rest, RestError, RetryPolicy, ServerRoles, TOKEN_LASTS,
    UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_ROLE, Webhook, identify, message_id_in, servers_without_manage_roles,
    with_body,
};
