//! The gateway, on which Discord sends events.
//!
//! serenity's own client is not used. It reads an ended stream as "no event" and never yields, which stops the whole
//! async thread. It also never retries a silent handshake, and ignores `resume_gateway_url` and `max_concurrency`.

mod frame;
mod identifies;
mod interaction;
mod reconnect;
mod session;
mod shards;
mod socket;

pub use frame::{AvailableServer, Event};
pub use interaction::{Interaction, InteractionData, TappedMessage};
pub use reconnect::{Gateway, reach_gateway};
pub use shards::{Sharding, Shards};
