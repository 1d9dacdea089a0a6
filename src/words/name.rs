//! The names that packs may have.

use unicode_normalization::UnicodeNormalization;

use super::{Language, has_slur, is_letter, tidy};

/// The form in which a typed name is stored and compared, if it can be a name at all.
pub fn pack_name(typed: &str) -> Option<String> {
    let name: String = tidy(typed).to_lowercase().replace(' ', "-").nfkc().collect();
    let plain =
        name.chars().all(|character| is_letter(character) || character.is_numeric() || "-_".contains(character));
    (plain && (1..=32).contains(&name.encode_utf16().count()) && !has_slur(&Language::En.fold(&name), Language::En))
        .then_some(name)
}
