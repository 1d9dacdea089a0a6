//! Remembers which message is each channel's live board: the one with the picture and the controls.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;
use tracing::debug;

use super::drawing::Drawing;
use super::reply::{Board, BoardReply, LiveBoard, Placement};
use super::request::{Locales, Tapped};
use crate::discord::transport::{Editor, UNKNOWN_MESSAGE};
use crate::discord::ui::{Audience, boards};
use crate::engine::Engine;
use crate::game::View;
use crate::ids::{ChannelId, GameId};
use crate::render::Locale;
use crate::server::{BoardStyle, PostedBoard};

/// The board of any other channel is read from the database, without its webhook.
const MOST_IN_MEMORY: usize = 8192;

pub struct LiveBoards {
    pub(super) engine: Arc<Engine>,
    pub(super) editor: Arc<Editor>,
    drawing: Drawing,
    live: Mutex<Cache<ChannelId, LiveBoard>>,
}

impl LiveBoards {
    pub(super) fn new(engine: Arc<Engine>, editor: Arc<Editor>, drawing: Drawing) -> Self {
        Self { engine, editor, drawing, live: Mutex::new(Cache::new(MOST_IN_MEMORY)) }
    }

    /// The reply that shows a move. After a tap it updates the live board, unless the tap was on an older board.
    pub async fn after_move(
        &self,
        channel: ChannelId,
        tapped: Option<Tapped>,
        view: View,
        style: BoardStyle,
        Locales { member, public: locale }: Locales,
    ) -> BoardReply {
        let known = if tapped.is_some() { self.load(channel).await } else { None };
        let (message, first_guess) = match (tapped, &known) {
            // A message below the known board is the live one, but has not been recorded.
            (Some(Tapped::Public { message, first_guess }), _)
                if known.as_ref().is_none_or(|known| known.posted.message <= message) =>
            {
                (message, first_guess)
            }
            (Some(Tapped::Private), Some(known)) if known.posted.progress.game == view.id => {
                (known.posted.message, known.posted.lines.first_guess)
            }
            _ => {
                let lines = boards::lines_after_move(&view);
                let (message, view) = self.drawing.run(view, move |view| boards::after_move(view, style, locale)).await;
                return BoardReply::posted_anew(message, Board { view, lines, style, locale });
            }
        };
        let lines = boards::lines_after_update(&view, first_guess);
        let webhook = known.filter(|known| known.posted.message == message).and_then(|known| known.webhook);
        let live = LiveBoard { posted: PostedBoard { progress: view.progress(), message, lines }, webhook };
        // Recorded before it is sent, so that an earlier update which crosses this one is known to be out of date.
        let displaced = self.offer(channel, live.clone());
        let placement = match tapped {
            Some(Tapped::Private) => Placement::Elsewhere { live, receipt: boards::receipt(&view, member) },
            _ => Placement::Tapped { live, displaced },
        };
        let (message, view) = self.drawing.run(view, move |view| boards::updated(view, lines, style, locale)).await;
        BoardReply { board: Board { view, lines, style, locale }, message, placement }
    }

    /// Puts a notice in place of a cancelled game's board. Returns whether the board is known to be gone.
    pub async fn take_down(&self, channel: ChannelId, game: GameId, locale: Locale) -> bool {
        let Some(mut live) = self.load(channel).await.filter(|live| live.posted.progress.game == game) else {
            return false;
        };
        // Later than any guess, so that a board which is still on its way is taken down when it lands.
        live.posted.progress.guesses = usize::MAX;
        self.offer(channel, live.clone());
        let (notice, message) = (boards::cancelled(locale), (channel, live.posted.message));
        match self.editor.edit(message, live.webhook.as_ref(), notice.body(Audience::Usual), None).await {
            Ok(()) => true,
            Err(error) => error.code() == Some(UNKNOWN_MESSAGE),
        }
    }

    /// The channel's live board, if it has one and the database can be read.
    pub(super) async fn load(&self, channel: ChannelId) -> Option<LiveBoard> {
        if self.get(channel).is_none() {
            let stored = self.engine.posted_board(channel).await;
            let posted = stored.inspect_err(|failure| debug!("cannot look up a board: {failure:#}")).ok().flatten();
            if let Some(posted) = posted.filter(|_| self.get(channel).is_none()) {
                self.offer(channel, LiveBoard { posted, webhook: None });
            }
        }
        self.get(channel)
    }

    pub(super) fn get(&self, channel: ChannelId) -> Option<LiveBoard> {
        self.live.lock().get(&channel).cloned()
    }

    /// Makes `board` the live one, unless that is newer. Returns the other message that it takes over from.
    pub(super) fn offer(&self, channel: ChannelId, board: LiveBoard) -> Option<LiveBoard> {
        let (mut live, posted) = (self.live.lock(), board.posted);
        let known = live.get(&channel).cloned();
        if known.as_ref().is_some_and(|known| known.posted.is_newer_than(&posted)) {
            return None;
        }
        live.insert(channel, board);
        known.filter(|known| known.posted.message != posted.message)
    }

    pub(super) fn forget(&self, channel: ChannelId) {
        self.live.lock().remove(&channel);
    }
}
