//! Boards, buttons, forms and refusals as Discord messages. Nothing here touches the network.

mod controls;
mod custom_id;
mod daily;
mod fallbacks;
mod form;
mod games;
mod help;
mod markup;
mod message;
pub mod packs;
mod race;
mod records;
mod refusals;
mod schedule;
pub mod servers;

pub use controls::{
    MOST_IN_A_MENU, button, confirmation, daily_invitation, main_button, menu, menu_of, one_row, pack_label,
    pack_menus, page_buttons, play_buttons, play_daily_button, start_buttons, value_option, with_play_menu,
};
pub use custom_id::{Control, CustomId, HelpPage, PackControl, PanelControl, SetUpUndo};
pub use daily::{card, daily_board, shared_daily, with_standing};
pub use fallbacks::{or_as_text, or_plainer, or_plainer_with, or_unnamed};
pub use form::{Form, LONGEST_FORM_TEXT, LONGEST_LABEL, text_field};
pub use games::{boards, endings, forms, reviews};
pub use help::{greeting, help_page, how_to_play};
pub use markup::{
    channel_link, clip, code_span, link_line, mark_emoji, mention, name, relative_time, role_mention, small_print,
    utf16_len,
};
pub use message::{Audience, File, LARGEST_FILE, Message, emptying, fitting, fitting_in};
pub use race::{
    after_word, live_scoreboard, most_missed, own_board, own_words, race_ending, shrunk_scoreboard, with_totals,
};
pub use records::leaderboard;
pub use refusals::{MissingPermissions, Refusal, RequestRefusal, only_race_is_open, refused_guess, refused_play};
pub use schedule::announcement;
pub use servers::{
    CHANNELS_TO_POST_IN, Note, Overview, Pings, language_notice, language_offer, language_switched, schedule_line,
};
