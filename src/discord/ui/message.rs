//! A message, and the JSON that Discord is sent for it.

use serde::Serialize;
use serenity::all::{CreateActionRow, CreateEmbed, MessageFlags};

use super::markup::{clip, units};
use crate::discord::transport::{FilePart, Post};
use crate::ids::ChannelId;

const LONGEST_CONTENT: usize = 2000;
const LONGEST_EMBED: usize = 4096;
const LONGEST_ALT_TEXT: usize = 1024;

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
    flags: Option<MessageFlags>,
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

impl Message {
    pub fn new(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn with(self, controls: Vec<CreateActionRow>) -> Self {
        Self { controls, ..self }
    }

    pub fn with_first_line(self, line: &str) -> Self {
        Self { content: format!("{line}\n{}", self.content), ..self }
    }

    pub fn file_part(&self) -> Option<FilePart<'_>> {
        self.file.as_ref().map(|file| FilePart { name: file.name, media_type: file.media_type, bytes: &file.bytes })
    }

    pub fn to_post(&self, channel: ChannelId, nonce: String) -> Post<'_, Body<'_>> {
        Post { channel, message: self.body(Audience::Usual), file: self.file_part(), nonce }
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
            flags: (audience == Audience::Private).then_some(MessageFlags::EPHEMERAL),
        }
    }
}
