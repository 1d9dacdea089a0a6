//! The forms in which a player types a word. Each field is named like the command option that it stands for.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::custom_id::CustomId;
use super::markup::clip;
use crate::game::{Kind, Options, View};
use crate::render::{self, Locale, say};
use crate::words::{LONGEST_CLUE, LONGEST_PHRASE, WORD_LENGTHS};

/// Discord's limit.
const LONGEST_PLACEHOLDER: usize = 100;

pub fn guess(view: &View, id: CustomId, locale: Locale) -> CreateModal {
    let title = if view.is_hangman() { say!(locale, "form-solve") } else { say!(locale, "form-guess") };
    let word = word_field(say!(locale, "word-length", count = view.length()));
    let word = word.placeholder(clip(&render::mask(&view.mask), LONGEST_PLACEHOLDER));
    CreateModal::new(id.to_string(), title).components(vec![CreateActionRow::InputText(word)])
}

pub fn challenge(options: Options, locale: Locale) -> CreateModal {
    let word = word_field(match options.kind {
        Some(Kind::Hangman) => say!(locale, "form-challenge-phrase", most = LONGEST_PHRASE),
        _ => say!(locale, "form-challenge-word", least = WORD_LENGTHS.start(), most = WORD_LENGTHS.end()),
    });
    let clue = CreateInputText::new(InputTextStyle::Short, say!(locale, "form-challenge-clue"), "clue");
    let clue = clue.required(false).max_length(LONGEST_CLUE.try_into().unwrap_or(u16::MAX));
    let form = CreateModal::new(CustomId::Challenge(options).to_string(), say!(locale, "form-challenge"));
    form.components(vec![CreateActionRow::InputText(word), CreateActionRow::InputText(clue)])
}

/// The limit is far above any word's length, to leave room for combining accents and stray spaces.
fn word_field(label: String) -> CreateInputText {
    CreateInputText::new(InputTextStyle::Short, label, "word").max_length(100)
}
