//! What can be said of a program's connections. Only kinds and addresses are kept, so that a log
//! can be pasted anywhere: no token, code, password or session description gets in.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use serde::Serialize;

use crate::LinkId;
use crate::platform::{self, LinkEvent};
use crate::signal::Signal;

const LINES_KEPT: usize = 300;

/// An address at which one end of a link might be reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// `host`, `srflx` (as a STUN server sees it), `prflx` (as the peer does) or `relay`.
    pub kind: String,
    pub address: String,
}

impl Candidate {
    pub(crate) fn new(kind: &str, address: &str, port: impl fmt::Display) -> Self {
        let plain = |text: &str| crate::plain_text(text).chars().take(60).collect::<String>();
        let address =
            if address.contains(':') { format!("[{address}]:{port}") } else { format!("{address}:{port}") };
        Self { kind: plain(kind), address: plain(&address) }
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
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
pub struct Pair {
    pub local: Candidate,
    pub remote: Candidate,
}

impl Pair {
    pub fn way(&self) -> &'static str {
        if self.local.kind == "relay" || self.remote.kind == "relay" { "relayed" } else { "direct" }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, from {} to {}", self.way(), self.local, self.remote)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Details {
    /// This program's candidates for its newest link.
    pub gathered: Vec<Candidate>,
    /// The pair in use to the host, or to each player.
    pub pairs: Vec<(String, Pair)>,
    pub log: Vec<String>,
}

#[derive(Default)]
pub(crate) struct IceLog {
    gathered: (LinkId, Vec<Candidate>),
    pairs: BTreeMap<LinkId, Pair>,
    lines: VecDeque<String>,
}

impl IceLog {
    pub fn write(&mut self, line: impl fmt::Display) {
        self.lines.push_back(format!("{:8.3} {line}", platform::now().as_secs_f64()));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }

    fn write_signal(&mut self, link: LinkId, way: &str, signal: &Signal) {
        let (what, text) = match signal {
            Signal::Offer(sdp) => (Some("an offer"), sdp),
            Signal::Answer(sdp) => (Some("an answer"), sdp),
            Signal::Candidate(line) => (None, line),
        };
        let candidates = text.lines().filter_map(Candidate::parse).map(|candidate| candidate.to_string());
        for what in what.map(str::to_owned).into_iter().chain(candidates) {
            self.write(format_args!("link {link} {way} {what}"));
        }
    }

    pub fn hear(&mut self, link: LinkId, signal: &Signal) {
        self.write_signal(link, "got", signal);
    }

    pub fn follow(&mut self, link: LinkId, event: &LinkEvent) {
        match event {
            LinkEvent::Signal(signal) => {
                if link > self.gathered.0 {
                    self.gathered = (link, Vec::new());
                }
                if let (Signal::Candidate(line), true) = (signal, link == self.gathered.0) {
                    self.gathered.1.extend(Candidate::parse(line));
                }
                self.write_signal(link, "sent", signal);
            }
            LinkEvent::Pair(pair) => {
                if self.pairs.insert(link, pair.clone()).as_ref() != Some(pair) {
                    self.write(format_args!("link {link} is {pair}"));
                }
            }
            LinkEvent::Open => self.write(format_args!("link {link} is open")),
            LinkEvent::Reachable(true) => self.write(format_args!("link {link} is connected")),
            LinkEvent::Reachable(false) => self.write(format_args!("link {link} is disconnected")),
            LinkEvent::Closed => {
                self.pairs.remove(&link);
                self.write(format_args!("link {link} is closed"));
            }
            LinkEvent::Message(_) => {}
        }
    }

    /// `name_of` says who is on a link, if it is worth listing.
    pub fn details(&self, name_of: impl Fn(LinkId) -> Option<String>) -> Details {
        Details {
            gathered: self.gathered.1.clone(),
            pairs: self
                .pairs
                .iter()
                .filter_map(|(&link, pair)| Some((name_of(link)?, pair.clone())))
                .collect(),
            log: self.lines.iter().cloned().collect(),
        }
    }
}
