//! The offer of a manager's own language, and the button and menu that change the language.

use tracing::debug;

use super::context::Context;
use crate::discord::interaction::{Input, Reply, ReplyTarget, Request, Result, follow_up_privately};
use crate::discord::transport::Rest;
use crate::discord::ui::{CustomId, languages};
use crate::engine::{Caller, Engine};
use crate::render::Locale;
use crate::server::Change;

pub async fn switch(context: &Context<'_>, locale: Locale) -> Result {
    let (Context { engine, request, .. }, change) =
        (context, Change { language: Some(Some(locale)), ..Change::default() });
    if request.caller.scope.is_direct() {
        engine.change_settings(request.caller.scope, change).await?;
        return Ok(Reply::Replace(languages::in_direct_messages(locale)));
    }
    engine.change_settings(request.managed_server()?, change).await?;
    Ok(Reply::Replace(languages::switched(locale)))
}

/// The language that this request's manager could be offered. Nothing is stored for someone who is erasing their data.
pub fn to_offer(request: &Request) -> Option<Locale> {
    let is_erasing = matches!(request.input, Input::Click(Some(CustomId::Erase)));
    request.discord_locale.filter(|&locale| locale != Locale::En && request.managed_server().is_ok() && !is_erasing)
}

/// Follows an answer with the offer, if it is owed. One that is not delivered is made again next time.
pub async fn offer(engine: &Engine, rest: &Rest, target: &ReplyTarget, caller: &Caller, locale: Locale) {
    let offered = async {
        if engine.owes_language_offer(caller).await? {
            follow_up_privately(rest, target, &languages::offer(locale)).await?;
            engine.record_language_offer(caller).await?;
        }
        anyhow::Ok(())
    };
    if let Err(error) = offered.await {
        debug!("cannot offer server {} its language: {error:#}", caller.scope);
    }
}
