//! What the day's card holds, and when it is posted or edited. The front end does the sending.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::{SignedDuration, Timestamp};

use crate::engine::{Edited, Engine, NextRun, Posted, Result, Step, polite_names, wait_to_edit};
use crate::ids::{Day, Scope};
use crate::server::{Calendar, Card, DayScores, PostProblem, ScheduledKind, ScheduledPost, Settings, offset_by};
use crate::store::{Daily, RecapPlan, ShownCard};
use crate::words::is_right_to_left;

/// Discord allows a channel three edits in six seconds to messages over an hour old. This leaves one for a race.
const BETWEEN_EDITS: SignedDuration = SignedDuration::from_secs(3);
/// Discord does not say when a manager has given a permission back.
const TRY_BLOCKED_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(15);
/// A card that is deleted comes back once. A second deletion is taken to be meant.
const MOST_POSTS: i64 = 2;

/// A card that differs from what its channel shows.
pub struct OwedCard {
    pub card: Card,
    pub shown: ShownCard,
    /// The post to make, unless `shown` has a message to edit.
    pub post: ScheduledPost,
    /// `None` if the post was tried before, because Discord may answer with that earlier one.
    digest: Option<i64>,
    read_at: Timestamp,
}

impl Engine {
    /// Today's card, and any earlier one that is still kept up to date. There are none without a recap channel.
    pub async fn cards_to_show(&self, scope: Scope, calendar: &Calendar) -> Result<Vec<ShownCard>> {
        let Some(RecapPlan { channel, .. }) = self.store.working_recap_plan(scope).await? else {
            return Ok(Vec::new());
        };
        let (mut cards, day) = (self.store.cards_in(scope, channel).await?, calendar.today(self.now()));
        if cards.iter().all(|card| card.day != day) {
            let next_edit = Timestamp::UNIX_EPOCH;
            cards.push(ShownCard { day, channel, message: None, posts: 0, deletions: 0, digest: None, next_edit });
        }
        Ok(cards)
    }

    /// What to send for one card, or when to check again.
    pub async fn owed_card(&self, scope: Scope, shown: ShownCard, settings: &Settings) -> Result<Step<OwedCard>> {
        let (read_at, ShownCard { day, channel, posts, .. }) = (self.now(), shown);
        let may_post = day == settings.calendar.today(read_at) && posts == shown.deletions && posts < MOST_POSTS;
        if shown.message.is_none() && !may_post {
            return Ok(Step::Wait(None));
        }
        if let Some(later) = wait_to_edit(shown.next_edit, read_at) {
            return Ok(Step::Wait(Some(later)));
        }
        let scores = self.store.day_scores(scope, day, day).await?;
        let mut digest = Some(digest_of(&scores, settings));
        let is_up_to_date = if may_post { scores.finishes.is_empty() } else { digest == shown.digest };
        if is_up_to_date {
            return Ok(Step::Wait(None));
        }
        let Some(card) = self.card(scope, day, scores, settings).await? else { return Ok(Step::Wait(None)) };
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::Card, number: day.0 * MOST_POSTS + posts };
        if may_post && self.store.attempt(post).await?.is_some() {
            digest = None;
        }
        Ok(Step::Post(OwedCard { card, shown, post, digest, read_at }))
    }

    /// Returns when more is owed.
    pub async fn record_card_post(&self, mut owed: OwedCard, posted: Posted, calendar: &Calendar) -> Result<NextRun> {
        let outcome = match posted {
            Posted::Done(message) => {
                owed.shown = ShownCard { message, posts: owed.shown.posts + 1, ..owed.shown };
                Edited::Done
            }
            Posted::Blocked(problem @ PostProblem::ChannelGone) => {
                self.store.stop_recaps(owed.post.scope, owed.shown.channel, problem).await?;
                return Ok(None);
            }
            Posted::Blocked(_) => Edited::Blocked,
        };
        self.record_card_edit(owed, outcome, calendar).await
    }

    /// Returns when more is owed.
    pub async fn record_card_edit(&self, owed: OwedCard, edited: Edited, calendar: &Calendar) -> Result<NextRun> {
        let OwedCard { post, mut shown, digest, read_at, .. } = owed;
        shown.digest = digest.filter(|_| edited == Edited::Done);
        // From when the scores were read, so that a slow request does not add to how far the card falls behind.
        shown.next_edit = offset_by(read_at, edited.pause(BETWEEN_EDITS));
        if edited == Edited::Gone {
            shown = ShownCard { message: None, deletions: shown.posts, next_edit: read_at, ..shown };
        }
        self.store.save_card(post.scope, shown).await?;
        let next_run =
            if edited == Edited::Blocked { offset_by(read_at, TRY_BLOCKED_AGAIN_AFTER) } else { shown.next_edit };
        let is_recent = shown.day.after() >= calendar.today(read_at);
        Ok((shown.digest.is_none() && is_recent).then_some(next_run))
    }

    async fn card(&self, scope: Scope, day: Day, mut scores: DayScores, settings: &Settings) -> Result<Option<Card>> {
        let Some(Daily { date, word, .. }) = self.store.first_daily_from(scope, day).await? else { return Ok(None) };
        self.add_streaks(scope, day, &mut scores.finishes).await?;
        Ok(Some(Card {
            day,
            date,
            scores: DayScores { names: polite_names(scores.names, settings), ..scores },
            marks: self.store.day_marks(scope, day).await?,
            is_right_to_left: is_right_to_left(&word),
            streak: self.store.server_streak(scope, day, day).await?,
        }))
    }
}

/// Covers all that can change a card. A finished board's marks and streak never do.
fn digest_of(scores: &DayScores, settings: &Settings) -> i64 {
    let mut hasher = DefaultHasher::new();
    (settings.board.into_str(), settings.locale().into_str(), settings.family).hash(&mut hasher);
    for finish in &scores.finishes {
        (finish, scores.names.get(&finish.player)).hash(&mut hasher);
    }
    hasher.finish().cast_signed()
}
