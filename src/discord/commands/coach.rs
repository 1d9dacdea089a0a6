//! `/coach` and the Review button.

use serenity::all::CreateCommand;

use super::builders::command;
use super::context::Context;
use crate::discord::interaction::{Reply, Result};
use crate::discord::ui::markup::{code_span, mention, utf16_len};
use crate::discord::ui::{CustomId, Message, controls};
use crate::ids::GameId;
use crate::render::{self, Locale, say};

/// The length of a page of guesses. It leaves room in a message for the title and the summary.
const PAGE: usize = 1350;

pub fn definition(locale: Locale) -> CreateCommand {
    command("coach", say!(locale, "command-coach"))
}

/// `page` is set only by a review's page buttons, and then the reply replaces that review's message.
pub async fn run(context: &Context<'_>, game: Option<GameId>, page: Option<usize>) -> Result {
    let ((view, review), locale) =
        (context.engine.review(&context.request.caller, game).await?, context.request.locale);
    let mut pages = vec![String::new()];
    // The players come from the view, because one may have deleted their data since the review was cached.
    for (number, (step, row)) in (1..).zip(review.steps.iter().zip(&view.rows)) {
        let shown = render::review::result(view.setup.kind, &step.row, locale);
        let verdicts = render::review::step(&review, step, locale).join("\n");
        let paragraph = format!("**#{number} {}** {shown} {}\n{verdicts}\n\n", row.guess, mention(row.player, locale));
        match pages.last_mut() {
            Some(last) if utf16_len(last) + utf16_len(&paragraph) <= PAGE => last.push_str(&paragraph),
            _ => pages.push(paragraph),
        }
    }
    let last = pages.len() - 1;
    let at = page.unwrap_or(0).min(last);
    let mut content =
        say!(locale, "review-title", word = code_span(&review.word), game = render::title(&view, locale)) + "\n\n";
    content.extend(pages.into_iter().nth(at));
    if at == last {
        content += &render::review::summary(&review, view.setup.kind, locale).join("\n");
    }
    let turn_to = |page: usize| CustomId::ReviewPage(view.id, page);
    let earlier = at.checked_sub(1).map(|page| controls::button(say!(locale, "button-earlier-guesses"), turn_to(page)));
    let later = (at < last).then(|| controls::button(say!(locale, "button-later-guesses"), turn_to(at + 1)));
    let buttons = Vec::from_iter(earlier.into_iter().chain(later));
    let message =
        Message::new(content).with_controls(if buttons.is_empty() { Vec::new() } else { controls::one_row(buttons) });
    Ok(if page.is_some() { Reply::Replace(message) } else { Reply::Private(message) })
}
