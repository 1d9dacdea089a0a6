//! Discord's Markdown and mentions, and the length of text as Discord counts it.

use jiff::Timestamp;

use crate::ids::{ChannelId, PlayerId};
use crate::render::{Locale, say};

/// Puts text in a code span, so that any Markdown, link or mention that a member typed has no effect.
pub fn code_span(text: &str) -> String {
    format!("`{}`", text.replace('`', "'"))
}

pub fn small_print(line: &str) -> String {
    format!("-# {line}")
}

/// Discord fills in the name, so the bot neither stores nor escapes one.
pub fn mention(player: PlayerId, locale: Locale) -> String {
    if player == PlayerId::NOBODY { say!(locale, "someone") } else { format!("<@{}>", player.0.cast_unsigned()) }
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{}>", channel.0)
}

/// Discord shows this as "in 3 hours", in the reader's language.
pub fn relative_time(at: Timestamp) -> String {
    format!("<t:{}:R>", at.as_second())
}

/// The length in UTF-16 code units. Discord does not say how it counts, and this is never below the character count.
pub fn utf16_len(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As much of `text` as fits in `most` [`utf16_len`].
pub fn clip(text: &str, most: usize) -> &str {
    let mut used = 0;
    let over = text.find(|character: char| {
        used += character.len_utf16();
        used > most
    });
    over.and_then(|end| text.get(..end)).unwrap_or(text)
}
