//! A server's roles and permissions: reading them, Discord's rules on who may give or ping a role, and creating
//! and giving one.

use std::cmp::Reverse;

use num_bigint::BigUint;
use reqwest::Method;
use reqwest::header::CONTENT_LENGTH;
use serde::{Deserialize, Deserializer, de};
use serde_json::json;
use serenity::all::Permissions;

use super::client::read_json;
use super::{Answered, Connection, MISSING_PERMISSIONS, Payload, RestError, RestResult, RetryPolicy, UNKNOWN_MEMBER};
use crate::engine::{self, Refused};
use crate::ids::{PlayerId, RoleId, ServerId};
use crate::server::{PingProblem, RoleProblem};

/// Discord sends a number of any length, in a string.
/// serenity's `Permissions` fails on a number over 64 bits, and drops the bits that it has no name for.
#[derive(Default)]
pub struct PermissionBits(BigUint);

impl PermissionBits {
    /// The first 64, which hold every permission that the bot asks about.
    pub fn known(&self) -> Permissions {
        Permissions::from_bits_retain(self.0.iter_u64_digits().next().unwrap_or(0))
    }

    /// An administrator has them all.
    pub fn in_effect(&self) -> Permissions {
        if self.known().administrator() { Permissions::all() } else { self.known() }
    }

    pub fn contains(&self, other: &Self) -> bool {
        &self.0 & &other.0 == other.0
    }
}

impl<'de> Deserialize<'de> for PermissionBits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(de::Error::custom)
    }
}

/// Seconds of retries for creating, giving or taking a role.
const TIME_TO_CHANGE: u64 = 5;

/// What a channel must not allow the role. Seeing a channel and writing in it make a fair prize.
const CHANNEL_POWERS: Permissions = Permissions::MANAGE_CHANNELS
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(PIN_MESSAGES);
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);

#[derive(Deserialize)]
pub struct ServerRoles {
    id: ServerId,
    owner_id: PlayerId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    name: String,
    position: i64,
    permissions: PermissionBits,
    managed: bool,
    mentionable: bool,
}

impl ServerRoles {
    /// Whether `role` is harmless, and a member who holds the roles `held` may give it.
    pub fn check_giving(&self, role: RoleId, held: &[RoleId]) -> Result<(), RoleProblem> {
        let role = self.find(role).ok_or(RoleProblem::Gone)?;
        if role.managed || self.is_everyone(role) {
            Err(RoleProblem::Automatic)
        } else if !self.roles.iter().any(|own| self.is_everyone(own) && own.permissions.contains(&role.permissions)) {
            Err(RoleProblem::HasPowers)
        } else if !self.may_manage_roles(held) {
            Err(RoleProblem::NoPermission)
        } else if !self.roles_held(held).any(|own| !self.is_everyone(own) && own.rank() > role.rank()) {
            Err(RoleProblem::TooHigh)
        } else {
            Ok(())
        }
    }

    pub fn may_manage_roles(&self, held: &[RoleId]) -> bool {
        self.roles_held(held).any(|role| role.permissions.in_effect().manage_roles())
    }

    /// An ordinary role of this name that has no permissions at all.
    pub fn powerless_named(&self, name: &str) -> Option<RoleId> {
        let is_powerless = |role: &Role| !role.managed && PermissionBits::default().contains(&role.permissions);
        self.roles.iter().find(|role| role.name == name && is_powerless(role)).map(|role| role.id)
    }

    pub fn is_owner(&self, player: PlayerId) -> bool {
        self.owner_id == player
    }

    /// What stops a member who has `permissions` from notifying `role`.
    pub fn ping_problem(&self, role: RoleId, permissions: Permissions) -> Option<PingProblem> {
        let Some(role) = self.find(role) else { return Some(PingProblem::Gone) };
        (!role.mentionable && !permissions.mention_everyone()).then_some(PingProblem::NotMentionable)
    }

    /// The roles of a member who has `held`, with @everyone.
    fn roles_held(&self, held: &[RoleId]) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(move |role| self.is_everyone(role) || held.contains(&role.id))
    }

    fn find(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    fn is_everyone(&self, role: &Role) -> bool {
        role.id.0 == self.id.0
    }
}

impl Role {
    /// Of two roles at one position, the older is the higher.
    fn rank(&self) -> (i64, Reverse<RoleId>) {
        (self.position, Reverse(self.id))
    }
}

impl Connection<'_> {
    pub async fn server_roles(&self, server: ServerId) -> RestResult<ServerRoles> {
        self.get(&format!("/guilds/{}", server.0)).await
    }

    /// The server's roles, if the bot may give `role` and can find no harm in it.
    pub async fn check_role(&self, server: ServerId, role: RoleId) -> Result<ServerRoles, engine::Error<RoleProblem>> {
        let roles = self.server_roles(server).await.map_err(RestError::about_role)?;
        roles.check_giving(role, &self.own_roles(server).await.map_err(RestError::about_role)?).map_err(Refused)?;
        let has_powers = self.has_channel_powers(server, role).await.map_err(RestError::about_role)?;
        if has_powers { Err(Refused(RoleProblem::HasChannelPowers)) } else { Ok(roles) }
    }

    /// Discord lists only the channels that the bot can view, so false says nothing of the others.
    async fn has_channel_powers(&self, server: ServerId, role: RoleId) -> RestResult<bool> {
        #[derive(Deserialize)]
        struct Channel {
            permission_overwrites: Option<Vec<Overwrite>>,
        }
        #[derive(Deserialize)]
        struct Overwrite {
            id: RoleId,
            allow: PermissionBits,
        }
        let channels: Vec<Channel> = self.get(&format!("/guilds/{}/channels", server.0)).await?;
        let mut overwrites = channels.iter().flat_map(|channel| channel.permission_overwrites.iter().flatten());
        Ok(overwrites.any(|overwrite| overwrite.id == role && overwrite.allow.known().intersects(CHANNEL_POWERS)))
    }

    /// `None` if the member has left the server.
    pub async fn roles_of(&self, server: ServerId, player: PlayerId) -> RestResult<Option<Vec<RoleId>>> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<RoleId>,
        }
        match self.get::<Member>(&format!("/guilds/{}/members/{}", server.0, player.0)).await {
            Err(error) if error.code() == Some(UNKNOWN_MEMBER) => Ok(None),
            member => Ok(Some(member?.roles)),
        }
    }

    async fn own_roles(&self, server: ServerId) -> RestResult<Vec<RoleId>> {
        #[derive(Deserialize)]
        struct User {
            id: PlayerId,
        }
        // An old application's bot user has a different id from the application.
        let bot = self.rest.own_user.get_or_try_init(|| async { self.get::<User>("/users/@me").await.map(|it| it.id) });
        Ok(self.roles_of(server, *bot.await?).await?.unwrap_or_default())
    }

    /// Discord puts the role below all others, so the bot can give it.
    pub async fn create_role(
        &self,
        server: ServerId,
        name: &str,
        is_mentionable: bool,
    ) -> Result<RoleId, engine::Error<RoleProblem>> {
        // With no `permissions`, Discord would copy those of @everyone.
        let role = Payload::new(&json!({ "name": name, "permissions": "0", "mentionable": is_mentionable }));
        let (path, policy) = (format!("/guilds/{}/roles", server.0), RetryPolicy::unrepeatable_for(TIME_TO_CHANGE));
        match self.send(Method::POST, &path, policy, &role).await {
            Ok(role) => Ok(read_json::<Role>(&role).map_err(RestError::about_role)?.id),
            Err(error) if error.code() == Some(MISSING_PERMISSIONS) => Err(Refused(RoleProblem::NoPermission)),
            Err(error) => Err(error.about_role()),
        }
    }

    pub async fn set_role(&self, server: ServerId, player: PlayerId, role: RoleId, held: bool) -> Answered {
        let path = format!("/guilds/{}/members/{}/roles/{}", server.0, player.0, role.0);
        let method = if held { Method::PUT } else { Method::DELETE };
        let policy = RetryPolicy::repeatable_for(TIME_TO_CHANGE);
        // Discord's proxy refuses a PUT that states no length.
        self.call(method, &path, policy, |request| request.header(CONTENT_LENGTH, 0)).await
    }
}
