//! Leaves the newest board showing in a channel, and no other.
//!
//! All of this is best effort. Nothing here holds a lock while it waits, so whoever writes to a message checks
//! afterwards whether play has moved on, and mends the message if so. The last write to land is then the right one.

use futures_util::future::join_all;
use serde::Serialize;
use tracing::debug;

use super::fallbacks::or_plainer;
use super::live_boards::LiveBoards;
use super::reply::{Board, LiveBoard};
use crate::discord::transport::{BLOCKED_BY_AUTOMOD, FilePart, RestError, Webhook};
use crate::discord::ui::{Audience, Message, Removal, boards};
use crate::game::{Outcome, View};
use crate::ids::{ChannelId, GameId, MessageId, Scope};
use crate::server::PostedBoard;

pub struct Tidier<'a> {
    pub boards: &'a LiveBoards,
    pub scope: Scope,
    pub channel: ChannelId,
    /// What has just been sent.
    pub board: Board,
}

impl Tidier<'_> {
    /// Tidies up after a board that the bot posted unasked.
    pub async fn after_post(&self, message: MessageId) {
        self.make_live(self.posted_as(message, None), None, None).await;
    }

    /// Shows the board by an edit, if the live board is the one that was to show it. Returns whether it did.
    pub async fn show_in_place(&self) -> Result<bool, RestError> {
        let Board { view, style, locale, .. } = &self.board;
        let live = self.boards.load(self.channel).await.filter(|live| live.posted.progress == view.progress());
        let Some(mut live) = live else { return Ok(false) };
        live.posted.lines = boards::lines_after_update(view, live.posted.lines.first_guess);
        match self.redraw(&live, &boards::updated(view, live.posted.lines, *style, *locale)).await {
            Ok(()) => self.make_live(live, None, None).await,
            Err(error) if error.is_temporary() => return Err(error),
            Err(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Whether the channel has been shown later play than this board's.
    pub async fn is_overtaken(&self) -> bool {
        self.boards.load(self.channel).await.is_some_and(|live| live.posted.progress > self.board.view.progress())
    }

    /// Whether `message` is the live board, and shows earlier play than this one.
    pub async fn is_board_before(&self, message: MessageId) -> bool {
        let live = self.boards.load(self.channel).await;
        live.is_some_and(|live| live.posted.message == message && live.posted.progress < self.board.view.progress())
    }

    pub(super) fn posted_as(&self, message: MessageId, webhook: Option<Webhook>) -> LiveBoard {
        let Board { view, lines, .. } = &self.board;
        LiveBoard { posted: PostedBoard { progress: view.progress(), message, lines: *lines }, webhook }
    }

    /// Records `shown` as the live board, and retires `displaced` and the board before, unless that is `left_alone`.
    pub(super) async fn make_live(
        &self,
        shown: LiveBoard,
        displaced: Option<LiveBoard>,
        left_alone: Option<MessageId>,
    ) {
        self.boards.load(self.channel).await;
        let previous = self.boards.offer(self.channel, shown.clone());
        let previous = previous.filter(|old| Some(old.posted.message) != left_alone);
        self.boards.engine.note_posted_board(self.scope, self.channel, shown.posted);
        let written = [Some(shown), displaced, previous].into_iter().flatten();
        join_all(written.map(|board| self.settle(board))).await;
    }

    /// Edits the message that has `shown` until it is the newest board, or has been retired because another one is.
    async fn settle(&self, mut shown: LiveBoard) -> Option<()> {
        let mut is_retired = false;
        loop {
            let live = self.boards.get(self.channel)?;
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

    pub(super) async fn redraw(&self, board: &LiveBoard, message: &Message) -> Result<(), RestError> {
        or_plainer(message, self.board.locale, |message| async move {
            self.edit(board, message.body(Audience::Usual), message.file_part()).await
        })
        .await
    }

    async fn edit(&self, board: &LiveBoard, body: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let (channel, message) = (self.channel, board.posted.message);
        let edited = self.boards.editor.edit((channel, message), board.webhook.as_ref(), body, file).await;
        edited.inspect_err(|error| debug!("cannot edit message {} in channel {}: {error}", message.0, channel.0))
    }
}
