//! One value for each language, which costs no memory until that language is used.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::RwLock;

use super::locale::Locale;

pub struct PerLocale<T> {
    loaded: RwLock<BTreeMap<Locale, Arc<T>>>,
    load: fn(Locale) -> Arc<T>,
}

impl<T> PerLocale<T> {
    pub const fn new(load: fn(Locale) -> Arc<T>) -> Self {
        Self { loaded: RwLock::new(BTreeMap::new()), load }
    }

    pub fn get(&self, locale: Locale) -> Arc<T> {
        self.if_loaded(locale).unwrap_or_else(|| {
            // No lock is held while loading, so no other language waits.
            let value = (self.load)(locale);
            Arc::clone(self.loaded.write().entry(locale).or_insert(value))
        })
    }

    pub fn if_loaded(&self, locale: Locale) -> Option<Arc<T>> {
        self.loaded.read().get(&locale).cloned()
    }

    pub fn unload(&self, locale: Locale) {
        self.loaded.write().remove(&locale);
    }
}
