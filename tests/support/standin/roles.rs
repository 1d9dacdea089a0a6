//! Roles, who holds them, and Discord's rules on which of them the bot may give. Every server has the same ones.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::rest::{Call, Refusal};
use super::{Discord, State};

/// Not the application's id, as for an old application.
pub const BOT_USER: u64 = 100_000_000_000_000_002;
/// The role that Discord made for the bot when it was invited.
pub const BOTS_ROLE: u64 = 600_000_000_000_000_000;
pub const MANAGE_ROLES: u128 = 1 << 28;
/// View Channel and Send Messages.
pub const EVERYONES_PERMISSIONS: u128 = 3072;
pub const ADMINISTRATOR: u128 = 1 << 3;

#[derive(Clone, Copy, Default)]
pub struct Role {
    pub position: u64,
    pub permissions: u128,
    pub managed: bool,
    pub mentionable: bool,
    /// What one channel allows the role.
    pub allowed_in_channel: u128,
    /// The same in a channel that is hidden from the bot.
    pub allowed_in_hidden_channel: u128,
}

pub struct Roles {
    pub by_id: BTreeMap<u64, Role>,
    /// Pairs of a member and a role.
    pub held: BTreeSet<(u64, u64)>,
    /// Of those that the bot created.
    pub names: BTreeMap<u64, String>,
    pub owner: u64,
    pub departed: Vec<u64>,
    pub(super) chosen_to_ping: Vec<u64>,
}

impl Default for Roles {
    fn default() -> Self {
        let bots = Role { position: 10, permissions: 52224 | MANAGE_ROLES | 1 << 70, managed: true, ..Role::default() };
        let (by_id, held) = ([(BOTS_ROLE, bots)].into(), [(BOT_USER, BOTS_ROLE)].into());
        Self { by_id, held, names: BTreeMap::new(), owner: 1, departed: Vec::new(), chosen_to_ping: Vec::new() }
    }
}

impl Discord {
    pub fn add_role(&self, role: Role) -> u64 {
        let mut state = self.state();
        let now = state.now();
        let id = state.new_id(now);
        state.roles.by_id.insert(id, role);
        id
    }

    pub fn change_role(&self, id: u64, change: impl FnOnce(&mut Role)) {
        change(self.state().roles.by_id.get_mut(&id).unwrap());
    }

    pub fn holders(&self, role: u64) -> Vec<u64> {
        self.state().roles.held.iter().filter(|(_, held)| *held == role).map(|(member, _)| *member).collect()
    }
}

impl Roles {
    /// The role whose id is the server's is @everyone.
    pub(super) fn to_json(&self, server: u64, id: u64) -> Value {
        let role =
            if id == server { Role { permissions: EVERYONES_PERMISSIONS, ..Role::default() } } else { self.by_id[&id] };
        json!({
            "id": id.to_string(), "name": self.names.get(&id).map_or("a role", String::as_str), "position": role.position, "managed": role.managed,
            "permissions": role.permissions.to_string(), "mentionable": role.mentionable, "hoist": false, "flags": 0,
            "color": 0, "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
        })
    }

    pub(super) fn held_by(&self, member: u64) -> Vec<String> {
        self.of(member).map(|(id, _)| id.to_string()).collect()
    }

    fn of(&self, member: u64) -> impl Iterator<Item = (u64, Role)> {
        let held = move |(id, _): &(u64, Role)| self.held.contains(&(member, *id));
        self.by_id.iter().map(|(id, role)| (*id, *role)).filter(held)
    }

    fn bots_permissions(&self) -> u128 {
        self.of(BOT_USER).fold(EVERYONES_PERMISSIONS, |all, (_, role)| all | role.permissions)
    }

    fn set_held(&mut self, member: u64, id: u64, is_held: bool) -> Result<Value, Refusal> {
        let role = *self.by_id.get(&id).ok_or(Refusal::Ordinary(404, 10011))?;
        let is_above = |(own_id, own): (u64, Role)| (own.position, id) > (role.position, own_id);
        if self.bots_permissions() & (MANAGE_ROLES | ADMINISTRATOR) == 0
            || role.managed
            || !self.of(BOT_USER).any(is_above)
        {
            return Err(Refusal::Ordinary(403, 50013));
        }
        self.held.retain(|pair| *pair != (member, id));
        self.held.extend(is_held.then_some((member, id)));
        Ok(Value::Null)
    }
}

/// A new role goes at the bottom, and has the permissions of @everyone unless it is given others.
fn create(state: &mut State, server: u64, asked: &Value) -> Result<Value, Refusal> {
    let name = asked["name"].as_str().filter(|name| (1..=100).contains(&name.chars().count()));
    let name = name.ok_or("a role's name has 1 to 100 characters".to_owned())?;
    if state.roles.bots_permissions() & (MANAGE_ROLES | ADMINISTRATOR) == 0 {
        return Err(Refusal::Ordinary(403, 50013));
    } else if state.roles.by_id.len() >= 250 {
        return Err(Refusal::Ordinary(400, 30005));
    }
    let permissions = asked["permissions"].as_str().map_or(EVERYONES_PERMISSIONS, |bits| bits.parse().unwrap());
    let (id, roles) = (state.new_id(state.now()), &mut state.roles);
    let mentionable = asked["mentionable"] == true;
    roles.by_id.insert(id, Role { position: 1, permissions, mentionable, ..Role::default() });
    roles.names.insert(id, name.to_owned());
    roles.chosen_to_ping.extend(mentionable.then_some(id));
    Ok(roles.to_json(server, id))
}

pub fn route(state: &mut State, call: &Call, server: u64, path: &[&str]) -> Result<Value, Refusal> {
    let method = call.method.as_str();
    let (roles, id) = (&mut state.roles, |text: &str| text.parse::<u64>().unwrap());
    match (method, path) {
        _ if !state.servers.contains(&server) => Err(Refusal::Ordinary(404, 10004)),
        ("GET", []) => {
            let all = Vec::from_iter(roles.by_id.keys().chain([&server]).map(|&id| roles.to_json(server, id)));
            Ok(json!({"id": server.to_string(), "owner_id": roles.owner.to_string(), "roles": all}))
        }
        ("POST", ["roles"]) => create(state, server, &call.body),
        ("GET", ["channels"]) => {
            let channel = |channel: &str, allowed: fn(&Role) -> u128| {
                let overwrite = |(id, role): (&u64, &Role)| json!({"id": id.to_string(), "type": 0, "allow": allowed(role).to_string(), "deny": "0"});
                json!({"id": channel, "type": 0, "permission_overwrites": Vec::from_iter(roles.by_id.iter().map(overwrite))})
            };
            let mut listed = vec![json!({"id": "1", "type": 4}), channel("2", |role| role.allowed_in_channel)];
            if roles.bots_permissions() & ADMINISTRATOR != 0 {
                listed.push(channel("3", |role| role.allowed_in_hidden_channel));
            }
            Ok(listed.into())
        }
        (_, ["members", member, ..]) if roles.departed.contains(&id(member)) => Err(Refusal::Ordinary(404, 10007)),
        ("GET", ["members", member]) => Ok(json!({"user": {"id": member}, "roles": roles.held_by(id(member))})),
        ("PUT" | "DELETE", ["members", member, "roles", role]) => roles.set_held(id(member), id(role), method == "PUT"),
        _ => Err(Refusal::Violation("no such route".into())),
    }
}

/// 200 at a time, in order of id.
pub fn own_servers(state: &State, query: &str) -> Value {
    let after: u64 = query.strip_prefix("after=").map_or(0, |id| id.parse().unwrap());
    let permissions = state.roles.bots_permissions().to_string();
    let page = state.servers.iter().filter(|&&id| id > after).take(200);
    page.map(|id| json!({"id": id.to_string(), "name": "A server", "permissions": permissions})).collect()
}
