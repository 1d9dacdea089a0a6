//! Posts a channel's scheduled games.

use super::Jobs;
use crate::discord::interaction::{Board, Tidier, or_plainer_with};
use crate::discord::ui::boards;
use crate::engine::{NextRun, Posted, Result, Step};
use crate::ids::ChannelId;
use crate::render::say;
use crate::server::BoardLines;

impl Jobs<'_> {
    pub(super) async fn post_games(&self, channel: ChannelId) -> Result<NextRun> {
        loop {
            let check_channel = async { self.last_message(channel).await.map(drop) };
            let owed = match self.engine.next_scheduled_game(channel, check_channel).await? {
                Step::Post(owed) => owed,
                Step::Wait(next_run) => return Ok(next_run),
            };
            let (post, settings) = (owed.post, self.engine.settings(owed.post.scope).await?);
            let (style, locale) = (settings.board, settings.locale());
            let message = boards::scheduled(&owed.view, owed.ping, style, locale);
            let send =
                or_plainer_with(&message, || say!(locale, "autoplay-blocked"), |message| self.send(post, message));
            let posted = self.post_once(post, send).await?;
            self.engine.record_scheduled_game(&owed, posted).await?;
            // Awaited, so that in a backlog games are posted no faster than the boards before them can be tidied.
            if let Posted::Done(Some(id)) = posted {
                let board = Board { view: owed.view, lines: BoardLines::default(), style, locale };
                Tidier { boards: self.boards, scope: post.scope, channel, board }.after_post(id).await;
            }
        }
    }
}
