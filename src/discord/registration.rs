//! The bot's application: who it is, how to invite it, and its registered commands.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::ApplicationId;
use tokio::time::sleep;
use tracing::{info, warn};

use super::commands;
use super::failure::Failure;
use super::rest::{Rest, RetryPolicy, for_the_host};
use crate::config::Access;
use crate::words::tidy;

/// View Channel and Send Messages (in threads too) for recaps, Attach Files for boards, Embed Links for long ones.
const PERMISSIONS: u64 = 274_877_959_168;

/// The fields of a command that are ours to set. Discord adds others, such as ids and versions.
const OUR_FIELDS: [&str; 6] =
    ["name", "description", "options", "default_member_permissions", "contexts", "integration_types"];

const IDENTITY: &str = "/oauth2/applications/@me";
/// The type of the command that launches an Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub struct Identity {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

/// Asks Discord whose token this is, without connecting to the gateway.
pub async fn identify(access: &Access) -> Result<Identity> {
    for_the_host(Rest::new(access)?.get(IDENTITY).await)
}

impl Identity {
    pub(super) async fn fetch(rest: &Rest) -> Result<Self> {
        rest.get_at_start(IDENTITY).await
    }

    pub fn problem(&self) -> Option<&'static str> {
        self.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            "This application has an Interactions Endpoint URL, so Discord sends commands there and not here. \
             Clear it under General Information in the developer portal."
        })
    }

    pub fn invitation(&self) -> String {
        let query = format!("client_id={}&scope=bot+applications.commands&permissions={PERMISSIONS}", self.id);
        format!("Invite {} to a server: https://discord.com/oauth2/authorize?{query}", tidy(&self.name))
    }

    /// If the trouble will pass, play goes on with the commands that Discord has, and this is tried until it works.
    pub(super) async fn register(&self, rest: &Arc<Rest>, retry_every: Duration) -> Result<()> {
        let (rest, id) = (Arc::clone(rest), self.id);
        let mut result = match register(&rest, id).await {
            Err(failure) if failure.is_passing() => Err(failure),
            result => return result.context("Cannot register the slash commands"),
        };
        tokio::spawn(async move {
            while let Err(failure) = result {
                warn!("the slash commands will be registered later: {failure}");
                sleep(if let Failure::RateLimited(wait) = failure { wait } else { retry_every }).await;
                result = register(&rest, id).await;
            }
        });
        Ok(())
    }
}

/// Only if they differ from what Discord has, because it limits how often commands may be created.
async fn register(rest: &Rest, application: ApplicationId) -> Result<(), Failure> {
    let path = format!("/applications/{application}/commands");
    let registered: Vec<Value> = rest.get(&path).await?;
    let mut wanted: Vec<Value> = commands::definitions().iter().map(|command| json!(command)).collect();
    // Discord refuses a list that would remove this one.
    wanted.extend(registered.iter().filter(|command| command.get("type") == Some(&json!(ENTRY_POINT))).cloned());
    if essence(&registered) != essence(&wanted) {
        let (connection, policy) = (rest.connection().await, RetryPolicy::repeatable_for(3));
        connection.call(Method::PUT, &path, policy, |request| request.json(&wanted)).await?;
        info!("registered {} commands", wanted.len());
    }
    Ok(())
}

fn essence(commands: &[Value]) -> Vec<String> {
    let ours = |command: &Value| Value::from_iter(OUR_FIELDS.map(|field| (field, command.get(field).cloned())));
    let mut commands: Vec<String> =
        commands.iter().map(|command| without_defaults(&ours(command)).to_string()).collect();
    commands.sort();
    commands
}

/// Discord leaves out what serenity spells out.
fn without_defaults(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_defaults).collect(),
        Value::Object(fields) => {
            let set =
                fields.iter().filter(|(_, value)| ![Value::Null, json!(false), json!([]), json!({})].contains(value));
            set.map(|(name, value)| (name.clone(), without_defaults(value))).collect()
        }
        other => other.clone(),
    }
}
