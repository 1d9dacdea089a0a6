//! A shard's session, which outlives its connections, and the request that begins or resumes it.

use serde::{Deserialize, Serialize};
use twilight_model::gateway::payload::outgoing::identify::{IdentifyInfo, IdentifyProperties};
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::payload::outgoing::{Identify, Resume};
use twilight_model::gateway::presence::{Activity, ActivityType, MinimalActivity, Status};
use twilight_model::gateway::{Capabilities, Intents, ShardId};

/// A status cannot be translated, so it is only the command.
const STATUS: &str = "/help";

#[derive(Deserialize)]
pub struct Session {
    session_id: String,
    pub resume_gateway_url: String,
    /// The number of the last event, after which a resume goes on.
    #[serde(skip)]
    pub sequence: u64,
}

/// Not `Debug`: it holds the token.
pub struct Login<'a> {
    pub token: &'a str,
    pub shard: ShardId,
    pub session: Option<Session>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum LoginRequest {
    Identify(Box<Identify>),
    Resume(Resume),
}

impl Login<'_> {
    pub fn sequence(&self) -> Option<u64> {
        self.session.as_ref().map(|session| session.sequence)
    }

    pub fn request(&self) -> LoginRequest {
        if let Some(session) = &self.session {
            return LoginRequest::Resume(Resume::new(session.sequence, &session.session_id, self.token));
        }
        // Discord shows a custom status's `state`.
        let status = MinimalActivity { kind: ActivityType::Custom, name: STATUS.to_owned(), url: None };
        let activities = vec![Activity { state: Some(STATUS.to_owned()), ..status.into() }];
        LoginRequest::Identify(Box::new(Identify::new(IdentifyInfo {
            capabilities: Capabilities::empty(),
            compress: false,
            // `GUILDS` is not a privileged intent. It is needed only to learn that the bot joined or left a server.
            intents: Intents::GUILDS,
            large_threshold: 50,
            presence: Some(UpdatePresencePayload { activities, afk: false, since: None, status: Status::Online }),
            properties: IdentifyProperties::new("hiddenword", "hiddenword", std::env::consts::OS),
            shard: Some(self.shard),
            token: self.token.to_owned(),
        })))
    }
}
