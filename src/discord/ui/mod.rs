//! Boards, buttons, forms and refusals as Discord messages. Nothing here touches the network.

mod controls;
mod custom_id;
mod fallbacks;
mod games;
mod markup;
mod message;
mod race;
mod records;
mod refusals;
mod schedule;
mod servers;

pub use controls::{
    MOST_IN_A_MENU, button, confirmation, main_button, menu, one_row, pack_menus, start_buttons, with_play_menu,
};
pub use custom_id::{Control, CustomId};
pub use fallbacks::{or_plainer, or_plainer_with, or_unnamed};
pub use games::{boards, endings, forms, reviews};
pub use markup::{clip, code_span, link_line, mention, name, relative_time, role_mention, small_print, utf16_len};
pub use message::{Audience, File, Message, emptying};
pub use race::{after_word, live_scoreboard, own_board, own_words, race_ending, shrunk_scoreboard, with_totals};
pub use records::leaderboard;
pub use refusals::{MissingPermissions, Refusal, RequestRefusal, only_race_is_open, refused_guess};
pub use schedule::{announcement, shared_daily};
pub use servers::{
    Overview, Pings, direct_settings, language_menu, language_offer, language_switched, schedule_line,
    settings_overview,
};
