//! Sends a reply to Discord, publicly or privately, either as the first answer or after a deferral.

use std::convert::identity;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{Either, select};
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{AutocompleteChoice, MessageFlags};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::task::TaskTracker;
use twilight_model::http::interaction::InteractionResponseType as Callback;

use super::Reply;
use super::request::{ReplyTarget, Source};
use crate::discord::live::Placement;
use crate::discord::transport::{
    ALREADY_ACKNOWLEDGED, Answered, Connection, Payload, Rest, RestError, RestResult, RetryPolicy, UNKNOWN_MESSAGE,
    message_id_in,
};
use crate::discord::ui::{Audience, Message, emptying, or_plainer};
use crate::ids::MessageId;
use crate::render::say;

/// A first answer that has taken this long may be lost, and there is still time for another.
const OVERDUE_AFTER: Duration = Duration::from_millis(1100);
/// With this many first answers overdue at once, Discord counts as slow and no second attempts are started.
const OVERDUE_WHEN_SLOW: usize = 8;
/// A reply that Discord has not acknowledged this long after the deadline is given up, so that its move is soon shown
/// another way. A deferral is waited for in full, because no move has been made and a placeholder may be showing.
const WAIT_PAST_DEADLINE: Duration = Duration::from_secs(2);
/// Seconds of retries for a request after a deferral. Discord allows 15 minutes, but a player would not wait so long.
const TIME_TO_FOLLOW_UP: u64 = 30;

/// The ways in which a message can reach Discord.
#[derive(Clone, Copy)]
enum Route {
    Callback(Callback),
    FollowUp,
    EditOriginal,
}

/// Tracks whether recent first answers were overdue or lost.
#[derive(Default)]
pub struct AnswerHealth {
    overdue: TaskTracker,
    was_last_lost: AtomicBool,
}

impl AnswerHealth {
    /// Whether the next first answer is at risk of being lost.
    pub fn is_poor(&self) -> bool {
        self.is_slow() || self.was_last_lost.load(Ordering::Relaxed)
    }

    fn is_slow(&self) -> bool {
        self.overdue.len() >= OVERDUE_WHEN_SLOW
    }
}

pub struct Sender<'a> {
    pub rest: &'a Rest,
    pub health: &'a AnswerHealth,
    pub connection: Connection<'a>,
    pub target: &'a ReplyTarget,
    pub deadline: Instant,
    pub is_deferred: bool,
}

/// What became of a reply that reached Discord.
#[derive(Clone, Copy)]
pub enum Delivery {
    /// A public message that is the first answer. Its id is unknown if Discord's acknowledgement was lost.
    Original(Option<MessageId>),
    FollowUp(MessageId),
    /// The message that was tapped has changed.
    InPlace,
    /// A follow-up that may or may not have been posted.
    Unconfirmed,
    /// No public message is known to have appeared.
    Other,
}

impl Sender<'_> {
    pub async fn answer(&self, reply: &Reply) -> RestResult<Delivery> {
        match reply {
            Reply::Suggestions(suggestions) => self.suggest(suggestions).await,
            _ if self.target.source == Source::Autocomplete => self.suggest(&[]).await,
            Reply::Public(message) | Reply::Scoreboard(_, message) => self.publicly(message).await,
            Reply::Private(message) => self.privately(message).await,
            Reply::Replace(message) => self.replace_private(message).await,
            Reply::Board(reply) => match &reply.placement {
                Placement::NewMessage => self.publicly(&reply.message).await,
                Placement::Tapped { .. } => match self.show(self.in_place(), &reply.message, Audience::Usual).await {
                    Err(error) if error.code() == Some(UNKNOWN_MESSAGE) => self.publicly(&reply.message).await,
                    result => result.map(|_| Delivery::InPlace),
                },
                Placement::Elsewhere { receipt, .. } => self.replace_private(receipt).await,
            },
            Reply::Form(_) if self.is_deferred => {
                self.privately(&Message::new(say!(self.target.locales().member, "answer-form-too-late"))).await
            }
            Reply::Form(form) => {
                self.send(Route::Callback(Callback::Modal), Payload::new(form)).await.map(|_| Delivery::Other)
            }
        }
    }

    pub async fn suggest(&self, suggestions: &[AutocompleteChoice]) -> RestResult<Delivery> {
        let choices = suggestions.get(..25).unwrap_or(suggestions);
        let route = Route::Callback(Callback::ApplicationCommandAutocompleteResult);
        self.send(route, Payload::new(&json!({ "choices": choices }))).await.map(|_| Delivery::Other)
    }

    /// Asks for more time. A command gets a placeholder, which is private in case the reply is. A click gets none.
    pub async fn defer(&mut self) -> RestResult<()> {
        let (kind, data) = match self.is_on_message() {
            true => (Callback::DeferredUpdateMessage, Value::Null),
            false => (Callback::DeferredChannelMessageWithSource, json!({ "flags": MessageFlags::EPHEMERAL })),
        };
        self.is_deferred = true;
        self.send(Route::Callback(kind), Payload::new(&data)).await.map(drop)
    }

    fn is_on_message(&self) -> bool {
        matches!(self.target.source, Source::Message | Source::Menu)
    }

    /// The route that changes the message that was tapped.
    fn in_place(&self) -> Route {
        if self.is_deferred { Route::EditOriginal } else { Route::Callback(Callback::UpdateMessage) }
    }

    async fn publicly(&self, message: &Message) -> RestResult<Delivery> {
        if !self.is_deferred {
            let answer =
                self.show(Route::Callback(Callback::ChannelMessageWithSource), message, Audience::Usual).await?;
            return Ok(Delivery::Original(message_id_in(&answer)));
        }
        let follow_up = async {
            let answer = self.show(Route::FollowUp, message, Audience::Usual).await?;
            Ok::<_, RestError>(message_id_in(&answer).map_or(Delivery::Other, Delivery::FollowUp))
        };
        if self.is_on_message() {
            return match follow_up.await {
                Err(error) if error.may_have_taken_effect() => Ok(Delivery::Unconfirmed),
                result => result,
            };
        }
        // Until the placeholder is filled, a follow-up would take its place and stay private.
        self.privately(&Message::new(say!(self.target.locales().member, "answer-done"))).await?;
        match follow_up.await {
            Ok(delivery) => {
                // If the deletion fails, the player just keeps the private placeholder.
                let (path, policy) = (self.target.webhook(None).path, RetryPolicy::repeatable_for(TIME_TO_FOLLOW_UP));
                let _ = self.connection.call(Method::DELETE, &path, policy, identity).await;
                Ok(delivery)
            }
            // Show it to the player. The channel may yet be shown it another way.
            Err(error) => {
                let _ = self.privately(message).await;
                if error.may_have_taken_effect() { Ok(Delivery::Unconfirmed) } else { Err(error) }
            }
        }
    }

    async fn privately(&self, message: &Message) -> RestResult<Delivery> {
        let (route, audience) = match (self.target.source, self.is_deferred) {
            // A menu keeps its choice, which then cannot be made again, until its message is edited. An empty edit
            // keeps everything. A callback would have to name the picture, which a move that crosses it may replace.
            (Source::Menu, is_deferred) => {
                if !is_deferred {
                    self.send(Route::Callback(Callback::DeferredUpdateMessage), Payload::new(&Value::Null)).await?;
                }
                let _ = self.send(Route::EditOriginal, emptying(&[])).await;
                (Route::FollowUp, Audience::Private)
            }
            (_, false) => (Route::Callback(Callback::ChannelMessageWithSource), Audience::Private),
            (Source::Message, true) => (Route::FollowUp, Audience::Private),
            (_, true) => (Route::EditOriginal, Audience::Usual),
        };
        self.show(route, message, audience).await.map(|_| Delivery::Other)
    }

    async fn replace_private(&self, message: &Message) -> RestResult<Delivery> {
        match self.is_on_message() {
            true => self.show(self.in_place(), message, Audience::Usual).await.map(|_| Delivery::Other),
            false => self.privately(message).await,
        }
    }

    async fn show(&self, route: Route, message: &Message, audience: Audience) -> Answered {
        or_plainer(message, self.target.locales().public, |message| async move {
            self.send(route, message.payload(audience)).await
        })
        .await
    }

    async fn send(&self, route: Route, payload: Payload<'_>) -> Answered {
        match route {
            Route::Callback(kind) => self.send_first(kind, payload).await,
            Route::FollowUp => send_follow_up(&self.connection, self.target, payload).await,
            Route::EditOriginal => {
                let (path, policy) = (self.target.webhook(None).path, RetryPolicy::repeatable_for(TIME_TO_FOLLOW_UP));
                self.connection.send(Method::PATCH, &path, policy, &payload).await
            }
        }
    }

    async fn send_first(&self, kind: Callback, mut payload: Payload<'_>) -> Answered {
        payload.json = format!(r#"{{"type":{},"data":{}}}"#, json!(kind), payload.json);
        let was_in_time = Instant::now() < self.deadline;
        let sent = self.send_first_with_spare(kind, &payload);
        let result = match self.is_deferred {
            true => sent.await,
            false => timeout_at(self.deadline + WAIT_PAST_DEADLINE, sent).await.unwrap_or_else(|late| Err(late.into())),
        };
        let is_lost =
            result.as_ref().is_err_and(|error| !error.is_about_content() && error.code() != Some(UNKNOWN_MESSAGE));
        // An answer that was already late when sent says nothing about the next one, so its loss is ignored.
        if was_in_time || !is_lost {
            self.health.was_last_lost.store(is_lost, Ordering::Relaxed);
        }
        result
    }

    /// If the first attempt is overdue, races a second against it on a spare connection. Discord accepts only one.
    async fn send_first_with_spare(&self, kind: Callback, payload: &Payload<'_>) -> Answered {
        // Only when asked does Discord give a new message's id.
        let query = if kind == Callback::ChannelMessageWithSource { "?with_response=true" } else { "" };
        let (path, attempts) = (self.target.callback_path() + query, AtomicUsize::new(0));
        let body = |request| {
            attempts.fetch_add(1, Ordering::Relaxed);
            payload.fill(request)
        };
        let policy = RetryPolicy { until: self.deadline, is_repeatable: true };
        let count_as_sent = |result: Answered| match result {
            // Another of our own attempts got through.
            Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) && attempts.load(Ordering::Relaxed) > 1 => {
                Ok(Vec::new())
            }
            result => result,
        };
        let mut first = pin!(self.connection.call(Method::POST, &path, policy, body).map(count_as_sent));
        if let Ok(result) = timeout(OVERDUE_AFTER, &mut first).await {
            return result;
        }
        let _overdue = self.health.overdue.token();
        let Some(spare) = self.rest.spare_connection().filter(|_| !self.health.is_slow()) else {
            return first.await;
        };
        let mut second = Box::pin(spare.call(Method::POST, &path, policy, body).map(count_as_sent));
        match select(&mut first, &mut second).await {
            Either::Left((Ok(answer), _)) | Either::Right((Ok(answer), _)) => Ok(answer),
            Either::Left((Err(_), second)) => second.await,
            Either::Right((Err(_), first)) => first.await,
        }
    }
}

/// Sends a second message, after the answer.
pub async fn follow_up_privately(rest: &Rest, target: &ReplyTarget, message: &Message) -> RestResult<()> {
    send_follow_up(&rest.connection().await, target, message.payload(Audience::Private)).await.map(drop)
}

pub async fn send_follow_up(connection: &Connection<'_>, target: &ReplyTarget, payload: Payload<'_>) -> Answered {
    // A follow-up has no nonce, so a repeat could be posted twice.
    let policy = RetryPolicy::unrepeatable_for(TIME_TO_FOLLOW_UP);
    connection.send(Method::POST, &target.follow_up_path(), policy, &payload).await
}
