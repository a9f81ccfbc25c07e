//! The log behind the connection details. It keeps only kinds and addresses, so that it can be pasted
//! anywhere: no token, code, password or session description gets in.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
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
    tunnels: BTreeSet<LinkId>,
    lines: VecDeque<String>,
}

impl IceLog {
    pub fn write(&mut self, line: impl fmt::Display, now: Duration) {
        self.lines.push_back(format!("{:8.3} {line}", now.as_secs_f64()));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }

    fn write_signal(&mut self, link: LinkId, way: &str, signal: &Signal, now: Duration) {
        let (what, text) = match signal {
            Signal::Offer(sdp) => (Some("an offer"), sdp),
            Signal::Answer(sdp) => (Some("an answer"), sdp),
            Signal::Candidate(line) => (None, line),
        };
        let candidates = text.lines().filter_map(Candidate::parse).map(|candidate| candidate.to_string());
        for what in what.map(str::to_owned).into_iter().chain(candidates) {
            self.write(format_args!("link {link} {way} {what}"), now);
        }
    }

    pub fn hear(&mut self, link: LinkId, signal: &Signal, now: Duration) {
        self.write_signal(link, "got", signal, now);
    }

    pub fn follow(&mut self, link: LinkId, event: &LinkEvent, now: Duration) {
        match event {
            LinkEvent::Signal(signal) => {
                if link > self.gathered.0 {
                    self.gathered = (link, Vec::new());
                }
                if let (Signal::Candidate(line), true) = (signal, link == self.gathered.0) {
                    self.gathered.1.extend(Candidate::parse(line));
                }
                self.write_signal(link, "sent", signal, now);
            }
            LinkEvent::CandidatePair(pair) => {
                if self.pairs.insert(link, pair.clone()).as_ref() != Some(pair) {
                    self.write(format_args!("link {link} is {pair}"), now);
                }
            }
            LinkEvent::Open => self.write(format_args!("link {link} is open"), now),
            LinkEvent::Sealed(_) => {
                self.tunnels.insert(link);
                self.write(format_args!("link {link} is open through the server"), now);
            }
            LinkEvent::Refused(_) => self.write(format_args!("link {link} is refused by the server"), now),
            LinkEvent::Reachable(true) => self.write(format_args!("link {link} is connected"), now),
            LinkEvent::Reachable(false) => self.write(format_args!("link {link} is disconnected"), now),
            LinkEvent::Closed => {
                self.pairs.remove(&link);
                self.tunnels.remove(&link);
                self.write(format_args!("link {link} is closed"), now);
            }
            LinkEvent::Message(_) => {}
        }
    }

    pub fn note_route(&mut self, route: &Route, now: Duration) {
        self.write(format_args!("signalling through {}", route.server_name()), now);
        route
            .ice
            .iter()
            .flat_map(|server| &server.urls)
            .for_each(|url| self.write(format_args!("using {url}"), now));
        route.ice_faults.iter().for_each(|fault| self.write(fault, now));
    }

    /// With the pairs of `links`, each under the name of who is on it.
    pub fn details(&self, links: impl Iterator<Item = (LinkId, Option<String>)>) -> ConnectionDetails {
        let (tunnels, others): (Vec<_>, Vec<_>) = links.partition(|(link, _)| self.tunnels.contains(link));
        let pair_of = |(link, name)| Some((name, self.pairs.get(&link)?.clone()));
        ConnectionDetails {
            gathered: self.gathered.1.clone(),
            pairs: others.into_iter().filter_map(pair_of).collect(),
            tunnels: tunnels.into_iter().map(|(_, name)| name).collect(),
            log: self.lines.iter().cloned().collect(),
        }
    }
}
