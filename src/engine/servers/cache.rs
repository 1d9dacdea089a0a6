//! What every request needs to know of its server and its member, cached. Another process's changes are seen once the
//! cache has been cleared.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedRwLockReadGuard, OwnedRwLockWriteGuard, RwLock};
use tracing::warn;

use crate::engine::slots::{Cached, Locked, Slots};
use crate::engine::{Caller, Clock, Error, Refused, Result};
use crate::ids::{EventId, PlayerId, Scope, ServerId};
use crate::server::Settings;
use crate::store::{Member, Store};
use crate::words::{Locale, tidy};

#[derive(Debug, PartialEq)]
pub struct Blocked;

pub struct Servers {
    pub(super) store: Store,
    pub(super) clock: Clock,
    pub(super) presence: Mutex<Presence>,
    settings: Slots<Scope, Cached<Arc<Settings>>>,
    members: Slots<(Scope, PlayerId), Cached<Member>>,
    draw_locks: Slots<Scope, RwLock<()>>,
}

#[derive(Default)]
pub(super) struct Presence {
    pub joined: HashSet<ServerId>,
    /// The servers without the bot user whose use of the commands has been recorded since the cache was last cleared.
    pub used: HashSet<ServerId>,
}

impl Servers {
    pub fn new(store: Store, clock: Clock) -> Self {
        let (presence, settings, members, draw_locks) = Default::default();
        Self { store, clock, presence, settings, members, draw_locks }
    }

    pub fn clear_cache(&self) {
        self.settings.clear();
        self.members.clear();
        self.draw_locks.clear();
        self.presence.lock().used.clear();
    }

    pub async fn settings(&self, scope: Scope) -> Result<Arc<Settings>> {
        let mut slot = self.settings.lock(scope).await;
        match &*slot {
            Some(settings) => Ok(Arc::clone(settings)),
            None => Ok(Arc::clone(slot.insert(Arc::new(self.store.settings(scope).await?)))),
        }
    }

    /// Direct messages in which nothing has been played yet start in the language of the member's `discord`, and keep it
    /// from the first request that `is_play`.
    pub async fn settings_for(&self, scope: Scope, discord: Option<Locale>, is_play: bool) -> Result<Arc<Settings>> {
        let settings = self.settings(scope).await?;
        let may_start = settings.language.is_none() && scope.is_direct() && discord.is_some_and(|it| it != Locale::En);
        if !may_start || self.store.has_played(scope).await? {
            return Ok(settings);
        }
        let (_lock, stored) = self.lock_settings(scope).await?;
        let settings = Settings { language: stored.language.or(discord), ..stored };
        if is_play {
            self.store.save_settings(scope, &settings).await?;
        }
        Ok(Arc::new(settings))
    }

    /// The settings as they are stored. Hold the lock until any change to them has been saved.
    pub(super) async fn lock_settings(&self, scope: Scope) -> Result<(Locked<Arc<Settings>>, Settings)> {
        let mut slot = self.settings.lock(scope).await;
        *slot = None;
        Ok((slot, self.store.settings(scope).await?))
    }

    /// Hold this from before a word is drawn until it is stored. Never wait for it while holding the lock on a game.
    pub async fn lock_draws_for_game(&self, scope: Scope) -> OwnedRwLockReadGuard<()> {
        self.draw_locks.slot_or(scope, RwLock::default).read_owned().await
    }

    /// The same for a race or a change of the daily's pack, so that no game which starts meanwhile shares a word.
    pub async fn lock_all_draws(&self, scope: Scope) -> OwnedRwLockWriteGuard<()> {
        self.draw_locks.slot_or(scope, RwLock::default).write_owned().await
    }

    /// Refuses a member who is blocked. Returns the name of any other, unless that is the one that is stored.
    pub async fn check_member(&self, caller: &Caller, display_name: &str) -> Result<Option<String>, Error<Blocked>> {
        let Caller { scope, player, .. } = *caller;
        // Direct messages have no moderator, and nobody else to show a name to.
        if scope.is_direct() {
            return Ok(None);
        }
        let mut slot = self.members.lock((scope, player)).await;
        let member = match &mut *slot {
            Some(member) => member,
            empty => {
                empty.insert(self.store.member(scope, player, caller.settings.calendar.today((self.clock)())).await?)
            }
        };
        let new_name = Some(tidy(display_name)).filter(|name| member.name.as_ref() != Some(name));
        if member.is_blocked { Err(Refused(Blocked)) } else { Ok(new_name) }
    }

    /// Saves the caller's new name, unless a move has taken it along. After a failure their next request tries again.
    pub async fn save_name(&self, caller: &Caller) {
        let Caller { scope, player, new_name: Some(name), .. } = caller else { return };
        if self.if_cached(*scope, *player, |member| member.name == caller.new_name).await == Some(true) {
            return;
        }
        match self.store.save_name(*scope, *player, name).await {
            Ok(()) => drop(self.if_cached(*scope, *player, |member| member.name = Some(name.clone())).await),
            Err(error) => warn!("cannot record a member's name: {error}"),
        }
    }

    /// Reads what is cached of a member, or brings it into line with something that has just been stored.
    pub async fn if_cached<T>(&self, scope: Scope, player: PlayerId, act: impl FnOnce(&mut Member) -> T) -> Option<T> {
        self.members.lock((scope, player)).await.as_mut().map(act)
    }

    pub async fn set_blocked(&self, scope: Scope, player: PlayerId, is_blocked: bool) -> Result<()> {
        let mut slot = self.members.lock((scope, player)).await;
        *slot = None;
        Ok(self.store.set_blocked(scope, player, is_blocked).await?)
    }

    /// The events whose moves wait to be shown to the member. For most requests this reads nothing.
    pub async fn unshown_to(&self, scope: Scope, player: PlayerId) -> Result<Vec<EventId>> {
        let mut member = self.members.lock((scope, player)).await;
        if member.as_ref().is_some_and(|member| !member.may_have_unshown) {
            return Ok(Vec::new());
        }
        let events = self.store.unshown_to(scope, player).await?;
        if let Some(member) = &mut *member {
            member.may_have_unshown = !events.is_empty();
        }
        Ok(events)
    }
}
