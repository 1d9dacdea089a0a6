//! An interaction in and a reply out: admission, deferral, and Discord's deadline. It knows no particular command.

mod admission;
mod reply;
mod request;
mod respond;
mod responder;

pub use reply::{Reply, Result};
pub use request::{Input, ReplyTarget, Request, server_id};
pub use respond::Interactions;
