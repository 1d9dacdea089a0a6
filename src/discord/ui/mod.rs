//! Boards, buttons, forms and refusals as Discord messages. Nothing here touches the network.

mod controls;
mod custom_id;
mod daily;
mod fallbacks;
pub mod games;
mod markup;
pub mod menus;
mod message;
pub mod race;
mod records;
mod refusals;
mod schedule;
pub mod servers;

pub use controls::{button, confirmation, main_button, one_row, start_buttons};
pub use custom_id::{Control, CustomId};
pub use daily::shared_daily;
pub use fallbacks::{or_plainer, or_plainer_with, or_unnamed};
pub use markup::{code_span, mention, name, relative_time, role_mention, small_print};
pub use message::{Audience, File, Message, Removal};
pub use race::{after_word, own_board, own_words, with_totals};
pub use records::leaderboard;
pub use refusals::{MissingPermissions, Refusal, RequestRefusal, only_race_is_open, refused_guess};
pub use schedule::announcement;
pub use servers::{Overview, Pings, schedule_line, settings_overview};
