//! Discord's REST API: the client, its limits, and each kind of request that is not an answer.

mod client;
mod clients;
mod clock;
mod download;
mod error;
mod limits;
mod messages;
mod payload;
mod registration;
mod roles;

pub use client::{Answered, Connection, MOST_CONNECTIONS, Rest, RetryPolicy, WrongToken};
pub use clients::Access;
pub use download::Attachment;
pub use error::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, MISSING_PERMISSIONS, RestError, RestResult, TOO_MANY_OLD_EDITS,
    UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_ROLE,
};
pub use limits::Pace;
pub use messages::{Editor, TOKEN_LASTS, Webhook, message_id_in};
pub use payload::{Payload, Upload};
pub use registration::{IDENTITY, Identity, identify, servers_without_manage_roles};
pub use roles::{PermissionBits, ServerRoles};
