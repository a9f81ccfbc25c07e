//! A game in progress, so that fuzzed messages get past the greeting.

// It is a link to the tests' own, because a package can't name a file outside itself.
#[path = "world.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod world;

use std::time::Duration;

use wildstack_game::{Level, Rules};
use wildstack_net::{AutoStart, Settings};

/// The fuzzer speaks for client 0, and a bot plays client 1.
pub fn dealt() -> world::World {
    let rules = Rules::preset("flip").unwrap();
    let settings = Settings { rules, capacity: 2, auto_start: AutoStart::FirstGame, ..Settings::default() };
    let mut world = world::World::new(1, settings, 0);
    world.join("Ana", None);
    world.join("Ben", Some(Level::Random));
    world.run_for(Duration::from_millis(200));
    world
}
