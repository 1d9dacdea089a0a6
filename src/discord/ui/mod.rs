//! Boards, buttons, forms and refusals as Discord messages. Nothing here touches the network.

pub mod announcements;
pub mod boards;
pub mod controls;
mod custom_id;
pub mod daily;
mod endings;
pub mod forms;
pub mod languages;
pub mod leaderboard;
mod markup;
pub mod menus;
mod message;
pub mod race;
mod refusals;
pub mod reviews;
pub mod scoreboard;
pub mod settings;

pub use custom_id::CustomId;
pub use markup::{code_span, mention, name, relative_time, role_mention, small_print};
pub use message::{Audience, File, Message, Removal};
pub use refusals::{MissingPermissions, OnlyRaceIsOpen, Refusal, RefusedGuess, RequestRefusal};
pub use settings::Pings;
