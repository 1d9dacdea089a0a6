//! The languages that the bot speaks, each of which has words built in.

use std::sync::Arc;

use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Language;

/// The language that a player reads. A pack may be in a [`Language`] that is none of these.
///
/// To add one, add its [`Language`] and a variant here, and the compiler asks for its catalogue, its files and its
/// recipe. If Discord's tag for it is not its code, add that in `discord/commands/builders.rs`. Then make `words/CODE/`
/// with the same files as `words/es/`, name its sources in `words/rebuild/sources.rs` and `words/NOTICE`, and rebuild.
/// Read every answer against the rule in `docs/words.md`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Locale {
    #[default]
    En,
    Es,
    Pt,
    Fr,
    De,
    It,
    Nl,
    Ru,
    Tr,
    Pl,
    Uk,
    Sv,
}

impl Locale {
    /// From a tag such as `pt-BR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        tag.split('-').next()?.parse().ok()
    }

    pub fn of(language: Language) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|locale| locale.language() == language)
    }

    pub fn language(self) -> Language {
        self.facts().0
    }

    /// The name of its built-in pack.
    pub fn pack_name(self) -> &'static str {
        self.facts().1
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        self.facts().2
    }

    fn facts(self) -> (Language, &'static str, &'static str) {
        match self {
            Self::En => (Language::En, "english", "English"),
            Self::Es => (Language::Es, "spanish", "Español"),
            Self::Pt => (Language::Pt, "portuguese", "Português (Brasil)"),
            Self::Fr => (Language::Fr, "french", "Français"),
            Self::De => (Language::De, "german", "Deutsch"),
            Self::It => (Language::It, "italian", "Italiano"),
            Self::Nl => (Language::Nl, "dutch", "Nederlands"),
            Self::Ru => (Language::Ru, "russian", "Русский"),
            Self::Tr => (Language::Tr, "turkish", "Türkçe"),
            Self::Pl => (Language::Pl, "polish", "Polski"),
            Self::Uk => (Language::Uk, "ukrainian", "Українська"),
            Self::Sv => (Language::Sv, "swedish", "Svenska"),
        }
    }
}

impl Language {
    /// What its speakers call it. `None` for `Other`.
    pub fn own_name(self) -> Option<&'static str> {
        match self {
            Self::Fi => Some("Suomi"),
            Self::El => Some("Ελληνικά"),
            _ => Locale::of(self).map(Locale::own_name),
        }
    }
}

/// One value for each language, which costs no memory until that language is used.
pub struct PerLocale<T> {
    loaded: RwLock<Vec<(Locale, Arc<T>)>>,
    load: fn(Locale) -> Arc<T>,
}

impl<T> PerLocale<T> {
    pub const fn new(load: fn(Locale) -> Arc<T>) -> Self {
        Self { loaded: RwLock::new(Vec::new()), load }
    }

    pub fn get(&self, locale: Locale) -> Arc<T> {
        self.if_loaded(locale).unwrap_or_else(|| {
            // No lock is held while loading, so no other language waits.
            let value = (self.load)(locale);
            let mut loaded = self.loaded.write();
            loaded.retain(|(its, _)| *its != locale);
            loaded.push((locale, Arc::clone(&value)));
            value
        })
    }

    pub fn if_loaded(&self, locale: Locale) -> Option<Arc<T>> {
        self.loaded.read().iter().find(|(its, _)| *its == locale).map(|(_, value)| Arc::clone(value))
    }

    pub fn unload(&self, locale: Locale) {
        self.loaded.write().retain(|(its, _)| *its != locale);
    }
}
