//! The names of the built-in packs.
//!
//! A theme's own name, such as `animals`, means that theme in the server's language, and `spanish-animals` means the
//! same in every server.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::words::{Locale, PackId};

/// A host or a server may have its own `spanish`, which keeps that name. With this after it, it means the built-in one.
const SUFFIX: &str = "-built-in";

#[derive(Clone, Copy, Debug, PartialEq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Theme {
    Animals,
    Food,
    Home,
    Music,
    Nature,
    Science,
    Sports,
    Travel,
}

/// A language's words, or one of its themes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuiltIn {
    pub locale: Locale,
    pub theme: Option<Theme>,
}

impl From<Locale> for BuiltIn {
    fn from(locale: Locale) -> Self {
        Self { locale, theme: None }
    }
}

impl BuiltIn {
    pub fn themes(locale: Locale) -> impl Iterator<Item = Self> {
        Theme::VARIANTS.iter().map(move |&theme| Self { locale, theme: Some(theme) })
    }

    pub fn languages() -> impl Iterator<Item = Self> {
        Locale::VARIANTS.iter().copied().map(Self::from)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::languages().chain(Locale::VARIANTS.iter().copied().flat_map(Self::themes))
    }

    /// The pack that `name` means in a `server` of that language.
    pub fn named(name: &str, server: Locale) -> Option<Self> {
        if let Ok(theme) = name.parse() {
            return Some(Self { locale: server, theme: Some(theme) });
        }
        let name = name.strip_suffix(SUFFIX).unwrap_or(name);
        let (language, theme) = name.split_once('-').map_or((name, None), |(language, theme)| (language, Some(theme)));
        let locale = Locale::VARIANTS.iter().copied().find(|locale| locale.pack_name() == language)?;
        Some(Self { locale, theme: theme.map(str::parse).transpose().ok()? })
    }

    pub fn with_id(id: &PackId) -> Option<Self> {
        Self::named(&id.name, Locale::En).filter(|pack| pack.id() == *id)
    }

    /// Whether no other pack may have `name`.
    pub fn reserves(name: &str) -> bool {
        name == Locale::En.pack_name() || name.parse::<Theme>().is_ok() || shown_pack_name(name) != name
    }

    /// What games and dailies store, so never change it.
    pub fn id(self) -> PackId {
        let name = if self.locale == Locale::En { self.short_name(Locale::En) } else { self.full_name() };
        PackId { name, upload: None }
    }

    /// What players call it in a `server` of that language.
    pub fn short_name(self, server: Locale) -> String {
        match self.theme {
            Some(theme) if self.locale == server => theme.into_str().to_owned(),
            _ => shown_pack_name(&self.full_name()).to_owned(),
        }
    }

    /// The name that means it in every server, whatever packs that has.
    pub fn full_name(self) -> String {
        match (self.locale.pack_name(), self.theme) {
            (language, Some(theme)) => format!("{language}-{}{SUFFIX}", theme.into_str()),
            (language, None) if self.locale == Locale::En => language.to_owned(),
            (language, None) => format!("{language}{SUFFIX}"),
        }
    }
}

impl PackId {
    /// The name that means this pack whatever the server's language.
    pub fn full_name(&self) -> String {
        BuiltIn::with_id(self).map_or_else(|| self.name.clone(), BuiltIn::full_name)
    }

    /// What a setting or a schedule stores. A theme in the `server`'s language then follows a change of language.
    pub fn chosen_name(&self, server: Locale) -> String {
        let theme = BuiltIn::with_id(self).filter(|pack| pack.theme.is_some() && pack.locale == server);
        theme.map_or_else(|| self.full_name(), |theme| theme.short_name(server))
    }

    /// What players call it in a `server` of that language.
    pub fn short_name(&self, server: Locale) -> String {
        BuiltIn::with_id(self).map_or_else(|| self.name.clone(), |pack| pack.short_name(server))
    }
}

/// A stored name as players know it.
pub fn shown_pack_name(name: &str) -> &str {
    name.strip_suffix(SUFFIX).filter(|_| BuiltIn::named(name, Locale::En).is_some()).unwrap_or(name)
}
