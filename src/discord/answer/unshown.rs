//! Records the moves whose answer was lost, and shows a player those that no channel can. A job shows the rest.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::time::timeout;
use tracing::{debug, warn};

use super::delivered::message_at;
use super::{Reply, Request, follow_up_privately};
use crate::discord::live::Placement;
use crate::discord::transport::{Rest, RestResult, TOKEN_LASTS, Webhook};
use crate::discord::ui::{Message, boards};
use crate::engine::Engine;
use crate::ids::{ChannelId, EventId, MessageId};
use crate::render::say;

/// Far more than can be in progress when Discord fails, and no move is made after that.
const MOST_REMEMBERED: usize = 4096;
/// In an outage every job waits on a look-up at once, so this is how long they all take to notice that it is over.
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(2);

/// What is known of a reply that Discord has not acknowledged.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// It did not arrive.
    None,
    /// It was the first answer, which Discord can be asked for.
    FirstAnswer,
    /// It may have arrived, and Discord cannot be asked: it was a follow-up, or the bot is stopping.
    Uncheckable,
}

pub enum Lookup {
    Arrived(MessageId),
    Lost,
    /// There is no token to ask with.
    Unknown,
}

pub struct Unshown {
    engine: Arc<Engine>,
    rest: Arc<Rest>,
    /// The route to each first answer that is in doubt, or `None` once Discord has said that it was lost.
    first_answers: Cache<EventId, Option<Webhook>>,
}

impl Unshown {
    pub fn new(engine: Arc<Engine>, rest: Arc<Rest>) -> Self {
        Self { engine, rest, first_answers: Cache::new(MOST_REMEMBERED) }
    }

    /// Records the move that `reply` was to show, if it has one.
    pub async fn add_reply(&self, request: &Request, reply: &Reply, doubt: Doubt) {
        let (channel, doubt) = match reply {
            // An edit needs no permission to post.
            Reply::Board(board) => match board.placement {
                Placement::NewMessage => (request.can_bot_post().then_some(request.channel), doubt),
                Placement::Tapped { .. } => (Some(request.channel), doubt),
                // Whatever became of the private receipt, the channel has been shown nothing.
                Placement::Elsewhere { .. } => (Some(request.channel), Doubt::None),
            },
            Reply::Private(_) | Reply::Replace(_) => (None, doubt),
            Reply::Public(_) | Reply::Scoreboard(..) | Reply::Form(_) | Reply::Suggestions(_) => return,
        };
        if doubt == Doubt::FirstAnswer {
            self.first_answers.insert(request.event, Some(request.target.webhook(None)));
        }
        self.add(request, request.event, channel, doubt != Doubt::None).await;
    }

    /// Does nothing unless the player's `event` made a move. With no `channel`, the move waits for them.
    pub async fn add(&self, request: &Request, event: EventId, channel: Option<ChannelId>, is_doubtful: bool) {
        if let Err(failure) = self.engine.store.add_unshown(event, channel, is_doubtful).await {
            warn!("cannot record that the answer to interaction {} was lost: {failure:#}", event.0);
        }
        self.engine.servers.if_cached(request.scope, request.player, |member| member.may_have_unshown = true).await;
    }

    /// Asks Discord whether it took the first answer to `event`, and only its acknowledgement was lost.
    pub async fn look_up(&self, event: EventId) -> RestResult<Lookup> {
        let webhook = match self.first_answers.get(&event) {
            Some(Some(webhook)) if self.rest.clock.time_since(webhook.interaction) < TOKEN_LASTS => webhook,
            Some(None) => return Ok(Lookup::Lost),
            _ => return Ok(Lookup::Unknown),
        };
        match timeout(TIME_TO_LOOK_UP, message_at(&self.rest, &webhook)).await? {
            Ok(message) => Ok(message.map_or(Lookup::Unknown, Lookup::Arrived)),
            Err(error) if error.is_temporary() => Err(error),
            Err(_) => {
                // Asking again after a refusal counts towards a ban.
                self.first_answers.insert(event, None);
                Ok(Lookup::Lost)
            }
        }
    }

    /// Follows `answer` with each move that waits for its player, unless `answer` has shown it.
    pub async fn show_to_player(&self, request: &Request, answer: Option<&Message>) {
        let shown = async {
            for event in self.engine.servers.unshown_to(request.scope, request.player).await? {
                Box::pin(self.show_one(request, event, answer)).await?;
            }
            anyhow::Ok(())
        };
        if let Err(error) = shown.await {
            debug!("a lost answer has to wait for its player's next request: {error:#}");
        }
    }

    async fn show_one(&self, request: &Request, lost: EventId, answer: Option<&Message>) -> anyhow::Result<()> {
        let (locale, has_arrived) =
            (request.target.locales().member, matches!(self.look_up(lost).await?, Lookup::Arrived(_)));
        let message = self.engine.store.game_after(lost).await?.map(|game| boards::move_alone(&game.view(), locale));
        let is_in_answer =
            |it: &Message| answer.is_some_and(|answer| it.content.lines().all(|line| answer.content.contains(line)));
        // Removed first, so that two requests cannot both show it.
        if self.engine.store.remove_unshown(lost).await?
            && let Some(message) = message.filter(|message| !has_arrived && !is_in_answer(message))
            && let message = message.with_first_line(&say!(locale, "answer-was-lost"))
            && let Err(error) = follow_up_privately(&self.rest, &request.target, &message).await
            && !error.may_have_taken_effect()
        {
            self.add(request, lost, None, false).await;
            return Err(error.into());
        }
        Ok(())
    }
}
