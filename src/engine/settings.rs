//! A server's settings, cached because every guess needs them.

use std::sync::Arc;

use jiff::SignedDuration;

use super::Engine;
use super::daily_word::daily_pool;
use super::error::Error::{self, Refused};
use super::error::Result;
use crate::game::Race;
use crate::ids::{RoleId, Scope};
use crate::server::{Autoplay, COOLDOWNS, Change, PostProblem, Reminder, RoleProblem, Settings, offset_by, zones};
use crate::store::RecapPlan;
use crate::words::{english_packs, shown_pack_name};

/// No command can be used in a deleted channel, so its autoplay leaves the list by itself.
const DELETED_CHANNEL_LISTED: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Debug, PartialEq)]
pub enum SettingsRefusal {
    Cooldown,
    NoSuchPack,
    UnknownZone,
    /// A trial post in the channel chosen for recaps failed.
    CannotPost(PostProblem),
    /// The pack chosen for the daily word has no single words.
    OnlyPhrases,
    CannotGive(RoleProblem),
    /// The manager could not give the champion's role themselves.
    NotYoursToGive,
    PingsEveryone,
}

/// All that managers have chosen, and how it is working.
pub struct Overview {
    pub settings: Arc<Settings>,
    pub recap: Option<RecapPlan>,
    pub champion_problem: Option<RoleProblem>,
    pub autoplays: Vec<Autoplay>,
    pub races: Vec<Race>,
}

type SettingsResult<T> = Result<T, Error<SettingsRefusal>>;

impl Engine {
    pub async fn settings(&self, scope: Scope) -> Result<Arc<Settings>> {
        let mut slot = self.settings.slot(scope).lock_owned().await;
        match &*slot {
            Some(settings) => Ok(Arc::clone(settings)),
            None => Ok(Arc::clone(slot.insert(Arc::new(self.store.settings(scope).await?)))),
        }
    }

    pub async fn overview(&self, scope: Scope) -> Result<Overview> {
        Ok(Overview {
            settings: self.settings(scope).await?,
            recap: self.store.recap_plan(scope).await?,
            champion_problem: self.store.champion_problem(scope).await?,
            autoplays: self.store.autoplays(scope, offset_by(self.now(), -DELETED_CHANNEL_LISTED)).await?,
            races: self.store.open_races(scope).await?,
        })
    }

    pub async fn change_settings(&self, scope: Scope, change: Change) -> SettingsResult<()> {
        // A race takes the lock on draws before the one on settings, so this does too.
        let _drawing = self.lock_all_draws(scope).await?;
        let mut slot = self.settings.slot(scope).lock_owned().await;
        *slot = None;
        let stored = self.store.settings(scope).await?;
        let (sets_champion, old_pack) = (change.champion.is_some(), stored.daily_pack_name());
        let daily_in_play = self.is_daily_in_play(scope, &stored).await?;
        let settings = self.changed_settings(scope, stored, change, daily_in_play).await?;
        if sets_champion {
            self.store.set_champion_problem(scope, None).await?;
        }
        if settings.daily_pack_name() != old_pack {
            self.store.remove_unplayed_daily(scope, settings.calendar.today(self.now())).await?;
        }
        Ok(self.store.save_settings(scope, &settings).await?)
    }

    /// Makes the same checks as [`Self::change_settings`], but saves nothing.
    pub async fn check_settings(&self, scope: Scope, change: Change) -> SettingsResult<()> {
        self.changed_settings(scope, self.store.settings(scope).await?, change, false).await.map(drop)
    }

    /// Puts the server back to its language's words wherever a setting names the pack `name`.
    pub(super) async fn clear_pack_settings(&self, scope: Scope, name: &str) -> Result<()> {
        let mut slot = self.settings.slot(scope).lock_owned().await;
        *slot = None;
        let mut settings = self.store.settings(scope).await?;
        let cleared = [&mut settings.pack, &mut settings.daily].map(|pack| pack.take_if(|pack| pack == name));
        if cleared.iter().any(Option::is_some) {
            self.store.save_settings(scope, &settings).await?;
        }
        Ok(())
    }

    /// Whether yesterday's or today's word has been drawn.
    async fn is_daily_in_play(&self, scope: Scope, settings: &Settings) -> Result<bool> {
        let yesterday = settings.calendar.today(self.now()).before();
        Ok(self.store.first_daily_from(scope, yesterday).await?.is_some())
    }

    async fn changed_settings(
        &self,
        scope: Scope,
        mut settings: Settings,
        change: Change,
        daily_in_play: bool,
    ) -> SettingsResult<Settings> {
        let zone =
            change.zone.map(|typed| zones::resolve(&typed).ok_or(Refused(SettingsRefusal::UnknownZone))).transpose()?;
        if change.cooldown.is_some_and(|seconds| !COOLDOWNS.contains(&seconds)) {
            return Err(Refused(SettingsRefusal::Cooldown));
        }
        if change.reminder.flatten().is_some_and(|role| role.is_everyone_in(scope)) {
            return Err(Refused(SettingsRefusal::PingsEveryone));
        }
        if let Some(language) = change.language {
            // A built-in pack that was chosen in another language would hide the change. The server's own packs stay.
            if language.unwrap_or_default() != settings.locale() {
                for pack in [&mut settings.pack, &mut settings.daily] {
                    pack.take_if(|name| is_built_in(name));
                }
            }
            settings.language = language;
        }
        settings.rules = change.rules.unwrap_or(settings.rules);
        settings.pack = match change.pack {
            Some(Some(typed)) => {
                let pack = self.pack_named(scope, &typed).await?.ok_or(Refused(SettingsRefusal::NoSuchPack))?;
                Some(pack.id.name.clone())
            }
            other => other.unwrap_or(settings.pack),
        };
        settings.daily = match change.daily {
            Some(Some(typed)) => match self.pack_named(scope, &typed).await? {
                Some(pack) if daily_pool(&pack).size > 0 => Some(pack.id.name.clone()),
                Some(_) => return Err(Refused(SettingsRefusal::OnlyPhrases)),
                None => return Err(Refused(SettingsRefusal::NoSuchPack)),
            },
            other => other.unwrap_or(settings.daily),
        };
        let chosen_on = settings.calendar.today(self.now());
        let reminder = |role: Option<RoleId>| role.map(|role| Reminder { role, chosen_on });
        settings.reminder = change.reminder.map_or(settings.reminder, reminder);
        settings.champion = change.champion.unwrap_or(settings.champion);
        settings.board = change.board.unwrap_or(settings.board);
        settings.cooldown = change.cooldown.unwrap_or(settings.cooldown);
        settings.family = change.family.unwrap_or(settings.family);
        if let Some(zone) = zone.filter(|zone| *zone != settings.calendar.zone) {
            settings.calendar.set_zone(zone, self.now(), daily_in_play);
        }
        Ok(settings)
    }
}

fn is_built_in(stored_name: &str) -> bool {
    shown_pack_name(stored_name) != stored_name || english_packs().any(|pack| pack.id.name == stored_name)
}
