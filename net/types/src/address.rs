//! Links and codes: reading them as people paste them, and writing them.

use std::net::IpAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ice::IceSource;
use crate::ids::{BadCode, LongId, RoomCode};
use crate::link_kind::{BadTransport, TransportChoice};

/// What a host's two ids on a signalling server start with.
pub const HOST_ID_PREFIXES: [&str; 2] = ["wildstackhost-", "wildstackwatch-"];

/// Which table, and whether to play or to watch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Room(RoomCode),
    Watch(LongId),
}

impl Target {
    /// The id under which the host is registered with the signalling server.
    pub fn peer_id(&self) -> String {
        match self {
            Self::Room(code) => format!("{}{}", HOST_ID_PREFIXES[0], code.public_part()),
            Self::Watch(id) => format!("{}{id}", HOST_ID_PREFIXES[1]),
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
    pub ice: Vec<IceSource>,
    /// It holds for one run only.
    #[serde(skip)]
    pub transport: TransportChoice,
}

/// What a link or a code says.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub target: Target,
    pub endpoint: Endpoint,
    /// Whether it asks to watch rather than play.
    pub watch: bool,
}

/// A table that has announced itself on the local network.
#[derive(Clone, Debug, PartialEq)]
pub struct NearbyTable {
    pub code: RoomCode,
    /// The name of the host's own player, if it has one.
    pub host: Option<String>,
    pub site: String,
}

/// The ways into a table that this program may pass on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invite {
    pub code: Option<RoomCode>,
    pub link: Option<String>,
    pub watch_link: Option<String>,
    /// Whether the links lead to no web client, so that only the program opens them.
    pub needs_program: bool,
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
    #[error("a web client's address looks like https://HOST/PATH/, and {0:?} doesn't")]
    Site(String),
    #[error(transparent)]
    Transport(#[from] BadTransport),
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || "<>()[]\"'“”‘’.,;:!?/\u{feff}".contains(c)
}

/// A link as it comes out of a chat, with the sentence still around it.
pub struct PastedLink<'a> {
    page: &'a str,
    query: String,
}

impl<'a> PastedLink<'a> {
    pub fn find(pasted: &'a str) -> Option<Self> {
        let link = pasted
            .split_whitespace()
            .find(|word| word.contains('?') && word.contains('=') || word.contains("://"))?;
        let link = link
            .split('#')
            .next()
            .unwrap_or(link)
            .trim_start_matches(|c| c != '?' && c != '[' && is_wrapping(c));
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        // Trackers append their own `?`, and HTML turns `&` into `&amp;`.
        let query = query.trim_end_matches(is_wrapping).replace('?', "&").replace("&amp;", "&");
        Some(Self { page, query })
    }

    /// Each value that it has for `name`, exactly as it stands there.
    pub fn values(&self, name: &str) -> Vec<String> {
        let found =
            form_urlencoded::parse(self.query.as_bytes()).filter(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.into_owned()).collect()
    }

    /// The first, for a value that no punctuation belongs to.
    pub fn word(&self, name: &str) -> Option<String> {
        Some(self.values(name).first()?.trim_matches(is_wrapping).to_owned())
    }

    /// `text` as a value in a link.
    pub fn escape(text: &str) -> String {
        form_urlencoded::byte_serialize(text.as_bytes()).collect()
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(pasted: &str) -> Result<Self, BadAddress> {
        let Some(link) = PastedLink::find(pasted) else {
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
        let (page, parameter) = (link.page, |name| link.word(name));
        let target = match (parameter("room"), parameter("watch")) {
            (Some(code), _) => Target::Room(code.parse()?),
            (None, Some(id)) => Target::Watch(LongId::parse(&id).ok_or(BadAddress::WatchId)?),
            (None, None) => return Err(BadAddress::NoTable),
        };
        let server = parameter("server").map(|server| Endpoint::parse_server(&server)).transpose()?;
        let transport = parameter("transport").map(|name| name.parse()).transpose()?.unwrap_or_default();
        let site = (!page.is_empty()).then(|| site_of(page));
        let endpoint = Endpoint { site, server, ice: Vec::new(), transport };
        Ok(Self { target, endpoint, watch: parameter("watch").is_some() })
    }
}

pub fn site_of(page: &str) -> String {
    let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
    let folder = rest.trim_end_matches("index.html").trim_end_matches('/');
    format!("{}://{folder}/", scheme.to_ascii_lowercase())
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
    pub fn home(&self) -> Option<String> {
        let root = |server: &String| {
            Some(format!("{}/", server.replacen("ws", "http", 1).rsplit_once("/peerjs")?.0))
        };
        self.site.clone().or_else(|| self.server.as_ref().and_then(root))
    }

    /// Reads the address of a web client.
    pub fn parse_site(typed: &str) -> Result<String, BadAddress> {
        let uri = typed
            .trim()
            .parse::<http::Uri>()
            .ok()
            .filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let page =
            uri.and_then(|uri| Some(format!("{}://{}{}", uri.scheme()?, uri.authority()?, uri.path())));
        page.map(|page| site_of(&page)).ok_or_else(|| BadAddress::Site(typed.to_owned()))
    }
}

/// Whether only machines on the same network can reach `url`.
pub fn is_local(url: &str) -> bool {
    let uri = url.parse::<http::Uri>().unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    match host.parse() {
        Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
        Err(_) => !host.contains('.') || host.ends_with(".local"),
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
        assert!(reason("http://a/?room=KQ7P&transport=tcp").contains("auto, webrtc or websocket"));
    }

    #[test]
    fn a_groups_link_is_read_whole_or_not_at_all_and_the_server_gets_half_of_it() {
        let code = RoomCode::for_a_group(&mut crate::Secrets::new([1; 32])).to_string();
        let address: Address = format!("(https://a.test/?room={}).", code.to_lowercase()).parse().unwrap();
        assert_eq!(address.target, Target::Room(code.parse().unwrap()));
        assert_eq!(address.target.peer_id(), format!("wildstackhost-{}", &code[..16]));
        for cut in [16, 31] {
            let link = format!("https://a.test/?room={}", &code[..cut]);
            assert_eq!(link.parse::<Address>(), Err(BadCode::PartOfAGroups.into()));
        }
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
