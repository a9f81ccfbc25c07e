//! What each viewer learns of the hands that are left when a round ends.

use std::time::Duration;

use wildstack_game::Viewer;
use wildstack_net_types::{JoinRoute, Secrets};
use wildstack_protocol::{GameLog, HostCommand};
use wildstack_replay::codec;
use wildstack_server::Publisher;
use wildstack_table::{Guest, JoinPurpose, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, match_to, secs, untimed};

fn log(world: &World, client: usize) -> &GameLog {
    world.clients[client].state().game.as_ref().unwrap()
}

#[test]
fn players_see_the_hands_right_after_the_last_move_and_everyone_else_only_their_points() {
    for deck in ["classic", "flip"] {
        let mut settings = TableSettings { turn_timer_secs: None, ..match_to("5000") };
        settings.rules.set("deck", deck).unwrap();
        let mut world = dealt(3, settings);
        let watchers = [world.watch(), world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None)];
        world.run_for(secs(1));
        assert_eq!((log(&world, 0).final_hands(), log(&world, watchers[0]).points_held()), (None, None));
        world.finish_the_round();

        let (truth, points) =
            (world.truth().round().view(Viewer::All), log(&world, 0).points_held().unwrap());
        assert_eq!(log(&world, 0).final_hands().as_ref(), Some(&truth));
        assert_eq!((points.iter().sum::<u32>(), points[truth.winner().unwrap()]), (truth.points(), 0));
        let late = world.watch();
        world.run_for(secs(1));
        for watcher in watchers.into_iter().chain([late]).map(|client| log(&world, client)) {
            assert_eq!((watcher.final_hands(), watcher.points_held().as_ref()), (None, Some(&points)));
        }

        world.command(HostCommand::Start);
        world.run_for(secs(1));
        assert_eq!([0, late].map(|client| log(&world, client).points_held()), [None, None]);
    }
}

#[test]
fn the_full_log_travels_with_the_winning_move() {
    let mut world = World::new(1, untimed(), 1);
    world.join("Ana", Some(wildstack_game::Level::Normal));
    world.run_for(secs(1));
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert!(world.run_until(secs(900), |world| world.clients[0].view().is_over()));
    world.run_for(Duration::ZERO);
    assert!(log(&world, 0).final_hands().is_some());
}

#[test]
fn a_delayed_spectator_gets_the_points_no_sooner_than_the_ending_even_from_a_restarted_host() {
    let mut world = dealt(2, TableSettings { spectator_delay_secs: Some(30), ..untimed() });
    world.finish_the_round();
    world.crash_host();
    world.resume_host();
    let spectator = world.watch();
    world.run_for(secs(25));
    assert_eq!(world.clients[spectator].state().roster.as_ref().unwrap().tally, None);
    world.run_for(secs(6));
    assert_eq!(log(&world, spectator).points_held(), Some(log(&world, 0).points_held().unwrap()));
}

#[test]
fn a_relay_passes_the_points_on() {
    let mut world = dealt(2, untimed());
    let (spectator, mut relay) = (world.watch(), Publisher::default());
    world.finish_the_round();
    world.clients[spectator].updates.iter().for_each(|update| relay.follow(update, Duration::ZERO));
    relay.publish(Duration::ZERO);
    let (_, everything) = relay.files().into_iter().find(|(name, _)| name.ends_with(".all")).unwrap();

    let mut viewer = Guest::new(JoinPurpose::Watch, None, Secrets::new([1; 32]), Duration::ZERO);
    viewer.handle_open(Duration::ZERO, Duration::ZERO);
    let messages: Vec<Vec<u8>> = codec::decode(&everything).unwrap();
    messages.iter().for_each(|message| viewer.handle_message(message, Duration::ZERO));
    assert_eq!(
        viewer.state().game.as_ref().unwrap().points_held(),
        Some(log(&world, 0).points_held().unwrap())
    );
}
