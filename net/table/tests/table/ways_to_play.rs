//! Blitz and knockout at a table.

use std::time::Duration;

use wildstack_game::{Action, Event, Presence, Shuffle};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{
    Capabilities, Denial, Fairness, Greeting, HostCommand, JoinRequest, ToGuest, Token,
};
use wildstack_replay::Replay;
use wildstack_table::{HostOutput, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

pub fn playing(options: &[(&str, &str)]) -> TableSettings {
    let mut settings = untimed();
    options.iter().for_each(|(option, value)| settings.rules.set(option, value).unwrap());
    settings
}

fn secs_left(world: &World, client: usize) -> Option<u64> {
    Some(world.clients[client].state().blitz_time_left(world.now)?.as_secs_f32().round() as u64)
}

#[test]
fn everyone_has_the_same_clock_which_a_pause_stops_and_a_reload_keeps() {
    let mut world = dealt(2, playing(&[("blitz", "60")]));
    world.run_for(secs(10));
    world.make_a_move();
    world.run_for(secs(9));
    world.command(HostCommand::SetPaused(true));
    world.run_for(secs(500));
    assert_eq!(secs_left(&world, 0), Some(40));
    world.command(HostCommand::SetPaused(false));
    world.run_for(secs(5));
    world.restart(1);
    let spectator = world.watch();
    world.run_for(secs(5));
    assert_eq!([0, 1, spectator].map(|client| secs_left(&world, client)), [Some(30); 3]);

    assert_eq!(world.secs_until(0, Event::TimeUp), 30);
    world.run_for(secs(1));
    let game = world.clients[1].state().game.as_ref().unwrap();
    let held = game.points_held().unwrap();
    assert_eq!(held.get(game.view().winner().unwrap()), held.iter().min());
    assert_eq!((&game.fairness, secs_left(&world, 1)), (&Some(Fairness::Verified), None));
}

#[test]
fn a_resumed_host_goes_on_with_the_time_that_was_left_though_nobody_had_moved() {
    let mut world = dealt(2, playing(&[("blitz", "600")]));
    world.run_for(secs(100));
    world.crash_host();
    world.run_for(secs(60));
    world.resume_host();
    assert!((500..=503).contains(&world.secs_until(0, Event::TimeUp)));
}

#[test]
fn a_delayed_spectators_clock_is_as_late_as_the_game() {
    let mut world =
        dealt(2, TableSettings { spectator_delay_secs: Some(30), ..playing(&[("blitz", "100")]) });
    world.run_for(secs(49));
    let spectator = world.watch();
    world.run_for(secs(1));
    assert_eq!([0, spectator].map(|client| secs_left(&world, client)), [Some(50), Some(80)]);
}

#[test]
fn a_move_that_reaches_a_busy_host_after_the_time_is_too_late() {
    let mut world = dealt(2, playing(&[("blitz", "10")]));
    world.run_for(secs(9));
    world.host_frozen_until = world.now + Duration::from_millis(1500);
    world.act(0, Action::Draw);
    world.run_for(secs(3));
    assert_eq!((world.truth().steps().len(), world.truth().round_is_over()), (2, true));
}

#[test]
fn those_who_are_knocked_out_watch_to_the_end_through_reloads_and_a_resumed_host() {
    let mut world = dealt(4, playing(&[("blitz", "40"), ("knockout", "true")]));
    let spectator = world.watch();
    for round in 1..=2 {
        assert!(world.run_until(secs(100), |world| world.truth().round_count() == round + 1));
        let out = world.truth().standings().knocked_out()[round - 1];
        world.crash_host();
        world.resume_host();
        world.restart(out);
        world.run_for(secs(20));
        let view = world.clients[out].view();
        assert_eq!((view.presence(out), view.is_over()), (Presence::Left, false));
        assert!((0..4).flat_map(|seat| view.hand(seat)).all(|card| card.front().is_none()));
        assert_eq!(world.refusal(out, Action::Draw), "that seat has left the game");
    }
    world.run_for(secs(60));
    let truth = world.truth().standings().clone();
    assert_eq!((truth.knocked_out().len(), truth.is_over()), (3, true));
    for client in &world.clients[..=spectator] {
        assert_eq!(client.state().game.as_ref().unwrap().standings.winner(), truth.winner());
        assert_eq!(client.state().standings().unwrap().rows().len(), 4);
    }
    let (record, _) = Replay::read(&world.records[&1].to_bytes()).unwrap();
    assert!((0..3).all(|round| matches!(record.audit(round), Some(Ok(Shuffle::Shared(_))))));

    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert!((0..4).all(|seat| world.truth().public().hand(seat).len() == 7));
}

#[test]
fn a_knockout_ends_when_all_but_one_of_those_still_in_have_left_between_rounds() {
    let mut world = dealt(3, playing(&[("blitz", "5"), ("knockout", "true")]));
    world.secs_until(0, Event::TimeUp);
    let (out, leaver) =
        (world.truth().standings().knocked_out()[0], world.truth().public().winner().unwrap());
    world.clients[leaver].guest.leave();
    world.flush();
    world.run_for(secs(12));
    assert_eq!(world.truth().standings().winner(), Some(3 - out - leaver));
}

/// Has a program that lacks some rules greet on link 99.
fn greet_as_older(world: &mut World, greeting: &Greeting, lacking: Capabilities) {
    let (now, host) = (world.now, world.host());
    host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
    host.handle_message(99, &greeting.encode(Capabilities::OURS.without(lacking)), now);
}

fn older_is_asked_to_update(world: &mut World) -> bool {
    let (denial, host) = (HostOutput::Send(99, ToGuest::Denied(Denial::Newer).encode()), world.host());
    host.handle_saved(true);
    let outputs = std::iter::from_fn(|| host.poll_output().inspect(|_| host.handle_saved(true)));
    outputs.filter(|output| *output == denial).count() == 1
}

#[test]
fn an_older_program_is_asked_to_update_and_is_never_dealt_in() {
    let token = Token::random(&mut lobby(2, untimed()).secrets());
    let join = Greeting::Join(JoinRequest {
        name: "Old".into(),
        token,
        wait: false,
        was_removed: false,
        look: None,
    });
    let editions = [
        (Capabilities::BLITZ_AND_KNOCKOUT, [("knockout", "true"), ("blitz", "60")]),
        (Capabilities::MORE_RULES, [("deck", "mercy"), ("catch_penalty", "4")]),
    ];
    let greetings = [join, Greeting::Watch(None)];
    for (greeting, (lacking, [first, later])) in
        greetings.iter().flat_map(|it| editions.map(|edition| (it, edition)))
    {
        let mut world = lobby(2, playing(&[first]));
        greet_as_older(&mut world, greeting, lacking);
        assert!(older_is_asked_to_update(&mut world));

        let mut world = lobby(2, TableSettings { seed: Some(1), ..untimed() });
        greet_as_older(&mut world, greeting, lacking);
        assert!(!older_is_asked_to_update(&mut world));
        world.command(HostCommand::SetRules(playing(&[later]).rules));
        let now = world.now;
        world.host().handle_command(HostCommand::Start, now);
        assert!(older_is_asked_to_update(&mut world));
        assert_eq!(world.truth().header().names, ["Ana", "Ben"]);
    }
}
