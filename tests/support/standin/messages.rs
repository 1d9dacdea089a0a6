//! The routes that make and change messages, with Discord's rules on who may do what, when, and who then sees it.

use std::time::Duration;

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::rest::{Call, Refusal};
use super::rules::{self, Route};
use super::{Interaction, Place, Shown, State, items};

const EPHEMERAL: u64 = 64;
const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11 | 1 << 38;
const ATTACH_FILES: u64 = 1 << 15;
/// Discord says "a few minutes".
const NONCE_LASTS: SignedDuration = SignedDuration::from_mins(3);
const UNKNOWN_MESSAGE: Refusal = Refusal::Ordinary(404, 10008);

type Answer = Result<Value, Refusal>;

/// No permission is needed here, not even for a file.
pub fn callback(state: &mut State, token: &str, call: &Call) -> Answer {
    let interaction = state.interactions.get(token).ok_or(Refusal::Ordinary(404, 10062))?;
    if interaction.callback.is_some() {
        state.second_callbacks += 1;
        return Err(Refusal::Ordinary(400, 40060));
    }
    if interaction.sent.elapsed() > Duration::from_secs(3) {
        return Err(Refusal::Ordinary(404, 10062));
    }
    let Interaction { channel, on_message, .. } = *interaction;
    if !state.trusting {
        rules::callback(interaction.kind, on_message.is_some(), &call.body, call.file_name())?;
    }
    let (kind, data) = (call.body["type"].as_u64().unwrap(), &call.body["data"]);
    let shown = match kind {
        4 | 5 => state.add_message(channel, call.shown(data, visibility(data))),
        // Only a PATCH is documented to keep the attachments that it omits, and a callback is reported not to.
        7 => {
            let mut data = data.clone();
            data["attachments"] = json!(items(&data["attachments"]));
            Shown { replaces: true, ..edit(state, on_message.unwrap(), &data, call)? }
        }
        8 => call.shown(data, Place::Choices),
        _ => Shown { message: on_message, ..call.shown(data, Place::Form) },
    };
    let interaction = state.interactions.get_mut(token).unwrap();
    (interaction.callback, interaction.original, interaction.is_loading) = (Some(kind), shown.message, kind == 5);
    let response = match call.query.as_str() {
        "with_response=true" if matches!(kind, 4 | 7) => json!({
            "interaction": {"id": "1", "type": interaction.kind, "response_message_id": shown.message.unwrap().to_string()},
            "resource": {"type": kind, "message": shown.to_json(channel)},
        }),
        _ => Value::Null,
    };
    if matches!(kind, 4 | 8 | 9) || data.get("content").is_some() {
        show(state, token, shown);
    }
    Ok(response)
}

pub fn follow_up(state: &mut State, token: &str, call: &Call) -> Answer {
    check_webhook(state, token, Route::FollowUp, call)?;
    let Interaction { channel, is_loading, original, .. } = state.interactions[token];
    // The first follow-up after a deferral takes the placeholder's place, and its own flags are ignored.
    let shown = match original.filter(|_| is_loading) {
        Some(placeholder) => edit(state, placeholder, &call.body, call)?,
        None => state.add_message(channel, call.shown(&call.body, visibility(&call.body))),
    };
    let interaction = state.interactions.get_mut(token).unwrap();
    interaction.is_loading = false;
    interaction.follow_ups.extend(shown.message);
    let message = shown.to_json(channel);
    show(state, token, shown);
    Ok(message)
}

/// Reads, edits or deletes a message through the token of the interaction that made or updated it.
pub fn by_token(state: &mut State, token: &str, id: &str, call: &Call) -> Answer {
    // Asking twice about a token that was never answered counts towards a ban, and is a violation below.
    if let Some(unanswered) =
        state.interactions.get_mut(token).filter(|it| it.callback.is_none() && call.method == "GET")
        && !std::mem::replace(&mut unanswered.was_looked_up, true)
    {
        return Err(Refusal::Ordinary(404, 10015));
    }
    check_webhook(state, token, Route::Edit, call)?;
    let interaction = state.interactions.get_mut(token).unwrap();
    let id = match id {
        "@original" => interaction.original,
        id => id.parse().ok().filter(|id| interaction.follow_ups.contains(id)),
    };
    let Interaction { channel, callback, is_answered, .. } = *interaction;
    let id = id.ok_or(UNKNOWN_MESSAGE)?;
    interaction.is_loading &= call.method == "GET";
    match call.method.as_str() {
        "GET" => Ok(state.messages.get(&id).ok_or(UNKNOWN_MESSAGE)?.shown.to_json(channel)),
        "DELETE" => state.messages.remove(&id).map(|_| Value::Null).ok_or(UNKNOWN_MESSAGE),
        _ => {
            let shown = edit(state, id, &call.body, call)?;
            let message = shown.to_json(channel);
            if is_answered && state.trusting && call.file.is_none() {
                // A benchmark has no more use for a board that has been shrunk.
                state.interactions.remove(token);
                state.messages.remove(&id);
            } else if is_answered {
                state.later_edits.push(call.body.clone());
            } else if call.body.get("content").is_some() {
                show(state, token, Shown { replaces: callback == Some(6), ..shown });
            }
            Ok(message)
        }
    }
}

pub fn post(state: &mut State, channel: u64, call: &Call) -> Answer {
    rules::message(Route::Post, &call.body, call.file_name())?;
    check_permissions(state, channel, call)?;
    let (shown, nonce) = (call.shown(&call.body, Place::Public), call.body["nonce"].to_string());
    if shown.ping().is_some_and(|role| !state.roles.chosen_to_ping.contains(&role)) {
        return Err(Refusal::Violation("only a role that a manager chose is pinged".into()));
    }
    if !shown.pinged_members().iter().all(|member| state.asked_for_pings.contains(member)) {
        return Err(Refusal::Violation("only a member who asked is pinged".into()));
    }
    let earlier = state.nonces.get(&nonce).filter(|(used, _)| state.now().duration_since(*used) < NONCE_LASTS);
    if let Some((_, message)) = earlier.filter(|_| call.body["enforce_nonce"] == true) {
        return Ok(message.clone());
    }
    let shown = state.add_message(channel, shown);
    let message = shown.to_json(channel);
    state.nonces.insert(nonce, (state.now(), message.clone()));
    if !state.trusting {
        state.transcript.push(shown.clone());
    }
    state.posts.push((channel, shown));
    Ok(message)
}

pub fn channel(state: &State, channel: u64, call: &Call) -> Answer {
    check_permissions(state, channel, call)?;
    let mut here = state.messages.iter().filter(|(_, it)| it.channel == channel && it.shown.place == Place::Public);
    Ok(json!({"id": channel.to_string(), "type": 0, "last_message_id": here.next_back().map(|(id, _)| id.to_string())}))
}

pub fn edit_by_channel(state: &mut State, channel: u64, id: u64, call: &Call) -> Answer {
    rules::message(Route::ChannelEdit, &call.body, call.file_name())?;
    check_permissions(state, channel, call)?;
    let message = state.messages.get(&id);
    message
        .filter(|message| message.channel == channel && message.shown.place == Place::Public)
        .ok_or(UNKNOWN_MESSAGE)?;
    state.later_edits.push(call.body.clone());
    Ok(edit(state, id, &call.body, call)?.to_json(channel))
}

fn edit(state: &mut State, id: u64, body: &Value, call: &Call) -> Result<Shown, Refusal> {
    state.edit_message(id, body, call.bytes()).ok_or(UNKNOWN_MESSAGE)
}

/// Discord counts a dead token towards a ban, so using one is a violation and not an ordinary refusal.
fn check_webhook(state: &State, token: &str, route: Route, call: &Call) -> Result<(), String> {
    let interaction = state.interactions.get(token).filter(|interaction| interaction.callback.is_some());
    let interaction = interaction.ok_or("a webhook call before the first answer")?;
    if state.now().duration_since(interaction.made) > SignedDuration::from_mins(15) {
        return Err("a token lasts 15 minutes".into());
    }
    if state.trusting || call.body.is_null() { Ok(()) } else { rules::message(route, &call.body, call.file_name()) }
}

fn check_permissions(state: &State, channel: u64, call: &Call) -> Result<(), Refusal> {
    match state.bot_permissions.get(&channel) {
        _ if state.deleted_channels.contains(&channel) => Err(Refusal::Ordinary(404, 10003)),
        Some(granted) if granted & VIEW_CHANNEL == 0 => Err(Refusal::Ordinary(403, 50001)),
        Some(granted) if granted & SEND_MESSAGES == 0 && call.method == "POST" => Err(Refusal::Ordinary(403, 50013)),
        Some(granted) if granted & ATTACH_FILES == 0 && call.file.is_some() => Err(Refusal::Ordinary(403, 50013)),
        _ => Ok(()),
    }
}

fn show(state: &mut State, token: &str, shown: Shown) {
    let interaction = state.interactions.get_mut(token).unwrap();
    interaction.is_answered |= !shown.is_placeholder();
    let _ = interaction.shown.send(shown.clone());
    if !state.trusting {
        state.transcript.push(shown);
    }
}

fn visibility(message: &Value) -> Place {
    if message["flags"].as_u64().unwrap_or(0) & EPHEMERAL == 0 { Place::Public } else { Place::Private }
}

impl Call {
    fn file_name(&self) -> Option<&str> {
        self.file.as_ref().map(|(name, _)| name.as_str())
    }

    fn bytes(&self) -> Option<Vec<u8>> {
        self.file.as_ref().map(|(_, bytes)| bytes.clone())
    }

    fn shown(&self, body: &Value, place: Place) -> Shown {
        Shown { place, replaces: false, body: body.clone(), file: self.bytes(), message: None }
    }
}
