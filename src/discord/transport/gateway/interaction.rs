//! An interaction as Discord sends it, with only the fields that the bot reads. No change to another field can break it.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, ChannelType, CommandOptionType, InteractionId, InteractionType, MessageFlags};
use twilight_model::application::interaction::modal::ModalInteractionComponent;

use crate::discord::transport::PermissionBits;
use crate::ids::{ChannelId, MessageId, PlayerId, RoleId, ServerId};

/// Not `Debug`: it holds a token, and can hold a challenge's word.
#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub r#type: InteractionType,
    pub token: String,
    pub locale: String,
    pub guild_id: Option<ServerId>,
    /// Deprecated in favour of `channel`. Discord promises neither.
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server. In direct messages there is `user` instead.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<PermissionBits>,
    /// The message with the button or menu that was used, or that opened the form.
    pub message: Option<TappedMessage>,
    pub data: InteractionData,
}

impl Interaction {
    pub fn channel_id(&self) -> Option<ChannelId> {
        self.channel.as_ref().map(|channel| channel.id).or(self.channel_id)
    }
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    pub r#type: ChannelType,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub nick: Option<String>,
    pub roles: Vec<RoleId>,
    pub permissions: Option<PermissionBits>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: PlayerId,
    pub username: String,
    pub global_name: Option<String>,
}

#[derive(Deserialize)]
pub struct TappedMessage {
    pub id: MessageId,
    pub content: String,
    pub flags: Option<MessageFlags>,
}

/// Each kind of interaction fills some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct InteractionData {
    /// A command's name and options.
    pub name: String,
    pub options: Vec<GivenOption>,
    pub resolved: Resolved,
    /// The id of a button, menu or form.
    pub custom_id: String,
    /// What was picked from a menu.
    pub values: Vec<String>,
    /// A form's parts.
    pub components: Vec<ModalInteractionComponent>,
}

#[derive(Deserialize)]
pub struct GivenOption {
    pub name: String,
    pub r#type: CommandOptionType,
    /// A user, channel, role or file is given as its id, in a string.
    #[serde(default)]
    pub value: Value,
    /// A subcommand's options.
    #[serde(default)]
    pub options: Vec<GivenOption>,
    /// Whether this is the option that is being typed.
    #[serde(default)]
    pub focused: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    /// By id.
    pub attachments: HashMap<String, Value>,
}
