//! What to send when Discord rejects a message for what it holds.

use std::borrow::Cow;

use tracing::warn;

use super::Message;
use crate::discord::transport::{
    ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, MISSING_PERMISSIONS, RestError, RestResult, TOO_MANY_OLD_EDITS,
};
use crate::render::{Locale, say};
use crate::server::BoardStyle;

/// Sends `message`, and again without members' names or links if AutoMod blocks it.
pub async fn or_unnamed<'a, T, Sent: Future<Output = RestResult<T>>>(
    message: &'a Message,
    send: impl Fn(Cow<'a, Message>) -> Sent,
) -> RestResult<T> {
    match send(Cow::Borrowed(message)).await {
        Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => {
            send(Cow::Owned(message.without_names_or_links().ok_or(error)?)).await
        }
        result => result,
    }
}

/// Sends `message`. If Discord rejects it, sends a notice in place of blocked text, or the text without its file.
pub async fn or_plainer<'a, T, Sent: Future<Output = RestResult<T>>>(
    message: &'a Message,
    locale: Locale,
    send: impl Fn(Cow<'a, Message>) -> Sent,
) -> RestResult<T> {
    or_plainer_with(message, || say!(locale, "answer-blocked"), send).await
}

/// The same, with `notice` as the notice.
pub async fn or_plainer_with<'a, T, Sent: Future<Output = RestResult<T>>>(
    message: &'a Message,
    notice: impl FnOnce() -> String,
    send: impl Fn(Cow<'a, Message>) -> Sent,
) -> RestResult<T> {
    let plainer = match or_unnamed(message, &send).await {
        Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) => message.with_notice(notice()),
        Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) => return Err(error),
        Err(error) if message.file.is_some() && may_be_about_file(&error) => {
            if error.code() != Some(MISSING_PERMISSIONS) {
                warn!("sending a message without its file: {error}");
            }
            Message { file: None, ..message.clone() }
        }
        result => return result,
    };
    send(Cow::Owned(plainer)).await
}

/// Sends a message in `style`. If Discord rejects its picture, sends it as text, which can say more and can do without
/// names. `notice` takes the place of text that AutoMod blocks.
pub async fn or_as_text<T, Sent: Future<Output = RestResult<T>>>(
    style: BoardStyle,
    message_in: impl Fn(BoardStyle) -> Message,
    notice: impl FnOnce() -> String,
    send: impl Fn(Message) -> Sent,
) -> RestResult<T> {
    if style == BoardStyle::Picture {
        match send(message_in(style)).await {
            Err(error) if error.code() == Some(BLOCKED_BY_AUTOMOD) || may_be_about_file(&error) => {}
            result => return result,
        }
    }
    or_plainer_with(&message_in(BoardStyle::Text), notice, |message| send(message.into_owned())).await
}

/// Whether the same message could succeed without its file.
fn may_be_about_file(error: &RestError) -> bool {
    match error.code() {
        // Unlike an answer, a post or an edit through the channel needs Attach Files, which a server may withhold.
        Some(MISSING_PERMISSIONS) => true,
        Some(TOO_MANY_OLD_EDITS) => false,
        _ => error.is_about_content() && error.post_problem().is_none(),
    }
}
