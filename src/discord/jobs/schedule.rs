//! Posts what is owed to a server's recap channel, and a channel's scheduled games.

use crate::discord::bot::Bot;
use crate::discord::live::Board;
use crate::discord::ui::{self, boards, or_plainer_with, or_unnamed};
use crate::engine::{NextRun, Posted, Result, Step};
use crate::ids::{ChannelId, Scope};
use crate::render::say;
use crate::server::BoardLines;

impl Bot {
    pub async fn announce(&self, scope: Scope) -> Result<NextRun> {
        loop {
            let (post, announcement) = match self.engine.next_announcement(scope).await? {
                Step::Post(owed) => owed,
                Step::Wait(next_run) => return Ok(next_run),
            };
            let message = ui::announcement(&announcement, self.engine.servers.settings(scope).await?.locale());
            let posted = self.post_once(post, or_unnamed(&message, |message| self.send(post, message))).await?;
            self.engine.record_announcement(post, &announcement, posted).await?;
        }
    }

    pub async fn post_games(&self, channel: ChannelId) -> Result<NextRun> {
        loop {
            let check_channel = async { self.last_message(channel).await.map(drop) };
            let owed = match self.engine.next_scheduled_game(channel, check_channel).await? {
                Step::Post(owed) => owed,
                Step::Wait(next_run) => return Ok(next_run),
            };
            let (post, settings) = (owed.post, self.engine.servers.settings(owed.post.scope).await?);
            let (style, locale) = (settings.board, settings.locale());
            let message = boards::scheduled(&owed.view, owed.ping, style, locale);
            let send =
                or_plainer_with(&message, || say!(locale, "autoplay-blocked"), |message| self.send(post, message));
            let posted = self.post_once(post, send).await?;
            self.engine.record_scheduled_game(&owed, posted).await?;
            // Awaited, so that in a backlog games are posted no faster than the boards before them can be shrunk.
            if let Posted::Done(Some(id)) = posted {
                let board = Board::new(post.scope, channel, owed.view, BoardLines::default(), &settings);
                self.answers.boards.make_live(&board, board.posted_as(id, None), None, None).await;
            }
        }
    }
}
