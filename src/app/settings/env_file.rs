//! The `.env` file in the working folder. dotenvy is not used: it rejects `Bot abc` and UTF-16, and expands a `$` in a
//! password.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::app::private_files::keep_to_owner;

pub const PATH: &str = ".env";

/// Not `Debug`: the value may be the token.
pub struct Line {
    pub number: usize,
    pub name: String,
    pub value: String,
}

/// A missing file counts as an empty one. So does a folder, which Docker makes when the file to mount is missing.
pub fn read() -> Result<Vec<u8>> {
    match std::fs::read(PATH) {
        Err(error) if error.kind() == ErrorKind::NotFound || Path::new(PATH).is_dir() => Ok(Vec::new()),
        other => other.context("Cannot read .env"),
    }
}

pub fn parse(file: &[u8]) -> Result<Vec<Line>> {
    let text = decode(file);
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let parse_line = |(number, line): (usize, &str)| {
        // The error leaves out the line's text, which may be the token.
        let (name, value) = split(line).with_context(|| format!("Line {number} of .env is not NAME=value."))?;
        Ok(Line { number, name: name.to_owned(), value: unquote(value, " #").to_owned() })
    };
    lines.map(parse_line).collect()
}

/// Sets one setting, keeps every other line, and lets only the file's owner read it.
pub fn save(name: &str, value: &str) -> Result<()> {
    let text = with_setting(&decode(&read()?), name, value);
    // Written in place, because the file may be a link into a folder where this user cannot create one.
    let mut file = File::options().write(true).create(true).truncate(false).open(PATH)?;
    keep_to_owner(PATH.as_ref())?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len().try_into()?)?;
    Ok(file.sync_all()?)
}

fn with_setting(text: &str, name: &str, value: &str) -> String {
    let setting = format!("{name}={value}");
    let sets_it = |line: &str| split(line).is_some_and(|(its_name, _)| its_name == name);
    let lines = text.lines().map(|line| if sets_it(line) { &setting } else { line });
    let added = (!text.lines().any(sets_it)).then_some(setting.as_str());
    lines.chain(added).flat_map(|line| [line, "\n"]).collect()
}

pub fn decode(file: &[u8]) -> String {
    encoding_rs::UTF_8.decode(file).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn split(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').map(|(name, value)| (name.trim().trim_start_matches("export ").trim(), value))
}

/// Strips the quotes from a quoted value, and any comment after it. In an unquoted one, a comment starts at `comment`.
pub fn unquote<'a>(value: &'a str, comment: &str) -> &'a str {
    let within = |&(open, close): &(char, char)| {
        let rest = value.trim().strip_prefix(open)?;
        let is_last = |after: &str| after.trim_start().chars().next().is_none_or(|next| next == '#');
        let mut splits = rest.match_indices(close).filter_map(|(at, _)| rest.split_at_checked(at));
        splits.find(|(_, after)| after.strip_prefix(close).is_some_and(is_last))
    };
    let quoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].iter().find_map(within);
    quoted.or_else(|| value.split_once(comment)).map_or(value, |(inner, _)| inner).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_a_setting_keeps_every_other_line() {
        for (before, after) in [
            ("", "A=new\n"),
            ("#A=old\nB=2", "#A=old\nB=2\nA=new\n"),
            ("# mine\n export A = 'old'\n\nB=2\nA=\n", "# mine\nA=new\n\nB=2\nA=new\n"),
        ] {
            assert_eq!(with_setting(before, "A", "new"), after);
        }
    }
}
