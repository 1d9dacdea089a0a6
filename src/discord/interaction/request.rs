//! An interaction, reduced to what the handlers need.

use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use serenity::all::{
    ActionRowComponent, ApplicationId, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionDataKind, GuildId, Interaction, InteractionId, InteractionType, Message, MessageFlags,
    PartialChannel, Permissions,
};

use crate::discord::transport::{Webhook, role_id};
use crate::discord::ui::{CustomId, RequestRefusal, boards};
use crate::engine::Caller;
use crate::ids::{ChannelId, EventId, MessageId, PlayerId, RoleId, ServerId};
use crate::render::Locale;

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
    pub server: Locale,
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
    /// Reads the target from the raw JSON of an interaction that serenity could not parse.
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
        self.locales.get().copied().unwrap_or(Locales { member: discord, server: discord })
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
    fn of(message: &Message) -> Self {
        if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
            return Self::Private;
        }
        let first_guess = boards::first_guess_in(&message.content);
        Self::Public { message: MessageId(message.id.get().cast_signed()), first_guess }
    }
}

impl Request {
    pub fn parse(interaction: Interaction, opens_form: fn(&Input) -> bool) -> Option<(ReplyTarget, Self)> {
        // serenity's interaction types have these fields in common, but no trait.
        macro_rules! request {
            ($interaction:ident, $input:expr, $values:expr, $source:expr, $message:expr) => {{
                let player = PlayerId($interaction.user.id.get().cast_signed());
                let permissions =
                    $interaction.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
                let may = |permission: Permissions| permissions.intersects(permission | Permissions::ADMINISTRATOR);
                let caller = Caller {
                    event: EventId($interaction.id.get().cast_signed()),
                    server: $interaction.guild_id.map_or(ServerId::direct(player), server_id),
                    channel: ChannelId($interaction.channel_id.get().cast_signed()),
                    player,
                    moderator: may(Permissions::MANAGE_MESSAGES),
                };
                let bot_permissions = match $interaction.app_permissions.unwrap_or_default() {
                    granted if granted.administrator() => Permissions::all(),
                    granted => granted,
                };
                let missing_to_post = needed_to_post($interaction.channel.as_ref()) - bot_permissions;
                let may_post = $interaction.guild_id.is_none() || missing_to_post.is_empty();
                let roles = $interaction.member.iter().flat_map(|member| &member.roles).copied().map(role_id).collect();
                let manager = may(Permissions::MANAGE_GUILD);
                let discord_locale = Locale::from_tag(&$interaction.locale);
                let tapped = $message.map(Tapped::of);
                let nickname = $interaction.member.and_then(|member| member.nick);
                let display_name = nickname.or($interaction.user.global_name).unwrap_or($interaction.user.name);
                let (input, values) = ($input, $values);
                let request = Self {
                    caller,
                    display_name,
                    input,
                    discord_locale,
                    tapped,
                    roles,
                    bot_permissions,
                    missing_to_post,
                    manager,
                    values,
                };
                let target = ReplyTarget {
                    id: $interaction.id,
                    application_id: $interaction.application_id,
                    token: $interaction.token,
                    source: $source,
                    discord_locale,
                    locales: OnceLock::new(),
                    is_deferrable: $source != Source::Autocomplete && !opens_form(&request.input),
                    channel_to_post_in: may_post.then_some(caller.channel),
                };
                Some((target, request))
            }};
        }
        match interaction {
            Interaction::Command(command) => {
                let (name, values) = options(&command.data);
                request!(command, Input::Command(name), values, Source::Command, None)
            }
            Interaction::Autocomplete(command) => {
                let typing = command.data.autocomplete()?;
                let input = Input::Typing { option: typing.name.to_owned(), text: typing.value.to_owned() };
                request!(command, input, Value::Null, Source::Autocomplete, None)
            }
            Interaction::Component(click) => {
                let picked = match &click.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first(),
                    _ => None,
                };
                let (id, word) = match CustomId::parse(&click.data.custom_id) {
                    Some(CustomId::Menu(_)) => (picked.and_then(|value| CustomId::parse(value)), None),
                    id => (id, picked),
                };
                let source = if picked.is_some() { Source::Menu } else { Source::Message };
                request!(click, Input::Click(id), json!({ "word": word }), source, Some(&*click.message))
            }
            Interaction::Modal(form) => {
                let fields =
                    form.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                        ActionRowComponent::InputText(text) => Some((text.custom_id.clone(), json!(text.value))),
                        _ => None,
                    });
                let source = if form.message.is_some() { Source::Message } else { Source::Command };
                let input = Input::Form(CustomId::parse(&form.data.custom_id));
                request!(form, input, fields.collect(), source, form.message.as_deref())
            }
            _ => None,
        }
    }

    /// The caller's server, if they have Manage Server. A server can override the permission that a command registers.
    pub fn managed_server(&self) -> Result<ServerId, RequestRefusal> {
        if self.manager { Ok(self.caller.server) } else { Err(RequestRefusal::NotManager) }
    }

    /// The caller's server, if they have Manage Messages.
    pub fn moderated_server(&self) -> Result<ServerId, RequestRefusal> {
        if self.caller.moderator { Ok(self.caller.server) } else { Err(RequestRefusal::NotModerator) }
    }

    /// Parses the options or fields. Parsing fails only if Discord still shows another release's command.
    pub fn values<T: DeserializeOwned>(&self) -> Result<T, RequestRefusal> {
        T::deserialize(&self.values).map_err(|_| RequestRefusal::Unknown)
    }
}

pub fn server_id(id: GuildId) -> ServerId {
    ServerId(id.get().cast_signed())
}

fn needed_to_post(channel: Option<&PartialChannel>) -> Permissions {
    let send = match channel.map(|channel| channel.kind) {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    };
    Permissions::VIEW_CHANNEL | send
}

fn options(command: &CommandData) -> (String, Value) {
    let (name, options) = match &command.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", command.name), options)
        }
        _ => (command.name.clone(), &command.options),
    };
    let value = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text) => json!(text),
        CommandDataOptionValue::Integer(number) => json!(number),
        CommandDataOptionValue::Boolean(yes) => json!(yes),
        CommandDataOptionValue::User(id) => json!(id.get().cast_signed()),
        CommandDataOptionValue::Channel(id) => json!(id.get().cast_signed()),
        CommandDataOptionValue::Role(id) => json!(role_id(*id)),
        CommandDataOptionValue::Attachment(id) => json!(command.resolved.attachments.get(id)),
        _ => Value::Null,
    };
    (name, options.iter().map(|option| (option.name.clone(), value(option))).collect::<Map<_, _>>().into())
}
