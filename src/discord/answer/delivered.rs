//! Once a board has been sent as an answer, finds the message that shows it, or shows it another way.

use std::convert::identity;

use reqwest::Method;
use tracing::warn;

use super::request::ReplyTarget;
use super::send::{Delivery, send_follow_up};
use crate::discord::live::{Board, BoardReply, LiveBoard, LiveBoards, Placement};
use crate::discord::transport::{Rest, RestError, RestResult, RetryPolicy, Webhook, message_id_in};
use crate::discord::ui::{Audience, Message, or_plainer};
use crate::ids::MessageId;

/// Seconds of retries for asking an answer's id.
const TIME_TO_ASK: u64 = 10;

/// Fails if the answer was only a private receipt, and the channel could not be shown the board.
pub async fn after_board(
    boards: &LiveBoards,
    rest: &Rest,
    target: &ReplyTarget,
    BoardReply { board, message, placement }: BoardReply,
    delivery: Delivery,
) -> RestResult<()> {
    let (meant, displaced) = match placement {
        Placement::NewMessage => (None, None),
        Placement::Tapped { live, displaced } => (Some(live), displaced),
        Placement::Elsewhere { live, .. } => (Some(live), None),
    };
    let (meant_message, mut may_reach_meant) = (meant.as_ref().map(|meant| meant.posted.message), false);
    let shown = match (delivery, meant) {
        (Delivery::Original(_) | Delivery::FollowUp(_), _) => {
            posted_message(rest, target, delivery).await.map(|(id, webhook)| board.posted_as(id, Some(webhook)))
        }
        (Delivery::InPlace, meant) => meant.map(|meant| LiveBoard { webhook: Some(target.webhook(None)), ..meant }),
        // The answer was a private receipt.
        (Delivery::Other, Some(meant)) => match Box::pin(boards.update(&board, &meant, &message)).await {
            Ok(()) => Some(meant),
            Err(error) => {
                may_reach_meant = error.is_temporary();
                Box::pin(follow_up(rest, target, &board, &message)).await?
            }
        },
        (Delivery::Other | Delivery::Unconfirmed, _) => None,
    };
    drop(message);
    if let Some(shown) = shown {
        // A message that Discord has just refused to change is left alone, because refusals count towards a ban.
        boards.make_live(&board, shown, displaced, meant_message.filter(|_| !may_reach_meant)).await;
    }
    Ok(())
}

/// The new public message that an answer made, and the route to it. Asks Discord if the acknowledgement was lost.
pub async fn posted_message(rest: &Rest, target: &ReplyTarget, delivery: Delivery) -> Option<(MessageId, Webhook)> {
    match delivery {
        Delivery::Original(Some(id)) => Some((id, target.webhook(None))),
        Delivery::Original(None) => {
            let webhook = target.webhook(None);
            Some((message_at(rest, &webhook).await.ok()??, webhook))
        }
        Delivery::FollowUp(id) => Some((id, target.webhook(Some(id)))),
        Delivery::InPlace | Delivery::Unconfirmed | Delivery::Other => None,
    }
}

pub async fn message_at(rest: &Rest, webhook: &Webhook) -> RestResult<Option<MessageId>> {
    let policy = RetryPolicy::repeatable_for(TIME_TO_ASK);
    Ok(message_id_in(&rest.connection().await.call(Method::GET, &webhook.path, policy, identity).await?))
}

async fn follow_up(
    rest: &Rest,
    target: &ReplyTarget,
    board: &Board,
    message: &Message,
) -> RestResult<Option<LiveBoard>> {
    let connection = &rest.connection().await;
    let answer = or_plainer(message, board.locale, |message| async move {
        send_follow_up(connection, target, message.payload(Audience::Usual)).await
    });
    let warn = |error: &RestError| warn!("a board could not be shown in channel {}: {error}", board.channel.0);
    let id = message_id_in(&answer.await.inspect_err(warn)?);
    Ok(id.map(|id| board.posted_as(id, Some(target.webhook(Some(id))))))
}
