//! The message catalogue: one Fluent file for each language, built into the binary.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::{EnumString, IntoStaticStr, VariantArray};

static BUNDLES: LazyLock<HashMap<Locale, FluentBundle<FluentResource>>> =
    LazyLock::new(|| Locale::VARIANTS.iter().map(|&locale| (locale, locale.bundle())).collect());

/// The language that a player reads. The language of a game's words is `words::Language`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Locale {
    #[default]
    En,
}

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

impl Locale {
    /// From a tag such as `pt-BR`. A language that has no file gets English.
    pub fn from_tag(tag: &str) -> Self {
        tag.split('-').next().and_then(|language| language.parse().ok()).unwrap_or_default()
    }

    /// Call this only through [`say!`], whose uses the tests check against the catalogue.
    pub fn format<const N: usize>(self, id: &str, arguments: [(&str, FluentValue<'_>); N]) -> String {
        self.message(id, &arguments.into_iter().collect()).unwrap_or_else(|| id.to_owned())
    }

    fn message(self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let bundle = BUNDLES.get(&self)?;
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut Vec::new()).into_owned())
    }

    fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("en.ftl"),
        }
    }

    /// Errors in the file are ignored here, because the tests catch them.
    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.into_str().parse().into_iter().collect());
        // Otherwise each argument gets invisible direction marks around it, which break Discord's mentions.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }
}
