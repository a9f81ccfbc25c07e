//! Who sees a player's look, and what it outlasts.

use wildstack_game::Level;
use wildstack_net_types::Secrets;
use wildstack_protocol::limits::LOOK_INTERVAL;
use wildstack_protocol::{AutoStart, BOTS, HostCommand, Look, ToHost, Update, looks_of};
use wildstack_replay::Replay;
use wildstack_table::{Host, Person, SavedTable, TableSettings, TableSetup};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, secs, untimed};

const PICKED: Look = Look([3, 4, 5]);
const FROM_A_NEWER_VERSION: Look = Look([9, 77, 200]);

fn looks_seen(world: &World, client: usize) -> Vec<Look> {
    world.clients[client].state().roster.as_ref().unwrap().looks()
}

fn rosters_seen(world: &World, client: usize) -> usize {
    world.clients[client].updates.iter().filter(|update| matches!(update, Update::Roster(_))).count()
}

#[test]
fn a_pick_is_in_the_replay_though_the_game_is_dealt_as_its_player_sits_down() {
    let settings =
        TableSettings { capacity: 3, auto_start: AutoStart::FirstGame, seed: Some(1), ..untimed() };
    let mut world = World::new(1, settings, 1);
    world.join("Ana", Some(Level::Normal));
    world.run_for(secs(1));
    world.person = Some(Person { look: Some(FROM_A_NEWER_VERSION) });
    world.join("Ben", Some(Level::Normal));
    let spectator = world.watch();
    assert!(world.run_until(secs(900), |world| !world.records.is_empty()));

    let expected = [BOTS[0].1, Look::of_name("Ana"), FROM_A_NEWER_VERSION];
    assert_eq!([0, spectator].map(|client| looks_seen(&world, client)), [expected; 2]);
    let (shared, _) = Replay::read(&world.records[&1].excerpt(0).unwrap().to_bytes()).unwrap();
    assert_eq!(looks_of(shared.header()), expected);
    assert_eq!(shared.header().unknown_rules().count(), 0, "older programs can still check it");

    let (secrets, deal) = (Secrets::new([1; 32]), &world.truth().steps()[..1]);
    let setup = TableSetup { settings: untimed(), own_name: None, bots: Vec::new(), secrets, date: 0 };
    let branch = SavedTable::branch(setup, shared.header().clone(), deal, 1, Level::Easy).unwrap();
    let host = Host::resume(branch, world.secrets(), world.now);
    assert_eq!([host.roster().looks(), looks_of(host.game().unwrap().header())], [expected; 2]);
}

#[test]
fn a_pick_in_the_middle_of_a_game_is_seen_by_all_and_outlasts_its_player_and_the_host() {
    let mut world = dealt(2, TableSettings { spectator_delay_secs: Some(10), ..untimed() });
    let spectator = world.watch();
    world.run_for(secs(11));
    world.clients[0].guest.set_look(PICKED);
    world.flush();
    world.run_for(secs(1));
    let first_seat = |world: &World| [1, spectator].map(|it| world.clients[it].state().looks_by_seat()[0]);
    assert_eq!(first_seat(&world), [PICKED, Look::of_name("Ana")]);
    world.run_for(secs(10));
    assert_eq!(first_seat(&world), [PICKED; 2]);

    world.crash_host();
    world.restart(0);
    world.resume_host();
    world.run_for(secs(10));
    assert_eq!([0, 1].map(|client| looks_seen(&world, client)[0]), [PICKED; 2]);
}

#[test]
fn a_pick_that_is_made_offline_or_lost_on_its_way_comes_with_the_next_link() {
    let mut world = lobby(2, untimed());
    world.command(HostCommand::SetPaused(true));
    world.clients[0].guest.set_look(PICKED);
    world.flush();
    world.unplug(0, secs(2));
    world.unplug(1, secs(2));
    world.run_for(secs(1));
    world.clients[1].guest.set_look(FROM_A_NEWER_VERSION);
    world.run_for(secs(10));
    assert_eq!(looks_seen(&world, 0), [PICKED, FROM_A_NEWER_VERSION]);
}

#[test]
fn however_fast_a_player_picks_few_rosters_go_out_and_the_last_pick_stays() {
    let mut world = lobby(2, untimed());
    let (link, before) = (world.clients[0].link, rosters_seen(&world, 1));
    for number in 0..=200 {
        world.clients[0].guest.set_look(Look([0, 0, number]));
        world.flush();
        world.run_for(LOOK_INTERVAL / 50);
    }
    world.run_for(secs(2));
    assert_eq!((looks_seen(&world, 1)[0], world.clients[0].link), (Look([0, 0, 200]), link));
    assert!(rosters_seen(&world, 1) - before <= 7);

    // The host doesn't count on its guests' restraint.
    let before = rosters_seen(&world, 0);
    (0..=40).for_each(|number| world.inject(1, ToHost::Look(Look([1, 1, number])).encode()));
    world.run_for(secs(2));
    assert_eq!((looks_seen(&world, 0)[1], rosters_seen(&world, 0) - before), (Look([1, 1, 40]), 2));
}
