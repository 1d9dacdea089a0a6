//! Edits a race's scoreboard or the day's card. Each has one job that edits it, so no two edits can cross.

use std::sync::Arc;

use quick_cache::sync::Cache;
use tracing::warn;

use crate::discord::transport::{Editor, MISSING_PERMISSIONS, RestError, TOO_MANY_OLD_EDITS, UNKNOWN_MESSAGE, Webhook};
use crate::discord::ui::{Audience, Message, or_as_text};
use crate::engine::{Edited, Engine};
use crate::ids::{ChannelId, MessageId, RaceId};
use crate::server::{BoardStyle, PostProblem};

const MOST_REMEMBERED: usize = 1024;

pub struct Scoreboards {
    engine: Arc<Engine>,
    editor: Arc<Editor>,
    /// Any other scoreboard is edited through its channel.
    webhooks: Cache<MessageId, Webhook>,
    /// Those in channels where the bot may not attach files. Trying at every edit would count towards a ban.
    without_pictures: Cache<MessageId, ()>,
}

impl Scoreboards {
    pub fn new(engine: Arc<Engine>, editor: Arc<Editor>) -> Self {
        Self { engine, editor, webhooks: Cache::new(MOST_REMEMBERED), without_pictures: Cache::new(MOST_REMEMBERED) }
    }

    /// If this fails, the first press of Play records the message.
    pub async fn record(&self, race: RaceId, message: MessageId, webhook: Webhook) {
        self.webhooks.insert(message, webhook);
        if let Err(failure) = self.engine.record_new_scoreboard(race, message).await {
            warn!("cannot record the scoreboard of race {}: {failure:#}", race.0);
        }
    }

    /// `notice` is shown if AutoMod blocks the message in either style.
    pub async fn update(
        &self,
        (channel, id): (ChannelId, MessageId),
        style: BoardStyle,
        message_in: impl Fn(BoardStyle) -> Message,
        notice: impl FnOnce() -> String,
    ) -> Edited {
        let style = if self.without_pictures.get(&id).is_some() { BoardStyle::Text } else { style };
        let send = |message: Message| async move {
            let webhook = self.webhooks.get(&id);
            let sent = self.editor.edit((channel, id), webhook.as_ref(), message.payload(Audience::Usual)).await;
            match sent.as_ref().err().and_then(RestError::code) {
                Some(MISSING_PERMISSIONS) if message.file.is_some() => self.without_pictures.insert(id, ()),
                // Text is refused too, so the picture may not have been the trouble.
                Some(MISSING_PERMISSIONS) => drop(self.without_pictures.remove(&id)),
                _ => {}
            }
            sent
        };
        or_as_text(style, message_in, notice, send).await.map_or_else(|error| outcome_of(&error), |()| Edited::Done)
    }
}

fn outcome_of(error: &RestError) -> Edited {
    match error.post_problem() {
        _ if error.code() == Some(UNKNOWN_MESSAGE) => Edited::Gone,
        Some(PostProblem::ChannelGone) => Edited::Gone,
        Some(_) => Edited::Blocked,
        None if error.is_temporary() || error.code() == Some(TOO_MANY_OLD_EDITS) => Edited::Failed,
        None => Edited::Refused,
    }
}
