//! Greets a server that has just added the bot.

use std::borrow::Cow;

use crate::discord::bot::Bot;
use crate::discord::ui;
use crate::engine::{NextRun, Result};
use crate::ids::{ChannelId, Scope};
use crate::server::{ScheduledKind, ScheduledPost};

impl Bot {
    pub async fn greet(&self, scope: Scope, channel: ChannelId) -> Result<NextRun> {
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::Greeting, number: 0 };
        let message = ui::greeting(self.engine.servers.settings(scope).await?.locale());
        let send = async {
            match self.send(post, Cow::Borrowed(&message)).await {
                // Nobody asked for this post, so whatever Discord's reason for refusing it, that is the end of it.
                Err(error) if !error.is_temporary() => Ok(None),
                sent => sent,
            }
        };
        self.post_once(post, send).await.map(|_| None)
    }
}
