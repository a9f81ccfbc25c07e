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
#[error("write stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT")]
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
        if host.is_empty() || host.contains(['@', ' ']) {
            return Err(BadIceUrl);
        }
        Ok(Self {
            urls: vec![format!("{scheme}:{host}")],
            username: username.into(),
            credential: credential.into(),
        })
    }
}
