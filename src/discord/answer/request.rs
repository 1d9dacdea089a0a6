//! An interaction, reduced to what the handlers need.

use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, InteractionId, InteractionType, MessageFlags, Permissions,
};
use twilight_model::application::interaction::modal::ModalInteractionComponent as FormPart;

use crate::discord::live::Tapped;
use crate::discord::transport::{Interaction, InteractionData, TappedMessage, Webhook};
use crate::discord::ui::{CustomId, RequestRefusal, boards};
use crate::ids::{ChannelId, EventId, MessageId, PlayerId, RoleId, Scope};
use crate::render::Locale;
use crate::server::Settings;

/// The details needed to answer an interaction. Not `Debug`: the token is a secret.
#[derive(Deserialize)]
pub struct ReplyTarget {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(skip)]
    pub source: Source,
    /// The language of the member's Discord, if the bot speaks it.
    #[serde(skip)]
    pub discord_locale: Option<Locale>,
    /// Set by the handler, once it has read the server's settings.
    #[serde(skip)]
    locales: OnceLock<Locales>,
    /// False where the answer is a form or suggestions, which Discord takes only as a first answer.
    #[serde(skip)]
    pub is_deferrable: bool,
}

#[derive(Clone, Copy)]
pub struct Locales {
    /// For what only the member who asked sees.
    pub member: Locale,
    /// For what the whole channel sees.
    pub public: Locale,
}

/// Where an interaction came from, which decides the kinds of answer that Discord allows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    /// A command, or a form that one opened.
    #[default]
    Command,
    /// A button, or a form that a button or a menu opened.
    Message,
    Menu,
    Autocomplete,
}

pub struct Request {
    pub target: ReplyTarget,
    pub event: EventId,
    pub scope: Scope,
    pub channel: ChannelId,
    pub player: PlayerId,
    /// The name that the player goes by in this server.
    pub display_name: String,
    pub input: Input,
    /// The message with the button or menu that was used, or that opened the form.
    pub tapped: Option<Tapped>,
    /// The player's roles.
    pub roles: Vec<RoleId>,
    /// What the bot may do in this channel.
    pub bot_permissions: Permissions,
    /// Those that a post here needs, and the bot lacks.
    pub missing_to_post: Permissions,
    /// What the player may do in this channel.
    permissions: Permissions,
    /// A command's options or a form's fields, by name, or what was picked from a menu.
    values: Value,
}

pub enum Input {
    /// The command's name, followed by its subcommand if it has one: `settings set`.
    Command(String),
    /// An autocomplete request for the option that is being typed.
    Typing { command: String, option: String, text: String },
    /// A button or a menu.
    Click(CustomId),
    /// A form that has been filled in.
    Form(CustomId),
    /// A button, menu or form whose id this release does not know.
    Unknown,
}

impl ReplyTarget {
    /// Reads the target from the raw JSON of an interaction that could not be parsed.
    pub fn from_raw(raw: &Value) -> Option<Self> {
        let is_autocomplete = *raw.get("type")? == json!(InteractionType::Autocomplete);
        let source = if is_autocomplete { Source::Autocomplete } else { Source::Command };
        let discord_locale = raw.get("locale").and_then(Value::as_str).and_then(Locale::from_tag);
        Some(Self { source, discord_locale, ..Self::deserialize(raw).ok()? })
    }

    pub fn set_locales(&self, locales: Locales) {
        self.locales.get_or_init(|| locales);
    }

    /// Until they are set, as when the database is down, both are the language of the member's Discord.
    pub fn locales(&self) -> Locales {
        let discord = self.discord_locale.unwrap_or_default();
        self.locales.get().copied().unwrap_or(Locales { member: discord, public: discord })
    }

    pub fn callback_path(&self) -> String {
        format!("/interactions/{}/{}/callback", self.id, self.token)
    }

    pub fn follow_up_path(&self) -> String {
        format!("/webhooks/{}/{}", self.application_id, self.token)
    }

    /// The route to a follow-up, or with `None` to the message that the first answer made or updated.
    pub fn webhook(&self, follow_up: Option<MessageId>) -> Webhook {
        let message = follow_up.map_or("@original".to_owned(), |message| message.0.to_string());
        Webhook { interaction: self.id, path: format!("{}/messages/{message}", self.follow_up_path()).into() }
    }
}

fn tapped(message: &TappedMessage) -> Tapped {
    match message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
        true => Tapped::Private,
        false => Tapped::Public { message: message.id, first_guess: boards::first_guess_in(&message.content) },
    }
}

impl Request {
    /// `None` for a kind of interaction that the bot does not know.
    pub fn parse(interaction: Interaction, opens_form: fn(&Input, &Value) -> bool) -> Option<Self> {
        let ((input, values, source), channel) = (input(&interaction)?, interaction.channel_id()?);
        let Interaction { id, application_id, token, guild_id, member, .. } = interaction;
        let (user, nickname, roles, permissions) = match member {
            Some(member) => (member.user, member.nick, member.roles, member.permissions),
            None => (interaction.user?, None, Vec::new(), None),
        };
        let bot_permissions = interaction.app_permissions.unwrap_or_default().in_effect();
        let is_deferrable = source != Source::Autocomplete && !opens_form(&input, &values);
        let (discord_locale, locales) = (Locale::from_tag(&interaction.locale), OnceLock::new());
        Some(Self {
            target: ReplyTarget { id, application_id, token, source, discord_locale, locales, is_deferrable },
            event: EventId(id.get().cast_signed()),
            scope: guild_id.map_or(Scope::Direct(user.id), Scope::Server),
            channel,
            player: user.id,
            display_name: nickname.or(user.global_name).unwrap_or(user.username),
            input,
            tapped: interaction.message.as_ref().map(tapped),
            roles,
            bot_permissions,
            missing_to_post: needed_to_post(interaction.channel.map(|channel| channel.r#type)) - bot_permissions,
            permissions: permissions.unwrap_or_default().in_effect(),
            values,
        })
    }

    /// In a server, a member reads their Discord's language if the bot speaks it. In direct messages their choice wins.
    pub fn member_locale(&self, settings: &Settings) -> Locale {
        let (discord, chosen) = (self.target.discord_locale, settings.language);
        if self.scope.is_direct() { chosen.or(discord) } else { discord.or(chosen) }.unwrap_or_default()
    }

    pub fn is_manager(&self) -> bool {
        self.permissions.manage_guild()
    }

    pub fn is_moderator(&self) -> bool {
        self.permissions.manage_messages()
    }

    /// Unlike Manage Messages, none of these powers can be granted in a single channel.
    pub fn may_block(&self) -> bool {
        let powers = self.permissions;
        powers.moderate_members() || powers.kick_members() || powers.ban_members() || powers.manage_guild()
    }

    pub fn can_bot_post(&self) -> bool {
        self.scope.is_direct() || self.missing_to_post.is_empty()
    }

    /// Whether this is a command with no option given.
    pub fn is_bare_command(&self) -> bool {
        matches!(self.input, Input::Command(_)) && self.values == json!({})
    }

    /// Parses the options or fields. Parsing fails only if Discord still shows another release's command.
    pub fn values<T: DeserializeOwned>(&self) -> Result<T, RequestRefusal> {
        T::deserialize(&self.values).map_err(|_| RequestRefusal::Unknown)
    }
}

fn needed_to_post(channel: Option<ChannelType>) -> Permissions {
    let send = match channel {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    };
    Permissions::VIEW_CHANNEL | send
}

/// What was asked for, the values that came with it, and where it came from.
fn input(Interaction { r#type, data, message, .. }: &Interaction) -> Option<(Input, Value, Source)> {
    let (subcommand, options) = match &data.options[..] {
        [only] if only.r#type == CommandOptionType::SubCommand => (Some(&only.name), &only.options),
        _ => (None, &data.options),
    };
    let command = || subcommand.map_or_else(|| data.name.clone(), |subcommand| format!("{} {subcommand}", data.name));
    Some(match r#type {
        InteractionType::Command => {
            let values = options.iter().map(|option| (&*option.name, value_of(option.r#type, &option.value, data)));
            (Input::Command(command()), values.collect(), Source::Command)
        }
        InteractionType::Autocomplete => {
            let typing = options.iter().find(|option| option.focused)?;
            let text = typing.value.as_str().unwrap_or_default().to_owned();
            (Input::Typing { command: command(), option: typing.name.clone(), text }, Value::Null, Source::Autocomplete)
        }
        InteractionType::Component => {
            let picked = data.values.first();
            let (id, values) = match CustomId::parse(&data.custom_id) {
                Some(CustomId::Menu(_)) => (picked.and_then(|value| CustomId::parse_choice(value)), Value::Null),
                // The id of a channel or a role.
                id @ Some(CustomId::Panel(_)) => (id, json!(picked)),
                id => (id, json!({ "word": picked })),
            };
            let source = if picked.is_some() { Source::Menu } else { Source::Message };
            (id.map_or(Input::Unknown, Input::Click), values, source)
        }
        InteractionType::Modal => {
            let values = data.components.iter().flat_map(fields).collect();
            let source = if message.is_some() { Source::Message } else { Source::Command };
            (CustomId::parse(&data.custom_id).map_or(Input::Unknown, Input::Form), values, source)
        }
        _ => return None,
    })
}

/// The name and value of each field in one part of a form.
fn fields(part: &FormPart) -> Vec<(&str, Value)> {
    match part {
        FormPart::ActionRow(row) => row.components.iter().flat_map(fields).collect(),
        FormPart::Label(label) => fields(&label.component),
        FormPart::TextInput(input) => vec![(&input.custom_id, json!(input.value))],
        _ => Vec::new(),
    }
}

/// An option's value, with a file as its details.
fn value_of(kind: CommandOptionType, value: &Value, data: &InteractionData) -> Value {
    match kind {
        CommandOptionType::Attachment => json!(value.as_str().and_then(|id| data.resolved.attachments.get(id))),
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forms_fields_are_read_from_rows_and_labels_alike() {
        let input = |name| json!({"type": 4, "id": 2, "custom_id": name, "value": "text"});
        let row = json!({"type": 1, "id": 1, "components": [input("word")]});
        let parts = json!([row, {"type": 18, "id": 3, "component": input("clue")}, {"type": 10, "id": 4}]);
        let parts = Vec::<FormPart>::deserialize(parts).unwrap();
        assert_eq!(Value::from_iter(parts.iter().flat_map(fields)), json!({"word": "text", "clue": "text"}));
    }

    #[test]
    #[ignore = "needs REFERENCE_DATA"]
    fn reference_frames_give_their_caller_and_values() {
        let folder = std::env::var("REFERENCE_DATA").unwrap();
        for (name, values, is_tapped) in [
            ("interaction_slash_guild", json!({"word": "crane"}), false),
            ("interaction_slash_dm", json!({"word": "crane"}), false),
            ("interaction_slash_subcommand", json!({}), false),
            ("interaction_autocomplete", Value::Null, false),
            ("interaction_button", json!({"word": null}), true),
            ("interaction_select", json!({"word": "a"}), true),
            ("interaction_modal_submit", json!({"word": "crane"}), true),
            ("trap_becomes_unknown_event", json!({"word": "crane"}), false),
        ] {
            let frame = std::fs::read(format!("{folder}/discord/frames/{name}.json")).unwrap();
            let interaction = Interaction::deserialize(&serde_json::from_slice::<Value>(&frame).unwrap()["d"]).unwrap();
            let request = Request::parse(interaction, |_, _| false).unwrap();
            let Request { player, scope, .. } = request;
            assert_eq!((player.0, scope.is_direct()), (400_000_000_000_000_001, name.ends_with("dm")), "{name}");
            assert_eq!((request.values, request.tapped.is_some()), (values, is_tapped), "{name}");
        }
    }
}
