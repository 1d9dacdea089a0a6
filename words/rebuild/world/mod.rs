//! The tables that belong to no one language: alphabets, and the places that name a time zone.

mod alphabets;
mod places;
mod zone_names;

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::lists::write;
use crate::sources::Sources;

struct Place {
    zone: String,
    name: String,
    people: u64,
    main_names: Vec<String>,
    lesser_names: Vec<String>,
}

pub fn rebuild(sources: &Sources, folder: &Path) -> Result<()> {
    write(&folder.join("alphabets.txt"), alphabets::lines(sources)?)?;
    write(&folder.join("places.tsv"), places::lines(sources)?)
}

/// The value at `pointer` in a JSON file.
fn json_at(sources: &Sources, path: &str, pointer: &str) -> Result<Value> {
    let mut file: Value = serde_json::from_str(&sources.read(path)?)?;
    file.pointer_mut(pointer).map(Value::take).with_context(|| format!("{path} has no {pointer}"))
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
