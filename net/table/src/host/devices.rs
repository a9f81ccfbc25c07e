//! A seat that moves to another device, and the end of the token that the old one holds.
//!
//! A guest who misses the move still has a failover key for the old token, and may come to host. So
//! every player gets a *revocation* of each such key, and shows them to whoever hosts next. Only a
//! holder of the key can have made one.

use wildstack_net_types::LinkId;
use wildstack_protocol::{Denial, JoinRequest, NewsKind, PlayerId, Proof, TableNews, ToGuest, clean_name};

use super::admission;
use super::table::Table;
use crate::parts::{PeerState, Player};

pub(super) fn move_seat(table: &mut Table, id: PlayerId, link: LinkId, request: &JoinRequest) {
    if let Some(old) = table.members.get(id).and_then(Player::token) {
        table.endings.pass_on(old, request.token);
    }
    retire_token(table, id);
    table.members.leave_queue(request.token);
    table.members.change(id, |player| {
        player.move_to_device(request.token);
        player.note_other_name(clean_name(&request.name));
    });
    admission::admit_player(table, link, id, None);
    if table.is_on_turn(id) {
        table.runner.restart_turn(table.clock.play());
    }
    table.tell_players(TableNews::new(NewsKind::SeatMoved, &table.name_of(id)));
}

fn retire_token(table: &mut Table, id: PlayerId) {
    table.members.retire_token(id);
    for link in table.links.ids() {
        match table.links.get(link).map(|peer| &peer.state) {
            Some(&(PeerState::Player(player) | PeerState::Voter { player, .. })) if player == id => {
                table.deny(link, Denial::Moved)
            }
            Some(PeerState::Player(_)) => send_revocations(table, link),
            _ => {}
        }
    }
}

pub(super) fn send_revocations(table: &mut Table, link: LinkId) {
    if !table.members.revocations().is_empty() {
        table.links.send(link, &ToGuest::Revocations(table.members.revocations().to_vec()));
    }
}

/// The seat of a token that has turned out to be dead waits for its new device to ask for it.
pub(super) fn heed_revocations(table: &mut Table, revocations: &[Proof]) {
    let is_dead =
        |it: &&Player| it.token().is_some_and(|token| revocations.contains(&token.revocation(it.id())));
    let dead: Vec<_> = table.members.iter().filter(is_dead).map(|it| (it.id(), it.is_host())).collect();
    for (id, is_host) in dead {
        if !is_host {
            retire_token(table, id);
        } else if table.election.is_candidate() {
            // It is the old device itself that would host.
            let own = table.links.iter().find(|(_, peer)| peer.is_own()).map(|(link, _)| link);
            own.into_iter().for_each(|link| table.deny(link, Denial::Moved));
            return table.step_down();
        }
    }
}
