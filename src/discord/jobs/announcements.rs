//! Posts what is owed to a server's recap channel.

use super::Jobs;
use crate::discord::interaction::or_unnamed;
use crate::discord::ui;
use crate::engine::{NextRun, Result, Step};
use crate::ids::Scope;

impl Jobs<'_> {
    pub(super) async fn announce(&self, scope: Scope) -> Result<NextRun> {
        loop {
            let (post, announcement) = match self.engine.next_announcement(scope).await? {
                Step::Post(owed) => owed,
                Step::Wait(next_run) => return Ok(next_run),
            };
            let message = ui::announcements::message(&announcement, self.engine.locale(scope).await?);
            let posted = self.post_once(post, or_unnamed(&message, |message| self.send(post, message))).await?;
            self.engine.record_announcement(post, &announcement, posted).await?;
        }
    }
}
