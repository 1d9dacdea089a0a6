//! Records which message shows a race, and edits it. Only the race's job edits, so no two edits can cross.

use std::sync::Arc;

use quick_cache::sync::Cache;
use tracing::warn;

use crate::discord::transport::{
    BLOCKED_BY_AUTOMOD, Editor, MISSING_PERMISSIONS, RestError, RestResult, UNKNOWN_MESSAGE, Webhook,
};
use crate::discord::ui::{Audience, Message, or_plainer_with};
use crate::engine::{Edited, Engine};
use crate::ids::{ChannelId, MessageId, RaceId};
use crate::render::{Locale, say};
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

    /// If Discord refuses the picture, shows the scoreboard as text, which lists more players and can do without names.
    pub async fn update(
        &self,
        channel: ChannelId,
        id: MessageId,
        style: BoardStyle,
        message_in: impl Fn(BoardStyle) -> Message,
        locale: Locale,
    ) -> Edited {
        if style == BoardStyle::Picture && self.without_pictures.get(&id).is_none() {
            match self.send(channel, id, &message_in(style)).await {
                Err(error) if error.code() == Some(MISSING_PERMISSIONS) => self.without_pictures.insert(id, ()),
                Err(error) if error.is_about_content() && outcome_of(&error) == Edited::Refused => {}
                Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {}
                result => return result.map_or_else(|error| outcome_of(&error), |()| Edited::Done),
            }
        }
        self.edit(channel, id, &message_in(BoardStyle::Text), locale).await
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message, locale: Locale) -> Edited {
        let notice = || say!(locale, "race-blocked");
        let result =
            or_plainer_with(message, notice, |message| async move { self.send(channel, id, &message).await }).await;
        result.map_or_else(|error| outcome_of(&error), |()| Edited::Done)
    }

    async fn send(&self, channel: ChannelId, id: MessageId, message: &Message) -> RestResult<()> {
        self.editor.edit((channel, id), self.webhooks.get(&id).as_ref(), message.payload(Audience::Usual)).await
    }
}

fn outcome_of(error: &RestError) -> Edited {
    match error.post_problem() {
        _ if error.code() == Some(UNKNOWN_MESSAGE) => Edited::Gone,
        Some(PostProblem::ChannelGone) => Edited::Gone,
        Some(_) => Edited::Blocked,
        None if error.is_temporary() => Edited::Failed,
        None => Edited::Refused,
    }
}
