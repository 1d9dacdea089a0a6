//! `/help` and the How to play button.

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::Reply;
use crate::discord::ui::{Message, boards, controls, languages};
use crate::game::{
    DAILY_POINTS, DISCOVERY_POINTS, Kind, RANKED_POINTS_A_DAY, SMALLEST_RANKED_POOL, SOLVE_POINTS, SPARE_TRY_POINTS,
};
use crate::render::{self, Locale, say};

pub fn definition(locale: Locale) -> CreateCommand {
    command("help", say!(locale, "command-help"))
}

pub fn run(context: &Context<'_>) -> Reply {
    let locale = context.locales.member;
    let ranks = say!(locale, "help-ranks", least = SMALLEST_RANKED_POOL);
    let lines = [say!(locale, "help"), String::new(), points(locale), String::new(), ranks];
    let mut controls = controls::start_buttons(locale);
    controls.extend(context.request.caller.scope.is_direct().then(|| languages::menu(locale)));
    Reply::Private(Message::new(lines.join("\n")).with_controls(controls))
}

pub async fn rules(context: &Context<'_>, kind: Kind) -> Reply {
    let locale = context.locales.member;
    let mut lines = vec![format!("{} {}", say!(locale, "help-goal"), boards::how_to_guess(kind, locale))];
    lines.push(render::rule(kind, context.board_style().await, locale));
    lines.extend((kind == Kind::Hangman).then(|| say!(locale, "help-hangman-picture")));
    lines.push(points(locale));
    Reply::private(lines.join("\n"))
}

fn points(locale: Locale) -> String {
    say!(
        locale,
        "help-points",
        solve = SOLVE_POINTS,
        discoveries = DISCOVERY_POINTS,
        most = RANKED_POINTS_A_DAY,
        daily = DAILY_POINTS,
        spare = SPARE_TRY_POINTS,
    )
}
