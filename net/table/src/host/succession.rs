//! How a host finds out that it has been replaced, and shows an earlier one the same.
//!
//! It takes only a word that is signed with a token which it knows. An election changes the tokens, so
//! after two changes of host there may be none that both ends know. Each player therefore signs a
//! *farewell* with the token that an election has ended, and these pass from each host to the next.

use wildstack_net_types::LinkId;
use wildstack_protocol::limits::FAREWELLS_KEPT;
use wildstack_protocol::{Halt, Nonce, PlayerId, Proof, Successor, ToGuest, Token};

use super::table::Table;
use super::{admission, group};
use crate::parts::{Player, Request};
use crate::pass::add_proofs;

/// The players' own, and those that the host's seat had under earlier hosts.
fn known_tokens(table: &Table) -> impl Iterator<Item = Token> {
    let former = table.info.own_history.former_tokens.iter().copied();
    table.members.iter().filter_map(Player::token).chain(former)
}

/// A host that is sure of its place takes nobody's word for a rival.
fn is_in_doubt(table: &Table) -> bool {
    table.halt() == Some(Halt::AwaitingGuests)
}

fn yield_to_rival(table: &mut Table, has_vouched: impl Fn(Token) -> bool) {
    if is_in_doubt(table) && known_tokens(table).any(has_vouched) {
        table.step_down();
    }
}

pub(super) fn is_later(table: &Table, successor: &Successor) -> bool {
    successor.table == table.info.id && successor.term > table.election.term().number
}

fn has_vouched_for(successor: &Successor, token: Token) -> bool {
    successor.vouchers.contains(&token.vouch_for_term(successor.term))
}

/// For a host that has found its code taken by this one. Either of the two may be the later.
pub(super) fn answer_probe(table: &mut Table, link: LinkId, nonce: Nonce, successor: Option<Successor>) {
    let vouchers = known_tokens(table).map(|token| token.vouch_for_host(nonce));
    let vouchers = vouchers.chain(table.farewells.iter().copied()).filter(|_| table.is_live()).collect();
    table.links.send(link, &ToGuest::Probed(vouchers));
    if let Some(successor) = successor.filter(|it| is_later(table, it)) {
        yield_to_rival(table, |token| has_vouched_for(&successor, token));
    }
}

/// Whoever holds the code has answered this host's own probe.
pub(super) fn meet_rival(table: &mut Table, nonce: Nonce, vouchers: &[Proof]) {
    // A group's probe hears only a host that has the whole code, whose evening may share no token with this one.
    let is_of_the_group = table.info.group.is_some() && !vouchers.is_empty();
    if is_of_the_group && (is_in_doubt(table) || group::is_second_to_open(table)) {
        return table.step_down();
    }
    let term = table.election.term().number;
    yield_to_rival(table, |token| {
        [token.vouch_for_host(nonce), token.farewell(term)].iter().any(|word| vouchers.contains(word))
    });
}

/// A host that is live without this guest shows that the later one has never got going, and takes the
/// guest back under the token that it had here.
pub(super) fn meet_later_term(table: &mut Table, link: LinkId, successor: &Successor, nonce: Nonce) {
    let has_vouched = |token: Token| has_vouched_for(successor, token);
    if !table.is_live() {
        table.hang_up(link);
        return yield_to_rival(table, has_vouched);
    }
    let player =
        table.members.iter().find_map(|it| Some((it.id(), it.token().filter(|&token| has_vouched(token))?)));
    player.iter().for_each(|&(id, _)| table.keyring.send_again(id));
    admission::prove_to_know(table, link, player.map(|(_, token)| token), nonce);
}

pub(super) fn take_farewells(table: &mut Table, player: PlayerId, mut farewells: Vec<Proof>) {
    if table.take_request(player, Request::Farewells).is_err() {
        return;
    }
    // One who is back from a host that never got going has said farewell to this one. Any stranger who
    // probes would get that, and could use it.
    let term = table.election.term().number;
    let own: Vec<_> = known_tokens(table).map(|token| token.farewell(term)).collect();
    farewells.retain(|farewell| !own.contains(farewell));
    if add_proofs(&mut table.farewells, farewells, FAREWELLS_KEPT) {
        let links: Vec<_> = table.members.iter().filter_map(Player::link).collect();
        links.into_iter().for_each(|link| send_farewells(table, link));
    }
}

pub(super) fn send_farewells(table: &mut Table, link: LinkId) {
    if !table.farewells.is_empty() {
        table.links.send(link, &ToGuest::Farewells(table.farewells.clone()));
    }
}
