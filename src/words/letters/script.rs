//! What holds for a whole script, whatever the language: which marks are optional, and which letters are one.

use icu_properties::props::{BidiClass, Script};
use icu_properties::{CodePointMapData, CodePointMapDataBorrowed};
use unicode_normalization::char::is_combining_mark;

pub const SCRIPTS: CodePointMapDataBorrowed<'static, Script> = CodePointMapData::new();

/// Letters that Unicode keeps apart, though writers take them for one. Unicode's data covers case, width and most
/// ligatures.
const FORMS: [(char, Form); 17] = [
    // Hebrew's final letters, and Yiddish's ligatures.
    ('ך', Form::Of("כ")),
    ('ם', Form::Of("מ")),
    ('ן', Form::Of("נ")),
    ('ף', Form::Of("פ")),
    ('ץ', Form::Of("צ")),
    ('װ', Form::Of("וו")),
    ('ױ', Form::Of("וי")),
    ('ײ', Form::Of("יי")),
    // Arabic's stretching line, joining alef and dotless yeh.
    ('\u{640}', Form::Of("")),
    ('\u{671}', Form::Of("\u{627}")),
    ('\u{649}', Form::Of("\u{64A}")),
    // Kaf and yeh, from an Arabic and from a Persian keyboard.
    ('\u{643}', Form::Twin('\u{6A9}')),
    ('\u{64A}', Form::Twin('\u{6CC}')),
    // Romanian's comma, and the cedilla that older keyboards have for it.
    ('Ș', Form::Twin('Ş')),
    ('Ț', Form::Twin('Ţ')),
    // Hebrew's own apostrophe and quotation mark.
    ('׳', Form::Of("'")),
    ('״', Form::Of("\"")),
];

enum Form {
    Of(&'static str),
    /// Each of the two is right somewhere, so an alphabet chooses.
    Twin(char),
}

/// Adds the usual form of the capital `letter`. Of twins, that is the one in `alphabet`, or else the first.
pub fn push_usual_form(folded: &mut String, letter: char, alphabet: &str) {
    for (form, kind) in &FORMS {
        match *kind {
            Form::Of(usual) if *form == letter => {
                return usual.chars().for_each(|usual| push_usual_form(folded, usual, alphabet));
            }
            Form::Twin(twin) if [*form, twin].contains(&letter) => {
                return folded.push(if alphabet.contains(twin) { twin } else { *form });
            }
            _ => {}
        }
    }
    folded.push(letter);
}

/// Of each pair of twins, the one that `words` use more.
pub fn commoner_twins(words: &[&str]) -> String {
    let uses = |capital: &char| -> usize {
        let cases = [*capital, capital.to_lowercase().next().unwrap_or(*capital)];
        words.iter().map(|word| word.matches(cases).count()).sum()
    };
    let commoner = |(form, kind): &(char, Form)| match *kind {
        Form::Twin(twin) => [twin, *form].into_iter().max_by_key(uses),
        Form::Of(_) => None,
    };
    FORMS.iter().filter_map(commoner).collect()
}

/// Whether `letter`'s marks, or `letter` itself if it is a mark, are ones that writers leave out: points, vowel signs,
/// Greek accents, and any accent that forms no letter, such as a stress mark.
pub fn has_optional_marks(letter: char) -> bool {
    [Script::Hebrew, Script::Arabic, Script::Syriac, Script::Greek, Script::Inherited].contains(&SCRIPTS.get(letter))
}

/// Whether folded `text` has a sign that must be joined to a letter, such as a Hindi or Thai vowel. On a tile of its
/// own it could not be read.
pub fn has_joined_signs(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_combining_mark)
}

pub fn is_right_to_left(text: &str) -> bool {
    let classes = CodePointMapData::<BidiClass>::new();
    let is_strong = |letter: char| matches!(classes.get(letter), BidiClass::RightToLeft | BidiClass::ArabicLetter);
    !text.is_ascii() && text.chars().any(is_strong)
}

/// Drops an apostrophe that is part of how one word is spelt, so that the word fits on tiles: the one that Ukrainian and
/// Belarusian write before some vowels, and one before any of a language's `endings`.
pub fn without_inner_apostrophes(folded: String, endings: &[&str]) -> String {
    if !folded.contains('\'') {
        return folded;
    }
    let separates = |before: &str, after: &str| {
        let ending = after.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        match before.chars().last().map(|letter| SCRIPTS.get(letter)) {
            Some(Script::Cyrillic) => after.starts_with(['Я', 'Ю', 'Є', 'Ї', 'Е', 'Ё', 'І']),
            Some(Script::Latin) => endings.contains(&ending),
            _ => false,
        }
    };
    let join = |word: String, after: String| if separates(&word, &after) { word + &after } else { word + "'" + &after };
    folded.split('\'').map(str::to_owned).reduce(join).unwrap_or_default()
}
