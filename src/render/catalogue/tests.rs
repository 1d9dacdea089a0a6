use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;

use super::*;
use crate::scoring::{Rules, hint, marks};
use crate::testing::source_files;

/// Message ids, each with the names of its arguments.
type Signatures = BTreeSet<(String, BTreeSet<String>)>;

fn used_in(tokens: TokenStream) -> Signatures {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Signatures::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(used_in(group.stream()));
        if at >= 2 && tokens[at - 2].to_string() == "say" && tokens[at - 1].to_string() == "!" {
            let inside: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let mut parts = inside.split(|token| token == ",").skip(1);
            let id = parts.next().unwrap()[0].trim_matches('"').to_owned();
            let names = parts.filter(|part| part.get(1).is_some_and(|token| token == "="));
            found.insert((id, names.map(|part| part[0].clone()).collect()));
        }
    }
    found
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let name = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::StringLiteral { .. } => None,
        other => panic!("this test does not follow {other:?}"),
    };
    let names = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => Vec::from_iter(name(inline)),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).chain(name(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(names).collect()
}

fn defined_in(source: &str) -> Signatures {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).map_err(|(_, faults)| faults).unwrap().body {
        if let Entry::Message(message) = entry {
            let (id, names) = (message.id.name, variables(&message.value.unwrap()));
            assert!(messages.insert(id.to_owned(), names).is_none(), "{id} is defined twice");
        }
    }
    messages.into_iter().collect()
}

#[test]
fn every_language_has_exactly_the_messages_and_arguments_that_the_code_uses() {
    let used: Signatures = source_files().into_values().flat_map(used_in).collect();
    for locale in Locale::VARIANTS {
        let defined = defined_in(locale.source());
        let (missing, unused) = (Vec::from_iter(used.difference(&defined)), Vec::from_iter(defined.difference(&used)));
        assert!(missing.is_empty() && unused.is_empty(), "{locale:?} lacks {missing:?}, and nothing uses {unused:?}");
    }
}

impl Locale {
    /// Each message whose id starts with one of `prefixes`, with a number of each plural form for all its arguments.
    pub fn samples(self, prefixes: &[&str]) -> Vec<(String, String)> {
        let mut samples = Vec::new();
        for (id, names) in defined_in(self.source()) {
            for number in [0, 1, 2, 5, 21].into_iter().filter(|_| prefixes.iter().any(|start| id.starts_with(start))) {
                let arguments = FluentArgs::from_iter(names.iter().map(|name| (name.as_str(), number)));
                samples.push((id.clone(), self.message(&id, &arguments).unwrap()));
            }
        }
        samples
    }
}

#[test]
fn every_message_fits_where_it_is_shown() {
    let limits: [(&[&str], usize); 8] = [
        (
            &[
                "command-",
                "option-",
                "choice-",
                "difficulty-",
                "period-",
                "board-style-",
                "play-",
                "setting-",
                "example-",
            ],
            100,
        ),
        (&["menu-"], 150),
        (&["button-"], 80),
        (&["form-"], 45),
        // A title of 45 characters has to hold the word so far too.
        (&["form-guess", "form-daily"], 18),
        (&["text-board-"], 6),
        // These go above a full scoreboard.
        (&["race-cannot-post", "race-already-open", "refuse-race-over"], 240),
        (&[""], 1500),
    ];
    for (locale, (prefixes, most)) in Locale::VARIANTS.iter().flat_map(|locale| limits.map(|limit| (locale, limit))) {
        for (id, text) in locale.samples(prefixes) {
            assert!((1..=most).contains(&text.encode_utf16().count()), "{locale:?}: {id} is {text}");
        }
    }
}

#[test]
fn a_translation_keeps_the_commands_and_options_that_are_typed() {
    let typed = |text: &str| {
        let words = text.split(|it: char| !it.is_alphanumeric() && !"/`".contains(it));
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase());
        let marked = words.filter(|word| word.starts_with(['/', '`']) && is_name(word.trim_matches(['/', '`'])));
        BTreeSet::from_iter(marked.map(str::to_owned))
    };
    let english = Locale::En.samples(&[""]);
    for locale in Locale::VARIANTS {
        for ((id, ours), (_, its)) in english.iter().zip(locale.samples(&[""])) {
            assert_eq!(typed(ours), typed(&its), "{locale:?}: {id}");
        }
    }
}

#[test]
fn the_example_in_each_help_has_the_right_hint() {
    for &locale in Locale::VARIANTS {
        let help = say!(locale, "help");
        let is_example = |word: &&str| word.chars().count() == 5 && word.chars().all(char::is_uppercase);
        let [word, guess] = Vec::from_iter(help.split(|it: char| !it.is_alphabetic()).filter(is_example))[..] else {
            panic!("{locale:?} has no two example words");
        };
        for rules in [Rules::Classic, Rules::Counted] {
            assert!(help.contains(&format!("`{}`", hint(guess, &marks(rules, word, guess)))), "{locale:?}");
        }
    }
}

#[test]
fn plurals_follow_each_languages_rules() {
    let points = |locale: Locale| [1, 2, 5, 21].map(|count| say!(locale, "points", count = count));
    assert_eq!(points(Locale::Ru), ["1 очко", "2 очка", "5 очков", "21 очко"]);
    assert_eq!(points(Locale::Pl), ["1 punkt", "2 punkty", "5 punktów", "21 punktów"]);
    assert_eq!(points(Locale::Es), ["1 punto", "2 puntos", "5 puntos", "21 puntos"]);
    for locale in [Locale::Ru, Locale::Uk, Locale::Pl] {
        assert!(locale.source().matches("[few]").count() >= locale.source().matches("[one]").count(), "{locale:?}");
    }
}

#[test]
fn a_tag_gives_its_language_if_the_bot_speaks_it() {
    let locales = ["en-GB", "es-419", "pt-BR", "uk", "ja", ""].map(Locale::from_tag);
    assert_eq!(locales, [Some(Locale::En), Some(Locale::Es), Some(Locale::Pt), Some(Locale::Uk), None, None]);
}
