//! A server's settings, remembered because every guess needs them.

use std::sync::Arc;

use super::start::check_range;
use super::{Engine, Result};
use crate::game::Refusal;
use crate::ids::ServerId;
use crate::settings::{COOLDOWNS, Change, Settings};

impl Engine {
    pub async fn settings(&self, server: ServerId) -> Result<Arc<Settings>> {
        let mut slot = self.settings.slot(server).lock_owned().await;
        match &*slot {
            Some(settings) => Ok(Arc::clone(settings)),
            None => Ok(Arc::clone(slot.insert(Arc::new(self.store.settings(server).await?)))),
        }
    }

    pub async fn change_settings(&self, server: ServerId, change: Change) -> Result<()> {
        let mut slot = self.settings.slot(server).lock_owned().await;
        *slot = None;
        Ok(self.store.save_settings(server, &self.changed_settings(server, change).await?).await?)
    }

    /// Refuses what [`Self::change_settings`] would, and changes nothing.
    pub async fn check_settings(&self, server: ServerId, change: Change) -> Result<()> {
        self.changed_settings(server, change).await.map(drop)
    }

    async fn changed_settings(&self, server: ServerId, change: Change) -> Result<Settings> {
        let mut settings = self.store.settings(server).await?;
        check_range("The cooldown", change.cooldown, COOLDOWNS)?;
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.pack = match change.pack {
            Some(Some(typed)) => {
                Some(self.pack_named(server, &typed).await?.ok_or(Refusal::NoSuchPack)?.id.name.clone())
            }
            other => other.unwrap_or(settings.pack),
        };
        settings.board = change.board.unwrap_or(settings.board);
        settings.cooldown = change.cooldown.unwrap_or(settings.cooldown);
        if let Some(zone) = change.zone.filter(|zone| *zone != settings.calendar.zone) {
            let now = self.now();
            let in_play = self.store.daily_from(server, settings.calendar.today(now).before()).await?.is_some();
            settings.calendar.move_to(zone, now, in_play);
        }
        Ok(settings)
    }
}
