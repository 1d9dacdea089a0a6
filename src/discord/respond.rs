//! The one place that answers an interaction: in time, to the right people, whatever its handler does.

use std::convert::identity;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};
use tracing::{debug, error, warn};

use super::reply::{Audience, EPHEMERAL, File, Message, Reply};
use super::request::{Source, Ticket};
use super::rest::{Failure, Patience, Rest};
use super::{Bot, boards};
use crate::engine::{self, Stop};
use crate::game::Refusal;

const SORRY: &str = "Something went wrong on the bot's side. Check /board, then try again.";

/// Discord wants a first answer within this.
const DEADLINE: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Short enough that a request that hangs leaves time for another.
const FIRST_ATTEMPT: Duration = Duration::from_millis(1100);

const ORIGINAL: &str = "/messages/@original";

const ALREADY_ACKNOWLEDGED: i64 = 40060;
const BLOCKED_BY_AUTOMOD: i64 = 200_000;

/// Discord's numbers for the kinds of first answer.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: u8,
    data: T,
}

/// The ways in which a message can reach Discord.
#[derive(Clone, Copy)]
enum Route {
    Callback(Callback),
    FollowUp,
    EditOriginal,
}

pub async fn respond(bot: &Bot, ticket: &Ticket, handler: impl Future<Output = engine::Result<Reply>>) {
    let start = Instant::now();
    let responder = Responder { rest: &bot.rest, ticket, deadline: start + DEADLINE };
    let mut reply = pin!(async {
        let (outcome, reply) = settle(handler).await;
        bot.metrics.count_interaction(outcome);
        reply
    });
    let sent = match timeout(DEFER_AFTER, &mut reply).await {
        Ok(reply) => responder.answer(reply).await,
        // Autocomplete cannot be deferred.
        Err(_) if ticket.source == Source::Autocomplete => responder.suggest(&[]).await,
        Err(_) => match tokio::join!(responder.defer(), reply) {
            (Ok(()), reply) => responder.answer_late(reply).await,
            (failed, _) => failed,
        },
    };
    bot.metrics.answer_seconds.observe(start.elapsed().as_secs_f64());
    if let Err(failure) = sent {
        bot.metrics.unanswered.inc();
        warn!("interaction {} went unanswered: {failure}", ticket.id);
    }
}

/// Turns every way that a handler can end into a label for the metrics and something to say.
async fn settle(handler: impl Future<Output = engine::Result<Reply>>) -> (&'static str, Reply) {
    match AssertUnwindSafe(handler).catch_unwind().await {
        Ok(Ok(reply)) => return ("done", reply),
        Ok(Err(Stop::Refused(refusal))) => {
            let outcome = if refusal == Refusal::Busy { "busy" } else { "refused" };
            return (outcome, Reply::Private(boards::refusal(&refusal)));
        }
        Ok(Err(Stop::Occupied(view))) => return ("refused", Reply::Private(boards::occupied(&view))),
        Ok(Err(Stop::Failed(cause))) => error!("{cause:#}"),
        Err(_) => error!("a handler panicked"),
    }
    ("failed", Reply::private(SORRY))
}

struct Responder<'a> {
    rest: &'a Rest,
    ticket: &'a Ticket,
    deadline: Instant,
}

impl Responder<'_> {
    async fn answer(&self, reply: Reply) -> Result<(), Failure> {
        match reply {
            Reply::Suggestions(suggestions) => self.suggest(&suggestions).await,
            _ if self.ticket.source == Source::Autocomplete => self.suggest(&[]).await,
            Reply::Public(message) => self.show(Route::Callback(Callback::Message), message, Audience::Usual).await,
            Reply::Replace(message) if self.is_on_message() => {
                self.show(Route::Callback(Callback::Update), message, Audience::Usual).await
            }
            Reply::Private(message) | Reply::Replace(message) => {
                self.show(Route::Callback(Callback::Message), message, Audience::Private).await
            }
            Reply::Form(form) => self.send(Route::Callback(Callback::Form), form, None).await,
        }
    }

    async fn suggest(&self, suggestions: &[String]) -> Result<(), Failure> {
        let choices: Value = suggestions.iter().take(25).map(|text| json!({ "name": text, "value": text })).collect();
        self.send(Route::Callback(Callback::Suggestions), json!({ "choices": choices }), None).await
    }

    fn is_on_message(&self) -> bool {
        self.ticket.source == Source::Message
    }

    /// A placeholder fixes who sees the answer before we know what it is, so it is private. A click needs none.
    async fn defer(&self) -> Result<(), Failure> {
        if self.is_on_message() {
            self.send(Route::Callback(Callback::DeferUpdate), Value::Null, None).await
        } else {
            self.send(Route::Callback(Callback::DeferMessage), json!({ "flags": EPHEMERAL }), None).await
        }
    }

    async fn answer_late(&self, reply: Reply) -> Result<(), Failure> {
        let privately = async |message: Message| match self.is_on_message() {
            true => self.show(Route::FollowUp, message, Audience::Private).await,
            false => self.show(Route::EditOriginal, message, Audience::Usual).await,
        };
        match reply {
            Reply::Private(message) => privately(message).await,
            Reply::Replace(message) => self.show(Route::EditOriginal, message, Audience::Usual).await,
            Reply::Form(_) | Reply::Suggestions(_) => {
                privately(Message::new("That took too long to open. Please try again.")).await
            }
            Reply::Public(message) if self.is_on_message() => {
                self.show(Route::FollowUp, message, Audience::Usual).await
            }
            Reply::Public(message) => {
                // Until the placeholder is filled, a follow-up would take its place and stay private.
                privately(Message::new("Done.")).await?;
                self.show(Route::FollowUp, message, Audience::Usual).await?;
                self.rest.call(Method::DELETE, &self.webhook(ORIGINAL), Patience::default(), identity).await.map(drop)
            }
        }
    }

    /// Sends a message, and if Discord objects to what is in it, a plainer one.
    async fn show(&self, route: Route, message: Message, audience: Audience) -> Result<(), Failure> {
        let plainer = match self.send(route, message.body(audience), message.file.as_ref()).await {
            Err(failure) if failure.code() == Some(BLOCKED_BY_AUTOMOD) => {
                Message::new("That went through, but this server's AutoMod blocked my answer.").with(message.controls)
            }
            Err(failure) if message.file.is_some() && failure.is_about_content() => {
                warn!("sending interaction {} its answer without the file: {failure}", self.ticket.id);
                Message { file: None, ..message }
            }
            result => return result,
        };
        self.send(route, plainer.body(audience), None).await
    }

    async fn send(&self, route: Route, data: impl Serialize, file: Option<&File>) -> Result<(), Failure> {
        let (method, path, patience) = match route {
            Route::Callback(_) => (
                Method::POST,
                format!("/interactions/{}/{}/callback", self.ticket.id, self.ticket.token),
                Patience { first_attempt: FIRST_ATTEMPT, until: self.deadline },
            ),
            Route::FollowUp => (Method::POST, self.webhook(""), Patience::default()),
            Route::EditOriginal => (Method::PATCH, self.webhook(ORIGINAL), Patience::default()),
        };
        let body = |request| match route {
            Route::Callback(kind) => attach(request, &FirstAnswer { r#type: kind as u8, data: &data }, file),
            Route::FollowUp | Route::EditOriginal => attach(request, &data, file),
        };
        match self.rest.call(method, &path, patience, body).await {
            // An attempt that seemed lost got through, or another process has answered.
            Err(failure) if failure.code() == Some(ALREADY_ACKNOWLEDGED) => {
                debug!("interaction {} had been answered already", self.ticket.id);
                Ok(())
            }
            result => result.map(drop),
        }
    }

    fn webhook(&self, suffix: &str) -> String {
        format!("/webhooks/{}/{}{suffix}", self.ticket.application_id, self.ticket.token)
    }
}

fn attach(request: RequestBuilder, body: &impl Serialize, file: Option<&File>) -> RequestBuilder {
    let form = |file: &File| {
        let part = Part::bytes(file.bytes.clone()).file_name(file.name).mime_str(file.media_type).ok()?;
        Some(Form::new().text("payload_json", serde_json::to_string(body).ok()?).part("files[0]", part))
    };
    match file.and_then(form) {
        Some(form) => request.multipart(form),
        None => request.json(body),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_handler_that_fails_or_panics_still_has_a_private_answer() {
        let failed = settle(async { Err(Stop::Failed(anyhow::anyhow!("the cause"))) }).await;
        let panicked = settle(async { panic!("on purpose") }).await;
        for (_, reply) in [failed, panicked] {
            assert!(matches!(reply, Reply::Private(message) if message.content == SORRY));
        }
    }
}
