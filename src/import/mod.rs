//! Turns a word-list file into a pack, or into a question if it can be read in more than one way.
//!
//! `file` makes it text. `formats` offers the ways to split that into rows, `titles` and `header` the rows at which the
//! entries may start, and `columns` the cells that may be words and clues. Each combination is a `Reading`, and
//! `question` settles on one or asks. `pack` then folds each entry, and skips those that `checks` finds unfit.

mod cells;
mod checks;
mod columns;
mod file;
mod formats;
mod garbled;
mod header;
mod labels;
mod lines;
mod pack;
mod question;
mod reading;
mod refusal;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod workbook;

pub use file::read_file;
pub use pack::Imported;
pub use question::{Choice, NotImported, import, words_in};
pub use reading::Choices;
pub use refusal::{FileResult, Format, MOST_BYTES, MOST_ENTRIES, Skip, Unreadable};
pub use table::SkippedLine;

// What most of these files use.
use cells::{MOST_CELL_BYTES, clean, is_capitalised, is_number, unquoted, without_markup, words};
use formats::Order;
use header::{Role, TOP_ROWS, are_headings, header_fit, language_in_heading};
use labels::{
    after_counter, after_label, are_counted_off, as_entry, has_affix_flags, is_grammar, is_letter_counter,
    is_part_of_speech, unnumbered, without_bold, words_to_guess,
};
use lines::{Fit, Line, is_heading, is_remark, is_rule, is_section, most, nearly_all, numbered, sample};
use table::{MOST_COLUMNS, Skipped, Table, TableRow};
