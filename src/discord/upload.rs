//! Fetches a file that a member attached to a command.

use std::time::Duration;

use reqwest::Url;
use serde::Deserialize;
use tracing::warn;

use super::failure::Failure;
use super::rest::Rest;
use crate::game::Refusal;
use crate::words::{MOST_BYTES, Unreadable};

const FILE_HOSTS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct Attachment {
    url: String,
    size: usize,
}

impl Attachment {
    pub fn check_size(&self) -> Result<(), Refusal> {
        if self.size > MOST_BYTES { Err(Unreadable::TooLarge.into()) } else { Ok(()) }
    }

    /// Without the token, and without following a redirect.
    pub async fn fetch(&self, rest: &Rest) -> Result<Vec<u8>, Refusal> {
        let url = trusted(&self.url, &rest.origin).ok_or(Refusal::Download)?;
        let failed = |error: reqwest::Error| {
            warn!("cannot fetch an upload: {}", Failure::from(error));
            Refusal::Download
        };
        let mut response = rest.client.get(url).timeout(TIMEOUT).send().await.map_err(failed)?;
        if !response.status().is_success() {
            return Err(Refusal::Download);
        }
        let mut bytes = Vec::with_capacity(self.size.min(MOST_BYTES));
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            bytes.extend(chunk);
            if bytes.len() > MOST_BYTES {
                return Err(Unreadable::TooLarge.into());
            }
        }
        Ok(bytes)
    }
}

fn trusted(url: &str, api: &str) -> Option<Url> {
    let mut origins = FILE_HOSTS.into_iter().chain([api]).filter_map(|origin| Url::parse(origin).ok());
    Url::parse(url).ok().filter(|url| origins.any(|allowed| allowed.origin() == url.origin()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_file_hosts_and_the_api_are_trusted() {
        let is_trusted = |url| trusted(url, "http://127.0.0.1:8000/proxy").is_some();
        assert!(
            ["https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1", "http://127.0.0.1:8000/a.txt"]
                .into_iter()
                .all(is_trusted)
        );
        let others = [
            "http://cdn.discordapp.com/a.txt",
            "https://cdn.discordapp.com.example.test/a.txt",
            "https://cdn.discordapp.com@example.test/a.txt",
            "http://127.0.0.1:8001/a.txt",
            "file:///a.txt",
        ];
        assert!(!others.into_iter().any(is_trusted));
    }
}
