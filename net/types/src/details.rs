//! What can be said of a program's connections.

use std::fmt;

use serde::Serialize;

use crate::text::plain_text;

/// An address at which one end of a link might be reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// `host`, `srflx` (as a STUN server sees it), `prflx` (as the peer does) or `relay`.
    pub kind: String,
    pub address: String,
}

impl Candidate {
    pub fn new(kind: &str, address: &str, port: impl fmt::Display) -> Self {
        let plain = |text: &str| plain_text(text).chars().take(60).collect::<String>();
        let address =
            if address.contains(':') { format!("[{address}]:{port}") } else { format!("{address}:{port}") };
        Self { kind: plain(kind), address: plain(&address) }
    }

    pub fn parse(line: &str) -> Option<Self> {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [_, _, _, _, address, port, "typ", kind, ..] => Some(Self::new(kind, address, port)),
            _ => None,
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.address)
    }
}

/// The two candidates that a link uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CandidatePair {
    pub local: Candidate,
    pub remote: Candidate,
}

impl CandidatePair {
    pub fn is_relayed(&self) -> bool {
        self.local.kind == "relay" || self.remote.kind == "relay"
    }

    pub fn way(&self) -> &'static str {
        if self.is_relayed() { "relayed" } else { "direct" }
    }
}

impl fmt::Display for CandidatePair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, from {} to {}", self.way(), self.local, self.remote)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConnectionDetails {
    /// This program's candidates for its newest link.
    pub gathered: Vec<Candidate>,
    /// The pair in use to each player, by their name, or else to the host.
    pub pairs: Vec<(Option<String>, CandidatePair)>,
    /// Those who are reached through the server instead, named likewise.
    pub tunnels: Vec<Option<String>>,
    pub log: Vec<String>,
}
