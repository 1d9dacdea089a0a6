//! A manager's private messages about a pack: what was added, the question of how to read it, and its pages.

use serenity::all::{CreateActionRow, CreateInputText, CreateSelectMenuOption, InputTextStyle};
use strum::VariantArray;

use super::controls::{menu, page_buttons};
use super::{
    CustomId, Form, LONGEST_FORM_TEXT, Message, PackControl, button, clip, code_span, fitting, main_button, one_row,
    small_print, utf16_len,
};
use crate::game::{Kind, Options, SMALLEST_RANKED_POOL};
use crate::ids::EventId;
use crate::import::{Choice, Imported};
use crate::render::{Locale, Localize, entry_line, import_report, pack_lines, say, skipped_line};
use crate::words::{LONGEST_CLUE, Language, List, Pack, has_slur};

/// For each reason. The rest are a tap away.
const MOST_LINES_NAMED: usize = 3;
const LONGEST_CLUE_IN_A_CHOICE: usize = 40;
const LONGEST_SHEET_NAME: usize = 31;
const CHOICES_ON_A_PAGE: usize = 4;
/// So many fit even if they are all emoji, which count twice.
const LINES_ON_A_PAGE: usize = 15;
/// Clues are cut short only if a page would not hold them.
const ENTRIES_ON_A_PAGE: usize = 15;

fn id(control: PackControl) -> CustomId {
    CustomId::Pack(control)
}

pub fn report(imported: &Imported, upload: EventId, locale: Locale) -> Message {
    let Imported { pack, skipped, choices, .. } = imported;
    let ranked = match pack.size() >= SMALLEST_RANKED_POOL {
        true => say!(locale, "pack-ranked"),
        false => say!(locale, "pack-unranked", least = SMALLEST_RANKED_POOL),
    };
    let content = fitting(MOST_LINES_NAMED, |most| {
        format!("{}\n{ranked}", import_report(imported, most, locale, code_span).join("\n"))
    });
    let play =
        |kind: Option<Kind>| CustomId::Start(Options { kind, pack: Some(pack.id.name.clone()), ..Options::default() });
    let mut rows = one_row([
        main_button(say!(locale, "button-play-pack"), play(None)),
        button(say!(locale, "button-play-pack-as-hangman"), play(Some(Kind::Hangman))),
    ]);
    let can_swap = choices.is_swapped || pack.count(List::Clues) > 0;
    let buttons = [
        Some(button(say!(locale, "button-show-pack"), id(PackControl::Show(pack.id.name.clone(), None)))),
        can_swap.then(|| button(say!(locale, "button-swap-pack"), id(PackControl::Swap(upload)))),
        skipped
            .counts()
            .next()
            .map(|_| button(say!(locale, "button-skipped-lines"), id(PackControl::Skipped(upload, None)))),
    ];
    rows.extend(one_row(buttons.into_iter().flatten()));
    let option = |&language: &Language| {
        CreateSelectMenuOption::new(
            language.localize(locale),
            id(PackControl::SetLanguage(upload, language)).to_string(),
        )
    };
    rows.push(menu(
        &CustomId::Menu(0),
        say!(locale, "menu-pack-language"),
        Language::VARIANTS.iter().map(option).collect(),
    ));
    Message::new(content).with_controls(rows)
}

/// Each choice's first entries, and a button with its number.
pub fn question(choices: &[Choice], upload: EventId, page: usize, locale: Locale) -> Message {
    let mut lines = vec![match choices.iter().any(|choice| choice.sheet.is_some()) {
        true => say!(locale, "pack-ask-sheet"),
        false => say!(locale, "pack-ask-reading"),
    }];
    let (page, last) = within(page, choices.len(), CHOICES_ON_A_PAGE);
    let mut buttons = Vec::new();
    for (at, choice) in choices.iter().enumerate().skip(page * CHOICES_ON_A_PAGE).take(CHOICES_ON_A_PAGE) {
        let (number, language) = (at + 1, choice.language);
        let sheet = choice.sheet.as_deref().filter(|name| !has_slur(&language.fold(name), language));
        lines.push(format!(
            "**{number}**{}",
            sheet.map(|it| format!(" {}", code_span(clip(it, LONGEST_SHEET_NAME)))).unwrap_or_default()
        ));
        lines.extend(
            choice
                .examples
                .iter()
                .map(|entry| format!("- {}", entry_line(entry, LONGEST_CLUE_IN_A_CHOICE, language, code_span))),
        );
        lines.extend(
            choice
                .left_out
                .as_deref()
                .map(|line| small_print(&say!(locale, "pack-choice-without", line = code_span(line)))),
        );
        buttons.push(main_button(number.to_string(), id(PackControl::Choose(upload, at))));
    }
    let turns = page_buttons(page, last, |page| id(PackControl::Question(upload, page)), locale);
    Message::new(lines.join("\n")).with_controls([one_row(buttons), one_row(turns)].concat())
}

/// Every line that was left out, under its reason.
pub fn skipped_lines(
    Imported { pack, skipped, .. }: &Imported,
    upload: EventId,
    page: usize,
    locale: Locale,
) -> Message {
    // Each reason starts a page, so that a page has one heading.
    let pages = || {
        skipped
            .counts()
            .flat_map(|(why, count)| (0..count).step_by(LINES_ON_A_PAGE).map(move |first| (why, count, first)))
    };
    let (page, last) = within(page, pages().count(), 1);
    let lines = pages().nth(page).into_iter().flat_map(|(why, count, first)| {
        let heading = say!(locale, "pack-skipped", count = count, reason = why.localize(locale), lines = "");
        let lines = skipped.lines(why, first, pack.alphabet.language).take(LINES_ON_A_PAGE);
        [heading.trim_end().to_owned()].into_iter().chain(lines.map(|line| skipped_line(&line, code_span)))
    });
    let turns = page_buttons(page, last, |page| id(PackControl::Skipped(upload, Some(page))), locale);
    numbered(Vec::from_iter(lines).join("\n"), page, last, locale).with_controls(one_row(turns))
}

/// Needs all of the pack's answers, clues and spellings.
pub fn entries(pack: &Pack, name: &str, page: usize, locale: Locale) -> Message {
    let (language, (page, last)) = (pack.alphabet.language, within(page, pack.size(), ENTRIES_ON_A_PAGE));
    let heading = say!(locale, "pack-page", name = name, entries = pack.size(), language = language.into_str());
    let shown = Vec::from_iter(pack.in_order(page * ENTRIES_ON_A_PAGE).take(ENTRIES_ON_A_PAGE));
    let content = fitting(LONGEST_CLUE, |longest| {
        let lines = shown.iter().map(|entry| format!("\n- {}", entry_line(entry, longest, language, code_span)));
        numbered(heading.clone() + &String::from_iter(lines), page, last, locale).content
    });
    let mut buttons = page_buttons(page, last, |page| id(PackControl::Show(name.to_owned(), Some(page))), locale);
    let can_edit = pack.id.upload.is_some() && text_to_edit(pack, locale).is_some();
    buttons.extend(can_edit.then(|| button(say!(locale, "button-edit-pack"), id(PackControl::Edit(name.to_owned())))));
    buttons.push(button(say!(locale, "button-download-pack"), id(PackControl::Download(name.to_owned()))));
    Message::new(content).with_controls(one_row(buttons))
}

/// `None` if it is too long for a form. A pack that short is never stored in parts.
pub fn text_to_edit(pack: &Pack, locale: Locale) -> Option<String> {
    let is_whole =
        pack.size() == pack.answers.entries().count() && pack.count(List::Clues) == pack.clues.text().lines().count();
    let lines = (is_whole && pack.size() < LONGEST_FORM_TEXT).then(|| pack_lines(pack, locale))?;
    Some(Vec::from_iter(lines).join("\n")).filter(|text| utf16_len(text) <= LONGEST_FORM_TEXT)
}

/// `text` is put in its field.
pub fn form(name: &str, upload: EventId, is_edit: bool, text: Option<&str>, locale: Locale) -> Form {
    let field = CreateInputText::new(InputTextStyle::Paragraph, say!(locale, "form-pack-list"), "list");
    let field = field.placeholder(say!(locale, "example-pack-list"));
    Form::new(
        &id(PackControl::Paste(upload, name.to_owned(), is_edit)),
        name,
        None,
        [text.into_iter().fold(field, CreateInputText::value)],
    )
}

pub fn retype_button(upload: EventId, locale: Locale) -> Vec<CreateActionRow> {
    one_row([button(say!(locale, "button-edit-pack"), id(PackControl::Retype(upload)))])
}

/// The nearest page to `page` that there is, and the last.
fn within(page: usize, items: usize, on_a_page: usize) -> (usize, usize) {
    let last = items.saturating_sub(1) / on_a_page;
    (page.min(last), last)
}

fn numbered(content: String, page: usize, last: usize, locale: Locale) -> Message {
    match last {
        0 => Message::new(content),
        _ => Message::new(content).with_last_line(&small_print(&say!(
            locale,
            "page-number",
            page = page + 1,
            pages = last + 1
        ))),
    }
}
