//! Admits an interaction, runs its handler and answers within Discord's deadline. Nothing here depends on a command.

mod admission;
mod reply;
mod request;
mod respond;
mod responder;

pub use reply::{Reply, Result};
pub use request::{Input, ReplyTarget, Request, server_id};
pub use respond::Interactions;
