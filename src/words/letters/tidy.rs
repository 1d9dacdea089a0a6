//! Removes what users do not mean to be part of their text: invisible characters, extra spaces and a phone's stops.

use icu_properties::CodePointSetData;
use icu_properties::props::{QuotationMark, TerminalPunctuation};
use unicode_normalization::UnicodeNormalization;

/// One line of visible text: no control or invisible characters, and single spaces between words.
pub fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    let mut gap = false;
    for character in text.chars() {
        if character.is_whitespace() {
            gap = !line.is_empty();
        } else if !is_invisible(character) {
            if std::mem::take(&mut gap) {
                line.push(' ');
            }
            line.push(character);
        }
    }
    line
}

/// A name in styled letters, such as 𝐓𝐞𝐬𝐬𝐚, ᴛᴇꜱꜱᴀ or 🆃🅴🆂🆂🅰, in plain ones.
pub fn unstyled(name: &str) -> String {
    name.nfkc().map(|character| plain_letter(character).unwrap_or(character)).collect()
}

/// For the styles that Unicode does not count as forms of the plain letters.
fn plain_letter(styled: char) -> Option<char> {
    let styles = ["ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡXʏᴢ", "🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩", "🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉"];
    let mut pairs = styles.iter().filter(|_| !styled.is_ascii()).flat_map(|style| style.chars().zip('A'..='Z'));
    pairs.find(|&(letter, _)| letter == styled).map(|(_, plain)| plain)
}

/// A tidy word without the stops, quotes and brackets around it, unless it has nothing else. `*`, `+` and `-` stay,
/// so that a pasted hint is refused and costs no try.
pub fn without_punctuation_around(word: &str) -> &str {
    let is_punctuation = |character: char| {
        !character.is_alphanumeric()
            && (" ¿¡…()".contains(character)
                || CodePointSetData::new::<TerminalPunctuation>().contains(character)
                || CodePointSetData::new::<QuotationMark>().contains(character))
    };
    Some(word.trim_matches(is_punctuation)).filter(|rest| !rest.is_empty()).unwrap_or(word)
}

/// Unicode's default-ignorable characters, the blank Braille cell, and controls.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}'
            | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}
