//! A server's settings, cached because every guess needs them.

use std::sync::Arc;

use super::Error::{self, Refused};
use super::{Engine, Result};
use crate::ids::ServerId;
use crate::server::{COOLDOWNS, Change, PostProblem, Settings, zones};

#[derive(Debug, PartialEq)]
pub enum SettingsRefusal {
    Cooldown,
    NoSuchPack,
    UnknownZone,
    /// A trial post in the channel chosen for recaps failed.
    CannotPost(PostProblem),
}

type SettingsResult<T> = Result<T, Error<SettingsRefusal>>;

impl Engine {
    pub async fn settings(&self, server: ServerId) -> Result<Arc<Settings>> {
        let mut slot = self.settings.slot(server).lock_owned().await;
        match &*slot {
            Some(settings) => Ok(Arc::clone(settings)),
            None => Ok(Arc::clone(slot.insert(Arc::new(self.store.settings(server).await?)))),
        }
    }

    pub async fn change_settings(&self, server: ServerId, change: Change) -> SettingsResult<()> {
        let mut slot = self.settings.slot(server).lock_owned().await;
        *slot = None;
        Ok(self.store.save_settings(server, &self.changed_settings(server, change).await?).await?)
    }

    /// Makes the same checks as [`Self::change_settings`], but saves nothing.
    pub async fn check_settings(&self, server: ServerId, change: Change) -> SettingsResult<()> {
        self.changed_settings(server, change).await.map(drop)
    }

    /// Puts the server back to English if its default is the pack `name`.
    pub(super) async fn clear_default_pack(&self, server: ServerId, name: &str) -> Result<()> {
        let mut slot = self.settings.slot(server).lock_owned().await;
        *slot = None;
        let mut settings = self.store.settings(server).await?;
        if settings.pack.take_if(|default| default == name).is_some() {
            self.store.save_settings(server, &settings).await?;
        }
        Ok(())
    }

    async fn changed_settings(&self, server: ServerId, change: Change) -> SettingsResult<Settings> {
        let zone =
            change.zone.map(|typed| zones::resolve(&typed).ok_or(Refused(SettingsRefusal::UnknownZone))).transpose()?;
        if change.cooldown.is_some_and(|seconds| !COOLDOWNS.contains(&seconds)) {
            return Err(Refused(SettingsRefusal::Cooldown));
        }
        let mut settings = self.store.settings(server).await?;
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.pack = match change.pack {
            Some(Some(typed)) => {
                let pack = self.pack_named(server, &typed).await?.ok_or(Refused(SettingsRefusal::NoSuchPack))?;
                Some(pack.id.name.clone())
            }
            other => other.unwrap_or(settings.pack),
        };
        settings.board = change.board.unwrap_or(settings.board);
        settings.cooldown = change.cooldown.unwrap_or(settings.cooldown);
        settings.family = change.family.unwrap_or(settings.family);
        if let Some(zone) = zone.filter(|zone| *zone != settings.calendar.zone) {
            let now = self.now();
            let in_play = self.store.first_daily_from(server, settings.calendar.today(now).before()).await?.is_some();
            settings.calendar.set_zone(zone, now, in_play);
        }
        Ok(settings)
    }
}
