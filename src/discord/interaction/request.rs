//! An interaction, reduced to what the handlers need.

use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, GuildId, InteractionId, InteractionType, MessageFlags, Permissions,
};

use crate::discord::transport::{Interaction, InteractionData, TappedMessage, Webhook, role_id};
use crate::discord::ui::{CustomId, RequestRefusal, boards};
use crate::engine::Caller;
use crate::ids::{ChannelId, EventId, MessageId, PlayerId, RoleId, Scope, ServerId};
use crate::render::Locale;

/// Any one of these will do. Unlike Manage Messages, none can be granted in a single channel.
const MAY_BLOCK: Permissions = Permissions::MODERATE_MEMBERS
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MANAGE_GUILD);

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
    discord_locale: Option<Locale>,
    /// Set by the handler, once it has read the server's settings.
    #[serde(skip)]
    locales: OnceLock<Locales>,
    /// False where the answer is a form or suggestions, which Discord takes only as a first answer.
    #[serde(skip)]
    pub is_deferrable: bool,
    /// The interaction's channel, if the bot may post there.
    #[serde(skip)]
    pub channel_to_post_in: Option<ChannelId>,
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
    pub caller: Caller,
    /// The name that the caller goes by in this server.
    pub display_name: String,
    pub input: Input,
    /// The language of the member's Discord, if the bot speaks it.
    pub discord_locale: Option<Locale>,
    /// The message with the button or menu that was used, or that opened the form.
    pub tapped: Option<Tapped>,
    /// The caller's roles.
    pub roles: Vec<RoleId>,
    /// What the bot may do in this channel.
    pub bot_permissions: Permissions,
    /// Those that a post here needs, and the bot lacks.
    pub missing_to_post: Permissions,
    manager: bool,
    may_block: bool,
    /// A command's options or a form's fields, by name.
    values: Value,
}

#[derive(Clone, Copy)]
pub enum Tapped {
    /// `first_guess` is the number of the guess whose line the message starts with.
    Public {
        message: MessageId,
        first_guess: Option<usize>,
    },
    Private,
}

pub enum Input {
    /// The command's name, followed by its subcommand if it has one: `settings set`.
    Command(String),
    /// An autocomplete request for the option that is being typed.
    Typing {
        option: String,
        text: String,
    },
    /// A button or a menu. In `Click` and `Form`, `None` means that this release does not know the id.
    Click(Option<CustomId>),
    Form(Option<CustomId>),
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

impl Tapped {
    fn of(message: &TappedMessage) -> Self {
        if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
            return Self::Private;
        }
        let first_guess = boards::first_guess_in(&message.content);
        Self::Public { message: MessageId(message.id.get().cast_signed()), first_guess }
    }
}

impl Request {
    /// `None` for a kind of interaction that the bot does not know.
    pub fn parse(interaction: Interaction, opens_form: fn(&Input) -> bool) -> Option<(ReplyTarget, Self)> {
        let (input, values, source) = input(&interaction)?;
        let channel = ChannelId(interaction.channel_id()?.get().cast_signed());
        let Interaction { id, application_id, token, guild_id, member, .. } = interaction;
        let (user, nickname, roles, permissions) = match member {
            Some(member) => (member.user, member.nick, member.roles, member.permissions.unwrap_or_default().known()),
            None => (interaction.user?, None, Vec::new(), Permissions::empty()),
        };
        let may = |permission: Permissions| permissions.intersects(permission | Permissions::ADMINISTRATOR);
        let player = PlayerId(user.id.get().cast_signed());
        let caller = Caller {
            event: EventId(id.get().cast_signed()),
            scope: guild_id.map(server_id).map_or(Scope::Direct(player), Scope::Server),
            channel,
            player,
            moderator: may(Permissions::MANAGE_MESSAGES),
        };
        let bot_permissions = match interaction.app_permissions.unwrap_or_default().known() {
            granted if granted.administrator() => Permissions::all(),
            granted => granted,
        };
        let missing_to_post = needed_to_post(interaction.channel.map(|channel| channel.r#type)) - bot_permissions;
        let discord_locale = Locale::from_tag(&interaction.locale);
        let target = ReplyTarget {
            id,
            application_id,
            token,
            source,
            discord_locale,
            locales: OnceLock::new(),
            is_deferrable: source != Source::Autocomplete && !opens_form(&input),
            channel_to_post_in: (guild_id.is_none() || missing_to_post.is_empty()).then_some(caller.channel),
        };
        let request = Self {
            caller,
            display_name: nickname.or(user.global_name).unwrap_or(user.username),
            input,
            discord_locale,
            tapped: interaction.message.as_ref().map(Tapped::of),
            roles: roles.into_iter().map(role_id).collect(),
            bot_permissions,
            missing_to_post,
            manager: may(Permissions::MANAGE_GUILD),
            may_block: may(MAY_BLOCK),
            values,
        };
        Some((target, request))
    }

    /// The caller's server, if they have Manage Server. A server can override the permission that a command registers.
    pub fn managed_server(&self) -> Result<Scope, RequestRefusal> {
        if self.manager { Ok(self.caller.scope) } else { Err(RequestRefusal::NotManager) }
    }

    /// The caller's server, if they have Manage Messages.
    pub fn moderated_server(&self) -> Result<Scope, RequestRefusal> {
        if self.caller.moderator { Ok(self.caller.scope) } else { Err(RequestRefusal::NotModerator) }
    }

    /// The caller's server, if they have a power over its members that holds in every channel.
    pub fn server_to_block_in(&self) -> Result<Scope, RequestRefusal> {
        if self.may_block { Ok(self.caller.scope) } else { Err(RequestRefusal::MayNotBlock) }
    }

    /// Parses the options or fields. Parsing fails only if Discord still shows another release's command.
    pub fn values<T: DeserializeOwned>(&self) -> Result<T, RequestRefusal> {
        T::deserialize(&self.values).map_err(|_| RequestRefusal::Unknown)
    }
}

pub fn server_id(id: GuildId) -> ServerId {
    ServerId(id.get().cast_signed())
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
    Some(match r#type {
        InteractionType::Command => {
            let name = subcommand.map_or_else(|| data.name.clone(), |subcommand| format!("{} {subcommand}", data.name));
            let values = options.iter().map(|option| (&*option.name, value_of(option.r#type, &option.value, data)));
            (Input::Command(name), values.collect(), Source::Command)
        }
        InteractionType::Autocomplete => {
            let typing = options.iter().find(|option| option.focused)?;
            let text = typing.value.as_str().unwrap_or_default().to_owned();
            (Input::Typing { option: typing.name.clone(), text }, Value::Null, Source::Autocomplete)
        }
        InteractionType::Component => {
            let picked = data.values.first();
            let (id, word) = match CustomId::parse(&data.custom_id) {
                Some(CustomId::Menu(_)) => (picked.and_then(|value| CustomId::parse(value)), None),
                id => (id, picked),
            };
            (Input::Click(id), json!({ "word": word }), if picked.is_some() { Source::Menu } else { Source::Message })
        }
        InteractionType::Modal => {
            let fields = data.components.iter().flat_map(|row| &row.components);
            let values = fields.map(|field| (&*field.custom_id, field.value.clone())).collect();
            let source = if message.is_some() { Source::Message } else { Source::Command };
            (Input::Form(CustomId::parse(&data.custom_id)), values, source)
        }
        _ => return None,
    })
}

/// An option's value, with an id as a number and a file as its details.
fn value_of(kind: CommandOptionType, value: &Value, data: &InteractionData) -> Value {
    match kind {
        CommandOptionType::User | CommandOptionType::Channel | CommandOptionType::Role => {
            json!(value.as_str().and_then(|id| id.parse().ok()).map(u64::cast_signed))
        }
        CommandOptionType::Attachment => json!(value.as_str().and_then(|id| data.resolved.attachments.get(id))),
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let (_, request) = Request::parse(interaction, |_| false).unwrap();
            let Caller { player, scope, .. } = request.caller;
            assert_eq!((player.0, scope.is_direct()), (400_000_000_000_000_001, name.ends_with("dm")), "{name}");
            assert_eq!((request.values, request.tapped.is_some()), (values, is_tapped), "{name}");
        }
    }
}
