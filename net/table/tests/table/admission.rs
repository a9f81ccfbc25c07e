//! Who gets in, and who may claim that a table has another host.

use std::time::Duration;

use wildstack_net_types::{JoinRoute, LinkId};
use wildstack_protocol::limits::MAX_JOIN_REQUESTS;
use wildstack_protocol::{
    Capabilities, Denial, FailoverStatus, Greeting, Hello, HostCommand, Lead, Notice, Status, Successor,
    ToGuest, ToHost, Token, Update,
};
use wildstack_table::{Host, HostOutput, JoinPurpose, SavedTable, SeatPass, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

fn hosted_online() -> TableSettings {
    TableSettings { endpoint: Some(Default::default()), ..untimed() }
}

/// Greets the host on a new link, and gives its answers.
fn greet(world: &mut World, link: LinkId, greeting: Greeting) -> Vec<ToGuest> {
    let (now, host) = (world.now, world.host());
    host.handle_open(link, JoinRoute::Invite, Duration::ZERO, now);
    host.handle_message(link, &greeting.encode(Capabilities::OURS), now);
    let mut answers = Vec::new();
    while let Some(output) = host.poll_output() {
        match output {
            HostOutput::Save(_) => host.handle_saved(true),
            HostOutput::Send(to, message) if to == link => answers.extend(ToGuest::decode(&message).unwrap()),
            _ => {}
        }
    }
    answers
}

fn waiting(name: &str) -> JoinPurpose {
    JoinPurpose::Play { name: name.into(), wait: true }
}

#[test]
fn only_a_player_can_tell_a_halted_host_that_it_has_been_replaced() {
    type Claim = fn(Token, Successor) -> Greeting;
    let by_rejoining: Claim =
        |token, it| Greeting::Rejoin { fingerprint: token.fingerprint(), nonce: [0; 8], successor: Some(it) };
    for claim in [by_rejoining, |_, successor| Greeting::Probe([0; 8], Some(successor))] {
        let mut world = dealt(2, hosted_online());
        let (real, made_up) =
            (world.clients[0].pass.clone().unwrap().token, Token::random(&mut world.secrets()));
        let (table, other_table) = (world.host().id(), world.host().watch_id());
        let word = |table, term, token: Token| {
            claim(real, Successor { table, term, vouchers: vec![token.vouch_for_term(term)] })
        };
        greet(&mut world, 90, word(table, 1, real));
        assert!(world.host().is_live(), "a host that is sure of its place takes nobody's word");

        world.crash_host();
        world.resume_host();
        let now = world.now;
        world.host().handle_rival(
            [1; 8],
            &[made_up.vouch_for_host([1; 8]), real.vouch_for_host([2; 8])],
            now,
        );
        for (link, greeting) in (91..).zip([
            word(table, 1, made_up),
            word(table, 0, real),
            word(other_table, 1, real),
            word(table, 1, real),
        ]) {
            assert!(!world.host().is_retired());
            greet(&mut world, link, greeting);
        }
        assert!(world.host().is_retired());
    }
}

#[test]
fn a_guest_whose_later_host_never_got_going_gets_its_seat_back_from_the_live_one() {
    let mut world = dealt(3, hosted_online());
    let (before, later_token) = (world.clients[2].pass.clone().unwrap(), Token::random(&mut world.secrets()));
    let mut later = SeatPass { term: 1 << 16, ..SeatPass::new(before.table, later_token) };
    later.history.former_tokens.push(before.token);
    world.clients[2].pass = Some(later);
    world.restart(2);
    world.run_for(secs(1));
    let after = world.clients[2].pass.clone().unwrap();
    assert_eq!((after.token, after.term, after.failover_keys), (before.token, 0, before.failover_keys));
    assert_eq!(world.clients[2].view().viewer().seat(), Some(2));
}

#[test]
fn a_guest_who_can_never_check_its_hosts_proof_asks_for_a_new_seat_without_showing_its_token() {
    let mut world = lobby(2, untimed());
    let before = world.clients[1].pass.clone().unwrap().token;
    world.tamper = |message| match ToGuest::decode(&message) {
        Ok(Some(ToGuest::Proof(_))) => ToGuest::Proof([0; 16]).encode(),
        _ => message,
    };
    world.clients[1].sent.clear();
    world.restart(1);
    world.run_for(secs(20));
    assert!(world.clients[1].state().seated && world.clients[1].pass.as_ref().unwrap().token != before);
    assert!(
        world.clients[1].sent.iter().all(|it| !matches!(ToHost::decode(it), Ok(Some(ToHost::Resume { .. }))))
    );
}

#[test]
fn only_a_live_host_vouches_for_itself() {
    let mut world = dealt(2, hosted_online());
    let vouchers =
        [0, 1].map(|client| world.clients[client].pass.as_ref().unwrap().token.vouch_for_host([1; 8]));
    assert_eq!(greet(&mut world, 90, Greeting::Probe([1; 8], None)), [ToGuest::Probed(vouchers.into())]);
    world.crash_host();
    world.resume_host();
    assert_eq!(greet(&mut world, 91, Greeting::Probe([1; 8], None)), [ToGuest::Probed(Vec::new())]);
}

#[test]
fn a_farewell_counts_only_against_the_host_that_it_is_to_and_that_host_passes_none_on() {
    let mut world = dealt(2, hosted_online());
    let token = world.clients[0].pass.as_ref().unwrap().token;
    let (to_this_host, to_another) = (token.farewell(0), token.farewell(1 << 16));
    world.inject(0, ToHost::Farewells(vec![to_this_host, to_another]).encode());
    world.inject(0, ToHost::Farewells(vec![[7; 16]]).encode());
    world.run_for(secs(1));
    assert_eq!(world.clients[1].pass.as_ref().unwrap().history.farewells, [to_another]);
    let [ToGuest::Probed(told)] = &greet(&mut world, 90, Greeting::Probe([1; 8], None))[..] else {
        panic!("a probe has one answer");
    };
    assert_eq!(told[2..], [to_another]);

    world.crash_host();
    world.resume_host();
    let now = world.now;
    let has_retired = [to_another, to_this_host].map(|farewell| {
        world.host().handle_rival([2; 8], &[farewell], now);
        world.host().is_retired()
    });
    assert_eq!(has_retired, [false, true]);
}

#[test]
fn a_seat_that_goes_between_the_proof_and_the_token_puts_nobody_out() {
    let mut world = lobby(2, untimed());
    world.unplug(1, secs(185));
    world.run_for(secs(185));
    world.clients[1].received.clear();
    world.restart(1);
    let is_proof = |message: &Vec<u8>| matches!(ToGuest::decode(message), Ok(Some(ToGuest::Proof(_))));
    world.run_for(Duration::from_millis(75));
    world.clients[1].frozen_until = world.now + secs(4);
    world.run_for(secs(3) + secs(1) / 2);
    assert_eq!(world.host().roster().players.len(), 1, "the seat has gone");
    world.run_for(secs(3));
    assert!(world.clients[1].received.iter().any(is_proof), "the host had known its token");
    assert!(world.clients[1].ending().is_none() && world.clients[1].state().seated);
}

#[test]
fn one_token_has_one_place_in_the_queue_and_one_request_before_the_host() {
    for asks_approval in [false, true] {
        let mut world = lobby(2, TableSettings { capacity: 2, ..untimed() });
        world.command(HostCommand::SetAsksApproval(asks_approval));
        let (first, other) = (
            world.arrive(waiting("Cleo"), JoinRoute::Invite, None, None),
            world.arrive(waiting("Dev"), JoinRoute::Invite, None, None),
        );
        world.run_for(secs(1));
        let Hello::Ours(greeting) = Hello::of(&world.clients[first].sent[0]) else { panic!() };
        let greeting = Greeting::decode(greeting).unwrap().1.unwrap();
        let (now, host) = (world.now, world.host());
        host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
        host.handle_message(99, &greeting.encode(Capabilities::OURS), now);
        world.flush();
        assert_eq!([world.denial(first), world.denial(other)], [Some(Denial::Replaced), None]);
    }
}

#[test]
fn the_host_is_asked_only_about_those_whom_it_could_let_in_and_not_about_too_many() {
    let mut world = lobby(2, TableSettings { capacity: 2, ..untimed() });
    world.command(HostCommand::SetAsksApproval(true));
    let impatient = world.join("Eve", None);
    assert_eq!(world.denial(impatient), Some(Denial::Full));
    let denials = [(); MAX_JOIN_REQUESTS + 1].map(|()| {
        let asking = world.arrive(waiting("Eve"), JoinRoute::Invite, None, None);
        world.denial(asking)
    });
    assert_eq!((denials[MAX_JOIN_REQUESTS - 1], denials[MAX_JOIN_REQUESTS]), (None, Some(Denial::Full)));
    world.command(HostCommand::SetLocked(true));
    let locked_out = world.arrive(waiting("Eve"), JoinRoute::Invite, None, None);
    assert_eq!(world.denial(locked_out), Some(Denial::Locked));
}

#[test]
fn a_candidate_seats_nobody_before_its_majority_and_then_all_who_came_to_vote() {
    let mut world = dealt(3, hosted_online());
    let (table, own_pass) = (world.clients[0].guest.candidacy(0).unwrap(), world.clients[0].pass.clone());
    world.crash_host();
    world.clients[0].frozen_until = Duration::MAX;
    world.run_for(secs(20));
    let (secrets, now) = (world.secrets(), world.now);
    world.host.insert(Host::stand_for_election(table, secrets, now)).handle_lease(true, now);
    assert_eq!(greet(&mut world, 90, Greeting::Watch(None)), []);
    let own = world.arrive(waiting("Ana"), JoinRoute::Own, own_pass, None);
    let screen = world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(6));
    let connected =
        |world: &World| [own, 1, 2, screen].map(|it| world.clients[it].state().status == Status::Connected);
    assert_eq!((world.host().is_candidate(), connected(&world)), (true, [false, false, false, true]));
    assert_eq!(world.clients[1].state().failover, FailoverStatus::Offered("Ana".into()));

    world.clients[1].guest.go_on(world.now);
    world.flush();
    world.run_for(secs(1));
    assert_eq!((world.host().is_live(), connected(&world)), (true, [true; 4]));
}

#[test]
fn a_host_that_has_handed_over_is_retired_and_can_take_the_table_back() {
    let mut world = dealt(2, hosted_online());
    world.command(HostCommand::HandOver { to: world.id(1), bot_stays: false });
    world.inject(0, ToHost::Accept { able: true, site: None }.encode());
    world.run_for(secs(1));
    assert!(!world.host().is_retired(), "only the guest who was asked can accept");
    world.inject(1, ToHost::Accept { able: true, site: None }.encode());
    world.run_for(secs(1));
    let saved = SavedTable::read(&world.disk, 0).unwrap();
    assert!(saved.is_retired() && saved.is_reclaimable());
}

#[test]
fn a_proof_for_one_token_is_no_welcome_for_another() {
    let mut world = dealt(2, untimed());
    let (known, other) = (world.clients[0].pass.clone().unwrap().token, Token::random(&mut world.secrets()));
    greet(
        &mut world,
        90,
        Greeting::Rejoin { fingerprint: known.fingerprint(), nonce: [0; 8], successor: None },
    );
    let (now, host) = (world.now, world.host());
    host.handle_message(90, &ToHost::Resume { token: other, cursor: None }.encode(), now);
    assert_eq!(host.poll_output(), Some(HostOutput::Close(90)));
}

#[test]
fn the_hosts_own_seat_is_not_taken_over_from_outside() {
    let mut world = lobby(0, untimed());
    let own = world.arrive(waiting("Ana"), JoinRoute::Own, None, None);
    world.run_for(secs(1));
    let outside = world.arrive(waiting("Ana"), JoinRoute::Invite, world.clients[own].pass.clone(), None);
    assert_eq!([world.denial(own), world.denial(outside)], [None, Some(Denial::Replaced)]);
}

#[test]
fn a_spectator_who_comes_back_is_not_told_the_game_again() {
    let mut world = dealt(2, untimed());
    let spectator = world.watch();
    world.make_a_move();
    world.cut(spectator, false);
    world.make_a_move();
    let updates = &world.clients[spectator].updates;
    assert_eq!(updates.iter().filter(|update| matches!(update, Update::Game { .. })).count(), 1);
    assert_eq!(
        world.clients[spectator].state().game.as_ref().unwrap().timeline.len(),
        world.truth().steps().len()
    );
}

#[test]
fn a_player_in_a_later_game_shows_that_the_save_was_stale_and_one_in_an_earlier_game_does_not() {
    for is_stale in [true, false] {
        let mut world = dealt(2, untimed());
        world.finish_the_round();
        world.disk_is_full = is_stale;
        if !is_stale {
            world.unplug(1, secs(2));
        }
        world.command(HostCommand::Start);
        world.run_for(secs(1));
        world.crash_host();
        world.resume_host();
        world.run_for(secs(10));
        let is_of_game_2 =
            |notice: &Notice| matches!(notice, Notice::SaveBehindPlayer { lead: Lead::Game(2), .. });
        assert_eq!(Vec::from_iter(world.notices.iter().map(is_of_game_2)), vec![true; is_stale.into()]);
    }
}
