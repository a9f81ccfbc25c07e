//! How fast a table moves by itself.

use std::time::Duration;

use wildstack_game::Rules;
use wildstack_protocol::HostCommand;
use wildstack_table::TableSettings;
use wildstack_test_kit::world::World;

use crate::script::{Script, secs};

const DEAL_ANIMATION: Duration = Duration::from_millis(2200);

fn bots_dealt(seed: u64, pace_ms: u32, speed_percent: u16) -> World {
    // By these rules, an opening card can force the first move.
    let rules = Rules::preset("official").unwrap();
    let settings = TableSettings { rules, seed: Some(seed), pace_ms, ..TableSettings::default() };
    let mut world = World::new(seed, settings, 3);
    world.command(HostCommand::SetSpeed(speed_percent));
    world.command(HostCommand::Start);
    world
}

fn time_of_step(world: &mut World, step: usize) -> Duration {
    assert!(world.run_until(secs(900), |world| world.truth().steps().len() > step));
    world.now
}

#[test]
fn nothing_moves_during_the_deal_unless_the_pace_is_0() {
    for seed in 0..100 {
        assert!(time_of_step(&mut bots_dealt(seed, 1000, 100), 1) > DEAL_ANIMATION, "seed {seed}");
    }
    assert_eq!(time_of_step(&mut bots_dealt(1, 0, 50), 5), Duration::ZERO);
}

#[test]
fn the_speed_scales_the_pace_within_its_range_and_leaves_the_tables_own_as_it_is() {
    let [slowest, slow, usual, fast, fastest] =
        [0, 50, 100, 200, 9000].map(|percent| time_of_step(&mut bots_dealt(1, 1000, percent), 5));
    assert_eq!([slowest, slow, fast, fastest], [usual * 2, usual * 2, usual / 2, usual / 2]);
    assert_eq!(bots_dealt(1, 1000, 200).host().roster().schedule.pace_ms, 1000);
}

#[test]
fn a_new_speed_applies_to_the_rest_of_the_pause_that_is_running() {
    let mut usual = bots_dealt(1, 1000, 100);
    let [first, fifth] = [1, 5].map(|step| time_of_step(&mut usual, step));
    let mut world = bots_dealt(1, 1000, 100);
    world.run_for(secs(1));
    world.command(HostCommand::SetSpeed(200));
    for (step, usual) in [(1, first), (5, fifth)] {
        let expected = secs(1) + (usual - secs(1)) / 2;
        assert!(time_of_step(&mut world, step).abs_diff(expected) < Duration::from_millis(1));
    }
}
