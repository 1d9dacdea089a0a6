//! The buttons and menus under a message.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, InputTextStyle,
};

use super::action::Action;
use crate::game::{Difficulty, Kind, Options, Origin, Table};
use crate::named::Named;
use crate::view::View;

/// Discord's limit.
const MOST_IN_A_MENU: usize = 25;

pub fn button(label: &str, action: &Action) -> CreateButton {
    CreateButton::new(action.to_string()).label(label).style(ButtonStyle::Secondary)
}

pub fn main_button(label: &str, action: &Action) -> CreateButton {
    button(label, action).style(ButtonStyle::Primary)
}

pub fn confirmation(label: &str, action: &Action) -> Vec<CreateActionRow> {
    vec![CreateActionRow::Buttons(vec![button(label, action).style(ButtonStyle::Danger)])]
}

/// A form with one field, named like the option of `/guess`.
pub fn word_form(title: &str, view: &View, action: &Action) -> CreateModal {
    // Not held to the word's length, or a decomposed accent or a stray space could not be typed.
    let field =
        CreateInputText::new(InputTextStyle::Short, format!("{} letters", view.length()), "word").max_length(100);
    let field = field.placeholder(super::reply::clip(&crate::text::mask(view), 100));
    CreateModal::new(action.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

pub fn starters() -> Vec<CreateActionRow> {
    let hangman = Options { kind: Some(Kind::Hangman), ..Options::default() };
    vec![CreateActionRow::Buttons(vec![
        main_button("Play HiddenWord", &Action::Start(Options::default())),
        button("Play Hangman", &Action::Start(hangman)),
        button("Daily word", &Action::Daily),
    ])]
}

pub fn daily_invitation() -> Vec<CreateActionRow> {
    vec![CreateActionRow::Buttons(vec![main_button("Play today's word", &Action::Daily)])]
}

pub fn under(view: &View) -> Vec<CreateActionRow> {
    let rules = button("How to play", &Action::Rules(view.setup.kind));
    match (view.table, &view.ending) {
        (Table::Daily { day, .. }, None) => {
            return vec![CreateActionRow::Buttons(vec![main_button("Guess", &Action::DailyGuess(day)), rules])];
        }
        (Table::Daily { day, .. }, Some(_)) => {
            return vec![CreateActionRow::Buttons(vec![
                main_button("Share", &Action::Share(day)),
                button("Review", &Action::Review(view.id)),
            ])];
        }
        (Table::Channel(_), Some(_)) => return after(view),
        (Table::Channel(_), None) => {}
    }
    let (mut rows, first) = if view.is_hangman() {
        (letter_menus(view), main_button("Solve", &Action::Solve(view.id)))
    } else {
        (Vec::new(), main_button("Guess", &Action::Guess(view.id)))
    };
    rows.push(CreateActionRow::Buttons(vec![first, rules, button("Give up", &Action::AskToGiveUp(view.id))]));
    rows
}

fn after(view: &View) -> Vec<CreateActionRow> {
    let options = view.setup.options();
    let mut next =
        vec![main_button("Play again", &Action::Again(options.clone())), button("Review", &Action::Review(view.id))];
    if view.setup.origin == Origin::Challenge {
        next.push(button("New challenge", &Action::Challenge(options.clone())));
    }
    let mut rows = vec![CreateActionRow::Buttons(next)];
    if view.is_hangman() {
        let start =
            |(label, difficulty)| button(label, &Action::Start(Options { difficulty, tries: None, ..options.clone() }));
        rows.push(CreateActionRow::Buttons(
            ["Easy", "Medium", "Hard"].into_iter().zip(Difficulty::all()).map(start).collect(),
        ));
    }
    rows
}

/// Even 26 letters fit neither 25 buttons nor one menu. Shorter menus also need less scrolling.
fn letter_menus(view: &View) -> Vec<CreateActionRow> {
    let untried: Vec<char> = view.letters_marked(None).collect();
    let menus = untried.len().div_ceil(MOST_IN_A_MENU).max(if untried.len() > 13 { 2 } else { 1 });
    let menu = |(number, letters): (usize, &[char])| {
        let options = letters.iter().map(|&letter| CreateSelectMenuOption::new(letter, letter)).collect();
        let (id, range) = (Action::Letter(view.id, number), format!("{} to {}", letters.first()?, letters.last()?));
        let menu = CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options });
        Some(CreateActionRow::SelectMenu(menu.placeholder(format!("Pick a letter: {range}"))))
    };
    untried.chunks(untried.len().div_ceil(menus).max(1)).enumerate().filter_map(menu).collect()
}
