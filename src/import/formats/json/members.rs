//! One level of a JSON value, with its members left unparsed. A whole tree would take up to 80 times the file's size.

use std::{fmt, iter};

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::table::clean;

#[derive(Clone, Copy)]
pub struct Member<'a> {
    /// `None` in an array.
    pub key: Option<&'a RawValue>,
    pub value: &'a RawValue,
}

/// The members of an array or an object, or `None` if there are over `most`.
pub fn members(container: &RawValue, most: usize) -> Option<Vec<Member<'_>>> {
    container.deserialize_any(Members { most }).ok()
}

/// Stops after `most`. The parser then fails if there are more.
struct Members {
    most: usize,
}

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let values = iter::from_fn(|| array.next_element().transpose());
        values.map(|value| Ok(Member { key: None, value: value? })).take(self.most).collect()
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let entries = iter::from_fn(|| object.next_entry().transpose());
        entries.map(|entry| entry.map(|(key, value)| Member { key: Some(key), value })).take(self.most).collect()
    }
}

pub fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

pub fn is_container(value: &RawValue) -> bool {
    is_array(value) || is_object(value)
}

pub fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
}

/// A string's text, as a cell. One that is not valid Unicode is kept with its escapes, to be skipped and counted.
pub fn string(value: &RawValue) -> Option<String> {
    is_string(value).then(|| clean(serde_json::from_str::<String>(value.get()).as_deref().unwrap_or(value.get())))
}
