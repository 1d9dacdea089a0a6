//! Posts the day's card, and keeps it up to date.

use std::borrow::Cow;

use crate::discord::bot::Bot;
use crate::discord::ui::{self, or_as_text};
use crate::engine::{NextRun, OwedCard, Result, Step};
use crate::ids::Scope;
use crate::render::say;
use crate::server::Settings;

impl Bot {
    /// Yesterday's card can still change: by a board finished after midnight, a block or an erasure.
    pub async fn show_cards(&self, scope: Scope) -> Result<NextRun> {
        // Not from the cache, because a change of settings wakes this job before it clears that.
        let (settings, mut next_runs) = (self.engine.store.settings(scope).await?, Vec::new());
        let (channel, cards) = self.engine.cards_to_show(scope, &settings.calendar).await?;
        for shown in cards {
            next_runs.extend(match self.engine.owed_card(scope, shown, channel, &settings).await? {
                Step::Post(owed) => self.send_card(owed, &settings).await?,
                Step::Wait(next_run) => next_run,
            });
        }
        Ok(next_runs.into_iter().min())
    }

    async fn send_card(&self, owed: OwedCard, settings: &Settings) -> Result<NextRun> {
        let (post, style, locale) = (owed.post, settings.board, settings.locale());
        let (message_in, notice) = (|style| ui::card(&owed.card, style, locale), || say!(locale, "card-blocked"));
        if let Some(id) = owed.shown.message {
            let edited = self.answers.scoreboards.update((post.channel, id), style, message_in, notice).await;
            return self.engine.record_card_edit(owed, edited, &settings.calendar).await;
        }
        let send = or_as_text(style, message_in, notice, |message| self.send(post, Cow::Owned(message)));
        let posted = self.post_once(post, send).await?;
        self.engine.record_card_post(owed, posted, &settings.calendar).await
    }
}
