//! The bot's application: who it is, how to invite it, and its registered commands.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandType, Permissions};
use tokio::time::sleep;
use tracing::{info, warn};

use super::client::explain_to_host;
use super::{Access, PermissionBits, Rest, RestError, RestResult, RetryPolicy};
use crate::ids::ServerId;
use crate::words::tidy;

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    // For recaps and scheduled games.
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    // For pictures.
    .union(Permissions::ATTACH_FILES)
    // For text boards that outgrow a message.
    .union(Permissions::EMBED_LINKS)
    // For the champion's role, and nothing else.
    .union(Permissions::MANAGE_ROLES);

/// The fields of a command that are ours to set. Discord adds others, such as ids and versions.
const OUR_FIELDS: [&str; 7] = [
    "name",
    "description",
    "description_localizations",
    "options",
    "default_member_permissions",
    "contexts",
    "integration_types",
];

/// The most servers that Discord lists in one answer.
const SERVERS_A_PAGE: usize = 200;

const ANYONE_CAN_ADD: &str = "Anyone can add this bot to their own servers, where it will use your disk. To stop that, \
    open https://discord.com/developers/applications, set Install Link to None under Installation, and then turn off \
    Public Bot under Bot. The link above will still work for you.";

pub const IDENTITY: &str = "/oauth2/applications/@me";

#[derive(Deserialize)]
pub struct Identity {
    id: ApplicationId,
    name: String,
    #[serde(default)]
    bot_public: bool,
    interactions_endpoint_url: Option<String>,
}

/// Asks Discord whose token this is, without connecting to the gateway.
pub async fn identify(access: &Access) -> Result<Identity> {
    explain_to_host(Rest::new(access)?.get(IDENTITY).await)
}

/// The names of the bot's servers in which it lacks Manage Roles.
pub async fn servers_without_manage_roles(access: &Access) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Server {
        id: ServerId,
        name: String,
        permissions: PermissionBits,
    }
    let (rest, mut names, mut query) = (Rest::new(access)?, Vec::new(), String::new());
    loop {
        let page: Vec<Server> = rest.get(&format!("/users/@me/guilds{query}")).await?;
        let last = page.last().filter(|_| page.len() == SERVERS_A_PAGE).map(|server| server.id);
        let lacks = |server: &Server| !server.permissions.in_effect().manage_roles();
        names.extend(page.into_iter().filter(lacks).map(|server| server.name));
        let Some(last) = last else { return Ok(names) };
        query = format!("?after={}", last.0);
    }
}

impl Identity {
    pub fn problem(&self) -> Option<&'static str> {
        self.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            "This application has an Interactions Endpoint URL, so Discord sends commands there and not here. \
             Clear it under General Information in the developer portal."
        })
    }

    /// The invite link, and whether others can use it too.
    pub fn invitation(&self) -> String {
        let query = format!("client_id={}&scope=bot+applications.commands&permissions={}", self.id, PERMISSIONS.bits());
        let link = format!("Invite {} to a server: https://discord.com/oauth2/authorize?{query}", tidy(&self.name));
        if self.bot_public { format!("{link}\n{ANYONE_CAN_ADD}") } else { link }
    }

    /// Registers the commands. A temporary failure is retried in the background, while the old commands stay in use.
    pub async fn register(&self, rest: &Arc<Rest>, commands: Vec<Value>, retry_every: Duration) -> Result<()> {
        let (rest, id) = (Arc::clone(rest), self.id);
        let mut result = match register(&rest, id, &commands).await {
            Err(error) if error.is_temporary() => Err(error),
            result => return result.context("Cannot register the slash commands"),
        };
        tokio::spawn(async move {
            while let Err(error) = result {
                warn!("the slash commands will be registered later: {error}");
                sleep(if let RestError::RateLimited(wait) = error { wait } else { retry_every }).await;
                result = register(&rest, id, &commands).await;
            }
        });
        Ok(())
    }
}

/// Discord may refuse a list for one translation, or for a rule that is newer than this release. Neither stops play.
async fn register(rest: &Rest, application: ApplicationId, commands: &[Value]) -> RestResult<()> {
    let untranslated = || commands.iter().map(|it| without_fields(it, &|name, _| name.ends_with("_localizations")));
    match upload(rest, application, commands).await {
        Err(error) if error.is_bad_request() => warn!("trying the slash commands in English alone, because {error}"),
        result => return result,
    }
    match upload(rest, application, &Vec::from_iter(untranslated())).await {
        Err(error) if error.is_bad_request() => {
            warn!("playing on with the slash commands that Discord already has, if any, because {error}");
            Ok(())
        }
        result => result,
    }
}

/// Uploads the commands only if they have changed, because Discord limits how often commands may be created.
async fn upload(rest: &Rest, application: ApplicationId, commands: &[Value]) -> RestResult<()> {
    let path = format!("/applications/{application}/commands");
    let registered: Vec<Value> = rest.get(&format!("{path}?with_localizations=true")).await?;
    let mut wanted = commands.to_vec();
    // Discord refuses a list that would remove the command that launches an Activity.
    let is_launcher = |command: &&Value| command.get("type") == Some(&json!(CommandType::PrimaryEntryPoint));
    wanted.extend(registered.iter().filter(is_launcher).cloned());
    if normalized(&registered) != normalized(&wanted) {
        let (connection, policy) = (rest.connection().await, RetryPolicy::repeatable_for(3));
        connection.call(Method::PUT, &path, policy, |request| request.json(&wanted)).await?;
        info!("registered {} commands", wanted.len());
    }
    Ok(())
}

fn normalized(commands: &[Value]) -> Vec<String> {
    let ours = |command: &Value| Value::from_iter(OUR_FIELDS.map(|field| (field, command.get(field).cloned())));
    // serenity writes these, and Discord omits them.
    let is_default = |_: &str, value: &Value| [Value::Null, json!(false), json!([]), json!({})].contains(value);
    let mut commands: Vec<String> =
        commands.iter().map(|command| without_fields(&ours(command), &is_default).to_string()).collect();
    commands.sort();
    commands
}

/// Removes the fields, at any depth, whose name and value `is_left_out` accepts.
fn without_fields(value: &Value, is_left_out: &impl Fn(&str, &Value) -> bool) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| without_fields(item, is_left_out)).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, value)| !is_left_out(name, value));
            kept.map(|(name, value)| (name.clone(), without_fields(value, is_left_out))).collect()
        }
        other => other.clone(),
    }
}
