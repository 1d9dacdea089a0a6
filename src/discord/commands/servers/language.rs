//! The offer of their own language that a manager gets once.

use tracing::debug;

use crate::discord::answer::{Input, Reply, Request, Result, follow_up_privately};
use crate::discord::bot::Bot;
use crate::discord::commands::context::Context;
use crate::discord::ui::{CustomId, language_offer, language_switched};
use crate::render::Locale;
use crate::server::Change;

/// Follows an answer with the offer, if the server has chosen no language and this manager has not been offered one. An
/// offer that is not delivered is made again next time. Nothing is stored for someone who is erasing their data.
pub async fn offer_language(bot: &Bot, request: &Request) {
    let may_offer = request.is_manager() && !matches!(request.input, Input::Click(CustomId::Erase));
    let Some(locale) = request.target.discord_locale.filter(|&locale| may_offer && locale != Locale::En) else {
        return;
    };
    let (&Request { scope, player, .. }, store) = (request, &bot.engine.store);
    let offered = async {
        if bot.engine.servers.settings(scope).await?.language.is_none()
            && !store.was_offered_language(scope, player).await?
        {
            follow_up_privately(&bot.rest, &request.target, &language_offer(locale)).await?;
            store.record_language_offer(scope, player).await?;
        }
        anyhow::Ok(())
    };
    if let Err(error) = offered.await {
        debug!("cannot offer server {scope} its language: {error:#}");
    }
}

pub async fn accept(cx: &Context<'_>, locale: Locale) -> Result {
    cx.engine.change_settings(cx.caller.scope, &Change { language: Some(locale), ..Change::default() }).await?;
    Ok(Reply::Replace(language_switched(cx.caller.scope, locale)))
}
