//! The forms in which a player types a word. Each field is named like the command option that it stands for.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::discord::ui::{Control, CustomId, clip, utf16_len};
use crate::game::{Face, GameKey, Kind, Options, View};
use crate::render::{self, Locale, say};
use crate::scoring::Mark;
use crate::words::{LONGEST_CLUE, LONGEST_PHRASE, WORD_LENGTHS};

/// Discord's limits.
const LONGEST_LABEL: usize = 45;
const LONGEST_PLACEHOLDER: usize = 100;
const SEPARATOR: &str = " · ";

/// The form covers the board, so it says what is known. `text` is put in its field.
pub fn guess(view: &View, text: &str, locale: Locale) -> CreateModal {
    let known = render::mask(&view.mask, view.is_right_to_left);
    let id = CustomId::Board(view.board_id(), Control::Form(view.rows.len()));
    let (title, known) = match (view.key, view.face) {
        (GameKey::Daily { .. }, _) => (say!(locale, "form-daily", known = known), None),
        (_, Face::Hangman { .. }) => (say!(locale, "form-solve"), Some(known)),
        (_, Face::Word(_)) => (say!(locale, "form-guess", known = known), None),
    };
    let marked = |mark: Mark| render::spaced_if_any(view.letters_marked(Some(mark)));
    let found = marked(Mark::Elsewhere).map(|letters| say!(locale, "form-found", letters = letters));
    let ruled_out = marked(Mark::Absent).map(|letters| say!(locale, "form-ruled-out", letters = letters));
    // The placeholder goes as soon as a letter is typed, so it gets only what does not fit in the label.
    let (mut label, mut placeholder) = (Vec::new(), Vec::new());
    for fact in [known, found, ruled_out].into_iter().flatten() {
        label.push(fact);
        if utf16_len(&label.join(SEPARATOR)) > LONGEST_LABEL {
            placeholder.extend(label.pop());
        }
    }
    let [label, placeholder] = [label, placeholder].map(|facts| match facts.is_empty() {
        true => say!(locale, "word-length", count = view.length()),
        false => facts.join(SEPARATOR),
    });
    let word = word_field(label).placeholder(clip(&placeholder, LONGEST_PLACEHOLDER));
    let word = if text.is_empty() { word } else { word.value(text) };
    CreateModal::new(id.to_string(), clip(&title, LONGEST_LABEL)).components(vec![CreateActionRow::InputText(word)])
}

pub fn challenge(options: Options, locale: Locale) -> CreateModal {
    let word = word_field(match options.kind {
        Some(Kind::Hangman) => say!(locale, "form-challenge-phrase", most = LONGEST_PHRASE),
        Some(Kind::Classic | Kind::Counted) | None => {
            say!(locale, "form-challenge-word", least = WORD_LENGTHS.start(), most = WORD_LENGTHS.end())
        }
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
