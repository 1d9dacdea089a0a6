//! Slash commands and forms. Each file holds its commands' definitions, their options as types, and their handlers.

mod coach;
mod daily;
mod help;
mod packs;
mod play;
mod privacy;
mod settings;
mod start;
mod stats;

use std::ops::RangeInclusive;

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};

use super::Bot;
use super::action::Action;
use super::reply::Reply;
use super::request::{Input, Request};
use crate::engine::Result;
use crate::game::Refusal;
use crate::named::Named;
use crate::settings::BoardStyle;
use crate::zones;

pub fn definitions() -> Vec<CreateCommand> {
    [
        start::definitions(),
        play::definitions(),
        daily::definitions(),
        stats::definitions(),
        coach::definitions(),
        privacy::definitions(),
        settings::definitions(),
        packs::definitions(),
        help::definitions(),
    ]
    .concat()
}

pub async fn handle(bot: &Bot, request: &Request) -> Result<Reply> {
    match &request.input {
        Input::Command(name) => match name.as_str() {
            "hiddenword" => start::hiddenword(bot, request).await,
            "hangman" => start::hangman(bot, request).await,
            "challenge" => start::challenge(bot, request).await,
            "guess" => play::guess(bot, request, None).await,
            "solve" => play::solve(bot, request, None).await,
            "board" => play::board(bot, request).await,
            "giveup" => play::give_up(bot, request, None).await,
            "daily" => daily::daily(bot, request).await,
            "stats" => stats::stats(bot, request).await,
            "leaderboard" => stats::leaderboard(bot, request).await,
            "coach" => coach::review(bot, request, None, None).await,
            "privacy export" => privacy::export(bot, request).await,
            "privacy delete" => Ok(privacy::ask_to_delete()),
            "settings show" => settings::show(bot, request).await,
            "settings set" => settings::set(bot, request).await,
            "packs add" => packs::add(bot, request).await,
            "packs list" => packs::list(bot, request).await,
            "packs remove" => packs::remove(bot, request).await,
            "help" => Ok(help::help()),
            _ => Err(Refusal::Unknown.into()),
        },
        Input::Typing { option, text } => Ok(Reply::Suggestions(match option.as_str() {
            "timezone" => zones::like(text),
            "pack" => packs::suggestions(bot, request, text, false).await?,
            "name" => packs::suggestions(bot, request, text, true).await?,
            _ => Vec::new(),
        })),
        Input::Click(Some(action)) => match action {
            Action::Start(options) | Action::Again(options) => start::start(bot, request, options.clone()).await,
            Action::Challenge(options) => start::challenge_form(bot, request, options.clone()).await,
            Action::Guess(game) => play::form(bot, request, *game, "Your guess", action).await,
            Action::Solve(game) => play::form(bot, request, *game, "Solve it (wrong costs a life)", action).await,
            Action::Letter(game, _) => play::guess(bot, request, Some(*game)).await,
            Action::AskToGiveUp(game) => play::ask_to_give_up(bot, request, *game).await,
            Action::GiveUp(game) => play::give_up(bot, request, Some(*game)).await,
            Action::Rules(kind) => Ok(help::rules(*kind)),
            Action::Review(game) => coach::review(bot, request, Some(*game), None).await,
            Action::ReviewPage(game, page) => coach::review(bot, request, Some(*game), Some(*page)).await,
            Action::Daily => daily::daily(bot, request).await,
            Action::DailyGuess(day) => daily::form(bot, request, *day).await,
            Action::Share(day) => daily::share(bot, request, *day).await,
            Action::Erase => privacy::delete(bot, request).await,
        },
        Input::Form(Some(Action::DailyGuess(day))) => daily::guess(bot, request, *day).await,
        Input::Form(Some(Action::Challenge(options))) => start::set_challenge(bot, request, options).await,
        Input::Form(Some(Action::Guess(game))) => play::guess(bot, request, Some(*game)).await,
        Input::Form(Some(Action::Solve(game))) => play::solve(bot, request, Some(*game)).await,
        Input::Click(None) | Input::Form(_) => Err(Refusal::Unknown.into()),
    }
}

/// Cannot fail, because by now a move may have been committed and has to be shown.
async fn style(bot: &Bot, request: &Request) -> BoardStyle {
    match bot.engine.settings(request.caller.server).await {
        Ok(settings) if request.bot_may_attach => settings.board,
        _ => BoardStyle::Text,
    }
}

/// Both fields are set, because Discord's documentation disagrees with itself about their defaults.
fn command(name: &str, description: &str) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn managers_command(name: &str, description: &str) -> CreateCommand {
    command(name, description)
        .contexts(vec![InteractionContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

fn subcommand(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, description)
}

fn text(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, description).max_length(100)
}

fn switch(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::Boolean, name, description)
}

fn number(name: &str, description: &str, range: RangeInclusive<usize>) -> CreateCommandOption {
    let bound = |bound: &usize| u64::try_from(*bound).unwrap_or(u64::MAX);
    CreateCommandOption::new(CommandOptionType::Integer, name, description)
        .min_int_value(bound(range.start()))
        .max_int_value(bound(range.end()))
}

fn choice<T: Named>(name: &str, description: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(CommandOptionType::String, name, description);
    T::all().fold(option, |option, choice| option.add_string_choice(choice.name(), choice.name()))
}
