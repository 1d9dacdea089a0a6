//! The REST routes, with Discord's rules on who may answer what, when, and who then sees it.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::fmt::rfc2822::DateTimePrinter;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::rules::{self, Route};
use super::{APPLICATION, Discord, Fault, Place, Shown, State, TOKEN, items};

const EPHEMERAL: u64 = 64;

struct Call {
    method: String,
    path: String,
    body: Value,
    /// A name and its bytes.
    file: Option<(String, Vec<u8>)>,
}

enum Refusal {
    /// Something that can happen to a correct bot: a status and Discord's code.
    Ordinary(u16, u32),
    Violation(String),
}

impl From<String> for Refusal {
    fn from(rule: String) -> Self {
        Self::Violation(rule)
    }
}

pub async fn handle(axum::extract::State(discord): axum::extract::State<Discord>, request: Request) -> Response {
    let token = request.headers().get(header::AUTHORIZATION).map(|token| token.to_str().unwrap().to_owned());
    let Some(call) = read(request).await else { return error(400, 50035) };
    let fault = {
        let mut state = discord.state();
        if !state.trusting {
            state.requests.push(call.path.clone());
        }
        let waiting = state.faults.iter().position(|(path, _)| call.path.contains(path));
        let waiting = waiting.and_then(|at| state.faults.remove(at)).map(|(_, fault)| fault);
        waiting.or(state.standing_fault.map(|fault| fault(state.last_id)))
    };
    let mut response = match fault {
        Some(Fault::Refuse(status, code)) => error(status, code),
        Some(Fault::Proxy(status)) => (StatusCode::from_u16(status).unwrap(), "<html>No.</html>").into_response(),
        Some(Fault::RateLimit(seconds)) => rate_limit(seconds, false),
        Some(Fault::GlobalRateLimit(seconds)) => rate_limit(seconds, true),
        Some(Fault::Ban(seconds)) => {
            (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds)], "error code: 1015").into_response()
        }
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::HangAfterwards) => {
            answer(&discord, &call, token);
            std::future::pending().await
        }
        Some(Fault::Slow(delay)) => {
            sleep(delay).await;
            answer(&discord, &call, token)
        }
        Some(Fault::SlowAfterwards(delay)) => {
            let response = answer(&discord, &call, token);
            sleep(delay).await;
            response
        }
        None => answer(&discord, &call, token),
    };
    while discord.state().holds_replies {
        sleep(Duration::from_millis(100)).await;
    }
    let date = DateTimePrinter::new().timestamp_to_rfc9110_string(&discord.state().now()).unwrap();
    response.headers_mut().insert(header::DATE, date.parse().unwrap());
    response
}

fn rate_limit(seconds: f64, global: bool) -> Response {
    let body = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global});
    (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.ceil().to_string())], Json(body)).into_response()
}

/// `None` if the bot went away in the middle.
async fn read(request: Request) -> Option<Call> {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let mut call = Call { method, path, body: Value::Null, file: None };
    let content_type = request.headers().get(header::CONTENT_TYPE).map_or("", |kind| kind.to_str().unwrap());
    if content_type.starts_with("multipart/form-data") {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            match part.name()? {
                "payload_json" => call.body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
                "files[0]" => call.file = Some((part.file_name()?.to_owned(), part.bytes().await.ok()?.into())),
                _ => return None,
            }
        }
    } else if content_type == "application/json" {
        call.body = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).ok()?;
    }
    Some(call)
}

fn answer(discord: &Discord, call: &Call, token: Option<String>) -> Response {
    let mut state = discord.state();
    let outcome = match call.path.strip_prefix("/api/v10/") {
        Some(_) if token != Some(format!("Bot {TOKEN}")) => Err(Refusal::Ordinary(401, 0)),
        Some(path) => route(&mut state, &discord.url, path, call),
        None if token.is_some() => Err(Refusal::Violation("the token was sent to a file host".into())),
        None => return state.uploads.get(&call.path).map_or(error(404, 0), |file| file.clone().into_response()),
    };
    match outcome {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(Refusal::Ordinary(status, code)) => error(status, code),
        Err(Refusal::Violation(rule)) => {
            state.violations.push(format!("{} {}: {rule}\n{}", call.method, call.path, call.body));
            error(400, 50035)
        }
    }
}

fn route(state: &mut State, url: &str, path: &str, call: &Call) -> Result<Value, Refusal> {
    let gateway = url.replace("http", "ws");
    match (call.method.as_str(), &path.split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["gateway"]) => Ok(json!({"url": gateway})),
        ("GET", ["gateway", "bot"]) => Ok(json!({
            "url": gateway,
            "shards": state.shards.unwrap_or(1),
            "session_start_limit": {
                "total": 1000, "remaining": state.identifies_left.unwrap_or(1000),
                "reset_after": 86_400_000, "max_concurrency": state.max_concurrency.unwrap_or(16),
            },
        })),
        ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
            "id": APPLICATION, "name": "wordbot", "description": "", "bot_public": false,
            "bot_require_code_grant": false, "verify_key": "00", "interactions_endpoint_url": state.endpoint_url,
        })),
        ("GET", ["applications", APPLICATION, "commands"]) => Ok(state.commands.clone().into()),
        ("PUT", ["applications", APPLICATION, "commands"]) => {
            let is_entry_point = |command: &Value| command["type"] == 4;
            let (entry_points, commands): (Vec<Value>, _) = items(&call.body).iter().cloned().partition(is_entry_point);
            if state.commands.iter().any(is_entry_point) && entry_points.is_empty() {
                return Err(Refusal::Ordinary(400, 50240));
            }
            rules::commands(&json!(commands))?;
            state.registrations += 1;
            state.commands = commands.iter().map(as_registered).chain(entry_points).collect();
            Ok(state.commands.clone().into())
        }
        ("POST", ["interactions", id, token, "callback"]) if token.ends_with(id) => callback(state, token, call),
        ("POST", ["webhooks", APPLICATION, token]) => webhook(state, token, Route::FollowUp, call),
        ("PATCH", ["webhooks", APPLICATION, token, "messages", "@original"]) => {
            webhook(state, token, Route::Edit, call)
        }
        ("DELETE", ["webhooks", APPLICATION, token, "messages", "@original"]) => {
            let original = state.interactions.get_mut(*token).and_then(|interaction| interaction.original.take());
            original.map(|_| Value::Null).ok_or(Refusal::Ordinary(404, 10008))
        }
        ("POST", ["channels", channel, "messages"]) => {
            rules::message(Route::Post, &call.body, call.file_name())?;
            let (channel, nonce) = (channel.parse().unwrap(), &call.body["nonce"]);
            let repeat =
                call.body["enforce_nonce"] == true && state.posts.iter().any(|(_, post)| post.body["nonce"] == *nonce);
            if !repeat {
                let shown = call.shown(&call.body, Place::Public, false);
                state.transcript.push(shown.clone());
                state.posts.push((channel, shown));
            }
            Ok(json!({"id": "600000000000000001"}))
        }
        _ => Err(Refusal::Violation("no such route".into())),
    }
}

fn callback(state: &mut State, token: &str, call: &Call) -> Result<Value, Refusal> {
    let interaction = state.interactions.get_mut(token).ok_or(Refusal::Ordinary(404, 10062))?;
    if interaction.callback.is_some() {
        state.second_callbacks += 1;
        return Err(Refusal::Ordinary(400, 40060));
    }
    if interaction.sent.elapsed() > Duration::from_secs(3) {
        return Err(Refusal::Ordinary(404, 10062));
    }
    if !state.trusting {
        rules::callback(interaction.kind, interaction.on_message.is_some(), &call.body, call.file_name())?;
    }
    if call.file.is_some() && !interaction.may_attach {
        return Err(Refusal::Ordinary(403, 50013));
    }
    let (kind, data) = (call.body["type"].as_u64().unwrap(), &call.body["data"]);
    let place = match kind {
        4 | 5 => visibility(data),
        6 | 7 => interaction.on_message.unwrap(),
        8 => Place::Choices,
        _ => Place::Form,
    };
    interaction.callback = Some(kind);
    interaction.original = Some(place);
    interaction.placeholder = (kind == 5).then_some(place);
    if !matches!(kind, 5 | 6) {
        let shown = Shown { opened_from: interaction.on_message, ..call.shown(data, place, kind == 7) };
        show(state, token, shown);
    }
    Ok(Value::Null)
}

fn webhook(state: &mut State, token: &str, route: Route, call: &Call) -> Result<Value, Refusal> {
    let trusting = state.trusting;
    let interaction = state.interactions.get_mut(token).filter(|interaction| interaction.callback.is_some());
    let interaction = interaction.ok_or_else(|| "a webhook call before the first answer".to_owned())?;
    if !trusting {
        rules::message(route, &call.body, call.file_name())?;
    }
    // The first follow-up after a deferral takes the placeholder's place, and its own flags are ignored.
    let place = match (interaction.placeholder.take(), route) {
        (Some(placeholder), _) => placeholder,
        (None, Route::Edit) => interaction.original.ok_or(Refusal::Ordinary(404, 10008))?,
        (None, _) => visibility(&call.body),
    };
    let replaces = route == Route::Edit && interaction.callback == Some(6);
    show(state, token, call.shown(&call.body, place, replaces));
    Ok(json!({"id": "600000000000000001"}))
}

fn show(state: &mut State, token: &str, shown: Shown) {
    let _ = state.interactions[token].shown.send(shown.clone());
    if !state.trusting {
        state.transcript.push(shown);
    } else if !matches!(state.interactions[token].callback, Some(5 | 6)) {
        state.interactions.remove(token);
    }
}

fn visibility(message: &Value) -> Place {
    if message["flags"].as_u64().unwrap_or(0) & EPHEMERAL == 0 { Place::Public } else { Place::Private }
}

/// Discord hands a command back with fields of its own added, and the defaults left out.
fn as_registered(command: &Value) -> Value {
    fn without_defaults(value: &Value) -> Value {
        let is_default = |value: &Value| [Value::Null, json!(false), json!([]), json!({})].contains(value);
        match value {
            Value::Object(fields) => fields
                .iter()
                .filter(|(_, value)| !is_default(value))
                .map(|(name, value)| (name.clone(), without_defaults(value)))
                .collect(),
            Value::Array(values) => values.iter().map(without_defaults).collect(),
            other => other.clone(),
        }
    }
    let mut registered = without_defaults(command);
    let added = json!({
        "id": "500000000000000001", "application_id": APPLICATION, "version": "1", "type": 1, "dm_permission": true,
        "nsfw": false, "default_member_permissions": command["default_member_permissions"],
    });
    registered.as_object_mut().unwrap().extend(added.as_object().unwrap().clone());
    registered
}

fn error(status: u16, code: u32) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(json!({"code": code, "message": "refused"}))).into_response()
}

impl Call {
    fn file_name(&self) -> Option<&str> {
        self.file.as_ref().map(|(name, _)| name.as_str())
    }

    fn shown(&self, body: &Value, place: Place, replaces: bool) -> Shown {
        let file = self.file.as_ref().map(|(_, bytes)| bytes.clone());
        Shown { place, replaces, body: body.clone(), file, opened_from: None }
    }
}
