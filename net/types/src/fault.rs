//! What can go wrong on the way to a table. Each `Display` has the words that commands print.

use std::io::{self, ErrorKind};

use crate::ice::BadIceUrl;

/// A failure of the system.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IoFault {
    #[error("nothing is listening there")]
    NothingListens,
    #[error("there is no space left")]
    NoSpace,
    /// In the system's own words, without its error number.
    #[error("{0}")]
    Other(String),
}

impl From<&io::Error> for IoFault {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::ConnectionRefused => Self::NothingListens,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::NoSpace,
            _ => {
                let text = error.to_string();
                let number =
                    error.raw_os_error().map(|code| format!(" (os error {code})")).unwrap_or_default();
                Self::Other(text.strip_suffix(&number).unwrap_or(&text).to_owned())
            }
        }
    }
}

/// Why a server gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetFault {
    /// Only this one may be down to lost packets.
    #[error("it does not answer")]
    Silent,
    #[error("the connection failed")]
    Failed,
    #[error("it closed the connection")]
    Closed,
    #[error("the answer is too large")]
    TooLarge,
    #[error("it answers with {0}")]
    HttpStatus(String),
    #[error("its config.json is wrong: {0}")]
    BadConfig(String),
    /// In the server's own words.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(IoFault),
}

impl From<io::Error> for NetFault {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::TimedOut { Self::Silent } else { Self::Io((&error).into()) }
    }
}

/// Why a link could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "can't reach the server at {server} ({cause}); check the link, and that the host is still running"
    )]
    Server { server: String, cause: NetFault },
    #[error("there is no table with that code; check the code with the host")]
    NoSuchRoom,
    #[error("the table of that watch link is not open; ask the host for a new link")]
    NoSuchWatch,
    #[error(
        "no table with that code answers on this network; use the host's whole link, or choose internet play"
    )]
    NotOnThisNetwork,
    #[error(
        "found the table, but no route to its host; try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay"
    )]
    NoRoute,
    #[error(
        "found the table, but no route to its host, and its server has no fallback; try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay or to meet through `wildstack serve`"
    )]
    NoFallback,
    #[error(
        "WebRTC is off or missing here, and the server has no fallback; turn WebRTC on or use another browser, or ask the host to meet through `wildstack serve`"
    )]
    NoTunnel,
    #[error(
        "the game would have to go through the server, which has no room for more; try the same Wi-Fi as the host or mobile data, or try again later"
    )]
    FallbackFull,
    #[error(
        "the table is there, but its host does not answer; if they host on a phone, ask them to return to the game's tab"
    )]
    HostAsleep,
    #[error("the host does not answer")]
    NoAnswer,
    #[error("another table has that code now")]
    OtherTable,
}

impl ConnectError {
    /// How often a first call is made before this is believed. Lost packets look like silence.
    pub fn tries_worth_making(&self) -> u32 {
        match self {
            // The host is there, and may have seated us before the link broke.
            Self::NoAnswer => 5,
            Self::Server { cause: NetFault::Silent, .. } => 3,
            Self::NoRoute | Self::NoFallback | Self::HostAsleep => 2,
            _ => 1,
        }
    }

    /// Whether a host who has only left the game's tab, as to send the invite, looks like this.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::NoSuchRoom | Self::HostAsleep)
    }
}

/// Why a source of STUN and TURN servers gave none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IceFault {
    #[error("an ICE server is wrong: {BadIceUrl}")]
    BadServer,
    /// The URL holds a key, so only its host is named.
    #[error("the credentials URL at {} {cause}", .host.as_deref().unwrap_or("this site"))]
    Credentials { host: Option<String>, cause: CredentialsFault },
    #[error("in the site's config.json, \"{name}\" is ignored: {cause}")]
    ConfigField { name: String, cause: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CredentialsFault {
    #[error("answers with no list of ICE servers")]
    NoServers,
    #[error("refuses; check its key")]
    Refused,
    #[error("does not answer")]
    Silent,
}
