//! What a handler returns. Handlers never talk to Discord about an interaction themselves.

use reqwest::RequestBuilder;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serenity::all::{CreateActionRow, CreateEmbed, CreateModal};

use crate::ids::PlayerId;

/// Discord does not say in what unit it counts, so we count in the largest: UTF-16.
const LONGEST_CONTENT: usize = 2000;
const LONGEST_EMBED: usize = 4096;
const LONGEST_ALT_TEXT: usize = 1024;

/// The flag of a message that only one member sees.
pub const EPHEMERAL: u8 = 64;

pub enum Reply {
    Public(Message),
    /// Public, and the end of a game, which has to reach the channel even if the answer does not.
    Ending(Message),
    Private(Message),
    /// Takes the place of the private message whose button was pressed.
    Replace(Message),
    Form(CreateModal),
    Suggestions(Vec<String>),
}

#[derive(Clone, Default)]
pub struct Message {
    pub content: String,
    /// Monospaced text to go under the content.
    pub block: Option<String>,
    pub file: Option<File>,
    pub controls: Vec<CreateActionRow>,
}

#[derive(Clone)]
pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub alt_text: String,
    /// Whether it shows all that the block does, which is then sent only if the file cannot be.
    pub replaces_block: bool,
}

/// What Discord is sent for a message. An edit keeps whatever it does not mention, so even empty fields go.
#[derive(Serialize)]
pub struct Body<'a> {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: &'a [CreateActionRow],
    attachments: Vec<Attached<'a>>,
    allowed_mentions: NoMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u8>,
}

#[derive(Serialize)]
struct Attached<'a> {
    id: &'static str,
    filename: &'static str,
    description: &'a str,
}

#[derive(Default, Serialize)]
struct NoMentions {
    parse: [(); 0],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// The channel, or for an edit whoever saw the message before.
    Usual,
    Private,
}

impl File {
    pub fn picture(bytes: Vec<u8>, alt_text: String, replaces_block: bool) -> Self {
        Self { name: "board.png", media_type: "image/png", bytes, alt_text, replaces_block }
    }

    fn attached(&self) -> Attached<'_> {
        Attached { id: "0", filename: self.name, description: clip(&self.alt_text, LONGEST_ALT_TEXT) }
    }
}

impl Reply {
    pub fn private(content: impl Into<String>) -> Self {
        Self::Private(Message::new(content))
    }

    pub fn file_size(&self) -> usize {
        match self {
            Self::Public(message) | Self::Ending(message) | Self::Private(message) | Self::Replace(message) => {
                message.file.as_ref().map_or(0, |file| file.bytes.len())
            }
            Self::Form(_) | Self::Suggestions(_) => 0,
        }
    }
}

impl Message {
    pub fn new(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn with(self, controls: Vec<CreateActionRow>) -> Self {
        Self { controls, ..self }
    }

    /// Every message and edit goes through here, so all keep to the limits and none can ping.
    pub fn body(&self, audience: Audience) -> Body<'_> {
        let mut content = clip(&self.content, LONGEST_CONTENT).to_owned();
        let mut embeds = Vec::new();
        let replaced = self.file.as_ref().is_some_and(|file| file.replaces_block);
        if let Some(block) = self.block.as_ref().filter(|_| !replaced) {
            let fenced = format!("```\n{}\n```", clip(block, LONGEST_EMBED - 8));
            if units(&content) + units(&fenced) < LONGEST_CONTENT {
                content = format!("{content}\n{fenced}");
            } else {
                // A hundred long guesses outgrow the content, but not an embed.
                embeds.push(CreateEmbed::new().description(fenced));
            }
        }
        Body {
            content,
            embeds,
            components: &self.controls,
            attachments: self.file.iter().map(File::attached).collect(),
            allowed_mentions: NoMentions::default(),
            flags: (audience == Audience::Private).then_some(EPHEMERAL),
        }
    }
}

/// Members' text goes in a code span, where Markdown, links and mentions all mean nothing.
pub fn quote(text: &str) -> String {
    format!("`{}`", text.replace('`', "'"))
}

/// Discord fills in the name, so the bot neither stores nor escapes one.
pub fn mention(player: PlayerId) -> String {
    if player == PlayerId::NOBODY { "someone".to_owned() } else { format!("<@{}>", player.0.cast_unsigned()) }
}

pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clip(text: &str, most: usize) -> &str {
    let mut used = 0;
    let over = text.find(|character: char| {
        used += character.len_utf16();
        used > most
    });
    over.and_then(|end| text.get(..end)).unwrap_or(text)
}

/// Gives a request its body: JSON, or a form if there is a file.
pub fn attach(request: RequestBuilder, body: &impl Serialize, file: Option<&File>) -> RequestBuilder {
    let form = |file: &File| {
        let part = Part::bytes(file.bytes.clone()).file_name(file.name).mime_str(file.media_type).ok()?;
        Some(Form::new().text("payload_json", serde_json::to_string(body).ok()?).part("files[0]", part))
    };
    match file.and_then(form) {
        Some(form) => request.multipart(form),
        None => request.json(body),
    }
}
