//! STUN and TURN servers: how they are named, fetched, and passed from a host to its guests.

use std::str::FromStr;

use data_encoding::BASE64;
use serde::{Deserialize, Deserializer, Serialize};

const MAX_LOGINS_BYTES: usize = 64 << 10;
/// A line of the host's answer. A PeerJS server may refuse any field that its own client lacks.
const SDP_ATTRIBUTE: &str = "a=x-wildstack-ice:";
/// Keeps an answer well under the public server's 8 KB.
const MAX_SHARED_BYTES: usize = 2400;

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
    pub(crate) fn well_formed(mut self) -> Option<Self> {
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

fn host_of(url: &str) -> Option<String> {
    url.parse::<http::Uri>().ok().filter(|uri| uri.scheme().is_some())?.host().map(str::to_owned)
}

impl IceSource {
    pub fn is_stun(&self) -> bool {
        matches!(self, Self::Server(server) if !server.is_relay())
    }

    /// The servers that it stands for. The error never has a URL's key or a password in it.
    async fn resolve(&self) -> Result<Vec<IceServer>, String> {
        let url = match self {
            Self::Server(server) => {
                return server
                    .clone()
                    .well_formed()
                    .map(|it| vec![it])
                    .ok_or_else(|| format!("an ICE server is wrong: {BadIceUrl}"));
            }
            Self::Credentials(url) => url,
        };
        let logins = match crate::platform::fetch(url.clone(), MAX_LOGINS_BYTES).await {
            Ok(Some(json)) => read_logins(&json).ok_or("answers with no list of ICE servers"),
            Ok(None) => Err("refuses; check its key"),
            Err(_) => Err("does not answer"),
        };
        logins.map_err(|why| {
            format!("the credentials URL at {} {why}", host_of(url).unwrap_or_else(|| "this site".into()))
        })
    }
}

/// The servers of all `sources`, and what is wrong with those that give none.
pub(crate) async fn resolve(sources: &[IceSource]) -> (Vec<IceServer>, Vec<String>) {
    let (mut servers, mut faults) = (Vec::new(), Vec::new());
    for resolved in futures::future::join_all(sources.iter().map(IceSource::resolve)).await {
        match resolved {
            Ok(more) => _ = merge(&mut servers, more),
            Err(fault) => faults.push(fault),
        }
    }
    (servers, faults)
}

/// Adds the servers that `servers` lacks, and says whether there were any.
pub(crate) fn merge(servers: &mut Vec<IceServer>, more: Vec<IceServer>) -> bool {
    let before = servers.len();
    for server in more {
        if servers.iter().all(|known| known.urls != server.urls) {
            servers.push(server);
        }
    }
    servers.len() > before
}

fn read_logins(json: &[u8]) -> Option<Vec<IceServer>> {
    let json: serde_json::Value = serde_json::from_slice(json).ok()?;
    let list = json.get("iceServers").unwrap_or(&json);
    let entries = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
    let servers: Vec<_> =
        entries.iter().filter_map(|entry| IceServer::deserialize(entry).ok()?.well_formed()).collect();
    (!servers.is_empty()).then_some(servers)
}

/// Puts a host's servers in its answer, so that its guests need to set none.
pub(crate) fn share(sdp: &mut String, servers: &[IceServer]) {
    let fits = |count: usize| {
        serde_json::to_vec(&servers[..count]).ok().filter(|json| json.len() <= MAX_SHARED_BYTES)
    };
    if let Some(json) = (1..=servers.len()).rev().find_map(fits) {
        sdp.push_str(&format!("{SDP_ATTRIBUTE}{}\r\n", BASE64.encode(&json)));
    }
}

/// Takes what [`share`] has put in out of an answer.
pub(crate) fn take_shared(sdp: &mut String) -> Vec<IceServer> {
    let shared =
        sdp.lines().find_map(|line| BASE64.decode(line.strip_prefix(SDP_ATTRIBUTE)?.as_bytes()).ok());
    *sdp = sdp.split_inclusive('\n').filter(|line| !line.starts_with(SDP_ATTRIBUTE)).collect();
    shared
        .filter(|json| json.len() <= MAX_SHARED_BYTES)
        .and_then(|json| read_logins(&json))
        .unwrap_or_default()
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
    fn every_style_of_credentials_answer_is_read() {
        let entry = r#"{"urls":"turn:a.test:80","username":"17:ana","credential":"p@ss"}"#;
        let listed = entry.replace(r#""turn:a.test:80""#, r#"["turn:a.test:80","http://b.test"]"#);
        for json in [
            format!("[{entry}]"),
            format!(r#"{{"iceServers":[{listed}]}}"#),
            format!(r#"{{"iceServers":{listed}}}"#),
        ] {
            assert_eq!(read_logins(json.as_bytes()), Some(vec![relay()]), "{json}");
        }
        assert_eq!(read_logins(br#"{"error":"no such key"}"#), None);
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

    #[test]
    fn shared_servers_leave_the_answer_as_it_was() {
        let mut sdp = "v=0\r\n".to_owned();
        share(&mut sdp, &vec![relay(); 100]);
        assert!(sdp.len() < 3300);
        assert_eq!((take_shared(&mut sdp).pop(), &*sdp), (Some(relay()), "v=0\r\n"));
    }
}
