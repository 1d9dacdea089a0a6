//! The boards that only their player sees, with what has to be read to go round them.

use crate::discord::answer::Result;
use crate::discord::commands::context::Context;
use crate::discord::ui::games::boards;
use crate::discord::ui::{Message, after_word, own_board, relative_time, with_totals};
use crate::game::View;
use crate::ids::{Day, RaceId};
use crate::render::say;

pub async fn daily_board(cx: &Context<'_>, day: Day, view: &View) -> Message {
    let (message, locale) = (boards::private(view, cx.board_style(), cx.locale), cx.locale);
    if view.ending.is_none() || view.rows.is_empty() {
        return message;
    }
    // Left out if it cannot be read, because the move that ended the board is committed and has to be shown.
    let streak = cx.engine.store.daily_streak(cx.caller.scope, cx.caller.player, day).await;
    let streak = streak.map(|streak| say!(locale, "daily-streak", days = streak.current, best = streak.best));
    let next = match cx.caller.settings.calendar.end_of(day) {
        end if end <= cx.engine.now() => say!(locale, "daily-next-is-out"),
        end => say!(locale, "daily-next", when = relative_time(end)),
    };
    message.with_last_line(&Vec::from_iter(streak.into_iter().chain([next])).join(" "))
}

/// The furthest board that the member has reached, under a line on how the word before has `just_ended`.
pub async fn race_board(cx: &Context<'_>, race: RaceId, just_ended: Option<&View>) -> Result<Message> {
    let view = cx.engine.race_board(&cx.caller, race).await?;
    let mut board = own_board(&view, cx.board_style(), cx.locale);
    if let Some(ended) = just_ended.filter(|ended| ended.id != view.id) {
        board = after_word(board, ended, cx.locale);
    }
    let totals = if view.ending.is_some() { cx.engine.own_race_totals(&cx.caller, race).await? } else { None };
    Ok(match totals {
        Some(totals) => with_totals(board, &totals, cx.locale),
        None => board,
    })
}
