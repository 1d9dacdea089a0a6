//! The slash commands, one to a file. Each file defines a command and handles it and its related buttons and forms.

mod autoplay;
mod board;
mod builders;
mod challenge;
mod coach;
mod context;
mod daily;
mod giveup;
mod guess;
mod hangman;
mod help;
mod hiddenword;
pub mod language;
mod leaderboard;
mod moderate;
mod packs;
mod privacy;
mod race;
mod race_board;
mod settings;
mod solve;
mod stats;
mod translations;

use serde_json::Value;
use serenity::all::CreateCommand;

use super::interaction::{Input, Locales, Reply, Request, Result};
use super::ui::{CustomId, RequestRefusal};
use crate::engine::{self, Engine, Reviewed};
use crate::game::Attempt;
use crate::render::Locale;
pub use context::Context;

pub fn definitions() -> Vec<Value> {
    translations::translated(definitions_in)
}

fn definitions_in(locale: Locale) -> Vec<CreateCommand> {
    vec![
        hiddenword::definition(locale),
        hangman::definition(locale),
        challenge::definition(locale),
        guess::definition(locale),
        solve::definition(locale),
        board::definition(locale),
        giveup::definition(locale),
        daily::definition(locale),
        race::definition(locale),
        stats::definition(locale),
        leaderboard::definition(locale),
        coach::definition(locale),
        privacy::definition(locale),
        settings::definition(locale),
        autoplay::definition(locale),
        packs::definition(locale),
        moderate::definition(locale),
        help::definition(locale),
    ]
}

/// In a server, a member reads their Discord's language if the bot speaks it. In direct messages their choice wins.
pub async fn locales(engine: &Engine, request: &Request) -> engine::Result<Locales> {
    let (scope, discord) = (request.caller.scope, request.discord_locale);
    let chosen = match engine.chosen_locale(scope, discord, is_play(&request.input)).await {
        // `/help` needs no database, and the other such requests meet the failure again.
        Err(_) if !is_play(&request.input) => None,
        chosen => chosen?,
    };
    let member = if scope.is_direct() { chosen.or(discord) } else { discord.or(chosen) };
    Ok(Locales { member: member.unwrap_or_default(), public: chosen.unwrap_or_default() })
}

pub async fn handle(context: &Context<'_>) -> Result {
    let Context { engine, request, .. } = context;
    if is_play(&request.input) {
        engine.check_member(&request.caller, &request.display_name).await?;
    }
    match &request.input {
        Input::Command(name) => match name.as_str() {
            "hiddenword" => hiddenword::run(context).await,
            "hangman" => hangman::run(context).await,
            "challenge" => challenge::run(context).await,
            "guess" => guess::run(context).await,
            "solve" => solve::run(context).await,
            "board" => board::run(context).await,
            "giveup" => giveup::run(context, None).await,
            "daily" => daily::run(context).await,
            "race" => race::run(context).await,
            "stats" => stats::run(context).await,
            "leaderboard" => leaderboard::run(context).await,
            "coach" => coach::run(context).await,
            "privacy export" => privacy::export(context).await,
            "privacy delete" => Ok(privacy::ask_to_delete(context)),
            "settings show" => settings::show(context).await,
            "settings set" => settings::set(context).await,
            "autoplay start" => autoplay::start(context).await,
            "autoplay stop" => autoplay::stop(context).await,
            "packs add" => packs::add(context).await,
            "packs list" => packs::list(context).await,
            "packs remove" => packs::remove(context).await,
            "moderate cancel" => moderate::cancel(context).await,
            "moderate block" => moderate::set_blocked(context, moderate::player(context)?, true).await,
            "moderate unblock" => moderate::set_blocked(context, moderate::player(context)?, false).await,
            "moderate reset" => moderate::ask_to_reset(context),
            "help" => Ok(help::run(context)),
            _ => Err(RequestRefusal::Unknown.into()),
        },
        Input::Typing { option, text } => Ok(Reply::Suggestions(match option.as_str() {
            "timezone" => settings::zone_suggestions(context, text),
            name @ ("pack" | "daily" | "name") => {
                packs::suggestions(context, text, name == "name").await?.into_iter().map(Into::into).collect()
            }
            _ => Vec::new(),
        })),
        Input::Click(Some(id)) => match id {
            CustomId::Start(options) | CustomId::Again(options) => context.start(options.clone()).await,
            CustomId::Challenge(options) => challenge::open_form(context, options.clone()).await,
            CustomId::Guess(game) | CustomId::Solve(game) => guess::open_form(context, Some(*game), "").await,
            CustomId::Retry(text) => guess::open_form(context, None, text).await,
            CustomId::Send(game, guess) => guess::send(context, *game, guess).await,
            CustomId::PostGuess(game, word) => context.play_from(None, Some(*game), Attempt::Guess(word)).await,
            CustomId::PostSolve(game, word) => context.play_from(None, Some(*game), Attempt::Solve(word)).await,
            CustomId::Letter(game, _) => guess::submit(context, *game, None).await,
            CustomId::AskToGiveUp(game) => giveup::ask(context, *game).await,
            CustomId::GiveUp(game) => giveup::run(context, Some(*game)).await,
            CustomId::Rules(kind) => Ok(help::rules(context, *kind).await),
            CustomId::Packs => packs::offer(context).await,
            CustomId::Language(locale) => language::switch(context, *locale).await,
            CustomId::Review(game) => coach::open(context, Reviewed::Game(*game)).await,
            CustomId::ReviewDaily => coach::open(context, Reviewed::LastDaily).await,
            CustomId::ReviewPage(game, page) => coach::turn_to(context, *game, *page).await,
            CustomId::ShareScore(game) => coach::share(context, *game).await,
            CustomId::Leaderboard(page) => leaderboard::turn_to(context, *page).await,
            CustomId::Block(player) => moderate::set_blocked(context, *player, true).await,
            CustomId::Reset(only) => moderate::reset(context, *only).await,
            CustomId::Daily => daily::run(context).await,
            CustomId::DailyMode { hard } => daily::set_mode(context, *hard).await,
            CustomId::DailyGuess(day) => daily::open_form(context, *day, "").await,
            CustomId::DailyRetry(day, text) => daily::open_form(context, *day, text).await,
            CustomId::DailySend(day, guess) => daily::guess(context, *day, guess).await,
            CustomId::Share(day) => daily::share(context, *day).await,
            CustomId::Race(options) => race::start(context, options.clone()).await,
            CustomId::EndRace(race) => race::end(context, *race).await,
            CustomId::RaceResults(race) => race::results(context, *race).await,
            CustomId::RaceReview(race) => race::review(context, *race).await,
            CustomId::JoinRace(race) => race_board::join(context, *race).await,
            CustomId::RaceGuess(word) => race_board::open_form(context, *word, "").await,
            CustomId::RaceRetry(word, text) => race_board::open_form(context, *word, text).await,
            CustomId::RaceSend(word, guess) => race_board::guess(context, *word, guess).await,
            CustomId::RaceLetter(word, _) => race_board::guess(context, *word, &context.word()?).await,
            CustomId::RaceAskToGiveUp(word) => race_board::ask_to_give_up(context, *word).await,
            CustomId::RaceGiveUp(word) => race_board::play(context, *word, Attempt::GiveUp).await,
            CustomId::Erase => privacy::delete(context).await,
            CustomId::Menu(_) | CustomId::GuessForm(..) => Err(RequestRefusal::Unknown.into()),
        },
        Input::Form(Some(CustomId::DailyGuess(day))) => daily::guess(context, *day, &context.word()?).await,
        Input::Form(Some(CustomId::RaceGuess(word))) => race_board::guess(context, *word, &context.word()?).await,
        Input::Form(Some(CustomId::Challenge(options))) => challenge::start(context, options.clone()).await,
        Input::Form(Some(CustomId::GuessForm(game, seen))) => guess::submit(context, *game, Some(*seen)).await,
        // The form of an earlier release, which may still be open on someone's screen.
        Input::Form(Some(CustomId::Guess(game) | CustomId::Solve(game))) => guess::submit(context, *game, None).await,
        Input::Click(None) | Input::Form(_) => Err(RequestRefusal::Unknown.into()),
    }
}

/// Whether `input` is refused to a blocked member, and records the name of any other. Privacy is everyone's right, and
/// the commands that need a permission stay open so that a block cannot lock a server's managers out.
fn is_play(input: &Input) -> bool {
    match input {
        Input::Command(name) => {
            !matches!(name.split(' ').next(), Some("help" | "privacy" | "settings" | "autoplay" | "packs" | "moderate"))
        }
        Input::Typing { .. }
        | Input::Click(Some(CustomId::Erase | CustomId::Language(_) | CustomId::Block(_) | CustomId::Reset(_))) => {
            false
        }
        Input::Click(_) | Input::Form(_) => true,
    }
}

/// Whether [`handle`] answers `input` with a form. Discord takes a form only as a first answer, never after a deferral.
pub fn opens_form(input: &Input) -> bool {
    match input {
        Input::Command(name) => name == "challenge",
        Input::Click(Some(id)) => {
            matches!(
                id,
                CustomId::Challenge(_)
                    | CustomId::Guess(_)
                    | CustomId::Solve(_)
                    | CustomId::Retry(_)
                    | CustomId::DailyGuess(_)
                    | CustomId::DailyRetry(..)
                    | CustomId::RaceGuess(_)
                    | CustomId::RaceRetry(..)
            )
        }
        _ => false,
    }
}
