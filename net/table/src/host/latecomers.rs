//! Those who wait for a seat, and the ways in that the host can open for them.

use wildstack_game::{MAX_SEATS, Teams};
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::MAX_JOIN_REQUESTS;
use wildstack_protocol::{
    Capabilities, Denial, Hindrance, JoinRequest, Latecomer, NewsKind, PlayerId, TableNews, ToGuest,
    clean_name, look_alike,
};

use super::table::Table;
use super::{admission, devices};
use crate::parts::{PeerState, Player, RunningMatch};

fn requests(table: &Table) -> impl Iterator<Item = (LinkId, &JoinRequest)> {
    table.links.iter().filter_map(|(link, peer)| match &peer.state {
        PeerState::AwaitingApproval(request) | PeerState::Waiting(request) => Some((link, request)),
        _ => None,
    })
}

/// Those who have been connected longest.
pub(super) fn list(table: &Table) -> Vec<Latecomer> {
    let describe = |(link, request): (LinkId, &JoinRequest)| {
        let name = clean_name(&request.name);
        let can_have = |player: &&Player| check_seat(table, link, request, player).is_ok();
        let seats: Vec<_> = table.members.iter().filter(can_have).collect();
        Latecomer {
            link,
            namesake: seats.iter().find(|it| !it.is_bot() && look_alike(it.name(), &name)).map(|it| it.id()),
            seats: seats.into_iter().map(Player::id).collect(),
            knows_a_hand: knows_another_hand(table, request, None),
            no_next_round: check_next_round(table, link).err(),
            name,
        }
    };
    requests(table).take(2 * MAX_JOIN_REQUESTS).map(describe).collect()
}

/// Tells the host's own screen, if the list has changed.
pub(super) fn announce(table: &mut Table) {
    let Some(own) = table.own_link() else { return };
    let list = list(table);
    if list != table.latecomers_told {
        table.links.send(own, &ToGuest::Latecomers(list.clone()));
        table.latecomers_told = list;
    }
}

/// Whether this looks like a player on a new device, whom the host is there to be asked about.
pub(super) fn may_be_a_return(table: &Table, request: &JoinRequest) -> bool {
    let settings = &table.info.settings;
    let is_attended = settings.shared_screen || table.members.host().is_some_and(Player::reads_results);
    let name = clean_name(&request.name);
    let is_missed =
        |it: &Player| is_movable(table, it) && it.working_link().is_none() && look_alike(it.name(), &name);
    (is_attended || request.wait && settings.locked) && table.members.iter().any(is_missed)
}

/// Whether this is a person's seat that another device could take up.
fn is_movable(table: &Table, player: &Player) -> bool {
    let has_left = player.is_out() && player.token().is_none() || player.is_gone() && table.is_full();
    !player.is_bot() && !player.is_host() && !has_left
}

/// Whether they may know a hand of the running round but that of `wanted`. A new device has only its name
/// to be known by.
fn knows_another_hand(table: &Table, request: &JoinRequest, wanted: Option<&Player>) -> bool {
    let Some(game) = table.runner.game().filter(|game| !game.round_is_over()) else { return false };
    let name = clean_name(&request.name);
    let is_theirs = |player: &Player| !player.is_bot() && player.goes_by(&name);
    let has_a_hand = |player: &&Player| game.seat_of(player.id()).is_some_and(|seat| game.has_dealt_to(seat));
    let mut others = table.members.iter().filter(|it| Some(it.id()) != wanted.map(Player::id));
    request.was_removed && !wanted.is_some_and(is_theirs) || others.any(|it| has_a_hand(&it) && is_theirs(it))
}

fn check_seat(table: &Table, link: LinkId, request: &JoinRequest, player: &Player) -> Result<(), Hindrance> {
    let game = table.runner.game();
    let is_free = match game.filter(|_| table.runner.is_playing()) {
        _ if !player.is_bot() => {
            let is_theirs = look_alike(player.name(), &clean_name(&request.name));
            is_movable(table, player) && (is_theirs || player.working_link().is_none())
        }
        Some(game) => {
            let is_in = |seat| !game.standings().knocked_out().contains(&seat);
            !player.is_out() && game.seat_of(player.id()).is_some_and(is_in)
        }
        None => !player.is_out(),
    };
    if !is_free {
        Err(Hindrance::SeatInUse)
    } else if knows_another_hand(table, request, Some(player)) {
        Err(Hindrance::KnowsAHand)
    } else if game.is_some_and(|game| game.header().late_seats > 0)
        && !table.links.can(link, Capabilities::AMENDMENTS)
    {
        Err(Hindrance::OlderPlayer)
    } else {
        Ok(())
    }
}

/// A knockout takes nobody in, who would have skipped the rounds that others went out in.
fn running_match(table: &Table) -> Option<&RunningMatch> {
    let game = table.runner.game().filter(|game| !game.standings().is_over())?;
    (game.header().rules.is_match() && !game.header().rules.knockout()).then_some(game)
}

/// The people who have a place at the table, and no seat in its game.
fn unseated<'a>(table: &'a Table, game: &'a RunningMatch) -> impl Iterator<Item = &'a Player> {
    table.members.iter().filter(|it| !it.is_bot() && !it.is_out() && game.seat_of(it.id()).is_none())
}

fn can_all_follow_new_seats(table: &Table) -> bool {
    table.members.iter().all(|it| it.is_bot() || it.is_out() || it.follows_new_seats())
}

/// Partners sit opposite each other, so another seat would part them.
fn has_room(game: &RunningMatch, more_seats: usize) -> bool {
    let (rules, seats) = (game.header().rules, game.header().names.len() + more_seats);
    seats <= MAX_SEATS && rules.teams() == Teams::Off && rules.check_for(seats).is_ok()
}

fn check_next_round(table: &Table, link: LinkId) -> Result<(), Hindrance> {
    let game = running_match(table).ok_or(Hindrance::NoNextRound)?;
    if !has_room(game, unseated(table, game).count() + 1) {
        Err(Hindrance::NoRoom)
    } else if !table.links.can(link, Capabilities::AMENDMENTS) || !can_all_follow_new_seats(table) {
        Err(Hindrance::OlderPlayer)
    } else {
        Ok(())
    }
}

fn request_on(table: &Table, link: LinkId) -> Result<JoinRequest, Hindrance> {
    let (_, request) = requests(table).find(|&(at, _)| at == link).ok_or(Hindrance::NotWaiting)?;
    if table.members.holder_of(request.token.fingerprint()) != Ok(None) {
        return Err(Hindrance::NotWaiting);
    }
    // The first deal has its seats fixed, and no game yet in which to change them.
    let is_being_dealt = table.runner.game().is_none() && table.runner.is_playing();
    if !table.is_live() || is_being_dealt { Err(Hindrance::NotNow) } else { Ok(request.clone()) }
}

pub(super) fn give_seat(table: &mut Table, link: LinkId, holder: PlayerId) -> Result<(), Hindrance> {
    let request = request_on(table, link)?;
    let player = table.members.get(holder).ok_or(Hindrance::SeatInUse)?;
    check_seat(table, link, &request, player)?;
    if !player.is_bot() {
        table.spectators.remove(link);
        devices::move_seat(table, holder, link, &request);
        return Ok(());
    }
    let id = admission::add_member(table, link, &request);
    let (former_name, name) = (table.name_of(holder), table.name_of(id));
    table.members.move_last_before(holder);
    match table.runner.seat_of(holder).filter(|_| table.runner.is_playing()) {
        Some(seat) => {
            table.members.forget(holder);
            table.amend_game(|game, members| {
                members.get(id).into_iter().for_each(|it| game.hand_seat_to(it, seat))
            });
            if table.runner.game().is_some_and(|game| game.public().turn() == seat) {
                table.runner.restart_turn(table.clock.play());
            }
        }
        None => table.drop_player(holder),
    }
    admission::admit_player(table, link, id, None);
    table.tell_players(TableNews { kind: NewsKind::TookOver, name, former_name });
    Ok(())
}

/// They have their place at once, so that they take part in the next shuffle.
pub(super) fn deal_in(table: &mut Table, link: LinkId) -> Result<(), Hindrance> {
    let request = request_on(table, link)?;
    check_next_round(table, link)?;
    let id = admission::seat_newcomer(table, link, &request);
    table.tell_players(TableNews::new(NewsKind::InNextRound, &table.name_of(id)));
    Ok(())
}

/// Before a match's next round is shuffled. One who is offline just then gets the round after.
pub(super) fn add_seats(table: &mut Table) {
    while let Some(game) = running_match(table)
        && game.round_is_over()
        && table.runner.shuffle_deadline().is_none()
        && has_room(game, 1)
        && can_all_follow_new_seats(table)
    {
        let next = unseated(table, game).find_map(|it| Some((it.id(), it.working_link()?)));
        let Some((id, link)) = next else { return };
        table.players.remove(link);
        table.amend_game(|game, members| members.get(id).into_iter().for_each(|it| game.add_seat_for(it)));
        admission::catch_up(table, link, None);
    }
}

pub(super) fn turn_away(table: &mut Table, link: LinkId) {
    if let Some(PeerState::Waiting(request)) = table.links.get(link).map(|peer| &peer.state) {
        table.members.leave_queue(request.token);
        table.deny(link, Denial::TurnedAway);
    }
}

/// At a table that lets nobody watch, they wait with nothing to see.
pub(super) fn keep_waiting_unseen(
    table: &mut Table,
    link: LinkId,
    request: JoinRequest,
) -> Result<(), Denial> {
    if requests(table).count() >= MAX_JOIN_REQUESTS {
        return Err(Denial::Full);
    }
    table.members.join_queue(request.token);
    table.links.set_state(link, PeerState::Waiting(request));
    table.links.send(link, &ToGuest::ApprovalPending);
    Ok(())
}
