//! Works out where a JSON object keeps its words.

use serde_json::value::RawValue;

use super::members::{Member, is_array, is_container, is_object, is_string, members, string};
use crate::import::header::Role;
use crate::import::table::{is_number, words};
use crate::words::WORD_LENGTHS;

/// An object with more members than this maps words to something, even if one of the words is "word".
const MOST_FIELDS: usize = 40;
/// Where a record has no field such as `word`, one of these holds it.
const NAME_FIELDS: [&str; 4] = ["name", "text", "title", "front"];
/// Beside a list of words, these hold further guesses.
const GUESS_FIELDS: [&str; 5] = ["allowed", "valid", "guesses", "dictionary", "herrings"];
/// These describe the file.
const OTHER_FIELDS: [&str; 6] = ["meta", "metadata", "info", "tags", "source", "sources"];

pub enum Shape<'a> {
    /// `{"word": "otter", "clue": "swims well"}`
    Record {
        word: &'a RawValue,
        clue: Option<&'a RawValue>,
    },
    /// `{"otter": "swims well"}`, `{"otter": 912}` or `{"otter": {"clue": "swims well"}}`
    KeysAreWords,
    /// `{"1": "otter"}` or `{"a7f": {"word": "otter"}}`
    ValuesAreEntries,
    /// `{"title": "Animals", "mammals": ["otter"]}`. Holds the groups.
    Groups(Vec<&'a RawValue>),
    Unclear,
}

pub fn shape<'a>(object: &[Member<'a>], is_in_array: bool) -> Shape<'a> {
    let fields = if object.len() <= MOST_FIELDS { object } else { &[] };
    let has_list = named(fields, is_word_field).any(is_container);
    let is_of_answers = |key: &str| !OTHER_FIELDS.contains(&key) && !GUESS_FIELDS.contains(&key);
    // Keys such as "1" and "FR" are too short to be the words.
    let is_label = |key: String| is_number(&key) || key.chars().count() < *WORD_LENGTHS.start();
    let (word, clue) = (named(fields, is_word_field).find(|value| is_string(value)), clue_in(fields));
    match word {
        _ if has_list && clue.is_some_and(is_container) => Shape::Unclear,
        _ if has_list => Shape::Groups(named(fields, is_of_answers).filter(|value| is_container(value)).collect()),
        Some(word) if is_in_array || clue.is_some() => Shape::Record { word, clue },
        _ if is_in_array && object.iter().any(|member| is_string(member.value)) => record(fields, clue),
        _ if object.iter().all(|member| key(member).is_some_and(is_label)) => Shape::ValuesAreEntries,
        _ if named(fields, |key| key == "words").any(is_string) => Shape::Unclear,
        _ => map(object),
    }
}

/// The clue that a word's value gives: the value itself, the first of an array, or an object's field.
pub fn clue_text(value: &RawValue) -> Option<String> {
    let inside = |value| if is_container(value) { members(value, MOST_FIELDS).unwrap_or_default() } else { Vec::new() };
    let value = if is_object(value) { clue_in(&inside(value))? } else { value };
    string(inside(value).first().map_or(value, |first| first.value)).filter(|clue| !is_number(clue))
}

/// A record with no field such as `word`.
fn record<'a>(fields: &[Member<'a>], clue: Option<&'a RawValue>) -> Shape<'a> {
    let others = || fields.iter().filter(|field| !key(field).is_some_and(|key| is_clue_field(&key)));
    let strings = Vec::from_iter(others().map(|field| field.value).filter(|value| is_string(value)));
    let name = named(fields, |key| NAME_FIELDS.contains(&key)).find(|value| is_string(value));
    match (name, strings.as_slice(), others().any(|field| is_array(field.value))) {
        // One string and a list may be a word with its synonyms, or a group with its words.
        (_, [_], true) => Shape::Unclear,
        (Some(word), ..) => Shape::Record { word, clue },
        (None, &[word], _) if fields.len() > 1 => Shape::Record { word, clue },
        (None, [_, _, ..], false) if clue.is_none() => Shape::ValuesAreEntries,
        _ => Shape::Unclear,
    }
}

fn map<'a>(object: &[Member<'a>]) -> Shape<'a> {
    let is_group = |member: &&Member<'_>| {
        is_container(member.value) && !key(member).is_some_and(|key| OTHER_FIELDS.contains(&key.as_str()))
    };
    let groups = Vec::from_iter(object.iter().filter(is_group).map(|member| member.value));
    let sample =
        Vec::from_iter(groups.iter().take(MOST_FIELDS).map(|&it| (it, members(it, MOST_FIELDS).unwrap_or_default())));
    let (arrays, objects): (Vec<_>, Vec<_>) = sample.iter().partition(|(group, _)| is_array(group));
    let is_flat = |fields: &[Member<'_>]| !fields.iter().any(|field| is_container(field.value));
    let first_key = |fields: &[Member<'_>]| fields.first().and_then(key);
    let describes_its_key = |(_, fields): &&(&RawValue, Vec<Member<'_>>)| {
        let is_like_first = objects.len() > 1
            && is_flat(fields)
            && first_key(fields).is_some()
            && objects.iter().all(|(_, other)| first_key(other) == first_key(fields));
        named(fields, is_word_field).next().is_none() && (clue_in(fields).is_some() || is_like_first)
    };
    let items = || arrays.iter().flat_map(|(_, items)| items).filter_map(|item| string(item.value));
    // Many short lists of phrases may be words with their definitions, or groups of phrases.
    let may_be_definitions = arrays.len() > 1
        && items().count() <= arrays.len() * groups.len()
        && items().filter(|item| words(item) > 1).count() * 2 > items().count();
    let has_records = || objects.iter().all(|(_, fields)| named(fields, is_word_field).any(is_string));
    match (arrays.is_empty(), objects.is_empty()) {
        _ if groups.is_empty() || object.len() - groups.len() > MOST_FIELDS => Shape::KeysAreWords,
        (true, _) if objects.iter().any(describes_its_key) => Shape::KeysAreWords,
        (true, _) if has_records() && groups.len() == object.len() => Shape::ValuesAreEntries,
        (false, false) if objects.iter().any(|(_, fields)| is_flat(fields)) => Shape::Unclear,
        _ if may_be_definitions => Shape::Unclear,
        _ => Shape::Groups(groups),
    }
}

fn clue_in<'a>(fields: &[Member<'a>]) -> Option<&'a RawValue> {
    named(fields, is_clue_field).next()
}

fn is_clue_field(key: &str) -> bool {
    Role::of(key) == Some(Role::Clue) || key == "back"
}

fn is_word_field(key: &str) -> bool {
    matches!(Role::of(key), Some(Role::Word | Role::Answer))
}

fn named<'a>(fields: &[Member<'a>], is_name: impl Fn(&str) -> bool) -> impl Iterator<Item = &'a RawValue> {
    fields.iter().filter(move |field| key(field).is_some_and(|key| is_name(&key))).map(|field| field.value)
}

fn key(member: &Member<'_>) -> Option<String> {
    Some(string(member.key?)?.to_lowercase())
}
