//! Fetches a file that a member attached to a command.

use std::time::Duration;

use reqwest::Url;
use serde::Deserialize;
use tracing::warn;

use super::{Rest, RestError};

const FILE_HOSTS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Clone, Deserialize)]
pub struct Attachment {
    url: String,
    /// In bytes.
    pub size: usize,
}

impl Attachment {
    /// Sends no token and follows no redirect. It stops reading as soon as it has more than `most_bytes`.
    pub async fn fetch(&self, rest: &Rest, most_bytes: usize) -> Option<Vec<u8>> {
        let url = trusted(&self.url, &rest.origin)?;
        let log = |error: reqwest::Error| warn!("cannot fetch an upload: {}", RestError::from(error));
        let response = rest.clients.for_url(url.as_str()).get(url).timeout(TIMEOUT).send().await.map_err(log).ok();
        let mut response = response.filter(|response| response.status().is_success())?;
        let mut bytes = Vec::with_capacity(self.size.min(most_bytes));
        while bytes.len() <= most_bytes
            && let Some(chunk) = response.chunk().await.map_err(log).ok()?
        {
            bytes.extend(chunk);
        }
        Some(bytes)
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
