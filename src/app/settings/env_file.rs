//! The `.env` file in the working folder. dotenvy is not used: it rejects `Bot abc` and UTF-16, and expands a `$` in a
//! password.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};

pub const PATH: &str = ".env";

/// Not `Debug`: the value may be the token.
pub struct Line {
    pub number: usize,
    pub name: String,
    pub value: String,
}

/// A missing file counts as an empty one.
pub fn read() -> Result<Vec<u8>> {
    match std::fs::read(PATH) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other.context("Cannot read .env"),
    }
}

pub fn parse(file: &[u8]) -> Result<Vec<Line>> {
    let text = decode(file);
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let parse_line = |(number, line): (usize, &str)| {
        // The error leaves out the line's text, which may be the token.
        let (name, value) = split(line).with_context(|| format!("Line {number} of .env is not NAME=value."))?;
        Ok(Line { number, name: name.to_owned(), value: unquote(value).to_owned() })
    };
    lines.map(parse_line).collect()
}

/// Sets one setting, keeps every other line, and lets only the file's owner read it.
pub fn save(name: &str, value: &str) -> Result<()> {
    let text = with_setting(&decode(&read()?), name, value);
    // Written in place, because the file may be a link into a folder where this user cannot create one.
    let mut file = File::options().write(true).create(true).truncate(false).open(PATH)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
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

fn decode(file: &[u8]) -> String {
    encoding_rs::UTF_8.decode(file).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn split(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').map(|(name, value)| (name.trim().trim_start_matches("export ").trim(), value))
}

/// Strips the quotes from a quoted value, or a trailing ` # comment` from an unquoted one.
pub fn unquote(value: &str) -> &str {
    let trimmed = value.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let quoted = quotes.iter().find_map(|&(open, close)| trimmed.strip_prefix(open)?.split_once(close));
    quoted.or_else(|| value.split_once(" #")).map_or(value, |(inner, _)| inner).trim()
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
