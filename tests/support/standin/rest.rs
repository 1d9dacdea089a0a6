//! The REST routes, and the faults that a test puts in their way.

use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::fmt::rfc2822::DateTimePrinter;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{APPLICATION, Discord, Fault, State, TOKEN, items, messages, roles, rules};

pub struct Call {
    pub method: String,
    path: String,
    pub query: String,
    pub body: Value,
    /// A name and its bytes.
    pub file: Option<(String, Vec<u8>)>,
}

pub enum Refusal {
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
        let (mut state, line) = (discord.state(), format!("{} {}", call.method, call.path));
        let waiting = state.faults.iter().position(|(text, _)| line.contains(text));
        let is_limited = matches!(call.path.split('/').nth(3), Some("channels" | "guilds" | "users"));
        if is_limited {
            state.limited_requests.push(Instant::now());
        }
        if !state.trusting {
            state.requests.push(line);
        }
        let waiting = waiting.and_then(|at| state.faults.remove(at)).map(|(_, fault)| fault);
        let waiting = waiting.or(state.standing_limited_fault.filter(|_| is_limited).map(|fault| fault()));
        waiting.or(state.standing_fault.map(|fault| fault(state.last_id)))
    };
    let bucket = use_bucket(&mut discord.state(), &call);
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
        Some(Fault::TimeoutAfterwards) => {
            answer(&discord, &call, token);
            StatusCode::GATEWAY_TIMEOUT.into_response()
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
        .headers_mut()
        .extend(bucket.into_iter().map(|(name, value)| (HeaderName::from_static(name), value.parse().unwrap())));
    response
}

/// Counts the request in its bucket, which is one route of one channel, server or webhook. Returns Discord's headers.
fn use_bucket(state: &mut State, call: &Call) -> Vec<(&'static str, String)> {
    let parts = Vec::from_iter(call.path.split('/').skip(3));
    let (resource, rest) = match parts[..] {
        ["channels" | "guilds", id, ref rest @ ..] => (id, rest),
        ["webhooks", _, token, ref rest @ ..] => (token, rest),
        _ => return Vec::new(),
    };
    let route = format!("{}-{}-{}-{}", call.method, parts[0], rest.first().unwrap_or(&""), rest.len());
    let (limit, window) = state.bucket_size.unwrap_or((1000, Duration::from_secs(1)));
    let mut unkept = (Instant::now(), 0);
    let (began, used) = match state.trusting {
        true => &mut unkept,
        false => state.buckets.entry(format!("{resource} {route}")).or_insert(unkept),
    };
    if began.elapsed() >= window {
        (*began, *used) = (Instant::now(), 0);
    }
    *used += 1;
    let (remaining, reset_after) = (limit.checked_sub(*used), window.saturating_sub(began.elapsed()));
    if remaining.is_none() {
        state.violations.push(format!("{} {}: its bucket had no request left", call.method, call.path));
    }
    vec![
        ("x-ratelimit-bucket", route),
        ("x-ratelimit-limit", limit.to_string()),
        ("x-ratelimit-remaining", remaining.unwrap_or(0).to_string()),
        ("x-ratelimit-reset-after", format!("{:.3}", reset_after.as_secs_f64() + 0.001)),
    ]
}

fn rate_limit(seconds: f64, global: bool) -> Response {
    let body = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global});
    (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds.ceil().to_string())], Json(body)).into_response()
}

/// `None` if the bot went away in the middle.
async fn read(request: Request) -> Option<Call> {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let query = request.uri().query().unwrap_or_default().to_owned();
    let mut call = Call { method, path, query, body: Value::Null, file: None };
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
    let gateway = state.gateway_url.clone().unwrap_or_else(|| url.replace("http", "ws"));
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
            "id": APPLICATION, "name": "wordbot", "description": "", "bot_public": state.is_public,
            "bot_require_code_grant": false, "verify_key": "00", "interactions_endpoint_url": state.endpoint_url,
        })),
        ("GET", ["applications", APPLICATION, "commands"]) => {
            let is_asked = call.query.contains("with_localizations=true");
            Ok(without(&json!(state.commands), &|_, name| !is_asked && name.ends_with("_localizations")))
        }
        ("PUT", ["applications", APPLICATION, "commands"]) => {
            let is_entry_point = |command: &Value| command["type"] == 4;
            let (entry_points, commands): (Vec<Value>, _) = items(&call.body).iter().cloned().partition(is_entry_point);
            if state.commands.iter().any(is_entry_point) && entry_points.is_empty() {
                return Err(Refusal::Ordinary(400, 50240));
            }
            if state.refuses_translations && call.body.to_string().contains("es-419") {
                return Err(Refusal::Ordinary(400, 50035));
            }
            rules::commands(&json!(commands))?;
            state.registrations += 1;
            state.commands = commands.iter().map(as_registered).chain(entry_points).collect();
            Ok(state.commands.clone().into())
        }
        ("POST", ["interactions", id, token, "callback"]) if token.ends_with(id) => {
            messages::callback(state, token, call)
        }
        ("POST", ["webhooks", APPLICATION, token]) => messages::follow_up(state, token, call),
        (_, ["webhooks", APPLICATION, token, "messages", id]) => messages::by_token(state, token, id, call),
        ("GET", ["users", "@me"]) => Ok(json!({"id": roles::BOT_USER.to_string(), "username": "wordbot", "bot": true})),
        ("GET", ["users", "@me", "guilds"]) => Ok(roles::own_servers(state, &call.query)),
        (_, ["guilds", server, rest @ ..]) => roles::route(state, call, server.parse().unwrap(), rest),
        ("GET", ["channels", channel]) => messages::channel(state, channel.parse().unwrap(), call),
        ("POST", ["channels", channel, "messages"]) => messages::post(state, channel.parse().unwrap(), call),
        ("PATCH", ["channels", channel, "messages", id]) => {
            messages::edit_by_channel(state, channel.parse().unwrap(), id.parse().unwrap(), call)
        }
        _ => Err(Refusal::Violation("no such route".into())),
    }
}

/// `value` without the fields, at any depth, for which `is_left_out` is true of their object and name.
fn without(value: &Value, is_left_out: &impl Fn(&Value, &str) -> bool) -> Value {
    match value {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, _)| !is_left_out(value, name));
            kept.map(|(name, value)| (name.clone(), without(value, is_left_out))).collect()
        }
        Value::Array(values) => values.iter().map(|value| without(value, is_left_out)).collect(),
        other => other.clone(),
    }
}

/// Discord hands a command back with fields of its own added. It leaves out defaults, and translations that equal them.
fn as_registered(command: &Value) -> Value {
    fn drop_equal_translations(item: &mut Value) {
        for field in ["name", "description"] {
            let default = item[field].clone();
            if let Some(Value::Object(translations)) = item.get_mut(format!("{field}_localizations")) {
                translations.retain(|_, text| *text != default);
            }
        }
        for field in ["options", "choices"] {
            item.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten().for_each(drop_equal_translations);
        }
    }
    let (mut registered, defaults) = (command.clone(), [Value::Null, json!(false), json!([]), json!({})]);
    drop_equal_translations(&mut registered);
    let mut registered = without(&registered, &|object, name| defaults.contains(&object[name]));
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
