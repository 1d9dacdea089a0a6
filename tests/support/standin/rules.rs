//! What Discord accepts, by three opinions: its documented limits, twilight's validators, and its OpenAPI description.

use std::collections::HashSet;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use twilight_model::application::command::Command;
use twilight_model::channel::message::{Component, Embed};

use super::items;

type Verdict = Result<(), String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Commands,
    Callback,
    FollowUp,
    Edit,
    Post,
    ChannelEdit,
}

const PATHS: [(Route, &str, &str); 6] = [
    (Route::Commands, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::Edit, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::Post, "post", "/channels/{channel_id}/messages"),
    (Route::ChannelEdit, "patch", "/channels/{channel_id}/messages/{message_id}"),
];

/// Empty without `REFERENCE_DATA`.
static SCHEMAS: LazyLock<Vec<(Route, Validator)>> = LazyLock::new(|| {
    let Ok(folder) = std::env::var("REFERENCE_DATA") else { return Vec::new() };
    let api: Value = serde_json::from_slice(&std::fs::read(format!("{folder}/discord/openapi.json")).unwrap()).unwrap();
    let compile = |(route, method, path): (Route, &str, &str)| {
        let body = &api["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"];
        (route, jsonschema::draft202012::new(&json!({"allOf": [body], "components": api["components"]})).unwrap())
    };
    PATHS.map(compile).into()
});

/// Compiling the schemas takes a while, and must not eat into the bot's timeouts.
pub fn prepare() {
    LazyLock::force(&SCHEMAS);
}

pub fn openapi(route: Route, body: &Value) -> Verdict {
    let mut schemas = SCHEMAS.iter().filter(|(known, _)| *known == route);
    schemas.try_for_each(|(_, schema)| {
        schema.validate(body).map_err(|error| format!("OpenAPI, at {}", error.instance_path()))
    })
}

pub fn commands(body: &Value) -> Verdict {
    rule(
        items(body).len() <= 100 && unique(items(body).iter().map(|command| &command["name"])),
        "100 distinct commands",
    )?;
    for command in items(body) {
        let mut typed = command.clone();
        typed["type"] = json!(1);
        typed["version"] = json!("1");
        let typed: Command = parse(&typed)?;
        twilight_validate::command::command(&typed).map_err(|error| error.to_string())?;
        twilight_validate::command::options(&typed.options).map_err(|error| error.to_string())?;
        options(command)?;
        // The documentation says a string and the description an integer; the documentation ranks higher.
        let mut described = command.clone();
        described["default_member_permissions"] = json!(typed.default_member_permissions.map(|bits| bits.bits()));
        openapi(Route::Commands, &json!([described]))?;
    }
    Ok(())
}

fn options(parent: &Value) -> Verdict {
    text(&parent["name"], 1, 32)?;
    translated(parent, "description")?;
    let (options_here, choices) = (items(&parent["options"]), items(&parent["choices"]));
    choices.iter().try_for_each(|choice| translated(choice, "name"))?;
    rule(options_here.len() <= 25 && choices.len() <= 25, "25 options or choices")?;
    rule(choices.is_empty() || parent["autocomplete"] != true, "choices or autocomplete, not both")?;
    rule(options_here.is_sorted_by_key(|option| option["required"] != true), "required options first")?;
    options_here.iter().try_for_each(options)
}

fn translated(parent: &Value, field: &str) -> Verdict {
    text(&parent[field], 1, 100)?;
    let mut translations = parent[format!("{field}_localizations")].as_object().into_iter().flatten();
    translations.try_for_each(|(tag, value)| rule(is_locale(tag), "a locale of Discord's").and(text(value, 1, 100)))
}

/// A bot may set only an activity's name, state, type and address. Discord ignores the rest.
pub fn presence(presence: &Value) -> Verdict {
    rule(["online", "dnd", "idle", "invisible"].iter().any(|status| presence["status"] == *status), "a known status")?;
    items(&presence["activities"]).iter().try_for_each(|activity| {
        text(&activity["name"], 1, 128).and(text(&activity["state"], usize::from(activity["type"] == 4), 128))
    })
}

pub fn is_locale(tag: &str) -> bool {
    let locales = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th \
                   zh-CN ja zh-TW ko";
    locales.split(' ').any(|locale| locale == tag)
}

/// `interaction` is its type: 2 a command, 3 a click, 4 autocomplete, 5 a form.
pub fn callback(interaction: u64, on_message: bool, body: &Value, file: Option<&str>) -> Verdict {
    let data = &body["data"];
    match (body["type"].as_u64(), interaction) {
        (Some(4), 2 | 3 | 5) => contents(Route::Callback, data, file)?,
        (Some(5), 2 | 3 | 5) => flags(data, 64)?,
        (Some(6), 3 | 5) if on_message => {}
        (Some(7), 3 | 5) if on_message => contents(Route::Edit, data, file)?,
        (Some(8), 4) => {
            rule(data["choices"].as_array().is_some_and(|choices| choices.len() <= 25), "25 choices")?;
            for choice in items(&data["choices"]) {
                text(&choice["name"], 1, 100).and(text(&choice["value"], 1, 100))?;
            }
        }
        (Some(9), 2 | 3) => {
            text(&data["title"], 1, 45).and(text(&data["custom_id"], 1, 100))?;
            rows(data, true)?;
        }
        (kind, _) => return Err(format!("callback {kind:?} cannot answer an interaction of type {interaction}")),
    }
    openapi(Route::Callback, body)
}

pub fn message(route: Route, body: &Value, file: Option<&str>) -> Verdict {
    contents(route, body, file)?;
    openapi(route, body)
}

fn contents(route: Route, message: &Value, file: Option<&str>) -> Verdict {
    // Not Discord's rule but ours: its default is to ping.
    let mentions = &message["allowed_mentions"];
    let pings =
        [json!({"parse": [], "roles": [mentions["roles"][0]]}), json!({"parse": [], "users": mentions["users"]})];
    let may_ping = route == Route::Post && pings.contains(mentions);
    rule(*mentions == json!({"parse": []}) || may_ping, "no pings, but for one role or some members in a post")?;
    rule(items(&mentions["users"]).len() <= 100, "100 members pinged")?;
    flags(message, if matches!(route, Route::Callback | Route::FollowUp) { 4 | 64 | 4096 } else { 4 })?;
    let keeps_content = matches!(route, Route::Edit | Route::ChannelEdit) && message.get("content").is_none();
    let needs_content = !keeps_content && file.is_none() && items(&message["embeds"]).is_empty();
    text(&message["content"], usize::from(needs_content), 2000)?;
    text(&message["nonce"], 0, 25)?;
    for embed in items(&message["embeds"]) {
        text(&embed["description"], 0, 4096)?;
    }
    let embeds: Vec<Embed> = items(&message["embeds"]).iter().map(parse).collect::<Result<_, _>>()?;
    twilight_validate::message::embeds(&embeds).map_err(|error| error.to_string())?;
    match (items(&message["attachments"]), file) {
        ([], None) => {}
        ([listed], Some(name)) if listed["filename"] == name => text(&listed["description"], 0, 1024)?,
        _ => return Err("attachments and uploaded files differ".into()),
    }
    rows(message, false)
}

fn rows(parent: &Value, is_form: bool) -> Verdict {
    let rows = items(&parent["components"]);
    let all = || rows.iter().flat_map(|row| items(&row["components"]));
    rule(rows.len() <= 5 && unique(all().map(|component| &component["custom_id"])), "5 rows, and distinct ids")?;
    let (texts, rows): (Vec<_>, Vec<_>) = rows.iter().partition(|part| is_form && part["type"] == 10);
    texts.iter().try_for_each(|part| text(&part["content"], 1, 4000))?;
    text(&json!(String::from_iter(texts.iter().filter_map(|part| part["content"].as_str()))), 0, 4000)?;
    rule(!is_form || !rows.is_empty(), "a form has a field")?;
    for row in rows {
        let kinds: Vec<_> =
            items(&row["components"]).iter().map(|component| component["type"].as_u64().unwrap_or(0)).collect();
        let buttons = (1..=5).contains(&kinds.len()) && kinds.iter().all(|&kind| kind == 2);
        rule(
            if is_form { kinds == [4] } else { buttons || matches!(kinds[..], [3 | 6 | 8]) },
            "5 buttons, one menu or one field a row",
        )?;
        twilight_validate::component::component_v1(&parse::<Component>(row)?).map_err(|error| error.to_string())?;
    }
    for component in all() {
        text(&component["custom_id"], 1, 100)?;
        if component["type"] == 3 {
            let options = items(&component["options"]);
            rule(
                (1..=25).contains(&options.len()) && unique(options.iter().map(|option| &option["value"])),
                "1 to 25 options",
            )?;
            text(&component["placeholder"], 0, 150)?;
            for option in options {
                text(&option["label"], 1, 100).and(text(&option["value"], 1, 100))?;
                text(&option["description"], 0, 100)?;
            }
        } else if component["type"] == 6 || component["type"] == 8 {
            text(&component["placeholder"], 0, 150)?;
        } else {
            text(&component["label"], 1, if is_form { 45 } else { 80 }).and(text(&component["placeholder"], 0, 100))?;
        }
    }
    Ok(())
}

fn flags(message: &Value, allowed: u64) -> Verdict {
    rule(message["flags"].as_u64().unwrap_or(0) & !allowed == 0, "only the flags that this route takes")
}

fn text(value: &Value, least: usize, most: usize) -> Verdict {
    let length = value.as_str().unwrap_or_default().encode_utf16().count();
    rule((least..=most).contains(&length), &format!("{least} to {most} characters, not {length}"))
}

fn unique<'a>(mut values: impl Iterator<Item = &'a Value>) -> bool {
    let mut seen = HashSet::new();
    values.all(|value| seen.insert(value))
}

fn parse<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    serde_json::from_value(value.clone()).map_err(|error| format!("twilight cannot read it: {error}"))
}

fn rule(kept: bool, rule: &str) -> Verdict {
    if kept { Ok(()) } else { Err(format!("the rule is: {rule}")) }
}
