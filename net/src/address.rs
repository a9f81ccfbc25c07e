//! Links and codes: reading them as people paste them, and writing them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BadCode, IceServer, LongId, RoomCode};

/// Which table, and by which door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Room(RoomCode),
    Watch(LongId),
}

impl Target {
    /// The id under which the host is registered with the signalling server.
    pub(crate) fn peer_id(&self) -> String {
        match self {
            Self::Room(code) => format!("wildstackhost-{code}"),
            Self::Watch(id) => format!("wildstackwatch-{id}"),
        }
    }
}

/// Where tables meet. What is left out is looked up in the site's `config.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endpoint {
    /// The address of the web client, ending in a slash.
    pub site: Option<String>,
    /// A PeerJS-protocol server, as `ws://HOST:PORT/peerjs`.
    pub server: Option<String>,
    pub ice: Vec<IceServer>,
}

/// What a link or a code says.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub target: Target,
    pub endpoint: Endpoint,
    /// Whether it asks to watch rather than play.
    pub watch: bool,
}

/// The ways into a table that this program may pass on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invite {
    pub code: Option<RoomCode>,
    pub link: Option<String>,
    pub watch_link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error(transparent)]
    Code(#[from] BadCode),
    #[error("that link names no table: an invite has ?room=CODE in it")]
    NoTable,
    #[error("that watch link is incomplete; copy all of it")]
    WatchId,
    #[error("a server's address looks like ws://HOST:PORT/peerjs, and {0:?} doesn't")]
    Server(String),
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(pasted: &str) -> Result<Self, BadAddress> {
        // A link comes out of a chat with the sentence still around it.
        let is_wrapping = |c: char| c.is_whitespace() || "<>()[]\"'“”‘’.,;:!?/\u{feff}".contains(c);
        let word = pasted
            .split_whitespace()
            .find(|word| word.contains('?') && word.contains('=') || word.contains("://"));
        let Some(link) = word else {
            let code = pasted.trim_matches(is_wrapping);
            return match code.contains('/') {
                true => Err(BadAddress::NoTable),
                false => Ok(Self {
                    target: Target::Room(code.parse()?),
                    endpoint: Endpoint::default(),
                    watch: false,
                }),
            };
        };
        let link = link
            .split('#')
            .next()
            .unwrap_or(link)
            .trim_start_matches(|c| c != '?' && c != '[' && is_wrapping(c));
        let (page, query) = link.split_once('?').ok_or(BadAddress::NoTable)?;
        // Trackers append their own `?`, and HTML turns `&` into `&amp;`.
        let query = query.trim_end_matches(is_wrapping).replace('?', "&").replace("&amp;", "&");
        let parameter = |name: &str| {
            let found =
                form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key.eq_ignore_ascii_case(name));
            found.map(|(_, value)| value.trim_matches(is_wrapping).to_owned())
        };
        let target = match (parameter("room"), parameter("watch")) {
            (Some(code), _) => Target::Room(code.parse()?),
            (None, Some(id)) => Target::Watch(LongId::parse(&id).ok_or(BadAddress::WatchId)?),
            (None, None) => return Err(BadAddress::NoTable),
        };
        let server = parameter("server").map(|server| Endpoint::parse_server(&server)).transpose()?;
        let endpoint = Endpoint { site: (!page.is_empty()).then(|| site_of(page)), server, ice: Vec::new() };
        Ok(Self { target, endpoint, watch: parameter("watch").is_some() })
    }
}

fn site_of(page: &str) -> String {
    let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
    let folder = rest.trim_end_matches("index.html").trim_end_matches('/');
    format!("{}://{folder}/", scheme.to_ascii_lowercase())
}

/// What a site says in its `config.json`. Addresses may be relative to the site.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct SiteConfig {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub ice_servers: Vec<IceServer>,
    /// The address to put in links, where the page's own may be `localhost`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// Spectators of this site poll a relay's segments here instead of dialing the host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
}

/// An [`Endpoint`] with everything looked up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub site: String,
    pub server: String,
    pub ice: Vec<IceServer>,
    pub relay: Option<String>,
    /// Whether a guest who has only the site would look for another server.
    links_name_server: bool,
}

impl Endpoint {
    /// Reads a server's address in any of its usual spellings.
    pub fn parse_server(typed: &str) -> Result<String, BadAddress> {
        let bad = || BadAddress::Server(typed.to_owned());
        let uri: http::Uri = typed.trim().parse().map_err(|_| bad())?;
        let scheme = match uri.scheme_str() {
            Some("ws" | "http") => "ws",
            Some("wss" | "https") => "wss",
            None if uri.port().is_some() => "ws",
            _ => return Err(bad()),
        };
        let path = uri.path().trim_end_matches('/');
        let suffix = if path.ends_with("/peerjs") { "" } else { "/peerjs" };
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        Ok(format!("{scheme}://{}{path}{suffix}{query}", uri.authority().ok_or_else(bad)?))
    }

    /// The site, or else the root of the server, if either is known.
    pub(crate) fn home(&self) -> Option<String> {
        let root = |server: &String| {
            Some(format!("{}/", server.replacen("ws", "http", 1).rsplit_once("/peerjs")?.0))
        };
        self.site.clone().or_else(|| self.server.as_ref().and_then(root))
    }

    pub(crate) fn route(&self, home: &str, config: SiteConfig) -> Route {
        let beside_home = |address: String| match address.contains("://") {
            true => address,
            false => format!("{home}{}", address.trim_start_matches("./")),
        };
        let site_server = beside_home(config.server.unwrap_or_else(|| "peerjs".to_owned()));
        let site_server = Self::parse_server(&site_server).unwrap_or(site_server);
        let server = self.server.clone().unwrap_or_else(|| site_server.clone());
        Route {
            site: config.site.as_deref().map_or_else(|| home.to_owned(), site_of),
            links_name_server: server != site_server,
            server,
            ice: self
                .ice
                .iter()
                .filter(|own| !config.ice_servers.contains(own))
                .chain(&config.ice_servers)
                .cloned()
                .collect(),
            relay: config.relay.map(beside_home),
        }
    }
}

impl Route {
    pub fn link(&self, target: &Target) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        match target {
            Target::Room(code) => query.append_pair("room", &code.to_string()),
            Target::Watch(id) => query.append_pair("watch", &id.to_string()),
        };
        if self.links_name_server {
            query.append_pair("server", &self.server);
        }
        format!("{}?{}", self.site, query.finish())
    }

    pub fn invite(&self, code: Option<RoomCode>, watch: LongId) -> Invite {
        let link = code.clone().map(|code| self.link(&Target::Room(code)));
        Invite { code, link, watch_link: Some(self.link(&Target::Watch(watch))) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed_or_pasted() {
        let site = Some("http://192.168.1.5:7747/");
        let typed = [
            ("kq7p", None),
            (" KQ 7P ", None),
            ("kq-7p.", None),
            ("K – Q – 7 – P", None),
            ("http://192.168.1.5:7747/?room=KQ7P", site),
            ("http://192.168.1.5:7747?room=kq7p/", site),
            ("192.168.1.5:7747/?room=KQ7P.", site),
            ("http://192.168.1.5:7747/index.html?utm_source=chat&room=KQ7P&fbclid=x_1#top", site),
            ("http://192.168.1.5:7747/?room=KQ7P?si=abc", site),
            ("Come and play (<http://192.168.1.5:7747/?room=KQ7P>)!", site),
            ("https://example.org/games/wildstack/?room=KQ7P", Some("https://example.org/games/wildstack/")),
        ];
        for (text, site) in typed {
            let address: Address = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(address.target, Target::Room("KQ7P".parse().unwrap()), "{text}");
            assert_eq!((address.endpoint.site.as_deref(), address.watch), (site, false), "{text}");
        }
    }

    #[test]
    fn what_is_no_code_gets_its_reason() {
        let reason = |text: &str| text.parse::<Address>().unwrap_err().to_string();
        for (text, lookalike) in [("KQ7O", 'O'), ("kqi7", 'I'), ("http://a/?room=0Q7P", '0'), ("KQ-71", '1')]
        {
            assert!(reason(text).contains(&format!("never has I, O, 0 or 1, and this one has {lookalike}")));
        }
        assert_eq!(reason("KQ7"), "a room code has 4 characters, and this one has 3");
        assert_eq!(reason("KQ7Ж"), "a room code has only letters and digits, and this one has 'Ж'");
        assert!(reason("http://example.org/").contains("names no table"));
        assert!(reason("http://example.org/?watch=abc").contains("incomplete"));
    }

    proptest::proptest! {
        #[test]
        fn whatever_is_pasted_gives_a_real_code_or_a_reason(text in "(http://)?.{0,9}(\\?room=)?.{0,6}") {
            if let Ok(Address { target: Target::Room(code), .. }) = text.parse() {
                proptest::prop_assert_eq!(code.to_string().parse(), Ok(code));
            }
        }
    }
}
