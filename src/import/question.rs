//! Settles on one sheet and one reading of a file, or makes the question that would settle it.

use encoding_rs::Encoding;

use super::file::{Sheet, sheets};
use super::formats::Syntax;
use super::pack::{Imported, build};
use super::reading::{Choices, Entries, Reading};
use super::{FileResult, Skip, SkippedLine, Table, Unreadable};
use crate::words::{Language, Pack, PackId, PackWord, is_word};

const EXAMPLES_IN_A_CHOICE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum NotImported {
    Unreadable(Unreadable),
    /// The file has several sheets, or can be read in several ways.
    Unclear(Vec<Choice>),
}

impl From<Unreadable> for NotImported {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

type Settled<T> = Result<T, NotImported>;

/// One answer to the question of how to read a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// To import with, if this is the answer.
    pub choices: Choices,
    /// Its name, if the question is which sheet to read.
    pub sheet: Option<String>,
    pub language: Language,
    pub examples: Vec<PackWord>,
    /// A line that it takes for a title or a header, and another answer does not.
    pub left_out: Option<String>,
}

pub fn import(id: PackId, file: Vec<u8>, guesses: Option<Vec<u8>>, choices: Choices) -> Settled<Imported> {
    let (entries, encoding, choices) = read(file, choices)?;
    let hint = choices.language.unwrap_or(choices.expected);
    Ok(build(id, entries, guesses.map(|file| move || read_guesses(file, hint)), encoding, choices)?)
}

/// Every single word in a file, folded, without `import`'s other filters, so that the solver gets the exact list.
pub fn words_in(file: Vec<u8>, language: Language) -> Settled<Vec<String>> {
    let (Entries { table, .. }, ..) = read(file, Choices::new(Some(language), language))?;
    let words = table.pairs().map(|(word, _)| language.fold(language.headword(word))).filter(|word| is_word(word));
    if table.len() == 0 { Err(Unreadable::Empty.into()) } else { Ok(words.collect()) }
}

fn read(file: Vec<u8>, mut choices: Choices) -> Settled<(Entries, &'static Encoding, Choices)> {
    let sheets = sheets(file, choices.language.unwrap_or(choices.expected))?;
    if choices.sheet.is_none() && sheets.len() > 1 {
        let first_preview = |(at, sheet): (usize, &Sheet)| {
            let (choices, readings) =
                (Choices { sheet: Some(at), ..choices.clone() }, Reading::likely(&sheet.text, None)?);
            let previews = readings.into_iter().map(|(_, entries)| preview(entries, sheet, choices.clone()));
            previews.reduce(Result::or).unwrap_or(Err(Unreadable::Empty))
        };
        choices = settle(sheets.iter().enumerate().map(first_preview).collect(), &sheets)?;
    }
    let sheet = sheets.into_iter().nth(choices.sheet.unwrap_or(0)).ok_or(Unreadable::Empty)?;
    let choices = if choices.reading.is_none() { settle_reading(&sheet, choices)? } else { choices };
    let entries = choices.reading.as_ref().ok_or(Unreadable::Empty)?.read(sheet.text, choices.is_swapped)?;
    Ok((entries, sheet.encoding, choices))
}

/// A guess too many does no harm, so this asks nothing, and takes the reading with the most single words.
fn read_guesses(file: Vec<u8>, hint: Language) -> FileResult<Table> {
    let sheet = sheets(file, hint)?.into_iter().max_by_key(|sheet| sheet.text.len()).ok_or(Unreadable::Empty)?;
    let readings = Reading::likely(&sheet.text, None)?.into_iter().rev();
    let best = readings.max_by_key(|(_, entries)| entries.table.pairs().filter(|(word, _)| is_word(word)).count());
    let guesses = best.ok_or(Unreadable::Empty)?.0.for_guesses().read(sheet.text, false)?;
    Some(guesses.table).filter(|guesses| guesses.len() > 0).ok_or(Unreadable::Empty)
}

fn settle_reading(sheet: &Sheet, choices: Choices) -> Settled<Choices> {
    let with = |reading: &Reading| Choices { reading: Some(reading.clone()), ..choices.clone() };
    let (readings, mut previews) = (Reading::likely(&sheet.text, choices.language)?, Vec::new());
    if let [(only, _)] = &readings[..] {
        return Ok(with(only));
    }
    for (reading, entries) in readings {
        match preview(entries, sheet, with(&reading)) {
            // A misread letter can look like the mark between a word and its clue.
            Err(cause @ Unreadable::WrongEncoding { .. }) if reading.syntax == Syntax::LINES => {
                return Err(cause.into());
            }
            preview => previews.push(preview),
        }
    }
    settle(previews, &[])
}

fn preview(entries: Entries, sheet: &Sheet, choices: Choices) -> FileResult<Imported> {
    build(
        PackId { name: String::new(), upload: None },
        entries,
        None::<fn() -> FileResult<Table>>,
        sheet.encoding,
        choices,
    )
}

/// The choices of the only preview that can be played, or else the question, or else why none can be.
fn settle(previews: Vec<FileResult<Imported>>, sheets: &[Sheet]) -> Settled<Choices> {
    let refusal = previews.iter().filter_map(|it| it.as_ref().err()).find(|&it| *it != Unreadable::Empty).cloned();
    let mut previews = Vec::from_iter(previews.into_iter().flatten());
    previews.dedup_by(|next, preview| next.pack == preview.pack);
    let titles = |Imported { skipped, pack, .. }: &Imported| {
        Vec::from_iter(
            [Skip::Header, Skip::Title].into_iter().flat_map(|why| skipped.lines(why, 0, pack.alphabet.language)),
        )
    };
    let all = Vec::from_iter(previews.iter().filter(|_| sheets.is_empty()).map(titles));
    let is_disputed = |title: &SkippedLine| all.iter().any(|others| others.iter().all(|it| it.line != title.line));
    let choice = |preview: &Imported| Choice {
        choices: preview.choices.clone(),
        sheet: preview.choices.sheet.and_then(|at| Some(sheets.get(at)?.name.clone())),
        language: preview.pack.alphabet.language,
        examples: telling_examples(preview, &previews),
        left_out: titles(preview).into_iter().rfind(is_disputed).and_then(|title| title.text),
    };
    match &previews[..] {
        [] => Err(refusal.unwrap_or(Unreadable::Empty).into()),
        [only] => Ok(only.choices.clone()),
        several => Err(NotImported::Unclear(several.iter().map(choice).collect())),
    }
}

/// The first entries. If another preview starts alike, the last of them is one that it lacks.
fn telling_examples(preview: &Imported, all: &[Imported]) -> Vec<PackWord> {
    let first = |it: &Imported| Vec::from_iter(it.examples.iter().take(EXAMPLES_IN_A_CHOICE).cloned());
    let (mut examples, pack) = (first(preview), &preview.pack);
    let alike = all.iter().find(|other| other.pack != *pack && first(other) == examples).map(|other| &other.pack);
    let lacks =
        |other: &Pack, it: &PackWord| !other.answers.contains(&it.word) || other.look_up(it.word.clone()) != *it;
    let telling = alike.and_then(|other| pack.in_order(0).find(|entry| lacks(other, entry)));
    examples.splice(examples.len() - usize::from(telling.is_some()).., telling);
    examples
}
