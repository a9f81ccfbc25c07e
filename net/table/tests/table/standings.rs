//! Wins and points over a table's games.

use wildstack_protocol::{HostCommand, ScoreSheet};
use wildstack_table::TableSettings;
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, match_to, secs, untimed};

fn sheet(world: &World, client: usize) -> Option<ScoreSheet> {
    world.clients[client].state().roster.as_ref().unwrap().score_sheet.clone()
}

/// Games, wins and points.
fn totals(world: &World, client: usize, name: &str) -> [u32; 3] {
    let standings = sheet(world, client).unwrap().standings;
    let [row] = Vec::from_iter(standings.rows().iter().filter(|row| row.name == name))[..] else {
        panic!("{standings:?}")
    };
    [row.games, row.wins, row.points]
}

fn start(world: &mut World) {
    world.command(HostCommand::Start);
    world.run_for(secs(1));
}

#[test]
fn each_game_counts_once_for_everyone_through_reloads_and_a_resumed_host() {
    let mut world = dealt(2, TableSettings { turn_timer_secs: None, ..match_to("60") });
    let (spectator, mut expected) = (world.watch(), [[0; 3]; 2]);
    for _ in 0..3 {
        while world.host().is_playing() {
            world.finish_the_round();
            if world.host().is_playing() {
                start(&mut world);
            }
        }
        let result = world.truth().standings();
        for (seat, [games, wins, points]) in expected.iter_mut().enumerate() {
            *games += 1;
            *wins += u32::from(result.winner() == Some(seat));
            *points += result.scores()[seat];
        }
        world.crash_host();
        world.resume_host();
        world.restart(1);
        world.run_for(secs(30));
        for client in [0, 1, spectator] {
            assert_eq!(["Ana", "Ben"].map(|name| totals(&world, client, name)), expected);
        }
        start(&mut world);
    }
}

#[test]
fn an_abandoned_game_counts_for_nobody() {
    let mut world = dealt(2, untimed());
    world.command(HostCommand::Remove(world.id(1)));
    world.run_for(secs(1));
    assert_eq!(sheet(&world, 0), Some(ScoreSheet { last_game: 1, ..ScoreSheet::default() }));
}

#[test]
fn someone_who_leaves_and_joins_again_has_their_row_back() {
    let mut world = dealt(2, untimed());
    world.finish_the_round();
    world.clients[1].guest.leave();
    world.flush();
    world.run_for(secs(1));
    world.join("Ben", Some(wildstack_game::Level::Normal));
    world.run_for(secs(1));
    start(&mut world);
    world.clients[0].guest.step_away();
    world.flush();
    assert!(world.run_until(secs(900), |world| world.truth().round_is_over()));
    world.run_for(secs(1));
    assert_eq!(totals(&world, 0, "Ben")[0], 2);
}

#[test]
fn a_delayed_spectator_learns_no_result_early_even_from_a_restarted_host() {
    let mut world = dealt(2, TableSettings { spectator_delay_secs: Some(30), ..untimed() });
    world.finish_the_round();
    world.crash_host();
    world.resume_host();
    let spectator = world.watch();
    world.run_for(secs(25));
    assert_eq!(sheet(&world, spectator), None);
    world.run_for(secs(6));
    assert_eq!(totals(&world, spectator, "Ana"), totals(&world, 0, "Ana"));
}
