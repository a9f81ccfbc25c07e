//! Who a round's results wait for, and for how long.

use std::time::Duration;

use wildstack_protocol::limits::RESULTS_WAIT;
use wildstack_protocol::{HostCommand, RoundId, ToHost};
use wildstack_table::{Person, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, match_to, secs};

const WINDOW: Option<Person> = Some(Person { look: None });
const SCRIPT: Option<Person> = None;

/// The first round has ended less than a second ago. The host has no seat.
fn at_the_results(programs: &[Option<Person>], settings: TableSettings) -> World {
    let mut world = World::new(1, TableSettings { turn_timer_secs: None, ..settings }, 0);
    for (&person, name) in programs.iter().zip(["Ana", "Ben", "Cleo"]) {
        world.person = person;
        world.join(name, None);
        world.run_for(secs(1));
    }
    world.person = WINDOW;
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    world.finish_the_round();
    world
}

fn long_match() -> TableSettings {
    match_to("5000")
}

fn say_ready(world: &mut World, client: usize) {
    world.clients[client].guest.be_ready();
    world.flush();
    world.run_for(Duration::from_millis(200));
}

fn who_is_ready(world: &World, client: usize) -> Vec<bool> {
    world.clients[client].state().roster.as_ref().unwrap().players.iter().map(|it| it.ready).collect()
}

/// How many whole seconds the first round's results stay up, as the log has it.
fn secs_of_results(world: &mut World) -> u64 {
    assert!(world.run_until(secs(900), |world| world.truth().round_count() == 2));
    let [end, deal] = [world.truth().round_steps(0).last(), world.truth().round_steps(1).first()];
    (deal.unwrap().time() - end.unwrap().time()).as_secs()
}

#[test]
fn the_next_round_is_dealt_as_soon_as_everyone_is_ready() {
    let mut world = at_the_results(&[WINDOW; 2], long_match());
    say_ready(&mut world, 0);
    assert_eq!((who_is_ready(&world, 1), world.truth().round_count()), (vec![true, false], 1));
    say_ready(&mut world, 1);
    assert_eq!((who_is_ready(&world, 1), world.truth().round_count()), (vec![false; 2], 2));
}

#[test]
fn an_idle_person_holds_a_table_without_a_seated_host_for_a_limited_time_or_until_it_deals() {
    let mut world = at_the_results(&[WINDOW; 2], long_match());
    say_ready(&mut world, 0);
    assert_eq!(secs_of_results(&mut world), RESULTS_WAIT.as_secs());

    let mut world = at_the_results(&[WINDOW; 2], long_match());
    world.command(HostCommand::Start);
    assert!(secs_of_results(&mut world) <= 1);
}

#[test]
fn a_script_counts_as_ready_and_gets_its_usual_pause() {
    let mut world = at_the_results(&[SCRIPT; 2], long_match());
    assert_eq!(secs_of_results(&mut world), 8);

    let mut world = at_the_results(&[WINDOW, SCRIPT], long_match());
    assert_eq!(who_is_ready(&world, 0), [false, true]);
    say_ready(&mut world, 0);
    assert_eq!(secs_of_results(&mut world), 8);
}

#[test]
fn nobody_waits_for_a_stand_in_or_past_the_grace_of_a_lost_link() {
    for relaxed in [false, true] {
        let mut world = at_the_results(&[WINDOW; 3], TableSettings { relaxed, ..long_match() });
        world.run_for(secs(20));
        world.clients[1].guest.step_away();
        world.unplug(2, secs(1000));
        say_ready(&mut world, 0);
        assert!((28..=29).contains(&secs_of_results(&mut world)));
    }
}

#[test]
fn a_reload_neither_starts_the_round_nor_takes_back_a_ready() {
    let mut world = at_the_results(&[WINDOW; 2], long_match());
    say_ready(&mut world, 0);
    for client in [0, 1] {
        world.cut(client, false);
        world.restart(client);
    }
    world.run_for(secs(60));
    assert_eq!((who_is_ready(&world, 0), world.truth().round_count()), (vec![true, false], 1));
}

#[test]
fn a_host_that_restarts_hears_again_who_is_ready_and_a_pause_holds_the_deal() {
    let mut world = at_the_results(&[WINDOW; 2], long_match());
    say_ready(&mut world, 0);
    world.crash_host();
    world.resume_host();
    world.run_for(secs(30));
    assert_eq!(who_is_ready(&world, 1), [true, false]);
    world.command(HostCommand::SetPaused(true));
    say_ready(&mut world, 1);
    world.run_for(2 * RESULTS_WAIT);
    assert_eq!(world.truth().round_count(), 1);
    world.command(HostCommand::SetPaused(false));
    world.run_for(secs(1));
    assert_eq!(world.truth().round_count(), 2);
}

#[test]
fn a_second_tap_or_a_late_message_does_not_count_for_the_next_results() {
    let mut world = at_the_results(&[WINDOW; 2], long_match());
    [0, 0, 1, 1].into_iter().for_each(|client| say_ready(&mut world, client));
    world.inject(0, ToHost::Ready(RoundId { game: 1, round: 2 }).encode());
    world.finish_the_round();
    world.inject(1, ToHost::Ready(RoundId { game: 1, round: 1 }).encode());
    world.cut(0, false);
    world.run_for(secs(60));
    assert_eq!((who_is_ready(&world, 0), world.truth().round_count()), (vec![false; 2], 2));
}

#[test]
fn after_a_decided_game_being_ready_only_tells_the_host() {
    let mut world = at_the_results(&[WINDOW; 2], TableSettings::default());
    [0, 1].into_iter().for_each(|client| say_ready(&mut world, client));
    world.run_for(2 * RESULTS_WAIT);
    assert_eq!((who_is_ready(&world, 0), world.truth().number()), (vec![true; 2], 1));
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    world.finish_the_round();
    assert_eq!((who_is_ready(&world, 0), world.truth().number()), (vec![false; 2], 2));
}
