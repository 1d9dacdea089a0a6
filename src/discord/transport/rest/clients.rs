//! The HTTP clients that open every connection to Discord, and which of them goes through the host's proxy.
//!
//! HTTP/2 is off, because hyper would put every request on one connection and queue those past the server's stream limit
//! out of sight, so a move could be committed behind a connection that has died. That is reasoned, and not measured.

use std::time::Duration;

use reqwest::{Client, ClientBuilder, Proxy, Url, redirect};

/// The timeout is long because a request that times out may still take effect.
const TIMEOUT: Duration = Duration::from_secs(15);
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);

/// How to reach Discord. Not `Debug`: it holds the token.
#[derive(Clone)]
pub struct Access {
    pub token: String,
    /// Replaces `https://discord.com`. Its host is the host's own, and so is reached without a proxy.
    pub api_url: Option<Url>,
    pub proxy: Option<Proxy>,
}

pub struct Clients {
    pub api: Client,
    elsewhere: Client,
    api_url: Option<Url>,
}

impl Clients {
    pub fn new(access: &Access) -> reqwest::Result<Self> {
        let builder = || {
            let builder = Client::builder().user_agent(serenity::constants::USER_AGENT);
            builder.redirect(redirect::Policy::none()).timeout(TIMEOUT).connect_timeout(TIME_TO_CONNECT)
        };
        let elsewhere = access.proxy.iter().cloned().fold(builder(), ClientBuilder::proxy).build()?;
        let api = if access.api_url.is_some() { builder().no_proxy().build()? } else { elsewhere.clone() };
        Ok(Self { api, elsewhere, api_url: access.api_url.clone() })
    }

    /// For an address that Discord gave, such as the gateway's or a file's.
    pub fn for_url(&self, url: &str) -> &Client {
        match (&self.api_url, Url::parse(url)) {
            (Some(api), Ok(url)) if api.host() == url.host() => &self.api,
            _ => &self.elsewhere,
        }
    }
}
