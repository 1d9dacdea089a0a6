use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::*;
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

#[test]
fn a_tag_gives_its_language_or_else_english() {
    assert_eq!(["en", "en-GB", "tlh", ""].map(Locale::from_tag), [Locale::En; 4]);
}
