//! The log behind the connection details. It keeps only kinds and addresses, so that it can be pasted
//! anywhere: no token, code, password or session description gets in.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::time::Duration;

use wildstack_net_types::{Candidate, CandidatePair, ConnectionDetails, LinkId, Signal};

use crate::route::Route;
use crate::transport::LinkEvent;

const LINES_KEPT: usize = 300;

#[derive(Default)]
pub(crate) struct IceLog {
    gathered: (LinkId, Vec<Candidate>),
    pairs: BTreeMap<LinkId, CandidatePair>,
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
            LinkEvent::CandidatePair(pair) => {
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
    pub fn details(&self, name_of: impl Fn(LinkId) -> Option<String>) -> ConnectionDetails {
        ConnectionDetails {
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
