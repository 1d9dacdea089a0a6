//! `/help` and the How to play button.

use serenity::all::CreateCommand;

use super::builders::slash_command;
use super::context::Context;
use crate::discord::answer::{Reply, Result};
use crate::discord::ui::{Message, boards, language_menu, start_buttons};
use crate::game::{
    DAILY_POINTS, DISCOVERY_POINTS, Kind, RANKED_POINTS_A_DAY, SMALLEST_RANKED_POOL, SOLVE_POINTS, SPARE_TRY_POINTS,
};
use crate::render::{self, Locale, say};

pub fn command(locale: Locale) -> CreateCommand {
    slash_command("help", say!(locale, "command-help"))
}

pub async fn run(cx: &Context<'_>) -> Result {
    let locale = cx.locale;
    let ranks = say!(locale, "help-ranks", least = SMALLEST_RANKED_POOL);
    let lines = [say!(locale, "help"), String::new(), points(locale), String::new(), ranks];
    let mut controls = start_buttons(locale);
    controls.extend(cx.caller.scope.is_direct().then(|| language_menu(locale)));
    Ok(Reply::Private(Message::new(lines.join("\n")).with_controls(controls)))
}

pub async fn rules(cx: &Context<'_>, kind: Kind) -> Result {
    let locale = cx.locale;
    let mut lines = vec![format!("{} {}", say!(locale, "help-goal"), boards::how_to_guess(kind, locale))];
    lines.push(render::rule(kind, cx.board_style(), locale));
    lines.extend((kind == Kind::Hangman).then(|| say!(locale, "help-hangman-picture")));
    lines.push(points(locale));
    Ok(Reply::private(lines.join("\n")))
}

fn points(locale: Locale) -> String {
    let (solve, found, most) = (SOLVE_POINTS, DISCOVERY_POINTS, RANKED_POINTS_A_DAY);
    let (daily, spare) = (DAILY_POINTS, SPARE_TRY_POINTS);
    say!(locale, "help-points", solve = solve, discoveries = found, most = most, daily = daily, spare = spare)
}
