//! Sends a reply to Discord, publicly or privately, either as the first answer or after a deferral.

use std::convert::identity;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{Either, select};
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::time::{Instant, timeout};
use tokio_util::task::TaskTracker;
use tracing::warn;
use twilight_model::http::interaction::InteractionResponseType as Callback;

use super::reply::Reply;
use super::request::{ReplyTarget, Source};
use crate::discord::transport::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, Connection, FilePart, Rest, RestError, RetryPolicy, with_body,
};
use crate::discord::ui::{Audience, Message};
use crate::render::say;

/// A first answer that has taken this long may be lost, and there is still time for another.
const OVERDUE_AFTER: Duration = Duration::from_millis(1100);
/// With this many first answers overdue at once, Discord counts as slow and no second attempts are started.
const OVERDUE_WHEN_SLOW: usize = 8;
/// Seconds of retries for a request after a deferral. Discord allows 15 minutes, but a player would not wait so long.
const TIME_TO_FOLLOW_UP: u64 = 30;

const ORIGINAL: &str = "/messages/@original";

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: Callback,
    data: T,
}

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

pub struct Responder<'a> {
    pub rest: &'a Rest,
    pub health: &'a AnswerHealth,
    pub connection: Connection<'a>,
    pub target: &'a ReplyTarget,
    pub deadline: Instant,
}

impl Responder<'_> {
    pub async fn answer(&self, reply: Reply) -> Result<(), RestError> {
        match reply {
            Reply::Suggestions(suggestions) => self.suggest(&suggestions).await,
            _ if self.target.source == Source::Autocomplete => self.suggest(&[]).await,
            Reply::Public(message) | Reply::Ending(message) => {
                self.show(Route::Callback(Callback::ChannelMessageWithSource), message, Audience::Usual).await
            }
            Reply::Replace(message) if self.is_on_message() => {
                self.show(Route::Callback(Callback::UpdateMessage), message, Audience::Usual).await
            }
            Reply::Private(message) | Reply::Replace(message) => {
                self.show(Route::Callback(Callback::ChannelMessageWithSource), message, Audience::Private).await
            }
            Reply::Form(form) => self.send(Route::Callback(Callback::Modal), form, None).await,
        }
    }

    pub async fn suggest(&self, suggestions: &[String]) -> Result<(), RestError> {
        let choices: Value = suggestions.iter().take(25).map(|text| json!({ "name": text, "value": text })).collect();
        self.send(Route::Callback(Callback::ApplicationCommandAutocompleteResult), json!({ "choices": choices }), None)
            .await
    }

    fn is_on_message(&self) -> bool {
        self.target.source == Source::Message
    }

    /// Asks for more time. A command gets a placeholder, which is private in case the reply is. A click gets none.
    pub async fn defer(&self) -> Result<(), RestError> {
        if self.is_on_message() {
            self.send(Route::Callback(Callback::DeferredUpdateMessage), Value::Null, None).await
        } else {
            self.send(
                Route::Callback(Callback::DeferredChannelMessageWithSource),
                json!({ "flags": MessageFlags::EPHEMERAL }),
                None,
            )
            .await
        }
    }

    pub async fn answer_late(&self, reply: Reply) -> Result<(), RestError> {
        let privately = async |message: Message| match self.is_on_message() {
            true => self.show(Route::FollowUp, message, Audience::Private).await,
            false => self.show(Route::EditOriginal, message, Audience::Usual).await,
        };
        match reply {
            Reply::Private(message) => privately(message).await,
            Reply::Replace(message) => self.show(Route::EditOriginal, message, Audience::Usual).await,
            Reply::Form(_) | Reply::Suggestions(_) => {
                privately(Message::new(say!(self.target.locale, "answer-form-too-late"))).await
            }
            Reply::Public(message) | Reply::Ending(message) if self.is_on_message() => {
                self.show(Route::FollowUp, message, Audience::Usual).await
            }
            Reply::Public(message) | Reply::Ending(message) => {
                // Until the placeholder is filled, a follow-up would take its place and stay private.
                privately(Message::new(say!(self.target.locale, "answer-done"))).await?;
                if let Err(error) = self.show(Route::FollowUp, message.clone(), Audience::Usual).await {
                    // Show it to the player. If the follow-up may have arrived, report success to avoid a second post.
                    privately(message).await?;
                    return if error.may_have_taken_effect() { Ok(()) } else { Err(error) };
                }
                // If the deletion fails, the player just keeps the private placeholder.
                let policy = RetryPolicy::repeatable_for(TIME_TO_FOLLOW_UP);
                let _ = self.connection.call(Method::DELETE, &self.webhook(ORIGINAL), policy, identity).await;
                Ok(())
            }
        }
    }

    /// Sends a message. If Discord rejects it, sends a notice in place of blocked text, or the text without its file.
    async fn show(&self, route: Route, message: Message, audience: Audience) -> Result<(), RestError> {
        let plainer = match self.send(route, message.body(audience), message.file_part()).await {
            Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {
                Message::new(say!(self.target.locale, "answer-blocked")).with_controls(message.controls)
            }
            Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) => return Err(error),
            Err(error) if message.file.is_some() && error.is_about_content() => {
                warn!("sending interaction {} its answer without the file: {error}", self.target.id);
                Message { file: None, ..message }
            }
            result => return result,
        };
        self.send(route, plainer.body(audience), None).await
    }

    async fn send(&self, route: Route, data: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let (method, path, is_repeatable) = match route {
            Route::Callback(kind) => return self.send_first(FirstAnswer { r#type: kind, data }, file).await,
            // A follow-up has no nonce, so a repeat could be posted twice.
            Route::FollowUp => (Method::POST, self.webhook(""), false),
            Route::EditOriginal => (Method::PATCH, self.webhook(ORIGINAL), true),
        };
        let policy = RetryPolicy { is_repeatable, ..RetryPolicy::repeatable_for(TIME_TO_FOLLOW_UP) };
        self.connection.call(method, &path, policy, |request| with_body(request, &data, file)).await.map(drop)
    }

    async fn send_first(&self, answer: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let was_in_time = Instant::now() < self.deadline;
        let result = self.send_first_with_spare(answer, file).await;
        let is_lost = result.as_ref().is_err_and(|error| !error.is_about_content());
        // An answer that was already late when sent says nothing about the next one, so its loss is ignored.
        if was_in_time || !is_lost {
            self.health.was_last_lost.store(is_lost, Ordering::Relaxed);
        }
        result
    }

    /// If the first attempt is overdue, races a second against it on a spare connection. Discord accepts only one.
    async fn send_first_with_spare(&self, answer: impl Serialize, file: Option<FilePart<'_>>) -> Result<(), RestError> {
        let (path, attempts) = (self.target.callback_path(), AtomicUsize::new(0));
        let body = |request| {
            attempts.fetch_add(1, Ordering::Relaxed);
            with_body(request, &answer, file)
        };
        let policy = RetryPolicy { until: self.deadline, is_repeatable: true };
        let count_as_sent = |result: Result<Vec<u8>, RestError>| match result {
            // Another of our own attempts got through.
            Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) && attempts.load(Ordering::Relaxed) > 1 => Ok(()),
            result => result.map(drop),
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
            Either::Left((Ok(()), _)) | Either::Right((Ok(()), _)) => Ok(()),
            Either::Left((Err(_), second)) => second.await,
            Either::Right((Err(_), first)) => first.await,
        }
    }

    fn webhook(&self, suffix: &str) -> String {
        format!("/webhooks/{}/{}{suffix}", self.target.application_id, self.target.token)
    }
}
