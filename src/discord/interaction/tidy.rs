//! Leaves the newest board showing in a channel, and no other, once a board has been sent as an answer.
//!
//! All of this is best effort. Nothing here holds a lock while it waits, so whoever writes to a message checks
//! afterwards whether play has moved on, and mends the message if so. The last write to land is then the right one.

use std::convert::identity;

use futures_util::future::join_all;
use reqwest::Method;
use serde::Serialize;
use tracing::{debug, warn};

use super::fallbacks::or_plainer;
use super::live_boards::LiveBoards;
use super::reply::{Board, BoardReply, LiveBoard, Placement};
use super::request::ReplyTarget;
use super::responder::{Delivery, send_follow_up};
use crate::discord::transport::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, FilePart, Rest, RestError, RetryPolicy, Webhook, message_id_in,
};
use crate::discord::ui::{Audience, Message, Removal, boards};
use crate::engine::{Caller, NONCE_LASTS};
use crate::game::{Outcome, View};
use crate::ids::{GameId, MessageId};
use crate::server::PostedBoard;

/// Seconds of retries for asking an answer's id.
const TIME_TO_ASK: u64 = 10;

struct Tidier<'a> {
    boards: &'a LiveBoards,
    rest: &'a Rest,
    target: &'a ReplyTarget,
    caller: &'a Caller,
    board: Board,
}

pub async fn after_answer(
    boards: &LiveBoards,
    rest: &Rest,
    target: &ReplyTarget,
    caller: &Caller,
    reply: BoardReply,
    delivery: Result<Delivery, RestError>,
) {
    if delivery.as_ref().is_err_and(|error| error.code() == Some(ALREADY_ACKNOWLEDGED)) {
        // The process that answered also tidies, so what this one remembers is out of date.
        return boards.forget(caller.channel);
    }
    let (BoardReply { board, message, placement }, delivery) = (reply, delivery.ok());
    let tidier = Tidier { boards, rest, target, caller, board };
    let (meant, displaced) = match placement {
        Placement::NewMessage => (None, None),
        Placement::Tapped { live, displaced } => (Some(live), displaced),
        Placement::Elsewhere { live, .. } => (Some(live), None),
    };
    let (meant_message, mut may_reach_meant) = (meant.as_ref().map(|meant| meant.posted.message), false);
    let shown = match (delivery, meant) {
        (Some(Delivery::Original(Some(id))), _) => Some(tidier.posted_as(id, Some(target.webhook(None)))),
        (Some(Delivery::Original(None)), _) => tidier.ask_for_original().await,
        (Some(Delivery::FollowUp(id)), _) => Some(tidier.posted_as(id, Some(target.webhook(Some(id))))),
        (Some(Delivery::InPlace), meant) => {
            meant.map(|meant| LiveBoard { webhook: Some(target.webhook(None)), ..meant })
        }
        // The answer was a private receipt, or it was lost.
        (Some(Delivery::Other) | None, Some(meant)) => match tidier.redraw(&meant, &message).await {
            Ok(()) => Some(meant),
            Err(error) => {
                may_reach_meant = error.is_temporary();
                if delivery.is_some() { tidier.follow_up(&message).await } else { tidier.post_ending(&message).await }
            }
        },
        (Some(Delivery::Other), None) => None,
        (None, None) => tidier.post_ending(&message).await,
    };
    drop(message);
    let Some(shown) = shown else { return };
    boards.load(caller.channel).await;
    // A message that Discord has just refused to change is left alone, because refusals count towards a ban.
    let previous = boards.offer(caller.channel, shown.clone());
    let previous = previous.filter(|old| may_reach_meant || Some(old.posted.message) != meant_message);
    let saved = boards.engine.save_posted_board(caller, shown.posted);
    let written = [Some(shown), displaced, previous].into_iter().flatten();
    let (saved, _) = tokio::join!(saved, join_all(written.map(|board| tidier.settle(board))));
    if let Err(failure) = saved {
        debug!("cannot record the board in channel {}: {failure:#}", caller.channel.0);
    }
}

impl Tidier<'_> {
    fn posted_as(&self, message: MessageId, webhook: Option<Webhook>) -> LiveBoard {
        let Board { view, lines, .. } = &self.board;
        LiveBoard { posted: PostedBoard { progress: view.progress(), message, lines: *lines }, webhook }
    }

    async fn ask_for_original(&self) -> Option<LiveBoard> {
        let (webhook, policy) = (self.target.webhook(None), RetryPolicy::repeatable_for(TIME_TO_ASK));
        let answer = self.rest.connection().await.call(Method::GET, &webhook.path, policy, identity).await.ok()?;
        Some(self.posted_as(message_id_in(&answer)?, Some(webhook)))
    }

    async fn follow_up(&self, message: &Message) -> Option<LiveBoard> {
        let connection = &self.rest.connection().await;
        let answer = or_plainer(message, self.board.locale, |message| async move {
            send_follow_up(connection, self.target, message.body(Audience::Usual), message.file_part()).await
        })
        .await;
        let id = message_id_in(&answer.inspect_err(|error| self.warn_unshown(error)).ok()?)?;
        Some(self.posted_as(id, Some(self.target.webhook(Some(id)))))
    }

    /// Posts an ending whose answer failed, because no later move would show it.
    async fn post_ending(&self, message: &Message) -> Option<LiveBoard> {
        let channel = self.target.channel_to_post_in.filter(|_| self.board.view.ending.is_some())?;
        let policy = RetryPolicy::repeatable_for(NONCE_LASTS.unsigned_abs().as_secs());
        let posted = or_plainer(message, self.board.locale, |message| async move {
            self.rest.post(message.to_post(channel, self.target.id.to_string()), policy).await
        })
        .await;
        Some(self.posted_as(posted.inspect_err(|error| self.warn_unshown(error)).ok()??, None))
    }

    fn warn_unshown(&self, error: &RestError) {
        warn!("a board could not be shown in channel {}: {error}", self.caller.channel.0);
    }

    /// Edits the message that has `shown` until it is the newest board, or has been retired because another one is.
    async fn settle(&self, mut shown: LiveBoard) -> Option<()> {
        let mut is_retired = false;
        loop {
            let live = self.boards.get(self.caller.channel)?;
            let is_live = live.posted.message == shown.posted.message;
            if !is_live && !is_retired {
                self.retire(&shown, live.posted.progress.game).await?;
            } else if is_live && (is_retired || live.posted.is_newer_than(&shown.posted)) {
                shown = self.bring_up_to_date(live).await?;
            } else {
                return Some(());
            }
            is_retired = !is_live;
        }
    }

    async fn bring_up_to_date(&self, mut live: LiveBoard) -> Option<LiveBoard> {
        let PostedBoard { progress, lines, message } = live.posted;
        let view = self.view_or_take_down(&live).await.filter(|view| view.progress() >= progress)?;
        let lines = boards::lines_after_update(&view, lines.first_guess);
        live.posted = PostedBoard { progress: view.progress(), lines, message };
        self.redraw(&live, &boards::updated(&view, lines, self.board.style, self.board.locale)).await.ok()?;
        Some(live)
    }

    /// Shrinks a board that is no longer the live one. An earlier game's ending loses only its controls.
    async fn retire(&self, old: &LiveBoard, live_game: GameId) -> Option<()> {
        let (PostedBoard { progress, lines, .. }, Board { view, locale, .. }) = (old.posted, &self.board);
        let message = match (progress.game == live_game, progress.has_ended) {
            (true, has_ended) => boards::shrunk(view, lines, has_ended, *locale),
            (false, true) => return self.edit(old, Removal::controls(), None).await.ok(),
            // This may be the only message left to say how that game ended. An expired game's word is shown only if
            // the new game's opening shows it too, because the two words may be the same.
            (false, false) => {
                let ended = self.view_or_take_down(old).await?;
                let has_expired = ended.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Expired);
                boards::shrunk(&ended, lines, !has_expired || view.expired.is_some(), *locale)
            }
        };
        match self.edit(old, message.body(Audience::Usual), None).await {
            Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {
                self.edit(old, Removal::controls_and_file(), None).await.ok()
            }
            result => result.ok(),
        }
    }

    /// The game that `board` shows, as it stands now. If it has been cancelled, takes the board down instead.
    async fn view_or_take_down(&self, board: &LiveBoard) -> Option<View> {
        let view = self.boards.engine.view_of(board.posted.progress.game).await;
        let view = view.inspect_err(|failure| debug!("cannot load a board: {failure:#}")).ok()?;
        if view.is_none() {
            self.redraw(board, &boards::cancelled(self.board.locale)).await.ok()?;
        }
        view
    }

    async fn redraw(&self, board: &LiveBoard, message: &Message) -> Result<(), RestError> {
        or_plainer(message, self.board.locale, |message| async move {
            self.edit(board, message.body(Audience::Usual), message.file_part()).await
        })
        .await
    }

    async fn edit(&self, board: &LiveBoard, body: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let (channel, message) = (self.caller.channel, board.posted.message);
        let edited = self.boards.editor.edit((channel, message), board.webhook.as_ref(), body, file).await;
        edited.inspect_err(|error| debug!("cannot edit message {} in channel {}: {error}", message.0, channel.0))
    }
}
