//! A replay that is ready to be shown, and links that carry one moment of it.

use anyhow::{Context, Result};
use data_encoding::BASE64URL_NOPAD;
use wildstack_game::{MAX_SEATS, Viewer};
use wildstack_net::clean_name;
use wildstack_replay::{Damage, Replay, Unreadable};

const INCOMPLETE: &str = "the link is incomplete; copy all of it";

#[derive(Clone, Debug)]
pub struct Opened {
    pub replay: Replay,
    pub damage: Option<Damage>,
    /// Where to open it: after how many steps, and from which viewpoint.
    pub moment: Option<(usize, Viewer)>,
}

pub fn parse_viewer(name: &str) -> Option<Viewer> {
    match name {
        "all" => Some(Viewer::All),
        "public" => Some(Viewer::Public),
        seat => seat.parse().ok().filter(|&seat| seat < MAX_SEATS).map(Viewer::Seat),
    }
}

fn fragment_field<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let fields = link.trim().trim_end_matches('.').split_once('#')?.1.split('&');
    fields.filter_map(|field| field.split_once('=')).find_map(|(key, value)| (key == name).then_some(value))
}

pub fn moment_of(link: &str) -> Option<(usize, Viewer)> {
    let viewer = fragment_field(link, "as").and_then(parse_viewer).unwrap_or(Viewer::Public);
    Some((fragment_field(link, "move")?.parse().ok()?, viewer))
}

/// The fragment that [`moment_of`] reads.
pub fn moment_fragment(step: usize, viewer: Viewer) -> String {
    let viewer = viewer
        .seat()
        .map_or(if viewer == Viewer::All { "all" } else { "public" }.to_owned(), |seat| seat.to_string());
    format!("#move={step}&as={viewer}")
}

/// The field of a fragment that [`Opened::from_link`] reads.
pub fn replay_field(replay: &Replay) -> String {
    format!("round={}", BASE64URL_NOPAD.encode(&replay.to_bytes()))
}

impl Opened {
    pub fn new(replay: Replay) -> Self {
        Self { replay, damage: None, moment: None }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (replay, damage) = Replay::read(bytes)?;
        Ok(Self { replay, damage, moment: None })
    }

    /// The replay in a link from [`link_to`], or `None` if it is no such link.
    pub fn from_link(link: &str) -> Option<Result<Self>> {
        let bytes =
            BASE64URL_NOPAD.decode(fragment_field(link, "round")?.as_bytes()).ok().context(INCOMPLETE);
        let opened = bytes.and_then(|bytes| match Replay::read(&bytes) {
            Err(Unreadable::Damaged(Damage::CutOff)) => anyhow::bail!(INCOMPLETE),
            read => Ok(read.map(|(replay, damage)| Self { replay, damage, moment: None })?),
        });
        Some(opened.map(|opened| opened.at_moment_of(link)))
    }

    /// Opens at the `move` and `as` of a link's fragment, if it has them.
    pub fn at_moment_of(self, link: &str) -> Self {
        Self { moment: moment_of(link), ..self }
    }

    /// The seats' names, made safe to show: a file can hold anything.
    pub fn names(&self) -> Vec<String> {
        self.replay.header().names.iter().map(|name| clean_name(name)).collect()
    }
}

/// A link that holds one round in its fragment, which a browser never sends to any server.
pub fn link_to(site: &str, replay: &Replay, round: usize, step: usize, viewer: Viewer) -> String {
    let excerpt = replay.excerpt(round).unwrap_or_else(|| replay.clone());
    format!("{site}{}&{}", moment_fragment(step, viewer), replay_field(&excerpt))
}
