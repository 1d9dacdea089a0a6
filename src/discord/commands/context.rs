//! What a handler works with, and the steps that several commands share.

use std::time::Duration;

use tokio::time::timeout;

use crate::discord::answer::{Reply, Request, Result};
use crate::discord::bot::Bot;
use crate::discord::live::{Board, BoardReply, Placement, Tapped};
use crate::discord::ui::{Message, Pings, boards};
use crate::engine::{Activity, Caller, Engine};
use crate::game::View;
use crate::ids::{Names, PlayerId};
use crate::render::{Locale, say};
use crate::server::{BoardLines, BoardStyle};

/// An answer goes without its warnings about pings sooner than wait longer than this.
const TIME_TO_READ_ROLES: Duration = Duration::from_secs(2);

pub struct Context<'a> {
    pub bot: &'a Bot,
    pub engine: &'a Engine,
    pub request: &'a Request,
    pub caller: Caller,
    /// For what only the member who asked sees.
    pub locale: Locale,
}

impl Context<'_> {
    /// For what the whole channel sees.
    pub fn public_locale(&self) -> Locale {
        self.caller.settings.locale()
    }

    pub fn board_style(&self) -> BoardStyle {
        self.caller.settings.board
    }

    /// Posts the board anew, with its title and rules.
    pub fn show(&self, view: View) -> Reply {
        let Caller { scope, channel, ref settings, .. } = self.caller;
        let message = boards::with_rules(&view, settings.board, settings.locale());
        let board = Board::new(scope, channel, view, BoardLines::default(), settings);
        Reply::Board(Box::new(BoardReply { board, message, placement: Placement::NewMessage }))
    }

    /// Shows a page in place of the private one that was tapped, or else as a new private message.
    pub fn turn_page(&self, page: Message) -> Reply {
        match self.request.tapped {
            Some(Tapped::Private) => Reply::Replace(page),
            _ => Reply::Private(page),
        }
    }

    /// Posts `message`, or shows it to the member alone if the cooldown holds it. For every public reply.
    pub async fn post(&self, activity: Activity, message: Message) -> Result {
        Ok(match self.cooldown_notice(activity).await {
            Some(notice) => Reply::Private(message.with_first_line(&notice)),
            None => Reply::Public(message),
        })
    }

    /// Counts a public post that is ready to be sent, or else returns the line that says why it is private.
    pub async fn cooldown_notice(&self, activity: Activity) -> Option<String> {
        let lock = self.engine.cooldowns.lock(&self.caller, activity).await;
        let Some(cooldown) = lock.cooldown else {
            lock.record();
            return None;
        };
        Some(say!(self.locale, "answer-kept-private", until = cooldown.until.to_string()))
    }

    /// Asks Discord for the server's roles only if `are_any` is true.
    pub async fn pings(&self, are_any: bool) -> Pings {
        let read = async { self.bot.rest.connection().await.server_roles(self.caller.scope.server()?).await.ok() };
        let roles = if are_any { timeout(TIME_TO_READ_ROLES, read).await.ok().flatten() } else { None };
        Pings { roles, bot_permissions: self.request.bot_permissions }
    }

    /// Leaves out any name that is not known or cannot be read.
    pub async fn names_of(&self, players: Vec<PlayerId>) -> Names {
        self.engine.store.names(self.caller.scope, players).await.unwrap_or_default()
    }
}
