//! A game in progress, so that fuzzed messages get past the greeting.

use std::time::Duration;

use wildstack_game::{Level, Rules};
use wildstack_protocol::AutoStart;
use wildstack_table::TableSettings;
use wildstack_test_kit::world::World;

/// The fuzzer speaks for client 0, and a bot plays client 1.
pub fn dealt() -> World {
    let rules = Rules::preset("flip").unwrap();
    let settings =
        TableSettings { rules, capacity: 2, auto_start: AutoStart::FirstGame, ..TableSettings::default() };
    let mut world = World::new(1, settings, 0);
    world.join("Ana", None);
    world.join("Ben", Some(Level::Random));
    world.run_for(Duration::from_millis(200));
    world
}
