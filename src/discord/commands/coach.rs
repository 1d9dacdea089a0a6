//! `/coach` and the Review button.

use serenity::all::{CreateActionRow, CreateCommand};

use super::command;
use crate::discord::action::Action;
use crate::discord::reply::{Message, Reply, mention, quote, units};
use crate::discord::request::Request;
use crate::discord::{Bot, controls};
use crate::engine::Result;
use crate::ids::GameId;
use crate::text;

/// Leaves room in a message for the title and the summary.
const PAGE: usize = 1350;

pub fn definitions() -> Vec<CreateCommand> {
    vec![command("coach", "Review the last finished game here, privately")]
}

/// `page` is given by the review's own buttons, which turn it in place.
pub async fn review(bot: &Bot, request: &Request, game: Option<GameId>, page: Option<usize>) -> Result<Reply> {
    let (view, review) = bot.engine.review(&request.caller, game).await?;
    let mut pages = vec![String::new()];
    // The players come from the view, because one may have deleted their data since the review was made.
    for (number, (step, row)) in (1..).zip(review.steps.iter().zip(&view.rows)) {
        let shown = text::review::result(view.setup.kind, &step.row);
        let verdicts = text::review::step(&review, step).join("\n");
        let paragraph = format!("**#{number} {}** {shown} {}\n{verdicts}\n\n", row.guess, mention(row.player));
        match pages.last_mut() {
            Some(last) if units(last) + units(&paragraph) <= PAGE => last.push_str(&paragraph),
            _ => pages.push(paragraph),
        }
    }
    let last = pages.len() - 1;
    let at = page.unwrap_or(0).min(last);
    let mut content = format!("**Review** · {} · {}\n\n", quote(&review.word), text::title(&view));
    content.extend(pages.into_iter().nth(at));
    if at == last {
        content += &text::review::summary(&review, view.setup.kind).join("\n");
    }
    let turns = [("Earlier guesses", at.checked_sub(1)), ("Later guesses", (at < last).then_some(at + 1))];
    let buttons: Vec<_> = turns
        .into_iter()
        .filter_map(|(label, to)| Some(controls::button(label, &Action::ReviewPage(view.id, to?))))
        .collect();
    let message =
        Message::new(content).with((last > 0).then_some(CreateActionRow::Buttons(buttons)).into_iter().collect());
    Ok(if page.is_some() { Reply::Replace(message) } else { Reply::Private(message) })
}
