//! Gives the champion's role to the last week's best who are still in the server, and takes it back from the others
//! who had it from the bot.

use jiff::SignedDuration;

use crate::discord::bot::Bot;
use crate::discord::transport::{Connection, RestError, UNKNOWN_MEMBER, UNKNOWN_ROLE};
use crate::engine::{Error, NextRun, Result};
use crate::ids::{PlayerId, RoleId, Scope, ServerId};
use crate::server::{RoleProblem, Settings, offset_by};
use crate::store::GivenRole;

/// Discord does not say when a manager has mended a problem.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_hours(6);
/// Few enough to fit in one run of a job. Any number of members can tie for a week.
const CHANGES_IN_A_RUN: usize = 4;

type Moved = Result<(), Error<RoleProblem>>;

impl Bot {
    pub async fn move_champion_role(&self, scope: Scope) -> Result<NextRun> {
        let Scope::Server(server) = scope else { return Ok(None) };
        let (store, discord) = (&self.engine.store, &self.rest.paced_connection(&self.pace).await);
        let Settings { champion: role, calendar, .. } = store.settings(scope).await?;
        // A role that cannot be given does not stop another from being taken, nor the other way round.
        let mut outcomes = Vec::new();
        if let Some(role) = role
            && let winners = store.roles_to_give(scope, role, CHANGES_IN_A_RUN).await?
            && !winners.is_empty()
        {
            outcomes.push(self.give(discord, server, role, winners).await);
        }
        // Before any role is taken, so that last week's champion keeps it if they are next in line.
        let has_heirs = role.is_some() && self.engine.name_heirs(scope, &calendar).await?;
        let take = store.roles_to_take(scope, role, CHANGES_IN_A_RUN).await?;
        if !take.is_empty() {
            outcomes.push(self.take(discord, server, take).await);
        }
        let (mut problem, mut may_have_more) = (None, has_heirs);
        for outcome in outcomes {
            match outcome {
                Ok(()) => may_have_more = true,
                Err(Error::Refused(refusal)) => problem = problem.or(Some(refusal)),
                Err(Error::Failed(failure)) => return Err(failure),
            }
        }
        store.set_champion_problem(scope, problem).await?;
        let now = self.engine.now();
        Ok(if may_have_more { Some(now) } else { problem.map(|_| offset_by(now, TRY_AGAIN_AFTER)) })
    }

    async fn give(&self, discord: &Connection<'_>, server: ServerId, role: RoleId, winners: Vec<PlayerId>) -> Moved {
        // The role may have gained powers since it was chosen.
        discord.check_role(server, role).await?;
        for player in winners {
            let Some(held) = discord.roles_of(server, player).await.map_err(RestError::about_role)? else {
                self.engine.store.set_winner_left(Scope::Server(server), player).await?;
                continue;
            };
            // A winner who has the role from someone else is not recorded, so the bot never takes it from them.
            if !held.contains(&role) {
                // Recorded first, so that it is taken back even if the bot dies in between.
                self.engine.store.add_given_role(Scope::Server(server), player, role).await?;
                if let Err(error) = discord.set_role(server, player, role, true).await {
                    if !error.is_temporary() {
                        self.engine.store.remove_given_role(Scope::Server(server), player, role).await?;
                    }
                    return Err(error.about_role());
                }
            }
            self.engine.store.settle_role(Scope::Server(server), player, role).await?;
        }
        Ok(())
    }

    async fn take(&self, discord: &Connection<'_>, server: ServerId, given: Vec<GivenRole>) -> Moved {
        for (player, role) in given {
            match discord.set_role(server, player, role, false).await {
                Err(error) if !matches!(error.code(), Some(UNKNOWN_MEMBER | UNKNOWN_ROLE)) => {
                    return Err(error.about_role());
                }
                _ => self.engine.store.remove_given_role(Scope::Server(server), player, role).await?,
            }
        }
        Ok(())
    }
}
