//! Boards, buttons, forms and refusals as Discord messages. Nothing here touches the network.

mod controls;
mod custom_id;
mod daily;
mod fallbacks;
pub mod games;
mod markup;
mod message;
pub mod race;
mod records;
mod refusals;
mod schedule;
pub mod servers;

pub use controls::{
    MOST_IN_A_MENU, button, confirmation, main_button, menu, one_row, pack_menus, start_buttons, with_play_menu,
};
pub use custom_id::{Control, CustomId};
pub use daily::shared_daily;
pub use fallbacks::{or_plainer, or_plainer_with, or_unnamed};
pub use markup::{
    channel_link, clip, code_span, link_line, mark_emoji, mention, name, relative_time, role_mention, small_print,
    utf16_len,
};
pub use message::{Audience, File, LONGEST_CONTENT, Message, emptying, fitting, fitting_in};
pub use race::{after_word, own_board, own_words, with_totals};
pub use records::leaderboard;
pub use refusals::{MissingPermissions, Refusal, RequestRefusal, only_race_is_open, refused_guess};
pub use schedule::announcement;
pub use servers::{Overview, Pings, schedule_line, settings_overview};
