//! The message catalogue: one Fluent file for each language, built into the binary.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use crate::words::Locale;
use crate::words::PerLocale;

static BUNDLES: PerLocale<FluentBundle<FluentResource>> = PerLocale::new(Locale::bundle);

/// A value that can be put into words.
pub trait Localize {
    fn localize(&self, locale: Locale) -> String;
}

/// One message from the catalogue: `say!(locale, "tries-left", count = 3)`.
///
/// The id is a literal, so that a test can check every use against every language's file.
macro_rules! say {
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::render::Locale::format($locale, $id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// Implements [`Localize`] for each type, from the arms of a `match` on it.
macro_rules! localize {
    ($locale:ident; $($type:ty { $($arms:tt)* })*) => {$(
        impl $crate::render::Localize for $type {
            fn localize(&self, $locale: $crate::render::Locale) -> String {
                match self { $($arms)* }
            }
        }
    )*};
}
pub(crate) use localize;

impl Locale {
    /// Frees the language's messages until they are next used.
    pub fn unload_messages(self) {
        BUNDLES.unload(self);
    }

    /// Call this only through [`say!`], whose uses the tests check against the catalogue.
    pub fn format<const N: usize>(self, id: &str, arguments: [(&str, FluentValue<'_>); N]) -> String {
        self.message(id, &arguments.into_iter().collect()).unwrap_or_else(|| id.to_owned())
    }

    fn message(self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let bundle = BUNDLES.get(self);
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut Vec::new()).into_owned())
    }

    fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("en.ftl"),
            Self::Es => include_str!("es.ftl"),
            Self::Pt => include_str!("pt.ftl"),
            Self::Fr => include_str!("fr.ftl"),
            Self::De => include_str!("de.ftl"),
            Self::It => include_str!("it.ftl"),
            Self::Nl => include_str!("nl.ftl"),
            Self::Ru => include_str!("ru.ftl"),
            Self::Tr => include_str!("tr.ftl"),
            Self::Pl => include_str!("pl.ftl"),
            Self::Uk => include_str!("uk.ftl"),
            Self::Sv => include_str!("sv.ftl"),
        }
    }

    /// Errors in the file are ignored here, because the tests catch them.
    fn bundle(self) -> Arc<FluentBundle<FluentResource>> {
        let mut bundle = FluentBundle::new_concurrent(self.into_str().parse().into_iter().collect());
        // Otherwise each argument gets invisible direction marks around it, which break Discord's mentions.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Arc::new(bundle)
    }
}
