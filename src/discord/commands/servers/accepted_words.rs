//! Accepting a guess that the lists lack, and looking through or removing those that have been.

use crate::discord::answer::Result;
use crate::discord::commands::context::Context;
use crate::discord::ui::servers::accepted_words;
use crate::game::BoardId;
use crate::words::Language;

pub async fn add(cx: &Context<'_>, board: BoardId, language: Language, word: &str) -> Result {
    cx.engine.accept_word(&cx.caller, language, word).await?;
    Ok(cx.turn_page(accepted_words::added(board, word, cx.locale)))
}

pub async fn show(cx: &Context<'_>, page: usize) -> Result {
    let words = cx.engine.store.accepted_words(cx.caller.scope).await?;
    Ok(cx.turn_page(accepted_words::page(&words, page, cx.locale)))
}

pub async fn remove(cx: &Context<'_>, page: usize, language: Language, word: &str) -> Result {
    cx.engine.store.remove_accepted_word(cx.caller.scope, language, word).await?;
    show(cx, page).await
}
