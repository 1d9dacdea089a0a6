//! How far a server's recaps, reminders and weeks have got, who won each week, and who has the champion's role.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::ids::{ChannelId, Day, PlayerId, RoleId, Scope};
use crate::server::{Podium, PostProblem, RoleProblem, Titles};
use crate::store::{JobKind, Result, Store, from_columns, mark_in_use, sql, wake_job};

pub struct RecapPlan {
    pub channel: ChannelId,
    /// The last day whose recap has been posted or skipped.
    pub done_until: Day,
    /// The last day that needs no reminder, or has had one.
    pub reminded: Day,
    /// The last day whose evening pings are done.
    pub nudged: Day,
    /// Why posting has stopped, if it has.
    pub problem: Option<PostProblem>,
}

from_columns!(RecapPlan { channel, done_until, reminded, nudged, problem });

/// Kept small, so that a guess in the same commit is hardly delayed however many tie.
const TITLES_IN_A_COMMIT: usize = 50;

/// Whom a week's titles are for.
#[derive(Clone, Copy)]
pub enum Holders {
    Winners,
    /// The best who are left in the server. They get the champion's role, and have not won the week.
    Heirs,
}

pub type GivenRole = (PlayerId, RoleId);

from_columns!(Titles { count, latest });

/// The titles of the last decided week in the server `$1`, less those of members who are blocked or have left.
macro_rules! reigning {
    () => {
        "titles WHERE server = $1 AND week_end = (SELECT weeks_until FROM servers WHERE id = $1)
         AND has_left = 0 AND player NOT IN (SELECT player FROM blocks WHERE server = $1)"
    };
}

impl Store {
    pub async fn recap_plan(&self, scope: Scope) -> Result<Option<RecapPlan>> {
        self.row("SELECT channel, day, reminded, nudged, problem FROM recaps WHERE server = $1", (scope,)).await
    }

    /// The plan, unless posting has stopped or the server has removed the bot.
    pub async fn working_recap_plan(&self, scope: Scope) -> Result<Option<RecapPlan>> {
        let query = "SELECT channel, day, reminded, nudged, problem FROM recaps JOIN servers ON id = server
            WHERE server = $1 AND problem IS NULL AND removed IS NULL";
        self.row(query, (scope,)).await
    }

    /// Sets the channel, or turns recaps off with `None`. New or resumed recaps start with the word of `today`.
    pub async fn plan_recaps(&self, scope: Scope, channel: Option<ChannelId>, today: Day) -> Result<()> {
        let Some(channel) = channel else {
            let stop = sql("DELETE FROM recaps WHERE server = $1", (scope,));
            return self.write([stop].into_iter().chain(scope.server().map(|_| wake_job(JobKind::Card, scope)))).await;
        };
        let plan = "INSERT INTO recaps (server, channel, day, reminded) VALUES ($1, $2, $3, $4)
            ON CONFLICT (server) DO UPDATE
            SET channel = $2, problem = NULL, day = CASE WHEN recaps.problem IS NULL THEN recaps.day ELSE $3 END,
                reminded = CASE WHEN recaps.problem IS NULL THEN recaps.reminded ELSE $4 END";
        let plan = sql(plan, (scope, channel, today.before(), today));
        self.write([mark_in_use(scope), plan, wake_job(JobKind::Recap, scope), wake_job(JobKind::Card, scope)]).await
    }

    pub async fn advance_recaps(&self, scope: Scope, done_until: Day) -> Result<()> {
        self.write_one("UPDATE recaps SET day = $2 WHERE server = $1 AND day < $2", (scope, done_until)).await
    }

    pub async fn set_reminded(&self, scope: Scope, day: Day) -> Result<()> {
        self.write_one("UPDATE recaps SET reminded = $2 WHERE server = $1", (scope, day)).await
    }

    pub async fn stop_recaps(&self, scope: Scope, channel: ChannelId, problem: PostProblem) -> Result<()> {
        let stop = "UPDATE recaps SET problem = $3 WHERE server = $1 AND channel = $2";
        self.write_one(stop, (scope, channel, problem)).await
    }

    /// The end of the last decided week. `None` for a server that has no data, or has not been seen since an upgrade.
    pub async fn weeks_until(&self, scope: Scope) -> Result<Option<Timestamp>> {
        let query = "SELECT weeks_until FROM servers WHERE id = $1 AND weeks_until IS NOT NULL";
        self.row(query, (scope,)).await
    }

    /// Gives a server that is new to weeks its starting point. Returns false if the server has no data.
    pub async fn start_weeks(&self, scope: Scope, from: Timestamp) -> Result<bool> {
        self.write_if_any_row("UPDATE servers SET weeks_until = $2 WHERE id = $1", (scope, from)).await
    }

    /// Records that the weeks before `until` have been decided.
    pub async fn advance_weeks(&self, scope: Scope, until: Timestamp) -> Result<()> {
        let advance = sql("UPDATE servers SET weeks_until = $2 WHERE id = $1 AND weeks_until < $2", (scope, until));
        self.write([advance, wake_job(JobKind::Champion, scope)]).await
    }

    /// When the first ranked points at or after `since` were earned.
    pub async fn first_points(&self, scope: Scope, since: Timestamp) -> Result<Option<Timestamp>> {
        let query = "SELECT ended FROM results WHERE server = $1 AND ended >= $2 AND ranked = 1 ORDER BY ended LIMIT 1";
        self.row(query, (scope, since)).await
    }

    /// Leaves out anyone who has deleted their data since the podium was read.
    pub async fn add_titles(&self, scope: Scope, podium: &Podium, holders: Holders) -> Result<()> {
        let are_heirs = matches!(holders, Holders::Heirs);
        let insert = "INSERT INTO titles (server, week_end, player, monday, is_heir) SELECT $1, $2, $3, $4, $5
            WHERE EXISTS (SELECT 1 FROM results WHERE server = $1 AND player = $3) ON CONFLICT DO NOTHING";
        let add = |&player: &PlayerId| sql(insert, (scope, podium.week_end, player, podium.monday, are_heirs));
        for winners in Vec::from_iter(podium.winners()).chunks(TITLES_IN_A_COMMIT) {
            self.write(winners.iter().map(add)).await?;
        }
        Ok(())
    }

    /// Records that a winner of the last week is no longer in the server.
    pub async fn set_winner_left(&self, scope: Scope, player: PlayerId) -> Result<()> {
        let set = "UPDATE titles SET has_left = 1
            WHERE server = $1 AND player = $2 AND week_end = (SELECT weeks_until FROM servers WHERE id = $1)";
        self.write_one(set, (scope, player)).await
    }

    /// The Monday and the end of the last decided week, if all its winners and heirs have left the server.
    pub async fn week_whose_winners_left(&self, scope: Scope) -> Result<Option<(Date, Timestamp)>> {
        let query = "SELECT MIN(monday), week_end FROM titles
            WHERE server = $1 AND week_end = (SELECT weeks_until FROM servers WHERE id = $1)
            GROUP BY week_end HAVING MIN(has_left) = 1";
        self.row(query, (scope,)).await
    }

    pub async fn titles(&self, scope: Scope, player: PlayerId) -> Result<Option<Titles>> {
        let query = "SELECT COUNT(*), MAX(monday) FROM titles WHERE server = $1 AND player = $2 AND is_heir = 0
            GROUP BY player";
        self.row(query, (scope, player)).await
    }

    /// Up to `most` of the last week's winners who may still lack `role`.
    pub async fn roles_to_give(&self, scope: Scope, role: RoleId, most: usize) -> Result<Vec<PlayerId>> {
        let text =
            concat!("SELECT player FROM ", reigning!(), " AND role IS DISTINCT FROM $2 ORDER BY player LIMIT $3");
        self.rows(text, (scope, role, most)).await
    }

    /// Up to `most` of the roles given that are not a winner's `current` one. Those of an earlier setting come last.
    pub async fn roles_to_take(&self, scope: Scope, current: Option<RoleId>, most: usize) -> Result<Vec<GivenRole>> {
        let text = concat!(
            "SELECT player, role FROM given_roles WHERE server = $1
             AND (role IS DISTINCT FROM $2 OR player NOT IN (SELECT player FROM ",
            reigning!(),
            ")) ORDER BY role IS DISTINCT FROM $2, player LIMIT $3"
        );
        self.rows(text, (scope, current, most)).await
    }

    pub async fn add_given_role(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        let insert = "INSERT INTO given_roles (server, player, role) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.write_one(insert, (scope, player, role)).await
    }

    /// If the member comes to deserve the role again, as after an unblock, it is given again.
    pub async fn remove_given_role(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        let changes = [
            "DELETE FROM given_roles WHERE server = $1 AND player = $2 AND role = $3",
            "UPDATE titles SET role = NULL WHERE server = $1 AND player = $2 AND role = $3",
        ];
        self.write(changes.map(|change| sql(change, (scope, player, role)))).await
    }

    /// Records that there is no more need to give `role` for the member's titles so far.
    pub async fn settle_role(&self, scope: Scope, player: PlayerId, role: RoleId) -> Result<()> {
        self.write_one("UPDATE titles SET role = $3 WHERE server = $1 AND player = $2", (scope, player, role)).await
    }

    pub async fn champion_problem(&self, scope: Scope) -> Result<Option<RoleProblem>> {
        let query = "SELECT champion_problem FROM servers WHERE id = $1 AND champion_problem IS NOT NULL";
        self.row(query, (scope,)).await
    }

    pub async fn set_champion_problem(&self, scope: Scope, problem: Option<RoleProblem>) -> Result<()> {
        let set = "UPDATE servers SET champion_problem = $2 WHERE id = $1 AND champion_problem IS DISTINCT FROM $2";
        self.write_one(set, (scope, problem)).await
    }
}
