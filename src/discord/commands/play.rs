//! `/guess`, `/solve`, `/board` and `/giveup`.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::{command, style, text};
use crate::discord::action::Action;
use crate::discord::reply::{Message, Reply};
use crate::discord::request::Request;
use crate::discord::{Bot, boards, controls};
use crate::engine::Result;
use crate::game::Attempt;
use crate::ids::GameId;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: String,
}

pub fn definitions() -> Vec<CreateCommand> {
    vec![
        command("guess", "Guess in this channel's game")
            .add_option(text("word", "A word, or in Hangman one letter").required(true)),
        command("solve", "Try the whole Hangman word; a wrong one costs a life")
            .add_option(text("word", "The word or phrase").required(true)),
        command("board", "Show this channel's game again"),
        command("giveup", "End this channel's game and show the word"),
    ]
}

pub async fn guess(bot: &Bot, request: &Request, game: Option<GameId>) -> Result<Reply> {
    let Values { word } = request.values()?;
    play(bot, request, game, Attempt::Guess(&word)).await
}

pub async fn solve(bot: &Bot, request: &Request, game: Option<GameId>) -> Result<Reply> {
    let Values { word } = request.values()?;
    play(bot, request, game, Attempt::Solve(&word)).await
}

pub async fn give_up(bot: &Bot, request: &Request, game: Option<GameId>) -> Result<Reply> {
    play(bot, request, game, Attempt::GiveUp).await
}

pub async fn board(bot: &Bot, request: &Request) -> Result<Reply> {
    let view = bot.engine.board(&request.caller).await?;
    Ok(Reply::Public(boards::whole(&view, style(bot, request).await)))
}

pub async fn form(bot: &Bot, request: &Request, game: GameId, title: &str, action: &Action) -> Result<Reply> {
    let view = bot.engine.board_to_guess_on(&request.caller, game).await?;
    Ok(Reply::Form(controls::word_form(title, &view, action)))
}

pub async fn ask_to_give_up(bot: &Bot, request: &Request, game: GameId) -> Result<Reply> {
    bot.engine.check_giving_up(&request.caller, game).await?;
    let question = Message::new("Give up? That ends the game for everyone and shows the word.");
    Ok(Reply::Private(question.with(controls::confirmation("Yes, give up", &Action::GiveUp(game)))))
}

async fn play(bot: &Bot, request: &Request, game: Option<GameId>, attempt: Attempt<'_>) -> Result<Reply> {
    let view = bot.engine.play(&request.caller, game, attempt).await?;
    let message = boards::moved(&view, style(bot, request).await);
    Ok(if view.ending.is_some() { Reply::Ending(message) } else { Reply::Public(message) })
}
