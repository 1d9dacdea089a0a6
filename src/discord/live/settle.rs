//! Leaves the newest board showing in a channel, and no other.
//!
//! All of this is best effort. Nothing here holds a lock while it waits, so whoever writes to a message checks
//! afterwards whether play has moved on, and mends the message if so. The last write to land is then the right one.

use futures_util::future::join_all;
use tracing::{debug, warn};

use super::{Board, LiveBoard, LiveBoards};
use crate::discord::transport::{BLOCKED_BY_AUTOMOD, Payload, RestResult};
use crate::discord::ui::{Audience, Message, boards, emptying, or_plainer};
use crate::game::{Outcome, View};
use crate::ids::{GameId, MessageId};
use crate::server::PostedBoard;

/// Each `board` here is one that has just been sent.
impl LiveBoards {
    /// Shows `board` by an edit, if the live board is the one that was to show it. Returns whether it did.
    pub async fn show_in_place(&self, board: &Board) -> RestResult<bool> {
        let live = self.load(board.channel).await.filter(|live| live.posted.progress == board.view.progress());
        let Some(mut live) = live else { return Ok(false) };
        live.posted.lines = boards::lines_after_update(&board.view, live.posted.lines.first_guess);
        let message = boards::updated(&board.view, live.posted.lines, board.style, board.locale);
        match self.update(board, &live, &message).await {
            Ok(()) => self.make_live(board, live, None, None).await,
            Err(error) if error.is_temporary() => return Err(error),
            Err(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Records `shown` as the live board, and retires `displaced` and the board before, unless that is `left_alone`.
    pub async fn make_live(
        &self,
        board: &Board,
        shown: LiveBoard,
        displaced: Option<LiveBoard>,
        left_alone: Option<MessageId>,
    ) {
        self.load(board.channel).await;
        let previous = self.offer(board.channel, shown.clone()).filter(|old| Some(old.posted.message) != left_alone);
        let save = self.store.save_posted_board(board.scope, board.channel, shown.posted);
        let written = [Some(shown), displaced, previous].into_iter().flatten();
        if let (Err(error), _) = tokio::join!(save, join_all(written.map(|shown| self.settle(board, shown)))) {
            warn!("cannot record the live board of channel {}: {error}", board.channel.0);
        }
    }

    /// Edits the message that has `shown` until it is the newest board, or has been retired because another one is.
    async fn settle(&self, board: &Board, mut shown: LiveBoard) -> Option<()> {
        let mut is_retired = false;
        loop {
            let live = self.live.get(&board.channel)?;
            let is_live = live.posted.message == shown.posted.message;
            if !is_live && !is_retired {
                Box::pin(self.retire(board, &shown, live.posted.progress.game)).await?;
            } else if is_live && (is_retired || live.posted.is_newer_than(&shown.posted)) {
                shown = Box::pin(self.bring_up_to_date(board, live)).await?;
            } else {
                return Some(());
            }
            is_retired = !is_live;
        }
    }

    async fn bring_up_to_date(&self, board: &Board, mut live: LiveBoard) -> Option<LiveBoard> {
        let PostedBoard { progress, lines, message } = live.posted;
        let view = self.view_or_take_down(board, &live).await.filter(|view| view.progress() >= progress)?;
        let lines = boards::lines_after_update(&view, lines.first_guess);
        live.posted = PostedBoard { progress: view.progress(), lines, message };
        self.update(board, &live, &boards::updated(&view, lines, board.style, board.locale)).await.ok()?;
        Some(live)
    }

    /// Shrinks a board that is no longer the live one. An earlier game's ending loses only its controls.
    async fn retire(&self, board: &Board, old: &LiveBoard, live_game: GameId) -> Option<()> {
        let (PostedBoard { progress, lines, .. }, Board { view, locale, .. }) = (old.posted, board);
        let message = match (progress.game == live_game, progress.has_ended) {
            (true, has_ended) => boards::shrunk(view, lines, has_ended, *locale),
            (false, true) => return self.edit(board, old, emptying(&["components"])).await.ok(),
            // This may be the only message left to say how that game ended. An expired game's word is shown only if
            // the new game's opening shows it too, because the two words may be the same.
            (false, false) => {
                let ended = Box::pin(self.view_or_take_down(board, old)).await?;
                let has_expired = ended.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Expired);
                boards::shrunk(&ended, lines, !has_expired || view.expired.is_some(), *locale)
            }
        };
        match self.edit(board, old, message.payload(Audience::Usual)).await {
            Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {
                self.edit(board, old, emptying(&["components", "attachments"])).await.ok()
            }
            result => result.ok(),
        }
    }

    /// The game that `shown` shows, as it stands now. If it has been cancelled, takes the board down instead.
    async fn view_or_take_down(&self, board: &Board, shown: &LiveBoard) -> Option<View> {
        let game = self.store.game(shown.posted.progress.game).await;
        let game = game.inspect_err(|failure| debug!("cannot load a board: {failure:#}")).ok()?;
        if game.is_none() {
            self.update(board, shown, &boards::cancelled(board.locale)).await.ok()?;
        }
        Some(game?.view())
    }

    pub async fn update(&self, board: &Board, shown: &LiveBoard, message: &Message) -> RestResult<()> {
        or_plainer(message, board.locale, |message| async move {
            self.edit(board, shown, message.payload(Audience::Usual)).await
        })
        .await
    }

    async fn edit(&self, board: &Board, shown: &LiveBoard, payload: Payload<'_>) -> RestResult<()> {
        self.editor.edit((board.channel, shown.posted.message), shown.webhook.as_ref(), payload).await
    }
}
