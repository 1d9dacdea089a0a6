//! A form, and its JSON for Discord. serenity's builder has no way to put text above the fields.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateInputText, InputTextStyle};
use twilight_model::channel::message::component::{Component, TextDisplay};

use super::CustomId;
use super::markup::clip;

/// Discord's limits.
pub const LONGEST_LABEL: usize = 45;
pub const LONGEST_FORM_TEXT: usize = 4000;

#[derive(Serialize)]
pub struct Form {
    custom_id: String,
    title: String,
    components: Vec<Value>,
}

impl Form {
    pub fn new(
        id: &CustomId,
        title: &str,
        text: Option<String>,
        fields: impl IntoIterator<Item = CreateInputText>,
    ) -> Self {
        let text = text.map(|content| json!(Component::TextDisplay(TextDisplay { id: None, content })));
        let fields = fields.into_iter().map(|field| json!(CreateActionRow::InputText(field)));
        let (custom_id, title) = (id.to_string(), clip(title, LONGEST_LABEL).to_owned());
        Self { custom_id, title, components: text.into_iter().chain(fields).collect() }
    }
}

/// `name` is that of the command's option that it stands for. The limit is far above any word's length, to leave room
/// for combining accents and stray spaces.
pub fn text_field(name: &str, label: String) -> CreateInputText {
    CreateInputText::new(InputTextStyle::Short, label, name).max_length(100)
}
