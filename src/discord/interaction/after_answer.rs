//! Once a board has been sent as an answer, finds the message that shows it, or shows it another way.

use std::convert::identity;

use reqwest::Method;
use tracing::warn;

use super::fallbacks::or_plainer;
use super::live_boards::LiveBoards;
use super::reply::{BoardReply, LiveBoard, Placement};
use super::request::ReplyTarget;
use super::responder::{Delivery, send_follow_up};
use super::tidy::Tidier;
use crate::discord::transport::{ALREADY_ACKNOWLEDGED, Rest, RestError, RetryPolicy, Webhook, message_id_in};
use crate::discord::ui::{Audience, Message};
use crate::engine::{Caller, NONCE_LASTS};
use crate::ids::MessageId;

/// Seconds of retries for asking an answer's id.
const TIME_TO_ASK: u64 = 10;

struct Answered<'a> {
    rest: &'a Rest,
    target: &'a ReplyTarget,
    tidier: &'a Tidier<'a>,
}

pub async fn after_answer(
    boards: &LiveBoards,
    rest: &Rest,
    target: &ReplyTarget,
    caller: &Caller,
    reply: BoardReply,
    delivery: Result<Delivery, RestError>,
) {
    if delivery.as_ref().is_err_and(|error| error.code() == Some(ALREADY_ACKNOWLEDGED)) {
        // The process that answered also tidies, so what this one remembers is out of date.
        return boards.forget(caller.channel);
    }
    let (BoardReply { board, message, placement }, delivery) = (reply, delivery.ok());
    let tidier = &Tidier { boards, server: caller.server, channel: caller.channel, board };
    let answered = Answered { rest, target, tidier };
    let (meant, displaced) = match placement {
        Placement::NewMessage => (None, None),
        Placement::Tapped { live, displaced } => (Some(live), displaced),
        Placement::Elsewhere { live, .. } => (Some(live), None),
    };
    let (meant_message, mut may_reach_meant) = (meant.as_ref().map(|meant| meant.posted.message), false);
    let shown = match (delivery, meant) {
        (Some(delivery @ (Delivery::Original(_) | Delivery::FollowUp(_))), _) => {
            posted_message(rest, target, delivery).await.map(|(id, webhook)| tidier.posted_as(id, Some(webhook)))
        }
        (Some(Delivery::InPlace), meant) => {
            meant.map(|meant| LiveBoard { webhook: Some(target.webhook(None)), ..meant })
        }
        // The answer was a private receipt, or it was lost.
        (Some(Delivery::Other) | None, Some(meant)) => match tidier.redraw(&meant, &message).await {
            Ok(()) => Some(meant),
            Err(error) => {
                may_reach_meant = error.is_temporary();
                if delivery.is_some() {
                    answered.follow_up(&message).await
                } else {
                    answered.post_ending(&message).await
                }
            }
        },
        (Some(Delivery::Other), None) => None,
        (None, None) => answered.post_ending(&message).await,
    };
    drop(message);
    let Some(shown) = shown else { return };
    // A message that Discord has just refused to change is left alone, because refusals count towards a ban.
    tidier.make_live(shown, displaced, meant_message.filter(|_| !may_reach_meant)).await;
}

/// The new public message that an answer made, and the route to it. Asks Discord if the acknowledgement was lost.
pub async fn posted_message(rest: &Rest, target: &ReplyTarget, delivery: Delivery) -> Option<(MessageId, Webhook)> {
    match delivery {
        Delivery::Original(Some(id)) => Some((id, target.webhook(None))),
        Delivery::Original(None) => {
            let (webhook, policy) = (target.webhook(None), RetryPolicy::repeatable_for(TIME_TO_ASK));
            let answer = rest.connection().await.call(Method::GET, &webhook.path, policy, identity).await.ok()?;
            Some((message_id_in(&answer)?, webhook))
        }
        Delivery::FollowUp(id) => Some((id, target.webhook(Some(id)))),
        Delivery::InPlace | Delivery::Other => None,
    }
}

impl Answered<'_> {
    async fn follow_up(&self, message: &Message) -> Option<LiveBoard> {
        let connection = &self.rest.connection().await;
        let answer = or_plainer(message, self.tidier.board.locale, |message| async move {
            send_follow_up(connection, self.target, message.body(Audience::Usual), message.file_part()).await
        })
        .await;
        let id = message_id_in(&answer.inspect_err(|error| self.warn_unshown(error)).ok()?)?;
        Some(self.tidier.posted_as(id, Some(self.target.webhook(Some(id)))))
    }

    /// Posts an ending whose answer failed, because no later move would show it.
    async fn post_ending(&self, message: &Message) -> Option<LiveBoard> {
        let channel = self.target.channel_to_post_in.filter(|_| self.tidier.board.view.ending.is_some())?;
        let policy = RetryPolicy::repeatable_for(NONCE_LASTS.unsigned_abs().as_secs());
        let posted = or_plainer(message, self.tidier.board.locale, |message| async move {
            self.rest.connection().await.post(message.to_post(channel, self.target.id.to_string()), policy).await
        })
        .await;
        Some(self.tidier.posted_as(posted.inspect_err(|error| self.warn_unshown(error)).ok()??, None))
    }

    fn warn_unshown(&self, error: &RestError) {
        warn!("a board could not be shown in channel {}: {error}", self.tidier.channel.0);
    }
}
