//! What each channel shows: its messages as they stand after every edit and deletion.

use std::time::Instant;

use serde_json::{Value, json};

use super::{APPLICATION, Discord, Member, Place, Shown, State, eventually, items};

/// The start of 2015, from which an id counts its milliseconds.
const ID_EPOCH: u64 = 1_420_070_400_000;

pub struct Message {
    pub channel: u64,
    pub shown: Shown,
    /// What each member last picked from a menu here. Their client does not send the same pick again until an edit.
    pub picks: Vec<(u64, Value)>,
    /// When it was posted and each time that it was edited, with the first line that it then had.
    versions: Vec<(Instant, String)>,
}

/// What a channel's public messages add up to.
#[derive(Debug, Default, PartialEq)]
pub struct Clutter {
    pub messages: usize,
    pub pictures: usize,
    /// How many of the messages have any button or menu.
    pub with_controls: usize,
}

impl State {
    pub(super) fn new_id(&mut self, made: jiff::Timestamp) -> u64 {
        self.last_id += 1;
        ((made.as_millisecond() as u64 - ID_EPOCH) << 22) + self.last_id % (1 << 22)
    }

    pub(super) fn add_message(&mut self, channel: u64, shown: Shown) -> Shown {
        let shown = Shown { message: Some(self.new_id(self.now())), ..shown };
        let kept = if self.trusting { Shown { body: json!({}), file: None, ..shown.clone() } } else { shown.clone() };
        self.messages.insert(
            shown.message.unwrap(),
            Message { channel, shown: kept, picks: Vec::new(), versions: vec![shown.version()] },
        );
        shown
    }

    /// An edit keeps what it omits, and its `attachments` are the whole new set. `None` if the message is gone.
    pub(super) fn edit_message(&mut self, id: u64, edit: &Value, file: Option<Vec<u8>>) -> Option<Shown> {
        let Message { shown, picks, versions, .. } = self.messages.get_mut(&id)?;
        for field in ["content", "embeds", "components", "attachments"] {
            if let Some(value) = edit.get(field) {
                shown.body[field] = value.clone();
            }
        }
        if edit.get("attachments").is_some() {
            shown.file = file;
        }
        picks.clear();
        versions.push(shown.version());
        Some(shown.clone())
    }
}

impl Shown {
    fn version(&self) -> (Instant, String) {
        (Instant::now(), self.content().lines().next().unwrap_or_default().to_owned())
    }

    /// As Discord describes a message to the bot.
    pub(super) fn to_json(&self, channel: u64) -> Value {
        json!({
            "id": self.message.unwrap().to_string(), "channel_id": channel.to_string(), "content": self.content(),
            "type": 20, "author": {"id": APPLICATION, "username": "wordbot", "bot": true},
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "components": items(&self.body["components"]),
            "pinned": false, "flags": if self.place == Place::Private { 64 } else { 0 },
        })
    }
}

impl Discord {
    /// The message as it stands now.
    pub fn now_showing(&self, shown: &Shown) -> Shown {
        self.state().messages[&shown.message.unwrap()].shown.clone()
    }

    pub fn edit_times(&self, shown: &Shown) -> Vec<Instant> {
        self.versions(shown).into_iter().skip(1).map(|(at, _)| at).collect()
    }

    pub fn versions(&self, shown: &Shown) -> Vec<(Instant, String)> {
        self.state().messages[&shown.message.unwrap()].versions.clone()
    }

    /// Puts a message in a channel as if an earlier release had posted it.
    pub fn add_old_message(&self, channel: u64, place: Place, body: Value) -> Shown {
        self.state().add_message(channel, Shown { place, replaces: false, body, file: None, message: None })
    }

    pub fn delete(&self, shown: &Shown) {
        self.state().messages.remove(&shown.message.unwrap()).unwrap();
    }
}

impl Member {
    /// With no `event`, as when it happens while the bot is offline.
    pub fn delete_channel(&self, event: Option<&str>) {
        self.discord.state().deleted_channels.insert(self.channel);
        let (id, server) = (self.channel.to_string(), self.server.unwrap().to_string());
        let mut channel = json!({"id": id, "guild_id": server, "type": self.channel_type, "parent_id": "1"});
        if event == Some("CHANNEL_DELETE") {
            channel["name"] = json!("games");
        }
        event.inspect(|event| self.discord.dispatch(self.server, event, &channel));
    }

    /// Changes what the bot may do in this member's channel.
    pub fn grant_bot(&self, permissions: u64) {
        self.discord.state().bot_permissions.insert(self.channel, permissions);
    }

    /// The public messages in this member's channel, oldest first.
    pub fn scrollback(&self) -> Vec<Shown> {
        let state = self.discord.state();
        let here = state.messages.values().filter(|message| message.channel == self.channel);
        here.map(|message| message.shown.clone()).filter(|shown| shown.place == Place::Public).collect()
    }

    pub fn clutter(&self) -> Clutter {
        let scrollback = self.scrollback();
        Clutter {
            messages: scrollback.len(),
            pictures: scrollback.iter().filter(|shown| shown.file.is_some()).count(),
            with_controls: scrollback.iter().filter(|shown| shown.components().next().is_some()).count(),
        }
    }

    /// Waits until exactly one message has controls and `is_ready` accepts it, and returns it.
    pub async fn live_board(&self, is_ready: impl Fn(&Shown) -> bool) -> Shown {
        let live = || Vec::from_iter(self.scrollback().into_iter().filter(|shown| shown.components().next().is_some()));
        eventually(async || matches!(&live()[..], [only] if is_ready(only))).await;
        live().remove(0)
    }
}
