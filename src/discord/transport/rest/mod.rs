//! Discord's REST API: the client, its limits, and each kind of request that is not an answer.

mod client;
mod clock;
mod download;
mod edit;
mod error;
mod limits;
mod pace;
mod permissions;
mod post;
mod registration;
mod roles;

pub use client::{Access, Connection, FilePart, MOST_CONNECTIONS, Rest, RetryPolicy, WRONG_TOKEN, with_body};
pub use download::Attachment;
pub use edit::{Editor, TOKEN_LASTS, Webhook};
pub use error::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, MISSING_PERMISSIONS, RestError, UNKNOWN_MEMBER, UNKNOWN_MESSAGE,
    UNKNOWN_ROLE,
};
pub use pace::Pace;
pub use permissions::PermissionBits;
pub use post::{Post, message_id_in};
pub use registration::{Identity, identify, servers_without_manage_roles};
pub use roles::ServerRoles;
