//! Records which message shows a race, and edits it. Only the race's job edits, so no two edits can cross.

use std::sync::Arc;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;
use tracing::{debug, warn};

use super::fallbacks::or_plainer_with;
use crate::discord::transport::{Editor, RestError, UNKNOWN_MESSAGE, Webhook};
use crate::discord::ui::{Audience, Message};
use crate::engine::{Edited, Engine};
use crate::ids::{ChannelId, MessageId, RaceId};
use crate::render::{Locale, say};
use crate::server::PostProblem;

/// Any other scoreboard is edited through its channel.
const MOST_WEBHOOKS: usize = 1024;

pub struct Scoreboards {
    engine: Arc<Engine>,
    editor: Arc<Editor>,
    webhooks: Mutex<Cache<MessageId, Webhook>>,
}

impl Scoreboards {
    pub fn new(engine: Arc<Engine>, editor: Arc<Editor>) -> Self {
        Self { engine, editor, webhooks: Mutex::new(Cache::new(MOST_WEBHOOKS)) }
    }

    /// If this fails, the first press of Play records the message.
    pub(super) async fn record(&self, race: RaceId, message: MessageId, webhook: Webhook) {
        self.webhooks.lock().insert(message, webhook);
        if let Err(failure) = self.engine.record_new_scoreboard(race, message).await {
            warn!("cannot record the scoreboard of race {}: {failure:#}", race.0);
        }
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message, locale: Locale) -> Edited {
        let webhook = &self.webhooks.lock().get(&id).cloned();
        let edited = or_plainer_with(
            message,
            || say!(locale, "race-blocked"),
            |message| async move {
                self.editor
                    .edit((channel, id), webhook.as_ref(), message.body(Audience::Usual), message.file_part())
                    .await
            },
        );
        let Err(error) = edited.await else { return Edited::Done };
        debug!("cannot edit scoreboard {} in channel {}: {error}", id.0, channel.0);
        outcome_of(&error)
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
