//! `/daily`, and its Guess and Share buttons. Only Share is ever public, and it shows no letter.

use serde::Deserialize;
use serenity::all::CreateCommand;

use super::{command, style, text};
use crate::calendar::Day;
use crate::discord::action::Action;
use crate::discord::reply::{Message, Reply, mention};
use crate::discord::request::Request;
use crate::discord::{Bot, boards, controls};
use crate::engine::Result;
use crate::scoring::Mark;
use crate::view::View;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Values {
    word: Option<String>,
}

pub fn definitions() -> Vec<CreateCommand> {
    vec![command("daily", "Your private board for today's word").add_option(text("word", "A guess on it"))]
}

pub async fn daily(bot: &Bot, request: &Request) -> Result<Reply> {
    let Values { word } = request.values()?;
    let (day, view) = bot.engine.daily(&request.caller).await?;
    let view = match word {
        Some(word) if view.ending.is_none() => bot.engine.play_daily(&request.caller, day, &word).await?,
        _ => view,
    };
    Ok(Reply::Private(board(bot, request, day, &view).await))
}

pub async fn form(bot: &Bot, request: &Request, day: Day) -> Result<Reply> {
    let view = bot.engine.open_daily(&request.caller, day).await?;
    Ok(Reply::Form(controls::word_form("Your guess", &view, &Action::DailyGuess(day))))
}

pub async fn guess(bot: &Bot, request: &Request, day: Day) -> Result<Reply> {
    let Values { word } = request.values()?;
    let view = bot.engine.play_daily(&request.caller, day, &word.unwrap_or_default()).await?;
    Ok(Reply::Replace(board(bot, request, day, &view).await))
}

pub async fn share(bot: &Bot, request: &Request, day: Day) -> Result<Reply> {
    let (view, streak) = bot.engine.finished_daily(&request.caller, day).await?;
    let score = if view.is_won() { view.rows.len().to_string() } else { "X".to_owned() };
    let (player, date) = (mention(request.caller.player), view.setup.date.unwrap_or_default());
    let mut lines = vec![format!("{player} · {date} · **{score}/{}**{}", view.setup.tries, boards::flame(streak))];
    let shape = |mark: &Mark| match mark {
        Mark::InPlace => '🟦',
        Mark::Elsewhere => '🟠',
        Mark::Absent => '➖',
    };
    lines.extend(view.rows.iter().map(|row| row.marks.iter().map(shape).collect::<String>()));
    Ok(Reply::Public(Message::new(lines.join("\n")).with(controls::daily_invitation())))
}

async fn board(bot: &Bot, request: &Request, day: Day, view: &View) -> Message {
    let style = style(bot, request).await;
    if view.rows.is_empty() {
        return boards::whole(view, style);
    }
    let mut message = boards::moved(view, style);
    message.content.insert_str(0, &format!("**{}**\n", crate::text::title(view)));
    if let (Some(_), Ok(settings)) = (&view.ending, bot.engine.settings(request.caller.server).await) {
        message.content += &format!("\nNext word <t:{}:R>.", settings.calendar.end_of(day).as_second());
    }
    message
}
