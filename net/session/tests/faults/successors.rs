//! What a table takes along to its next host, what it doesn't, and who may claim to have one.

use std::time::Duration;

use super::succession::Evening;
use super::{dealt, match_to, secs};
use crate::protocol::{Greeting, Successor, ToGuest, Token};
use crate::{
    AutoStart, JoinRoute, Endpoint, Fairness, Halt, HostCommand, IceSource, JoinPurpose, Settings, FailoverStatus, Update,
};

#[test]
fn a_hand_over_leaves_the_hosts_api_key_behind() {
    let mut evening = Evening::new(1, 2, Settings::default());
    let ice = vec![IceSource::Credentials("https://turn.test/?apiKey=SECRET".into())];
    evening.world.host().table.settings.endpoint = Some(Endpoint { ice, ..Endpoint::default() });
    evening.world.command(HostCommand::HandOver { to: evening.world.id(1), bot_stays: true });
    evening.run_for(secs(5));
    let estate =
        evening.world.clients[0].received.iter().find_map(|message| match ToGuest::decode(message) {
            Ok(Some(ToGuest::TableSnapshot(estate))) => Some(estate),
            _ => None,
        });
    let estate = String::from_utf8_lossy(&estate.unwrap()).into_owned();
    assert!(estate.contains("\"endpoint\"") && !estate.contains("SECRET"));
}

#[test]
fn only_a_player_can_tell_a_resumed_host_that_it_has_been_replaced() {
    let mut world = dealt(2, Settings { endpoint: Some(Endpoint::default()), ..Settings::default() });
    let (real, made_up) = (world.clients[0].pass.clone().unwrap().token, Token::random(&mut world.dice));
    world.crash_host();
    world.resume_host();
    let (now, host) = (world.now, world.host());
    host.handle_rival([1; 8], &[made_up.vouch_for_host([1; 8]), real.vouch_for_host([2; 8])], now);
    for (link, token) in [(98, made_up), (99, real)] {
        assert!(!host.is_retired());
        let successor =
            Some(Successor { table: host.id(), term: 1, vouchers: vec![token.vouch_for_term(1)] });
        host.handle_open(link, JoinRoute::Invite, Duration::ZERO, now);
        host.handle_message(
            link,
            &Greeting::Rejoin { fingerprint: real.fingerprint(), nonce: [0; 8], successor }.encode(),
            now,
        );
    }
    assert!(host.is_retired());
}

#[test]
fn an_election_keeps_namesakes_apart_and_keeps_stand_ins_and_verdicts() {
    let mut evening = Evening::new(2, 4, match_to("5000"));
    // A table of the first format can have two players of one name.
    evening.world.host().table.players[2].name = "P0".into();
    while evening.world.truth().rounds.len() < 2 {
        evening.run_for(secs(5));
    }
    evening.world.clients[2].bot = None;
    evening.world.restart(2);
    evening.run_for(secs(2));
    evening.world.clients[2].guest.step_away();
    evening.run_for(secs(4));
    evening.kill(0);
    evening.world.clients[..3]
        .iter_mut()
        .for_each(|client| client.frozen_until = evening.world.now + secs(25));
    evening.run_for(secs(60));
    let (_, heir) = evening.live_host().unwrap();
    assert_eq!(heir.own_seat().unwrap().0, "P3");
    for (seat, client) in (1..).zip(&evening.world.clients[..4]) {
        assert_eq!((client.ending(), client.view().viewer().seat()), (None, Some(seat)));
        let verdicts = client.updates.iter().filter(|update| matches!(update, Update::Judged(_)));
        assert!(
            verdicts.clone().count() >= 2
                && verdicts.clone().all(|it| *it == Update::Judged(Fairness::Verified))
        );
        assert!(client.state().player(3).unwrap().stand_in);
    }
}

#[test]
fn a_silent_host_can_be_replaced_within_20_s() {
    let mut evening = Evening::new(1, 3, match_to("5000"));
    evening.impatient = false;
    evening.silence(secs(600));
    let can_go_on = |evening: &Evening| evening.world.clients[0].state().succession == FailoverStatus::Possible;
    evening.run_for(secs(11));
    assert!(!can_go_on(&evening));
    evening.run_for(secs(9));
    assert!(can_go_on(&evening));
}

#[test]
fn a_halted_table_goes_on_once_its_host_lets_bots_play_for_the_missing() {
    let mut world = dealt(3, Settings { endpoint: Some(Endpoint::default()), ..match_to("5000") });
    world.crash_host();
    (0..2).for_each(|client| world.unplug(client, secs(9000)));
    world.resume_host();
    world.run_for(secs(60));
    assert_eq!((world.clients[2].state().halt(), world.truth().steps.len()), (Some(Halt::AwaitingGuests), 1));
    (0..2).for_each(|seat| world.command(HostCommand::Cover(world.id(seat))));
    world.run_for(secs(10));
    assert!(world.clients[2].state().halt().is_none() && world.truth().steps.len() > 1);
}

#[test]
fn an_elected_host_plays_as_many_games_as_were_planned_and_then_closes() {
    let mut evening = Evening::new(1, 3, Settings { game_limit: Some(2), ..Settings::default() });
    evening.world.host().table.settings.auto_start = AutoStart::EveryGame;
    let screen = evening.world.arrive(JoinPurpose::Watch, JoinRoute::Watch, None, None);
    evening.run_for(secs(4));
    evening.kill(0);
    evening.run_for(secs(1500));
    let is_won = |update: &&Update| matches!(update, Update::Steps { steps, .. } if steps.iter().any(|it| it.ends_round()));
    assert_eq!(evening.world.clients[screen].updates.iter().filter(is_won).count(), 2);
    assert_eq!(evening.world.denial(screen), Some(crate::Denial::Closed));
}
