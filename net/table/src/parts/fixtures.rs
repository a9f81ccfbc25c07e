//! What the parts' tests start from.

use std::time::Duration;

use wildstack_net_types::{JoinRoute, LinkId, Secrets};
use wildstack_protocol::{PlayerId, ToGuest, Token};

use super::links::Links;
use super::members::Members;
use super::output::HostOutput;
use super::peer::PeerState;

pub const fn secs(secs: u64) -> Duration {
    Duration::from_secs(secs)
}

/// The player who came on this link.
pub fn player(link: LinkId) -> PlayerId {
    PlayerId::new(0, link as u32 + 1)
}

/// Guests on the links from 0 up, each of whom has answered a ping.
pub fn guests(count: LinkId) -> (Members, Links) {
    let (mut members, mut links, mut secrets) = (Members::default(), Links::default(), Secrets::new([1; 32]));
    for link in 0..count {
        let id = members.add_person("Ana", Token::random(&mut secrets), false, 0);
        members.change(id, |player| player.set_link(Some(link)));
        links.open(link, JoinRoute::Invite, Duration::ZERO, Duration::ZERO);
        links.set_state(link, PeerState::Player(id));
        answer_ping(&mut links, link);
    }
    (members, links)
}

pub fn answer_ping(links: &mut Links, link: LinkId) {
    let peer = links.get_mut(link).unwrap();
    peer.start_ping(Duration::ZERO);
    peer.take_pong(Duration::ZERO);
}

/// What has been sent since this was last asked.
pub fn sent(links: &mut Links) -> Vec<(LinkId, ToGuest)> {
    let decoded = |output| match output {
        HostOutput::Send(link, bytes) => Some((link, ToGuest::decode(&bytes).unwrap().unwrap())),
        _ => None,
    };
    links.take_outgoing().filter_map(decoded).collect()
}
