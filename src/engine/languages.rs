//! The language of a server or of a member's direct messages, and the one offer to change it.

use super::error::Result;
use super::{Caller, Engine};
use crate::ids::Scope;
use crate::server::Settings;
use crate::words::Locale;

impl Engine {
    /// The language of what everyone in the server sees.
    pub async fn locale(&self, scope: Scope) -> Result<Locale> {
        Ok(self.settings(scope).await?.locale())
    }

    /// The language that has been chosen here, if any. Direct messages in which nothing has been played yet start in
    /// the language of the member's `discord`, and keep it from the first request that `is_play`.
    pub async fn chosen_locale(&self, scope: Scope, discord: Option<Locale>, is_play: bool) -> Result<Option<Locale>> {
        let chosen = self.settings(scope).await?.language;
        let may_start = chosen.is_none() && scope.is_direct() && discord.is_some_and(|locale| locale != Locale::En);
        if !may_start || self.store.has_played(scope).await? {
            return Ok(chosen);
        }
        if is_play {
            let mut slot = self.settings.slot(scope).lock_owned().await;
            *slot = None;
            let stored = self.store.settings(scope).await?;
            self.store.save_settings(scope, &Settings { language: stored.language.or(discord), ..stored }).await?;
        }
        Ok(discord)
    }

    /// Whether the server has chosen no language, and this manager has not been offered one.
    pub async fn owes_language_offer(&self, caller: &Caller) -> Result<bool> {
        Ok(self.settings(caller.scope).await?.language.is_none()
            && !self.store.was_offered_language(caller.scope, caller.player).await?)
    }

    pub async fn record_language_offer(&self, caller: &Caller) -> Result<()> {
        Ok(self.store.record_language_offer(caller.scope, caller.player).await?)
    }
}
