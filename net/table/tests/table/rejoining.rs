use std::time::Duration;

use wildstack_game::{Action, Event, Presence};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{BadSave, Denial, HostCommand, Status, ToGuest, ToHost, Update};
use wildstack_table::{JoinPurpose, SavedTable, SeatPass, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

fn as_ana(world: &mut World, pass: Option<SeatPass>) -> usize {
    world.arrive(JoinPurpose::Play { name: "Ana".into(), wait: false }, JoinRoute::Invite, pass, None)
}

#[test]
fn a_guest_that_lost_its_link_is_sent_only_what_it_missed() {
    let mut world = dealt(3, untimed());
    (0..6).for_each(|_| world.make_a_move());
    let absent = (world.truth().round().turn() + 1) % 3;
    let had = world.truth().steps().len();
    world.unplug(absent, secs(2));
    world.make_a_move();
    world.run_for(secs(6));
    let missed = world.clients[absent].updates.iter().rev().find_map(|update| match update {
        Update::Steps { steps, live: false } => Some(steps.len()),
        _ => None,
    });
    assert_eq!(missed, Some(world.truth().steps().len() - had));
    assert_eq!(
        *world.clients[absent].view(),
        world.truth().round().view(world.clients[absent].view().viewer())
    );
}

#[test]
fn a_move_made_as_the_link_drops_counts_exactly_once() {
    for on_its_way_ms in [0, 15] {
        let mut world = dealt(2, TableSettings { pace_ms: 600_000, ..untimed() });
        world.act(0, Action::Draw);
        world.run_for(Duration::from_millis(on_its_way_ms));
        world.cut(0, false);
        world.run_for(secs(2));
        assert_eq!(world.clients[0].view().hand(0).len(), 8);
        assert!(!world.clients[0].updates.iter().any(|update| matches!(update, Update::Refused(_))));
    }
}

#[test]
fn a_catch_is_never_sent_again() {
    let mut world = dealt(2, untimed());
    world.act(1, Action::Catch);
    world.cut(1, false);
    world.run_for(secs(5));
    let acts = world.clients[1]
        .sent
        .iter()
        .filter(|sent| matches!(ToHost::decode(sent), Ok(Some(ToHost::Act { .. }))));
    assert_eq!(acts.count(), 1);
}

#[test]
fn the_newest_connection_of_a_token_wins_and_the_older_is_told() {
    let mut world = dealt(2, untimed());
    let pass = world.clients[0].pass.clone();
    let newer = as_ana(&mut world, pass);
    assert_eq!(world.denial(0), Some(Denial::Replaced));
    assert_eq!(world.clients[newer].view(), world.clients[0].view());
    assert!(world.clients[0].pass.is_some());
}

#[test]
fn only_the_hosts_own_hand_revokes_a_token() {
    let mut world = dealt(3, untimed());
    world.unplug(0, secs(200));
    world.secs_until(1, Event::Left { seat: 0 });
    world.run_for(secs(20));
    world.restart(0);
    world.run_for(secs(1));
    assert!(world.clients[0].state().seated, "a seat that timed out is back for the next game");

    let pass = world.clients[0].pass.clone();
    world.command(HostCommand::Remove(world.id(0)));
    assert_eq!(world.denial(0), Some(Denial::Removed));
    let again = as_ana(&mut world, pass);
    assert_eq!(world.denial(again), Some(Denial::Removed));
}

#[test]
fn a_removed_guest_who_comes_again_needs_the_hosts_consent() {
    let mut world = lobby(2, untimed());
    let screen = world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.command(HostCommand::Remove(world.id(1)));
    world.run_for(secs(1));
    world.restart(1);
    assert_eq!(world.denial(1), Some(Denial::Removed));

    let asking = JoinPurpose::Play { name: "Ben".into(), wait: true };
    let ben = world.arrive(asking, JoinRoute::Invite, world.clients[1].pass.clone(), None);
    world.run_for(secs(2));
    world.cut(ben, false);
    world.run_for(secs(2));
    assert_eq!(world.clients[ben].state().status, Status::AwaitingApproval);
    let (link, _) = world.clients[screen].state().roster.as_ref().unwrap().join_requests[0];
    world.command(HostCommand::AnswerJoinRequest(link, true));
    world.run_for(secs(1));
    world.restart(ben);
    assert!(world.denial(ben).is_none() && world.clients[ben].state().seated);
}

#[test]
fn a_place_in_the_queue_outlasts_its_link_and_its_host() {
    let mut world = lobby(2, TableSettings { capacity: 2, ..untimed() });
    let [first, second] = ["Cleo", "Dev"].map(|name| {
        let waiting =
            world.arrive(JoinPurpose::Play { name: name.into(), wait: true }, JoinRoute::Invite, None, None);
        world.run_for(secs(1));
        waiting
    });
    world.crash_host();
    world.resume_host();
    world.unplug(first, secs(15));
    world.run_for(secs(20));
    world.command(HostCommand::Remove(world.id(1)));
    world.run_for(secs(1));
    assert_eq!([first, second].map(|client| world.clients[client].state().seated), [true, false]);
}

#[test]
fn a_first_call_that_finds_no_route_is_made_once_more() {
    let mut world = lobby(1, untimed());
    world.host_frozen_until = world.now + Duration::from_millis(100);
    let ben = world.join("Ben", None);
    assert!(world.denial(ben).is_none() && world.clients[ben].state().seated);
}

#[test]
fn a_guest_retries_with_backoff_for_3_minutes_and_then_for_2_more_if_asked() {
    let mut world = dealt(2, untimed());
    world.crash_host();
    let stalled = |world: &World| world.clients[0].state().status == Status::Stalled;
    let start = world.now;
    assert!(world.run_until(secs(600), stalled));
    assert!((185..=190).contains(&(world.now - start).as_secs()), "5 s to notice, then 3 minutes");

    let start = world.now;
    world.clients[0].guest.wait_longer(start);
    let mut dials = Vec::new();
    while let Some(due) = world.clients[0].guest.poll_timeout() {
        dials.push(due);
        world.run_for(due - world.now + Duration::from_millis(100));
    }
    assert!(stalled(&world) && (120..=125).contains(&(world.now - start).as_secs()));
    let mut waits: Vec<_> = dials.windows(2).map(|pair| (pair[1] - pair[0]).as_millis()).collect();
    assert!(waits.iter().all(|wait| (2000..4100).contains(wait)), "{waits:?}");
    waits.dedup();
    assert!(waits.len() > 25, "the waits have jitter");

    world.resume_host();
    world.clients[0].guest.wait_longer(world.now);
    world.run_for(secs(5));
    assert_eq!(world.clients[0].state().status, Status::Connected);
}

#[test]
fn leaving_clears_the_token_and_frees_the_seat() {
    let mut world = dealt(3, untimed());
    world.act(2, Action::Leave);
    world.run_for(secs(1));
    assert_eq!((world.clients[1].view().presence(2), &world.clients[2].pass), (Presence::Left, &None));
}

#[test]
fn whoever_takes_the_code_next_is_handed_no_token() {
    let mut world = dealt(2, untimed());
    let token = world.clients[0].pass.clone().unwrap().token;
    world.crash_host();
    world.host = World::new(2, untimed(), 0).host;
    world.clients[0].sent.clear();
    world.run_for(secs(30));
    let (secret, sent) = (wildstack_replay::codec::encode(&token), &world.clients[0].sent);
    assert!(sent.len() > 3 && sent.iter().all(|message| message.windows(16).all(|bytes| bytes != secret)));

    // Nor does a squatter get it by pretending.
    let (now, guest) = (world.now, &mut world.clients[0].guest);
    guest.handle_open(Duration::ZERO, now);
    guest.handle_message(&ToGuest::Proof([0; 16]).encode(), now);
    world.flush();
    assert!(world.clients[0].sent.iter().all(|message| message.windows(16).all(|bytes| bytes != secret)));

    world.crash_host();
    world.disk = dealt(2, untimed()).disk;
    world.resume_host();
    world.run_for(secs(10));
    assert_eq!(world.clients[0].state().status, Status::Connected);
}

#[test]
fn a_saved_table_cut_anywhere_opens_up_to_its_last_whole_step() {
    let mut world = dealt(2, untimed());
    let whole_at_deal = world.disk.len();
    (0..10).for_each(|_| world.make_a_move());
    for length in whole_at_deal..=world.disk.len() {
        let saved = SavedTable::read(&world.disk[..length], 0).unwrap();
        assert!(world.truth().steps().starts_with(saved.game().unwrap().steps()));
    }
    assert_eq!(SavedTable::read(&world.disk[..30], 0).err(), Some(BadSave::Damaged));
    world.disk[4] = u8::MAX;
    assert_eq!(SavedTable::read(&world.disk, 0).err(), Some(BadSave::Newer));
}

#[test]
fn a_lobby_survives_its_host() {
    let mut world = lobby(2, untimed());
    world.crash_host();
    world.resume_host();
    world.run_for(secs(7));
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert_eq!(world.clients[1].view().legal().len(), 0);
    assert!(world.clients[0].view().legal().contains(&Action::Draw));
}
