//! Shows a channel the moves whose answer was lost. One that may not be posted there waits for its player instead.

use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;

use super::posts::failure;
use crate::discord::answer::Lookup;
use crate::discord::bot::Bot;
use crate::discord::live::Board;
use crate::discord::ui::{boards, or_plainer};
use crate::engine::{NextRun, PostFailure, Posted, Result};
use crate::ids::{ChannelId, EventId, MessageId, Scope};
use crate::server::{PostProblem, ScheduledKind, ScheduledPost};
use crate::store::UnshownMove;

/// Short, so that a request sent just before Discord recovered holds nothing up. Each step is safe to repeat.
const TIME_FOR_A_STEP: Duration = Duration::from_secs(3);
/// As many as fit in a run if each takes that long.
const MOVES_IN_A_RUN: usize = 5;

impl Bot {
    pub async fn show_moves(&self, scope: Scope, channel: ChannelId) -> Result<NextRun> {
        let (store, boards) = (&self.engine.store, &self.answers.boards);
        let (moves, again) = (store.unshown_in(channel).await?, Some(self.engine.now()));
        let settings = self.engine.servers.settings(scope).await?;
        for unshown in moves.iter().take(MOVES_IN_A_RUN) {
            let Some(view) = store.game_after(unshown.event).await?.map(|game| game.view()) else {
                store.remove_unshown(unshown.event).await?;
                continue;
            };
            let is_overtaken = boards.load(channel).await.is_some_and(|live| live.posted.progress > view.progress());
            let (is_newest, lines) = (moves.last() == Some(unshown) && !is_overtaken, boards::lines_after_move(&view));
            let board = Board::new(scope, channel, view, lines, &settings);
            match timeout(TIME_FOR_A_STEP, self.show_move(*unshown, &board, is_newest)).await {
                Ok(Ok(Some(message))) => {
                    let settled = boards.make_live(&board, board.posted_as(message, None), None, None);
                    timeout(TIME_FOR_A_STEP, settled).await.ok();
                }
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

    /// The newest move gets a board, and any other only its line. Returns a new message that is to be the live board.
    async fn show_move(&self, unshown: UnshownMove, board: &Board, is_newest: bool) -> Result<Option<MessageId>> {
        let UnshownMove { event, player, is_doubtful } = unshown;
        let leave_for_player = async {
            self.engine.store.leave_unshown_for_player(event).await?;
            self.engine.servers.if_cached(board.scope, player, |member| member.may_have_unshown = true).await;
            Ok(None)
        };
        let message = match self.answers.unshown.look_up(event).await? {
            // A message that is older than the move was updated by it, and is the live board already.
            Lookup::Arrived(message) => Some(message).filter(|message| message.0 > event.0),
            _ if self.answers.boards.show_in_place(board).await? => None,
            Lookup::Unknown if is_doubtful && self.may_be_posted(event, board).await? => return leave_for_player.await,
            Lookup::Lost | Lookup::Unknown => match self.post_move(event, board, is_newest).await? {
                Posted::Done(message) => message.filter(|_| is_newest),
                Posted::Blocked(_) => return leave_for_player.await,
            },
        };
        self.engine.store.remove_unshown(event).await?;
        Ok(message)
    }

    /// False only if the channel's newest message is older than `event`, or is the board from before it.
    async fn may_be_posted(&self, event: EventId, board: &Board) -> Result<bool> {
        let last = match self.rest.paced_connection(&self.pace).await.last_message(board.channel).await {
            Ok(Some(last)) if last.id.0 > event.0 => last.id,
            Ok(_) => return Ok(false),
            Err(error) if error.is_temporary() => return Err(error.into()),
            Err(_) => return Ok(true),
        };
        let live = self.answers.boards.load(board.channel).await;
        Ok(live.is_none_or(|live| live.posted.message != last || live.posted.progress >= board.view.progress()))
    }

    async fn post_move(&self, event: EventId, board: &Board, is_newest: bool) -> Result<Posted> {
        let &Board { scope, channel, ref view, style, locale, .. } = board;
        let post = ScheduledPost { scope, channel, kind: ScheduledKind::Move, number: event.0 };
        let message =
            if is_newest { boards::after_move(view, style, locale) } else { boards::move_alone(view, locale) };
        let send = async {
            // This job is tried every second, so a refusal for any reason has to end it.
            or_plainer(&message, locale, |message| self.send(post, message)).await.map_err(|error| {
                if error.is_temporary() { failure(error) } else { PostFailure::Blocked(PostProblem::Refused) }
            })
        };
        self.engine.jobs.post_once(post, self.last_message(channel), send).await
    }
}
