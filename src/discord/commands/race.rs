//! `/race`, and the buttons on its scoreboard and its ending. Those on a player's own board are in `race_board`.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::builders::{command, game_label, labelled_choice, number, pack_option};
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::transport::TOKEN_LASTS;
use crate::discord::ui::{self, File, Message, scoreboard, small_print};
use crate::engine::{PostKind, RaceStart};
use crate::game::{Kind, LENGTHS, Options, RACE_MINUTES, RACE_WORDS, Race, RaceOptions, Scoreboard};
use crate::ids::RaceId;
use crate::render::{Locale, say, spreadsheet};

#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    game: Option<Kind>,
    words: Option<usize>,
    minutes: Option<usize>,
    length: Option<usize>,
    pack: Option<String>,
}

pub fn definition(locale: Locale) -> CreateCommand {
    command("race", say!(locale, "command-race"))
        .add_option(labelled_choice("game", say!(locale, "option-game"), |kind| game_label(kind, locale)))
        .add_option(number("words", say!(locale, "command-race-words"), RACE_WORDS))
        .add_option(number("minutes", say!(locale, "command-race-minutes"), RACE_MINUTES))
        .add_option(number("length", say!(locale, "command-hiddenword-length"), LENGTHS))
        .add_option(pack_option(locale))
}

pub async fn run(context: &Context<'_>) -> Result {
    let (Values { game, words, minutes, length, pack }, usual) = (context.request.values()?, RaceOptions::default());
    let game = Options { kind: game, length, pack, ..Options::default() };
    start(context, RaceOptions { words: words.unwrap_or(usual.words), minutes: minutes.unwrap_or(usual.minutes), game })
        .await
}

pub async fn start(context: &Context<'_>, options: RaceOptions) -> Result {
    let Context { engine, request, .. } = context;
    match engine.start_race(&request.caller, options, request.managed_server().is_ok()).await? {
        RaceStart::New(race) => {
            // Nothing more is read, because the race is committed by now and has to be shown.
            let names = engine.name_of(race.scope, race.starter).await.unwrap_or_default();
            Ok(post(context, &Scoreboard { race, standings: Vec::new(), names, words: Vec::new() }).await)
        }
        RaceStart::AlreadyOpen(race) => show_again(context, race).await,
    }
}

pub async fn end(context: &Context<'_>, race: RaceId) -> Result {
    let Context { engine, request, .. } = context;
    context.note_scoreboard(race).await?;
    let race = engine.end_race(&request.caller, race).await?;
    if can_post(context) {
        return Ok(Reply::private(say!(context.locales.member, "race-ended")));
    }
    Ok(Reply::Public(scoreboard::ending(&engine.scoreboard_for(&request.caller, race).await?, context.locales.public)))
}

pub async fn results(context: &Context<'_>, race: RaceId) -> Result {
    let (Context { engine, request, .. }, locale) = (context, context.locales.member);
    let file =
        engine.race_results(&request.caller, race, request.managed_server().is_ok(), move |scoreboard, results| {
            Ok((spreadsheet::race_results(scoreboard, results, locale)?, scoreboard.race.is_over))
        });
    let (bytes, is_over) = file.await?;
    let content = if is_over { say!(locale, "race-results") } else { say!(locale, "race-results-so-far") };
    Ok(Reply::Private(Message {
        block: Some(say!(locale, "race-results-not-attached")),
        file: Some(File::document("race-results.csv", "text/csv", bytes, say!(locale, "race-results-alt"))),
        ..Message::new(content)
    }))
}

pub async fn review(context: &Context<'_>, race: RaceId) -> Result {
    let Context { engine, request, .. } = context;
    let (scoreboard, played) = engine.own_race_words(&request.caller, race).await?;
    Ok(Reply::Private(ui::race::own_words(&scoreboard, request.caller.player, &played, context.locales.member)))
}

/// Only the bare command posts the scoreboard anew. Options or a button ask for another race, and are refused.
async fn show_again(context: &Context<'_>, race: Race) -> Result {
    let Context { engine, request, .. } = context;
    let standing = engine.scoreboard_for(&request.caller, race).await?;
    let notice = match request.tapped.is_some() || request.values::<Values>()? != Values::default() {
        true => Some(say!(context.locales.member, "race-already-open")),
        false => context.cooldown_notice(PostKind::Board).await?,
    };
    let Some(notice) = notice else { return Ok(post(context, &standing).await) };
    let message = scoreboard::live(&standing, false, context.board_style().await, context.locales.member);
    Ok(Reply::Private(message.with_first_line(&notice)))
}

async fn post(context: &Context<'_>, standing: &Scoreboard) -> Reply {
    let (race, locale) = (&standing.race, context.locales.public);
    let message = scoreboard::live(standing, false, context.board_style().await, locale);
    let outlasts_token = race.terms.deadline.duration_since(context.engine.now()).unsigned_abs() > TOKEN_LASTS;
    Reply::Scoreboard(
        race.id,
        match outlasts_token && !can_post(context) {
            true => message.with_first_line(&small_print(&say!(locale, "race-cannot-post"))),
            false => message,
        },
    )
}

fn can_post(Context { request, .. }: &Context<'_>) -> bool {
    request.caller.scope.is_direct() || request.missing_to_post.is_empty()
}
