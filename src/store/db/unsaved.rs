//! Names and live boards, which no guess waits for. They are gathered for a moment and saved in one commit.
//!
//! A crash can lose those of its last moment. The name is then saved when its member next plays, and the board is
//! left unshrunk.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use tracing::warn;

use super::sql::{Statement, sql};
use crate::ids::{ChannelId, PlayerId, Scope};
use crate::server::PostedBoard;
use crate::store::Store;

const GATHER_FOR: Duration = Duration::from_millis(250);

/// An entry stays until it is committed. So a read that looks here first, and then in the database, cannot miss it.
#[derive(Clone, Default)]
pub struct Unsaved {
    pub names: BTreeMap<(Scope, PlayerId), String>,
    pub boards: BTreeMap<ChannelId, (Scope, PostedBoard)>,
    is_save_planned: bool,
}

impl Store {
    pub fn save_soon(&self, change: impl FnOnce(&mut Unsaved)) {
        let mut unsaved = self.unsaved.lock();
        change(&mut unsaved);
        if !std::mem::replace(&mut unsaved.is_save_planned, true) {
            let store = self.clone();
            tokio::spawn(async move {
                tokio::time::sleep(GATHER_FOR).await;
                store.save_gathered().await;
            });
        }
    }

    /// In a task of its own, so that a caller who is cancelled does not let a second save overlap this one.
    pub async fn save_unsaved(&self) {
        let store = self.clone();
        tokio::spawn(async move { store.save_gathered().await }).await.ok();
    }

    /// What cannot be saved is dropped, so that memory does not grow while the database is down.
    async fn save_gathered(&self) {
        // One save at a time, because PostgreSQL refuses a statement that has the same row twice.
        let _turn = self.saving.lock().await;
        let saved = {
            let mut unsaved = self.unsaved.lock();
            unsaved.is_save_planned = false;
            unsaved.clone()
        };
        let statements = saved.statements();
        if !statements.is_empty()
            && let Err(error) = self.write(statements).await
        {
            warn!("cannot record members' names and live boards: {error}");
        }
        let mut unsaved = self.unsaved.lock();
        unsaved.names.retain(|member, name| saved.names.get(member) != Some(name));
        unsaved.boards.retain(|channel, board| saved.boards.get(channel) != Some(board));
    }
}

impl Unsaved {
    fn statements(&self) -> Vec<Statement> {
        // Only a server that has a row is ever erased. Not `mark_in_use`, which would undo a removal made meanwhile.
        let servers = BTreeSet::from_iter(self.names.keys().map(|&(scope, _)| scope));
        let servers = servers
            .into_iter()
            .map(|scope| sql("INSERT INTO servers (id) VALUES $ROWS ON CONFLICT DO NOTHING", (scope,)));
        let names = self.names.iter().map(|(&(scope, player), name)| {
            sql(
                "INSERT INTO names (server, player, name) VALUES $ROWS
                 ON CONFLICT (server, player) DO UPDATE SET name = excluded.name",
                (scope, player, name.as_str()),
            )
        });
        let boards = self.boards.iter().map(|(&channel, &(scope, PostedBoard { progress, message, lines }))| {
            sql(
                "INSERT INTO boards (channel, server, message, game, has_ended, guesses, first_guess, later_guess)
                 VALUES $ROWS ON CONFLICT (channel) DO UPDATE
                 SET message = excluded.message, game = excluded.game, has_ended = excluded.has_ended,
                     guesses = excluded.guesses, first_guess = excluded.first_guess, later_guess = excluded.later_guess
                 WHERE (boards.game, boards.has_ended, boards.guesses, boards.message)
                    <= (excluded.game, excluded.has_ended, excluded.guesses, excluded.message)",
                (
                    channel,
                    scope,
                    message,
                    progress.game,
                    progress.has_ended,
                    progress.guesses,
                    lines.first_guess,
                    lines.later_guess,
                ),
            )
        });
        servers.chain(names).chain(boards).collect()
    }
}
