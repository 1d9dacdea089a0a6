//! Shows a channel the moves whose answer was lost.

use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;

use super::Jobs;
use super::posts::failure;
use crate::discord::interaction::{Board, Lookup, Tidier, or_plainer};
use crate::discord::ui::boards;
use crate::engine::{NextRun, PostFailure, Posted, Result};
use crate::ids::{ChannelId, EventId, MessageId, Scope};
use crate::server::{PostProblem, ScheduledKind, ScheduledPost};
use crate::store::UnshownMove;

/// Short, so that a request sent just before Discord recovered holds nothing up. Each step is safe to repeat.
const TIME_FOR_A_STEP: Duration = Duration::from_secs(3);
/// As many as fit in a run if each takes that long.
const MOVES_IN_A_RUN: usize = 5;

impl Jobs<'_> {
    pub(super) async fn show_moves(&self, scope: Scope, channel: ChannelId) -> Result<NextRun> {
        let (moves, again) = (self.engine.unshown_in(channel).await?, Some(self.engine.now()));
        let settings = self.engine.settings(scope).await?;
        for unshown in moves.iter().take(MOVES_IN_A_RUN) {
            let Some(view) = self.engine.view_after(unshown.event).await? else {
                self.engine.remove_unshown(unshown.event).await?;
                continue;
            };
            let (lines, style, locale) = (boards::lines_after_move(&view), settings.board, settings.locale());
            let tidier = Tidier { boards: self.boards, scope, channel, board: Board { view, lines, style, locale } };
            let is_newest = moves.last() == Some(unshown) && !tidier.is_overtaken().await;
            match timeout(TIME_FOR_A_STEP, self.show_move(*unshown, &tidier, is_newest)).await {
                Ok(Ok(Some(board))) => drop(timeout(TIME_FOR_A_STEP, tidier.after_post(board)).await),
                Ok(Ok(None)) => {}
                Ok(Err(failure)) => {
                    debug!("a move in channel {} has to wait: {failure:#}", channel.0);
                    return Ok(again);
                }
                Err(_) => return Ok(again),
            }
        }
        Ok(again.filter(|_| moves.len() > MOVES_IN_A_RUN))
    }

    /// The newest move gets a board, and any other only its line. Returns a new board, which needs tidying after.
    async fn show_move(&self, unshown: UnshownMove, tidier: &Tidier<'_>, is_newest: bool) -> Result<Option<MessageId>> {
        let UnshownMove { event, is_doubtful, .. } = unshown;
        let board = match self.unshown.look_up(event).await.map_err(anyhow::Error::new)? {
            // A message that is older than the move was updated by it, and is the live board already.
            Lookup::Arrived(message) => Some(message).filter(|message| message.0 > event.0),
            _ if tidier.show_in_place().await.map_err(anyhow::Error::new)? => None,
            Lookup::Unknown if is_doubtful && self.may_be_posted(event, tidier).await? => {
                return self.engine.leave_unshown_for_player(tidier.scope, unshown).await.map(|()| None);
            }
            Lookup::Lost | Lookup::Unknown => match self.post_move(event, tidier, is_newest).await? {
                Posted::Done(message) => message.filter(|_| is_newest),
                Posted::Blocked(_) => {
                    return self.engine.leave_unshown_for_player(tidier.scope, unshown).await.map(|()| None);
                }
            },
        };
        self.engine.remove_unshown(event).await?;
        Ok(board)
    }

    /// False only if the channel's newest message is older than `event`, or is the board from before it.
    async fn may_be_posted(&self, event: EventId, tidier: &Tidier<'_>) -> Result<bool> {
        match self.rest.paced_connection(self.pace).await.last_message(tidier.channel).await {
            Ok(Some((message, _))) => Ok(message.0 > event.0 && !tidier.is_board_before(message).await),
            Ok(None) => Ok(false),
            Err(error) if error.is_temporary() => Err(anyhow::Error::new(error).into()),
            Err(_) => Ok(true),
        }
    }

    async fn post_move(&self, event: EventId, tidier: &Tidier<'_>, is_newest: bool) -> Result<Posted> {
        let &Tidier { scope, channel, board: Board { ref view, style, locale, .. }, .. } = tidier;
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::Move, number: event.0 };
        let message =
            if is_newest { boards::after_move(view, style, locale) } else { boards::move_alone(view, locale) };
        let send = async {
            // This job is tried every second, so a refusal for any reason has to end it.
            or_plainer(&message, locale, |message| self.send(post, message)).await.map_err(|error| {
                if error.is_temporary() { failure(error) } else { PostFailure::Blocked(PostProblem::Refused) }
            })
        };
        self.engine.post_once(post, self.last_message(channel), send).await
    }
}
