//! Lines in and out. At a terminal they can be edited, and are wrapped to the window. A pipe gets neither.

use std::io::{self, BufRead, IsTerminal, Read, Write, stdin};

use anyhow::Result;
use console::Term;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

const LONGEST_LINE: u64 = 4096;

pub enum Input {
    Keyboard(Box<DefaultEditor>),
    Pipe,
}

impl Input {
    pub fn open() -> Result<Self> {
        if !stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        Ok(Self::Keyboard(Box::new(DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?)))
    }

    pub fn is_pipe(&self) -> bool {
        matches!(self, Self::Pipe)
    }

    /// `None` at the end of input, and for Ctrl-C.
    pub fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let Self::Keyboard(editor) = self else { return read_from_pipe() };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Invalid UTF-8 is replaced, so that it leads to a refused guess and not an error.
fn read_from_pipe() -> Result<Option<String>> {
    let (mut input, mut line) = (stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() >= usize::try_from(LONGEST_LINE)? && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).trim().to_owned()))
}

/// Prints `text` and a line break. A line that is wrapped keeps its indent.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout();
    let Some((_, columns)) = Term::stdout().size_checked() else { return writeln!(out, "{text}") };
    text.split('\n').try_for_each(|line| {
        let indent = line.strip_suffix(line.trim_start()).unwrap_or_default();
        writeln!(out, "{}", textwrap::fill(line, textwrap::Options::new(columns.into()).subsequent_indent(indent)))
    })
}
