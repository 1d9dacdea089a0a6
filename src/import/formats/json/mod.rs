//! JSON and JSON Lines: arrays of words, of rows or of records, and objects whose keys are words or groups.

mod members;
mod shape;

use serde_json::value::RawValue;

use super::Order;
use crate::import::table::Table;
use crate::import::{FileResult, MOST_ENTRIES, Unreadable};
use members::{Member, is_array, is_container, is_string, members, string};
use shape::{Shape, clue_text, shape};

/// Each level is parsed again, so this also bounds the time.
const DEEPEST: usize = 6;

pub fn is_json(text: &str) -> bool {
    // A heading such as `[BIRDS]` starts like an array, but has no quotation mark.
    let is_passed = |it: char| it.is_ascii_digit() || it.is_whitespace() || "[{,".contains(it);
    text.trim_start()
        .strip_prefix(['[', '{'])
        .is_some_and(|inside| inside.trim_start_matches(is_passed).starts_with('"'))
}

pub fn split(text: &str, table: &mut Table) -> FileResult<Order> {
    Walk { text, counted: (0, 1), room: MOST_ENTRIES, table, order: Order::Known }.read()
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

impl<'a> Walk<'a> {
    fn read(mut self) -> FileResult<Order> {
        let mut values = serde_json::Deserializer::from_str(self.text).into_iter::<&RawValue>().peekable();
        let broken =
            |error: serde_json::Error| Unreadable::BrokenJson { line: u32::try_from(error.line()).unwrap_or(1) };
        let mut are_several = false;
        while let Some(value) = values.next() {
            are_several |= values.peek().is_some_and(Result::is_ok);
            self.value(value.map_err(broken)?, are_several, 0)?;
        }
        Ok(self.order)
    }

    fn value(&mut self, value: &'a RawValue, is_in_array: bool, depth: usize) -> FileResult<()> {
        if self.table.is_full() {
            return Ok(());
        }
        let line = self.line_of(value);
        if !is_container(value) {
            self.table.push(line, string(value));
            return Ok(());
        } else if depth > DEEPEST {
            return Err(Unreadable::UnclearJson { line });
        }
        let members = members(value, self.room).ok_or(Unreadable::TooManyEntries)?;
        let mut values = members.iter().map(|member| member.value);
        self.room -= members.len();
        match if is_array(value) { Shape::ValuesAreEntries } else { shape(&members, is_in_array) } {
            Shape::ValuesAreEntries if is_in_array && !values.clone().any(is_container) => {
                self.order = Order::Open(b',');
                self.table.push(line, values.map(|value| string(value).unwrap_or_default()));
            }
            Shape::ValuesAreEntries => {
                // An array under a key is a group, and not a row.
                values.try_for_each(|item| self.value(item, is_array(value) || !is_array(item), depth + 1))?;
            }
            Shape::Groups(groups) => groups.into_iter().try_for_each(|group| self.value(group, false, depth + 1))?,
            Shape::Record { word, clue } => self.add(word, clue),
            Shape::KeysAreWords => {
                self.order = if values.any(is_string) { Order::Sides } else { self.order };
                members.iter().for_each(|&Member { key, value }| self.add(key.unwrap_or(value), Some(value)))
            }
            Shape::Unclear => return Err(Unreadable::UnclearJson { line }),
        }
        self.room += members.len();
        Ok(())
    }

    fn add(&mut self, word: &RawValue, clue: Option<&RawValue>) {
        let line = self.line_of(word);
        self.table.push(line, [string(word), clue.and_then(clue_text)].map(Option::unwrap_or_default));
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
