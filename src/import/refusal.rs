//! The limits on a file, and why one cannot be used.

pub const MOST_BYTES: usize = 10 << 20;
/// The limit after conversion to UTF-8, which doubles the size of Russian or Greek saved in a Windows code page.
pub const MOST_TEXT_BYTES: usize = 2 * MOST_BYTES;
pub const MOST_ENTRIES: usize = 1_000_000;

pub type FileResult<T> = Result<T, Unreadable>;

/// Why a whole file is refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    /// It is another kind of file.
    NotText(Format),
    /// It has over [`MOST_BYTES`].
    TooLarge,
    /// It has over [`MOST_ENTRIES`].
    TooManyEntries,
    /// A quoted cell never ends.
    OpenQuote { line: u32 },
    /// It is a zip, and would take too much room.
    UnpacksTooLarge,
    /// Read in this encoding, too much of it is garbled to trust the rest.
    WrongEncoding { encoding: &'static str, line: u32 },
    /// It starts as JSON, and does not parse.
    BrokenJson { line: u32 },
    /// It is unclear which of a JSON value's parts are the words.
    UnclearJson { line: u32 },
    /// It has no entry.
    Empty,
    /// Every entry was skipped. Holds the commonest reason, and the first line skipped for it.
    NothingPlayable { line: u32, why: Skip },
    /// So many entries were skipped for `why` that the rest have probably been misread too.
    MuchUnplayable { line: u32, why: Skip },
    /// Its alphabet would not fit in Hangman's menus.
    TooManyLetters,
    /// The fault is in the file of further guesses, and not in the list of answers.
    InGuesses(Box<Self>),
}

/// What a file turned out to be, when it is not a list in plain text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Zip,
    OldOffice,
    Pdf,
    RichText,
    Picture,
    Xml,
    WebPage,
    Code,
    Binary,
}

/// Why one line is left out of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    /// A title, a heading or a comment.
    Title,
    Header,
    NoWord,
    /// Letters were lost in saving it, or in reading it.
    Encoding,
    Markup,
    Number,
    /// Its script joins signs to its letters, so it cannot be set out on tiles.
    JoinedSigns,
    Short,
    Long,
    Foreign,
    Slur,
    /// A name, a possessive or an overlong word, in a list as long as a dictionary.
    NotDictionaryWord,
    Duplicate,
}
