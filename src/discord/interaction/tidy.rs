//! Leaves the newest board showing in a channel, and no other, once a board has been sent as an answer.
//!
//! All of this is best effort. Nothing here holds a lock while it waits, so whoever writes to a message checks
//! afterwards whether play has moved on, and mends the message if so. The last write to land is then the right one.

use std::convert::identity;

use reqwest::Method;
use serde::Serialize;
use tracing::{debug, warn};

use super::live_boards::LiveBoards;
use super::reply::{Board, BoardReply, LiveBoard, Placement};
use super::request::ReplyTarget;
use super::responder::Delivery;
use crate::discord::transport::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, FilePart, Rest, RestError, RetryPolicy, Webhook, message_id_in, with_body,
};
use crate::discord::ui::{Audience, Message, Removal, boards};
use crate::engine::{Caller, NONCE_LASTS};
use crate::game::View;
use crate::ids::{GameId, MessageId};
use crate::server::PostedBoard;

/// Seconds of retries for a follow-up, or for asking an answer's id.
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
    let retire_others = async {
        for old in displaced.into_iter().chain(previous) {
            tidier.retire(&old, tidier.board.view.id).await;
        }
    };
    let (saved, ..) =
        tokio::join!(boards.engine.save_posted_board(caller, shown.posted), retire_others, tidier.catch_up(shown));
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
        let (path, body) = (self.target.follow_up_path(), message.body(Audience::Usual));
        let policy = RetryPolicy { is_repeatable: false, ..RetryPolicy::repeatable_for(TIME_TO_ASK) };
        let connection = self.rest.connection().await;
        let answer =
            connection.call(Method::POST, &path, policy, |request| with_body(request, &body, message.file_part()));
        let id = message_id_in(&answer.await.inspect_err(|error| self.warn_unshown(error)).ok()?)?;
        Some(self.posted_as(id, Some(self.target.webhook(Some(id)))))
    }

    /// Posts an ending whose answer failed, because no later move would show it.
    async fn post_ending(&self, message: &Message) -> Option<LiveBoard> {
        let channel = self.target.channel_to_post_in.filter(|_| self.board.view.ending.is_some())?;
        let (nonce, policy) =
            (self.target.id.to_string(), RetryPolicy::repeatable_for(NONCE_LASTS.unsigned_abs().as_secs()));
        let mut posted = self.rest.post(message.to_post(channel, nonce.clone()), policy).await;
        // Unlike an answer, a post needs Attach Files for its picture.
        if let Some(plainer) = posted.as_ref().err().and_then(|error| message.plainer(error, self.board.locale)) {
            posted = self.rest.post(plainer.to_post(channel, nonce), policy).await;
        }
        Some(self.posted_as(posted.inspect_err(|error| self.warn_unshown(error)).ok()??, None))
    }

    fn warn_unshown(&self, error: &RestError) {
        warn!("a board could not be shown in channel {}: {error}", self.caller.channel.0);
    }

    /// Mends `shown` if another answer has crossed the one that wrote it.
    async fn catch_up(&self, mut shown: LiveBoard) -> Option<()> {
        loop {
            let live = self.boards.get(self.caller.channel)?.posted;
            if live.message != shown.posted.message {
                return self.retire(&shown, live.progress.game).await;
            }
            if !live.is_newer_than(&shown.posted) {
                return Some(());
            }
            let view = self.view_of(live.progress.game).await.filter(|view| view.progress() >= live.progress)?;
            let lines = boards::lines_after_update(&view, live.lines.first_guess);
            shown.posted = PostedBoard { progress: view.progress(), lines, ..live };
            self.redraw(&shown, &boards::updated(&view, lines, self.board.style, self.board.locale)).await.ok()?;
        }
    }

    /// Shrinks a board that is no longer the live one. An earlier game's ending loses only its controls.
    async fn retire(&self, old: &LiveBoard, live_game: GameId) -> Option<()> {
        let PostedBoard { progress, lines, .. } = old.posted;
        if progress.has_ended && progress.game != live_game {
            return self.edit(old, Removal::controls(), None).await.ok();
        }
        let shrunk = |view: &View| boards::shrunk(view, lines, progress.has_ended, self.board.locale);
        let message = match progress.game == self.board.view.id {
            true => shrunk(&self.board.view),
            false => shrunk(&self.view_of(progress.game).await?),
        };
        match self.edit(old, message.body(Audience::Usual), None).await {
            Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {
                self.edit(old, Removal::controls_and_file(), None).await.ok()
            }
            result => result.ok(),
        }
    }

    async fn view_of(&self, game: GameId) -> Option<View> {
        self.boards.engine.view_of(game).await.inspect_err(|failure| debug!("cannot load a board: {failure:#}")).ok()?
    }

    async fn redraw(&self, board: &LiveBoard, message: &Message) -> Result<(), RestError> {
        let Err(error) = self.edit(board, message.body(Audience::Usual), message.file_part()).await else {
            return Ok(());
        };
        let plainer = message.plainer(&error, self.board.locale).ok_or(error)?;
        self.edit(board, plainer.body(Audience::Usual), None).await
    }

    async fn edit(&self, board: &LiveBoard, body: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let (channel, message) = (self.caller.channel, board.posted.message);
        let edited = self.boards.editor.edit((channel, message), board.webhook.as_ref(), body, file).await;
        edited.inspect_err(|error| debug!("cannot edit message {} in channel {}: {error}", message.0, channel.0))
    }
}
