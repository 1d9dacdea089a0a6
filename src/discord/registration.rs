//! The bot's application: who it is, how to invite it, and its registered commands.

use anyhow::{Context, Result};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateCommand};
use tracing::info;

use super::rest::{Patience, Rest};
use crate::config::Access;
use crate::words::tidy;

/// View Channel and Send Messages (in threads too) for recaps, Attach Files for boards, Embed Links for long ones.
const PERMISSIONS: u64 = 274_877_959_168;

/// The fields of a command that are ours to set. Discord adds others, such as ids and versions.
const OUR_FIELDS: [&str; 6] =
    ["name", "description", "options", "default_member_permissions", "contexts", "integration_types"];

#[derive(Deserialize)]
pub struct Identity {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

/// Asks Discord whose token this is, without connecting to the gateway.
pub async fn identify(access: &Access) -> Result<Identity> {
    Identity::fetch(&Rest::new(access)?).await
}

impl Identity {
    pub(super) async fn fetch(rest: &Rest) -> Result<Self> {
        rest.get("/oauth2/applications/@me").await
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

    /// Only if they differ from what Discord has, because it limits how often commands may be created.
    pub(super) async fn register(&self, rest: &Rest, commands: &[CreateCommand]) -> Result<()> {
        let path = format!("/applications/{}/commands", self.id);
        if rest.get(&path).await.is_ok_and(|registered| essence(&registered) == essence(&json!(commands))) {
            return Ok(());
        }
        let put = rest.call(Method::PUT, &path, Patience::default(), |request| request.json(commands));
        put.await.context("Cannot register the slash commands")?;
        info!("registered {} commands", commands.len());
        Ok(())
    }
}

fn essence(commands: &Value) -> Vec<String> {
    let ours = |command: &Value| Value::from_iter(OUR_FIELDS.map(|field| (field, command.get(field).cloned())));
    let mut commands: Vec<String> =
        commands.as_array().into_iter().flatten().map(|command| without_defaults(&ours(command)).to_string()).collect();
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
