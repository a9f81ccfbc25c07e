//! Links that carry a replay, or one moment of it, in their fragment.

use data_encoding::BASE64URL_NOPAD;
use wildstack_game::{MAX_SEATS, Viewer};
use wildstack_replay::{Damage, Replay, Unreadable};
use wildstack_ui::ReplayFault;
use wildstack_ui::state::{Moment, OpenedReplay};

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

pub fn moment_of(link: &str) -> Option<Moment> {
    let viewer = fragment_field(link, "as").and_then(parse_viewer).unwrap_or(Viewer::Public);
    let reviewed = fragment_field(link, "review").and_then(parse_viewer).and_then(Viewer::seat);
    Some(Moment { position: fragment_field(link, "move")?.parse().ok()?, viewer, reviewed })
}

/// The fragment that [`moment_of`] reads.
pub fn moment_fragment(Moment { position, viewer, reviewed }: Moment) -> String {
    let viewer = viewer
        .seat()
        .map_or(if viewer == Viewer::All { "all" } else { "public" }.to_owned(), |seat| seat.to_string());
    let review = reviewed.map(|seat| format!("&review={seat}")).unwrap_or_default();
    format!("#move={position}&as={viewer}{review}")
}

/// The field of a fragment that [`open`] reads.
pub fn replay_field(replay: &Replay) -> String {
    format!("round={}", BASE64URL_NOPAD.encode(&replay.to_bytes()))
}

/// The replay in a link from [`link_to`], or `None` if it is no such link.
pub fn open(link: &str) -> Option<Result<OpenedReplay, ReplayFault>> {
    let Ok(bytes) = BASE64URL_NOPAD.decode(fragment_field(link, "round")?.as_bytes()) else {
        return Some(Err(ReplayFault::IncompleteLink));
    };
    Some(match OpenedReplay::from_bytes(&bytes) {
        Err(ReplayFault::Unreadable(Unreadable::Damaged(Damage::CutOff))) => Err(ReplayFault::IncompleteLink),
        read => read.map(|opened| OpenedReplay { moment: moment_of(link), ..opened }),
    })
}

/// A link that holds one round in its fragment, which a browser never sends to any server.
pub fn link_to(site: &str, replay: &Replay, round: usize, moment: Moment) -> String {
    let excerpt = replay.excerpt(round).unwrap_or_else(|| replay.clone());
    format!("{site}{}&{}", moment_fragment(moment), replay_field(&excerpt))
}
