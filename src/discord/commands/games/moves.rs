//! `/guess`, `/solve`, `/board` and `/giveup`, and the controls of every board: a channel's, and each private one.

use serde::Deserialize;
use serenity::all::CreateCommand;

use crate::discord::answer::{Error, Reply, Result};
use crate::discord::commands::builders::{slash_command, text};
use crate::discord::commands::context::Context;
use crate::discord::live::Tapped;
use crate::discord::ui::{
    self, Control, CustomId, Message, after_word, boards, confirmation, forms, only_race_is_open, own_board,
    refused_guess, refused_play, relative_time, with_totals,
};
use crate::engine::{self, Activity, AmbiguousGuess, Caller, PlayRefusal, RaceRefusal};
use crate::game::{Attempt, BoardId, Outcome, View};
use crate::ids::{Day, GameId, RaceId};
use crate::render::{Locale, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: String,
}

pub fn commands(locale: Locale) -> Vec<CreateCommand> {
    vec![
        slash_command("guess", say!(locale, "command-guess"))
            .add_option(text("word", say!(locale, "command-guess-word")).required(true)),
        slash_command("solve", say!(locale, "command-solve"))
            .add_option(text("word", say!(locale, "command-solve-word")).required(true)),
        slash_command("board", say!(locale, "command-board")),
        slash_command("giveup", say!(locale, "command-giveup")),
    ]
}

pub async fn guess(cx: &Context<'_>) -> Result {
    play_where_meant(cx, None, Attempt::Guess(&cx.request.values::<Values>()?.word)).await
}

pub async fn solve(cx: &Context<'_>) -> Result {
    play_where_meant(cx, None, Attempt::Solve(&cx.request.values::<Values>()?.word)).await
}

pub async fn show_board(cx: &Context<'_>) -> Result {
    let view = match cx.engine.board(&cx.caller).await {
        Ok(view) => view,
        Err(error) => return refuse(cx, BoardId::Channel(None), error, None).await,
    };
    Ok(match cx.cooldown_notice(Activity::Board).await {
        Some(notice) => Reply::Private(boards::with_rules(&view, cx.board_style(), cx.locale).with_first_line(&notice)),
        None => cx.show(view),
    })
}

/// `text` is put in the form's field.
pub async fn open_form(cx: &Context<'_>, board: BoardId, text: &str) -> Result {
    match cx.engine.board_to_guess_on(&cx.caller, board).await {
        Ok(view) => Ok(Reply::Form(forms::guess(&view, text, cx.locale))),
        Err(error) => refuse(cx, board, error, None).await,
    }
}

/// Plays the word from a form, or the letter from a menu. `seen` is how many guesses the form was opened after.
pub async fn submit(cx: &Context<'_>, board: BoardId, seen: Option<usize>) -> Result {
    let (Values { word }, tapped) = (cx.request.values()?, cx.request.tapped);
    let attempt = Attempt::LetterOrWord { typed: &word, seen };
    match (board, tapped) {
        // This may be the correction of a `/guess` that was too mistyped to be asked about.
        (BoardId::Channel(only), Some(Tapped::Private)) => play_where_meant(cx, only, attempt).await,
        (BoardId::Channel(_), _) => play(cx, board, tapped, attempt).await,
        // Nobody else guesses on a private board, so there is no hint to have missed.
        _ => send(cx, board, &word).await,
    }
}

/// Plays a guess whatever has happened since it was typed.
pub async fn send(cx: &Context<'_>, board: BoardId, typed: &str) -> Result {
    play(cx, board, cx.request.tapped, Attempt::LetterOrWord { typed, seen: None }).await
}

pub async fn ask_to_give_up(cx: &Context<'_>, board: BoardId) -> Result {
    if let Err(error) = cx.engine.check_giving_up(&cx.caller, board).await {
        return refuse(cx, board, error, None).await;
    }
    let question = match board {
        BoardId::Race(_) => say!(cx.locale, "ask-give-up-race-word"),
        _ if cx.caller.scope.is_direct() || matches!(board, BoardId::Practice(_)) => {
            say!(cx.locale, "ask-give-up-alone")
        }
        _ => say!(cx.locale, "ask-give-up"),
    };
    let button = confirmation(say!(cx.locale, "button-confirm-give-up"), CustomId::Board(board, Control::GiveUp));
    Ok(Reply::Private(Message::new(question).with_controls(button)))
}

pub async fn give_up(cx: &Context<'_>, board: BoardId) -> Result {
    play(cx, board, cx.request.tapped, Attempt::GiveUp).await
}

/// Plays in the channel's game, or on the member's race board if the channel has no game. If the guess could be meant
/// for either, or for their daily board, asks first.
async fn play_where_meant(cx: &Context<'_>, only: Option<GameId>, attempt: Attempt<'_>) -> Result {
    let board = match cx.engine.ambiguous_guess(&cx.caller, attempt).await? {
        Some(question) if !question.is_surely_race => return Err(question.into()),
        Some(AmbiguousGuess { race: Some(board), .. }) if only.is_none() => board,
        _ => BoardId::Channel(only),
    };
    play(cx, board, cx.request.tapped, attempt).await
}

/// With no `tapped` message, a move in a channel is shown in a new one.
pub async fn play(cx: &Context<'_>, board: BoardId, tapped: Option<Tapped>, attempt: Attempt<'_>) -> Result {
    let view = match cx.engine.play(&cx.caller, board, attempt).await {
        Ok(view) => view,
        Err(error) => return Box::pin(refuse(cx, board, error, attempt.typed())).await,
    };
    Ok(match board {
        BoardId::Channel(_) => {
            Reply::Board(Box::new(cx.bot.answers.boards.after_move(&cx.caller, tapped, view, cx.locale).await))
        }
        BoardId::Daily(day) => Reply::Replace(Box::pin(daily_board(cx, day, &view)).await),
        // A move that ends a race's board is answered with the next one.
        BoardId::Race(word) if view.ending.is_some() => {
            Reply::Replace(Box::pin(race_board(cx, word.race, Some(&view))).await?)
        }
        BoardId::Practice(word) if view.ending.is_some() => {
            Reply::Replace(Box::pin(practice_board(cx, word.race, Some((word.number, &view)))).await?)
        }
        BoardId::Race(_) | BoardId::Practice(_) => Reply::Replace(own_board(&view, cx.board_style(), cx.locale)),
    })
}

/// Says what is wrong with a `typed` guess, and replaces a private board that is out of date, as one left open on
/// another device is.
async fn refuse(cx: &Context<'_>, board: BoardId, error: engine::Error<PlayRefusal>, typed: Option<&str>) -> Result {
    let engine::Error::Refused(refusal) = error else { return Err(error.into()) };
    let Caller { scope, channel, .. } = cx.caller;
    let current = match (board, refusal, typed.map(str::to_owned)) {
        (_, PlayRefusal::Move(refusal), Some(typed)) => {
            let is_manager = cx.request.is_manager();
            return Err(Error::refused(move |locale| refused_guess(&refusal, board, &typed, is_manager, locale)));
        }
        (BoardId::Channel(_), PlayRefusal::NoGame, _) if let Some(race) = cx.engine.open_race(channel).await? => {
            return Err(Error::refused(move |locale| only_race_is_open(&race, locale)));
        }
        (BoardId::Daily(day), PlayRefusal::Ended(view), _) => {
            return Ok(Reply::Replace(daily_board(cx, day, &view).await));
        }
        // The board is gone, as when a change of language has changed the day's word.
        (BoardId::Daily(_), PlayRefusal::NoGame, _) => {
            let (today, view) = cx.engine.daily(&cx.caller).await?;
            daily_board(cx, today, &view).await
        }
        (BoardId::Race(word), ..) => race_board(cx, word.race, None).await?,
        (BoardId::Practice(word), ..) => practice_board(cx, word.race, None).await?,
        (_, refusal, _) => return Err(Error::refused(move |locale| refused_play(&refusal, scope, locale))),
    };
    Ok(Reply::Replace(current.with_first_line(&say!(cx.locale, "board-out-of-date"))))
}

pub async fn daily_board(cx: &Context<'_>, day: Day, view: &View) -> Message {
    let (mut message, locale) = (ui::daily_board(view, cx.board_style(), cx.locale), cx.locale);
    let Some(ending) = view.ending.as_ref().filter(|_| !view.rows().is_empty()) else { return message };
    // Left out if it cannot be read, because the move that ended the board is committed and has to be shown.
    if ending.outcome != Outcome::Expired
        && let Ok(ending) = cx.engine.daily_ending(&cx.caller, day).await
    {
        message = ui::with_standing(message, &ending, cx.caller.player, locale);
    }
    message.with_last_line(&match cx.caller.settings.calendar.end_of(day) {
        end if end <= cx.engine.now() => say!(locale, "daily-next-is-out"),
        end => say!(locale, "daily-next", when = relative_time(end)),
    })
}

/// The furthest board that the member has reached, under a line on how the word before has `just_ended`.
pub async fn race_board(cx: &Context<'_>, race: RaceId, just_ended: Option<&View>) -> Result<Message> {
    let view = cx.engine.race_board(&cx.caller, race).await?;
    let mut board = own_board(&view, cx.board_style(), cx.locale);
    if let Some(ended) = just_ended.filter(|ended| ended.id != view.id) {
        board = after_word(board, ended, cx.locale);
    }
    let totals = if view.ending.is_some() { cx.engine.own_race_totals(&cx.caller, race).await? } else { None };
    Ok(match totals {
        Some(totals) => with_totals(board, &totals, cx.locale),
        None => board,
    })
}

/// The board that the member is practising on, under a line on how the word with that number has `just_ended`.
pub async fn practice_board(cx: &Context<'_>, race: RaceId, just_ended: Option<(usize, &View)>) -> Result<Message> {
    let ((after, ended), locale) = (just_ended.unzip(), cx.locale);
    let board = |view: &View| own_board(view, cx.board_style(), locale);
    match (cx.engine.practice_board(&cx.caller, race, after.unwrap_or(0)).await?, ended) {
        (Some(next), Some(ended)) => Ok(after_word(board(&next), ended, locale)),
        (Some(next), None) => Ok(board(&next)),
        (None, Some(last)) => Ok(board(last).with_last_line(&say!(locale, "practice-finished"))),
        (None, None) => Err(RaceRefusal::NothingToPractise.into()),
    }
}
