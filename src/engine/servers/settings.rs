//! Changing a server's settings, and all that follows from a change.

use std::sync::Arc;

use crate::engine::{Caller, Engine, Error, Refused, Result};
use crate::ids::{Names, Scope};
use crate::server::{COOLDOWNS, Change, PostProblem, Reminder, RoleProblem, Setting, Settings, zones};
use crate::words::{BuiltIn, Locale, Pack, Theme};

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
    CannotCreateRole(RoleProblem),
    /// The manager could not create a role themselves.
    NotYoursToCreate,
    PingsEveryone,
}

type SettingsResult<T> = Result<T, Error<SettingsRefusal>>;

impl Engine {
    pub async fn change_settings(&self, scope: Scope, change: &Change) -> SettingsResult<()> {
        // A race takes the lock on draws before the one on settings, so this does too.
        let _drawing = self.servers.lock_all_draws(scope).await;
        let (_lock, stored) = self.servers.lock_settings(scope).await?;
        let settings = self.changed_settings(scope, &stored, change).await?;
        let today = settings.calendar.today(self.now());
        if change.champion.is_some() || change.clear == Some(Setting::Champion) {
            self.store.set_champion_problem(scope, None).await?;
        }
        if settings.daily_pack_name() != stored.daily_pack_name() {
            self.store.remove_unplayed_daily(scope, today).await?;
        }
        self.store.save_settings(scope, &settings).await?;
        if change.recap.is_some() || change.clear == Some(Setting::Recap) {
            self.store.plan_recaps(scope, change.recap, today).await?;
        }
        Ok(())
    }

    /// What `change` would make of the settings as they are `now`. Saves nothing.
    pub async fn changed_settings(&self, scope: Scope, now: &Settings, change: &Change) -> SettingsResult<Settings> {
        let resolve = |typed: &str| zones::resolve(typed).ok_or(Refused(SettingsRefusal::UnknownZone));
        let zone = change.timezone.as_deref().map(resolve).transpose()?;
        if change.cooldown.is_some_and(|seconds| !COOLDOWNS.contains(&seconds)) {
            return Err(Refused(SettingsRefusal::Cooldown));
        }
        if change.reminder.is_some_and(|role| role.is_everyone_in(scope)) {
            return Err(Refused(SettingsRefusal::PingsEveryone));
        }
        let language = change.value(Setting::Language, change.language.map(Some), None, now.language);
        let locale = language.unwrap_or_default();
        let pack = self.chosen_pack(scope, locale, &change.pack).await?;
        let daily = self.chosen_pack(scope, locale, &change.daily).await?;
        if daily.as_ref().is_some_and(|pack| pack.daily_pool().size == 0) {
            return Err(Refused(SettingsRefusal::OnlyPhrases));
        }
        let (usual, mut calendar, today) = (Settings::default(), now.calendar.clone(), now.calendar.today(self.now()));
        let zone = change.value(Setting::Timezone, zone, usual.calendar.zone, calendar.zone.clone());
        if zone != calendar.zone {
            calendar.set_zone(zone, self.now(), self.store.first_daily_from(scope, today.before()).await?.is_some());
        }
        let kept = |name: &Option<String>| name.clone().filter(|name| locale == now.locale() || !fixes_language(name));
        let name = |pack: Arc<Pack>| Some(pack.id.chosen_name(locale));
        let reminder = change.reminder.map(|role| Some(Reminder { role, chosen_on: today }));
        Ok(Settings {
            language,
            calendar,
            rules: change.value(Setting::Rules, change.rules, usual.rules, now.rules),
            pack: change.value(Setting::Pack, pack.map(name), None, kept(&now.pack)),
            board: change.value(Setting::Board, change.board, usual.board, now.board),
            cooldown: change.value(Setting::Cooldown, change.cooldown, usual.cooldown, now.cooldown),
            family: change.value(Setting::Family, change.family, usual.family, now.family),
            daily: change.value(Setting::Daily, daily.map(name), None, kept(&now.daily)),
            reminder: change.value(Setting::Reminder, reminder, None, now.reminder),
            champion: change.value(Setting::Champion, change.champion.map(Some), None, now.champion),
        })
    }

    async fn chosen_pack(
        &self,
        scope: Scope,
        locale: Locale,
        typed: &Option<String>,
    ) -> SettingsResult<Option<Arc<Pack>>> {
        let Some(typed) = typed else { return Ok(None) };
        self.packs.named(scope, locale, typed).await?.map(Some).ok_or(Refused(SettingsRefusal::NoSuchPack))
    }

    /// Puts the server back to its language's words wherever it had chosen the pack `name`, which has been removed.
    pub async fn forget_pack(&self, caller: &Caller, name: &str) -> Result<()> {
        let (lock, mut settings) = self.servers.lock_settings(caller.scope).await?;
        let cleared = [&mut settings.pack, &mut settings.daily].map(|pack| pack.take_if(|pack| pack == name));
        if cleared.iter().any(Option::is_some) {
            self.store.save_settings(caller.scope, &settings).await?;
        }
        drop(lock);
        self.redraw_daily_from(caller, name).await?;
        Ok(self.store.halt_autoplay_of_pack(caller.scope, name, self.now()).await?)
    }
}

/// Whether it names a built-in pack in one language, which would hide a change of the server's.
fn fixes_language(stored_name: &str) -> bool {
    BuiltIn::reserves(stored_name) && stored_name.parse::<Theme>().is_err()
}

/// The names that the server would allow as guesses. Discord's filters cannot see a name in a picture or a file.
pub fn polite_names(mut names: Names, settings: &Settings) -> Names {
    names.retain(|_, name| settings.wording().allow_name(name));
    names
}
