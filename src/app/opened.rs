//! A replay that is ready to be shown, and links that carry one moment of it.

use anyhow::{Context, Result};
use data_encoding::BASE64URL_NOPAD;
use wildstack_game::{MAX_SEATS, Viewer};
use wildstack_net::clean_name;
use wildstack_replay::{Damage, Replay};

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
        let bytes = BASE64URL_NOPAD
            .decode(fragment_field(link, "round")?.as_bytes())
            .context("the link is incomplete; copy all of it");
        Some(bytes.and_then(|bytes| Self::from_bytes(&bytes)).map(|opened| opened.at_moment_of(link)))
    }

    /// Opens at the `move` and `as` of a link's fragment, if it has them.
    pub fn at_moment_of(self, link: &str) -> Self {
        let step = fragment_field(link, "move").and_then(|step| step.parse().ok());
        let viewer = fragment_field(link, "as").and_then(parse_viewer).unwrap_or(Viewer::Public);
        Self { moment: step.map(|step| (step, viewer)), ..self }
    }

    /// The seats' names, made safe to show: a file can hold anything.
    pub fn names(&self) -> Vec<String> {
        self.replay.header().names.iter().map(|name| clean_name(name)).collect()
    }
}

/// A link that holds one round in its fragment, which a browser never sends to any server.
pub fn link_to(site: &str, replay: &Replay, round: usize, step: usize, viewer: Viewer) -> String {
    let excerpt = replay.excerpt(round).unwrap_or_else(|| replay.clone());
    let viewer = viewer
        .seat()
        .map_or(if viewer == Viewer::All { "all" } else { "public" }.to_owned(), |seat| seat.to_string());
    format!("{site}#move={step}&as={viewer}&round={}", BASE64URL_NOPAD.encode(&excerpt.to_bytes()))
}
