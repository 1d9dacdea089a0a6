//! JSON and JSON Lines: arrays of words, of rows or of records, and objects whose keys are words or groups.

use std::{fmt, iter};

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::{FileResult, MOST_ENTRIES, Order, Role, Table, Unreadable, clean, is_number, most, words};

/// Each level is parsed again, so this also bounds the time.
const DEEPEST: usize = 6;
/// An object with more members than this maps words to something, even if one of the words is "word".
const MOST_FIELDS: usize = 40;
/// Where a record has no field such as `word`, one of these holds it.
const NAME_FIELDS: [&str; 4] = ["name", "text", "title", "front"];
/// Beside a list of words, these hold further guesses or describe the file.
const OTHER_FIELDS: &str = "allowed valid guesses dictionary herrings meta metadata info tags source sources";

pub fn is_json(text: &str) -> bool {
    // A heading such as `[BIRDS]` starts like an array, but has no quotation mark.
    let inside = text.trim_start_matches(|it: char| it.is_ascii_digit() || it.is_whitespace() || "[{,".contains(it));
    text.trim_start().starts_with(['[', '{']) && inside.starts_with('"')
}

pub fn split(text: &str, table: &mut Table) -> FileResult<Order> {
    let mut walk = Walk { text, counted: (0, 1), room: MOST_ENTRIES, table, order: Order::Known };
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().peekable();
    let broken = |error: serde_json::Error| Unreadable::BrokenJson { line: error.line().try_into().unwrap_or(1) };
    let mut are_several = false;
    while let Some(value) = values.next().filter(|_| !walk.table.is_full()) {
        are_several |= values.peek().is_some_and(Result::is_ok);
        walk.value(value.map_err(broken)?, are_several, 0)?;
    }
    Ok(walk.order)
}

struct Walk<'a> {
    text: &'a str,
    /// A place in the text, and its line.
    counted: (usize, u32),
    /// How many more members may be held at once.
    room: usize,
    table: &'a mut Table,
    order: Order,
}

impl Walk<'_> {
    fn value(&mut self, value: &RawValue, is_in_array: bool, depth: usize) -> FileResult<()> {
        if self.table.is_full() || !is_container(value) {
            self.add(Order::Known, value, iter::once_with(|| string(value)));
            return Ok(());
        } else if value.get().starts_with('[') && !is_in_array && depth <= DEEPEST {
            // One item at a time, as there may be a million.
            let mut read = Ok(());
            visit(value, |(_, item)| {
                read = self.value(item, true, depth + 1);
                read.is_ok() && !self.table.is_full()
            });
            return read;
        }
        let all = members(value, self.room).ok_or(Unreadable::TooManyEntries)?;
        let (is_array, fields) = (value.get().starts_with('['), if all.len() <= MOST_FIELDS { &all[..] } else { &[] });
        let (word, clue) = (field(fields, is_word_field), field(fields, is_clue_field));
        let texts = || fields.iter().filter(|it| !is_clue_field(&key(it))).filter_map(|(_, it)| string(it));
        let name = || field(fields, |key| NAME_FIELDS.contains(&key)).and_then(string);
        let is_group = |it: &&Member<'_>| is_container(it.1) && !OTHER_FIELDS.split(' ').any(|other| other == key(it));
        let (groups, has_list) = (|| all.iter().filter(is_group), word.is_some_and(is_container));
        let inner = groups().take(if is_array { 0 } else { MOST_FIELDS }).filter_map(|it| members(it.1, MOST_FIELDS));
        let inner = Vec::from_iter(inner);
        // Short lists of phrases may be words with their definitions, or groups of phrases.
        let items = Vec::from_iter(inner.iter().flatten().filter(|it| it.0.is_none()).filter_map(|it| string(it.1)));
        let may_be_definitions = inner.len() > 1 && items.len() <= inner.len() * 4 && most(&items, |it| words(it) > 1);
        let first_key = |fields: &Vec<Member<'_>>| fields.first().map(key).filter(|key| !key.is_empty());
        let describes_its_key = |fields: &Vec<Member<'_>>| {
            let is_alike =
                inner.len() > 1 && inner.iter().all(|it| first_key(it).is_some() && first_key(it) == first_key(fields));
            field(fields, is_word_field).is_none() && (is_alike || field(fields, is_clue_field).is_some())
        };
        let is_record = !is_array && !has_list && (is_in_array || (word.is_some() && clue.is_some()));
        let has_one_candidate = |_: &String| clue.is_some() || (all.len() > 1 && texts().count() == 1);
        // A name and a list may be a word with its synonyms, or a group with its words.
        let is_named_list = word.or(clue).is_none() && groups().next().is_some() && texts().count() == 1;
        let word = word.and_then(string).or_else(name).or_else(|| texts().next().filter(has_one_candidate));
        let is_unclear = clue.is_some_and(is_container)
            || (!has_list && (may_be_definitions || field(fields, |key| key == "words").is_some()));
        if depth > DEEPEST || if is_record { is_named_list } else { is_unclear } {
            return Err(Unreadable::UnclearJson { line: self.line_of(value) });
        } else if is_record && word.is_some() {
            self.add(Order::Known, value, [word, clue.and_then(clue_text)]);
        } else if is_in_array && !all.iter().any(|it| is_container(it.1)) && (is_array || texts().count() > 1) {
            self.add(Order::Open(b','), value, all.iter().map(|it| string(it.1)));
        } else if !is_array && (groups().next().is_none() || inner.iter().any(describes_its_key)) {
            for (key, value) in all.iter().filter_map(|&(key, value)| Some((key?, value))) {
                let clue = clue_text(value);
                self.add(if clue.is_some() { Order::Sides } else { Order::Known }, key, [string(key), clue]);
            }
        } else {
            self.room -= all.len();
            // An array under a key is a group, and not a row.
            let mut items = all.iter().filter(|it| is_array || is_group(it));
            items.try_for_each(|(_, item)| self.value(item, is_array, depth + 1))?;
            self.room += all.len();
        }
        Ok(())
    }

    fn add(&mut self, order: Order, at: &RawValue, cells: impl IntoIterator<Item = Option<String>>) {
        let line = self.line_of(at);
        self.order = if order == Order::Known { self.order } else { order };
        self.table.push(line, cells.into_iter().map(Option::unwrap_or_default));
    }

    /// Counts on from the last value that was asked about, so that the file is counted only once.
    fn line_of(&mut self, value: &RawValue) -> u32 {
        let (from, line) = self.counted;
        let to = value.get().as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).max(from);
        let breaks = self.text.get(from..to).unwrap_or_default().bytes().map(|byte| u32::from(byte == b'\n'));
        self.counted = (to, line + breaks.sum::<u32>());
        self.counted.1
    }
}

/// The clue that a word's value gives: the value itself, the first of an array, or an object's field.
fn clue_text(value: &RawValue) -> Option<String> {
    let inside = |value| is_container(value).then(|| members(value, MOST_FIELDS)).flatten().unwrap_or_default();
    let value = if value.get().starts_with('{') { field(&inside(value), is_clue_field)? } else { value };
    string(inside(value).first().map_or(value, |first| first.1)).filter(|clue| !is_number(clue))
}

fn is_word_field(key: &str) -> bool {
    matches!(Role::of(key), Some(Role::Word | Role::Answer))
}

fn is_clue_field(key: &str) -> bool {
    Role::of(key) == Some(Role::Clue) || key == "back"
}

fn field<'a>(fields: &[Member<'a>], is_named: impl Fn(&str) -> bool) -> Option<&'a RawValue> {
    fields.iter().find(|field| field.0.is_some() && is_named(&key(field))).map(|field| field.1)
}

fn key((key, _): &Member<'_>) -> String {
    key.and_then(string).unwrap_or_default().to_lowercase()
}

fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// A string's text, as a cell. One that is not valid Unicode is kept with its escapes, to be skipped and named.
fn string(value: &RawValue) -> Option<String> {
    let raw = Some(value.get()).filter(|raw| raw.starts_with('"'))?;
    Some(clean(serde_json::from_str::<String>(raw).as_deref().unwrap_or(raw)))
}

/// A key, which an array's member lacks, and a value left unparsed. A whole tree would take 80 times the file's size.
type Member<'a> = (Option<&'a RawValue>, &'a RawValue);

/// The members of an array or an object, or `None` if there are over `most`.
fn members(container: &RawValue, most: usize) -> Option<Vec<Member<'_>>> {
    let mut all = Vec::new();
    visit(container, |member| {
        all.push(member);
        all.len() <= most
    });
    (all.len() <= most).then_some(all)
}

/// Passes each member to `take`, until that returns false. The text has been parsed once, so nothing else can stop it.
fn visit<'a>(container: &'a RawValue, take: impl FnMut(Member<'a>) -> bool) {
    container.deserialize_any(Each(take)).ok();
}

struct Each<F>(F);

impl<'a, F: FnMut(Member<'a>) -> bool> Visitor<'a> for Each<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut array: A) -> Result<(), A::Error> {
        while array.next_element()?.is_some_and(|item| self.0((None, item))) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<(), A::Error> {
        while object.next_entry()?.is_some_and(&mut self.0) {}
        Ok(())
    }
}
