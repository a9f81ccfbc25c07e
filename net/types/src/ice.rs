//! STUN and TURN servers: how they are named.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

/// A STUN or TURN server, in the shape that browsers take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceServer {
    #[serde(deserialize_with = "one_or_many")]
    pub urls: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub username: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub credential: String,
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Urls {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Urls::deserialize(deserializer)? {
        Urls::One(url) => vec![url],
        Urls::Many(urls) => urls,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT, or a credentials URL")]
pub struct BadIceUrl;

impl FromStr for IceServer {
    type Err = BadIceUrl;

    fn from_str(url: &str) -> Result<Self, BadIceUrl> {
        let (scheme, rest) = url.split_once(':').ok_or(BadIceUrl)?;
        let rest = rest.trim_start_matches("//");
        let ((username, credential), host) = match scheme {
            "stun" | "stuns" => (("", ""), rest),
            "turn" | "turns" => {
                let (login, host) = rest.rsplit_once('@').ok_or(BadIceUrl)?;
                // A minted user name has a colon of its own, and its base64 password has none.
                (login.rsplit_once(':').ok_or(BadIceUrl)?, host)
            }
            _ => return Err(BadIceUrl),
        };
        Self {
            urls: vec![format!("{scheme}:{host}")],
            username: username.into(),
            credential: credential.into(),
        }
        .well_formed()
        .ok_or(BadIceUrl)
    }
}

impl IceServer {
    pub fn is_relay(&self) -> bool {
        self.urls.iter().any(|url| url.starts_with("turn"))
    }

    /// Without the URLs that a browser would throw on, which would cost it every link.
    pub fn well_formed(mut self) -> Option<Self> {
        let has_login = !self.username.is_empty() && !self.credential.is_empty();
        self.urls.retain(|url| {
            let (scheme, rest) = url.split_once(':').unwrap_or_default();
            let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
            let has_port = |it: &http::uri::Authority| it.host() != address;
            let is_address = address.parse::<http::uri::Authority>().is_ok_and(|it| {
                !it.host().is_empty()
                    && !address.contains('@')
                    && has_port(&it) == it.port_u16().is_some_and(|port| port > 0)
            });
            is_address
                && match scheme {
                    "stun" | "stuns" => query.is_empty(),
                    "turn" | "turns" => has_login && matches!(query, "" | "transport=udp" | "transport=tcp"),
                    _ => false,
                }
        });
        (!self.urls.is_empty()).then_some(self)
    }
}

/// What a person pastes: a server with its login, or a URL that hands out logins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum IceSource {
    Server(IceServer),
    /// It answers as Metered's or Cloudflare's does. It holds a key, so it is never passed on.
    Credentials(String),
}

impl FromStr for IceSource {
    type Err = BadIceUrl;

    fn from_str(pasted: &str) -> Result<Self, BadIceUrl> {
        match pasted.trim() {
            url if url.starts_with("http") => {
                host_of(url).map(|_| Self::Credentials(url.to_owned())).ok_or(BadIceUrl)
            }
            url => url.parse().map(Self::Server),
        }
    }
}

impl IceSource {
    pub fn is_stun(&self) -> bool {
        matches!(self, Self::Server(server) if !server.is_relay())
    }
}

pub fn host_of(url: &str) -> Option<String> {
    url.parse::<http::Uri>().ok().filter(|uri| uri.scheme().is_some())?.host().map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn relay() -> IceServer {
        IceServer {
            urls: vec!["turn:a.test:80".into()],
            username: "17:ana".into(),
            credential: "p@ss".into(),
        }
    }

    #[test]
    fn only_what_a_browser_takes_can_be_pasted() {
        assert_eq!(" turn:17:ana:p@ss@a.test:80 ".parse(), Ok(IceSource::Server(relay())));
        for good in [
            "stun:a.test",
            "stun:[::1]:3478",
            "turns:u:p@a.test:443?transport=tcp",
            "https://a.test/c?apiKey=1",
        ] {
            assert!(good.parse::<IceSource>().is_ok(), "{good}");
        }
        for bad in [
            "a.test",
            "turn:a.test:80",
            "turn:u:@a.test",
            "stun:",
            "stun:a.test:99999",
            "stun:a/b",
            "stun:a?x",
            "https://",
        ] {
            assert_eq!(bad.parse::<IceSource>(), Err(BadIceUrl), "{bad}");
        }
    }
}
