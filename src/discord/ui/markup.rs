//! Discord's Markdown and mentions, and the length of text as Discord counts it.

use jiff::Timestamp;
use reqwest::Url;

use crate::ids::{ChannelId, Names, PlayerId, RoleId};
use crate::render::{Locale, say};
use crate::scoring::Mark;
use crate::words::{has_slur, is_right_to_left, unstyled};

/// Discord allows 32 characters in a name. Counted as [`utf16_len`], a name of emoji would be twice that.
const LONGEST_NAME: usize = 32;

/// Puts text in a code span, so that any Markdown, link or mention that a member typed has no effect.
pub fn code_span(text: &str) -> String {
    format!("`{}`", text.replace('`', "'"))
}

/// A quoted line that is a link. The angle brackets keep Discord from adding a preview.
pub fn link_line(text: &str, address: &str) -> Option<String> {
    Some(format!("> [{text}](<{}>)", Url::parse(address).ok()?))
}

pub fn without_link_lines(content: &str) -> String {
    Vec::from_iter(content.split('\n').filter(|line| !(line.starts_with("> [") && line.ends_with(">)")))).join("\n")
}

pub fn small_print(line: &str) -> String {
    format!("-# {line}")
}

/// A guess's marks without its letters.
pub fn mark_emoji(marks: &[Mark]) -> String {
    let emoji = |mark: &Mark| match mark {
        Mark::InPlace => '🟦',
        Mark::Elsewhere => '🟠',
        Mark::Absent => '➖',
    };
    marks.iter().map(emoji).collect()
}

/// For a member who is present. A client may show a silenced mention of anyone else as a number.
pub fn mention(player: PlayerId, locale: Locale) -> String {
    if player == PlayerId::NOBODY { say!(locale, "someone") } else { format!("<@{}>", player.0.cast_unsigned()) }
}

/// A member's display name as plain text. It falls back to a mention if the name is unknown or holds a slur.
pub fn name(player: PlayerId, names: &Names, locale: Locale) -> String {
    let language = locale.language();
    let is_printable = |name: &&String| !name.is_empty() && !has_slur(&language.fold(&unstyled(name)), language);
    let Some(name) = names.get(&player).filter(is_printable) else { return mention(player, locale) };
    // After a right-to-left name, a left-to-right mark keeps the next number from moving in front of the name.
    let mark = if is_right_to_left(name) { "\u{200E}" } else { "" };
    code_span(clip(name, LONGEST_NAME)) + mark
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{}>", role.0)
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
