//! What a test expects a reply to say: a whole message of the catalogue with its values, or one value.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use hiddenword::unstable::Locale;
use strum::VariantArray;

static CATALOGUES: LazyLock<HashMap<&str, FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let read = |code: &'static str| {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        let source = std::fs::read_to_string(format!("{}/src/render/catalogue/{code}.ftl", env!("CARGO_MANIFEST_DIR")));
        bundle.add_resource(FluentResource::try_new(source.unwrap()).unwrap()).unwrap();
        (code, bundle)
    };
    Locale::VARIANTS.iter().map(|locale| read(locale.into_str())).collect()
});

/// Text in which each `{$name}` stands for anything within one line.
#[derive(Clone, Debug)]
pub struct Expected(String);

/// `said!("tries-left", count = 3)`. An argument that is left out may have any value, unless a plural depends on it.
/// `said!(in "es", "tries-left", count = 3)` is the same in another language.
macro_rules! said {
    ($id:literal $(, $name:ident = $value:expr)*) => {
        $crate::standin::expected::said!(in "en", $id $(, $name = $value)*)
    };
    (in $language:expr, $id:literal $(, $name:ident = $value:expr)*) => {
        $crate::standin::Expected::message($language, $id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use said;

impl Expected {
    pub fn message(language: &str, id: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> Self {
        let bundle = &CATALOGUES[language];
        let pattern = bundle.get_message(id).unwrap_or_else(|| panic!("no message {id}")).value().unwrap();
        let text = |count| {
            let arguments = FluentArgs::from_iter(arguments[..count].iter().cloned());
            bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
        };
        assert!((0..arguments.len()).all(|at| text(at) != text(at + 1)), "{id} does not use all of {arguments:?}");
        Self(text(arguments.len()))
    }

    /// For a message that is an argument of another.
    pub fn text(&self) -> String {
        self.0.clone()
    }

    pub fn is_in(&self, text: &str) -> bool {
        let is_word_start = |&at: &usize| !text[..at].ends_with(char::is_alphanumeric);
        text.char_indices().map(|(at, _)| at).filter(is_word_start).any(|at| starts_with(&text[at..], &self.0))
    }
}

fn starts_with(text: &str, expected: &str) -> bool {
    let Some((fixed, rest)) = expected.split_once("{$") else {
        return text.strip_prefix(expected).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    };
    let Some(text) = text.strip_prefix(fixed) else { return false };
    let mut ends = (0..=text.find('\n').unwrap_or(text.len())).filter(|&at| text.is_char_boundary(at));
    ends.any(|at| starts_with(&text[at..], rest.split_once('}').unwrap().1))
}

/// A hint, a mask or a word, as the whole of a code span.
pub fn code(value: &str) -> Expected {
    Expected(format!("`{value}`"))
}

/// Text that is not in the catalogue, such as a definition, a score or a row of a text board.
pub fn values(text: &str) -> Expected {
    Expected(text.to_owned())
}

pub fn move_number(number: usize) -> Expected {
    Expected(format!("**#{number}**"))
}

pub fn any_move() -> Expected {
    Expected("**#{$number}**".to_owned())
}

pub fn won_in(guesses: usize) -> Expected {
    said!("ending-won", guesses = guesses)
}

pub fn word_was(word: &str) -> Expected {
    said!("ending-word", word = code(word).0)
}

pub fn length(letters: usize) -> Expected {
    said!("word-length", count = letters)
}

pub fn lives(left: usize) -> Expected {
    said!("lives-left", count = left)
}

pub fn tries(left: usize) -> Expected {
    said!("tries-left", count = left)
}

pub fn clue(text: &str) -> Expected {
    said!("board-clue", clue = code(text).0)
}

/// A line of the settings panel. `name` is the setting's option, or `autoplay`.
pub fn setting(name: &str, value: &str) -> Expected {
    said!("settings-line", name = Expected::message("en", &format!("setting-{name}"), &[]).0, value = value)
}

pub fn zone(name: &str) -> Expected {
    setting("timezone", &said!("settings-zone", zone = code(name).0).0)
}
