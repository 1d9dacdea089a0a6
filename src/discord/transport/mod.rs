//! The connections to Discord. It knows nothing of games.

mod gateway;
mod metrics;
mod rest;

pub use gateway::{
    AvailableServer, Event, Gateway, Interaction, InteractionData, Sharding, Shards, TappedMessage, reach_gateway,
};
pub use metrics::Metrics;
pub use rest::{
    ALREADY_ACKNOWLEDGED, Access, Answered, Attachment, BLOCKED_BY_AUTOMOD, Connection, Editor, IDENTITY, Identity,
    MISSING_PERMISSIONS, MOST_CONNECTIONS, Pace, Payload, PermissionBits, Rest, RestError, RestResult, RetryPolicy,
    ServerRoles, TOKEN_LASTS, TOO_MANY_OLD_EDITS, UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_ROLE, Upload, Webhook,
    WrongToken, identify, message_id_in, servers_without_manage_roles,
};
