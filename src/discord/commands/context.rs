//! What a handler works with, and the steps that several commands share.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::timeout;

use crate::discord::interaction::{Board, BoardReply, LiveBoards, Locales, Reply, Request, Result, Tapped};
use crate::discord::jobs::Jobs;
use crate::discord::transport::Rest;
use crate::discord::ui::{CustomId, Message, OnlyRaceIsOpen, Pings, RefusedGuess, boards};
use crate::engine::{Engine, Error, PlayRefusal, PostKind};
use crate::game::{Attempt, Options, View};
use crate::ids::{GameId, RaceId};
use crate::render::say;
use crate::server::{BoardLines, BoardStyle};

/// An answer goes without its warnings about pings sooner than wait longer than this.
const TIME_TO_READ_ROLES: Duration = Duration::from_secs(2);

pub struct Context<'a> {
    pub engine: &'a Engine,
    pub rest: &'a Rest,
    pub boards: &'a LiveBoards,
    /// For a command that runs a job before it answers.
    pub jobs: Jobs<'a>,
    pub request: &'a Request,
    pub locales: Locales,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OneWord {
    word: String,
}

impl Context<'_> {
    /// The value of a command or form that takes a word and nothing else.
    pub fn word(&self) -> Result<String> {
        Ok(self.request.values::<OneWord>()?.word)
    }

    pub async fn start(&self, options: Options) -> Result {
        let view = self.engine.start(&self.request.caller, options).await?;
        Ok(self.show(view).await)
    }

    /// Plays a move in the channel's game. A button or form sets `only`, so that its move cannot go to a later game.
    pub async fn play(&self, only: Option<GameId>, attempt: Attempt<'_>) -> Result {
        self.play_from(self.request.tapped, only, attempt).await
    }

    /// With no `tapped` message, the move is shown in a new one.
    pub async fn play_from(&self, tapped: Option<Tapped>, only: Option<GameId>, attempt: Attempt<'_>) -> Result {
        let view = match (self.engine.play(&self.request.caller, only, attempt).await, attempt.typed()) {
            (Err(Error::Refused(PlayRefusal::NoGame)), _) => return self.refuse_for_no_game().await,
            (Err(Error::Refused(refusal)), Some(typed)) => Err(RefusedGuess::new(refusal, typed, CustomId::Retry))?,
            (played, _) => played?,
        };
        let (channel, style) = (self.request.caller.channel, self.board_style().await);
        Ok(Reply::Board(Box::new(self.boards.after_move(channel, tapped, view, style, self.locales).await)))
    }

    /// Points to the channel's race, if it has one.
    pub async fn refuse_for_no_game(&self) -> Result {
        match self.engine.open_race(self.request.caller.channel).await? {
            Some(race) => Err(OnlyRaceIsOpen(race).into()),
            None => Err(PlayRefusal::NoGame.into()),
        }
    }

    /// Records the tapped scoreboard, in case the bot stopped just after posting it or has been unable to edit it.
    pub async fn note_scoreboard(&self, race: RaceId) -> Result<()> {
        if let Some(Tapped::Public { message, .. }) = self.request.tapped {
            self.engine.record_scoreboard(race, message).await?;
        }
        Ok(())
    }

    /// Posts the board anew, with its title and rules.
    pub async fn show(&self, view: View) -> Reply {
        let (style, locale) = (self.board_style().await, self.locales.public);
        let message = boards::with_rules(&view, style, locale);
        let board = Board { view, lines: BoardLines::default(), style, locale };
        Reply::Board(Box::new(BoardReply::posted_anew(message, board)))
    }

    /// Posts `message`, or shows it to the member alone if the cooldown holds it.
    pub async fn post(&self, kind: PostKind, message: Message) -> Result {
        Ok(match self.cooldown_notice(kind).await? {
            Some(notice) => Reply::Private(message.with_first_line(&notice)),
            None => Reply::Public(message),
        })
    }

    /// Counts a public post, or else returns the line that says why it is private.
    pub async fn cooldown_notice(&self, kind: PostKind) -> Result<Option<String>> {
        let cooldown = self.engine.count_post(&self.request.caller, kind).await?;
        Ok(cooldown
            .map(|cooldown| say!(self.locales.member, "answer-kept-private", until = cooldown.until.to_string())))
    }

    /// Asks Discord for the server's roles only if `are_any` is true.
    pub async fn pings(&self, are_any: bool) -> Pings {
        let read = async { self.rest.connection().await.server_roles(self.request.caller.scope.server()?).await.ok() };
        let roles = if are_any { timeout(TIME_TO_READ_ROLES, read).await.ok().flatten() } else { None };
        Pings { roles, bot_permissions: self.request.bot_permissions }
    }

    /// Falls back to text if the settings cannot be read, because a move that is already committed has to be shown.
    pub async fn board_style(&self) -> BoardStyle {
        self.engine.settings(self.request.caller.scope).await.map_or(BoardStyle::Text, |settings| settings.board)
    }
}
