//! What a four-seat `party` round costs on the wire and on disk.

use std::time::Duration;

use wildstack_game::{Event, Level, Step};
use wildstack_protocol::{AutoStart, ToGuest};
use wildstack_replay::{Replay, Round};
use wildstack_table::Settings;
use wildstack_test_kit::program::Home;
use wildstack_test_kit::world::World;

use crate::{hold_to, mean, percentile, report};

const ROUNDS: u64 = 1000;
const AN_HOUR: Duration = Duration::from_secs(3600);

/// Four guests whom `normal` bots play at the default pace, as the deal reaches the first.
fn dealt(seed: u64) -> World {
    let mut world = World::new(
        seed,
        Settings { capacity: 4, auto_start: AutoStart::FirstGame, ..Settings::default() },
        0,
    );
    for name in ["Ana", "Ben", "Cleo", "Dev"] {
        world.join(name, Some(Level::Normal));
    }
    world.run_until(AN_HOUR, |world| steps(world) > 0);
    world
}

fn steps(world: &World) -> usize {
    world.clients[0].state().game.as_ref().map_or(0, |game| game.timeline.len())
}

fn finish(world: &mut World) {
    assert!(world.run_until(AN_HOUR, |world| world.clients[0].view().winner().is_some()));
    world.run_for(Duration::from_millis(100));
}

fn forget_traffic(world: &mut World) {
    world.clients[0].sent.clear();
    world.clients[0].received.clear();
}

fn traffic(world: &World) -> f64 {
    world.clients[0].sent.iter().chain(&world.clients[0].received).map(Vec::len).sum::<usize>() as f64
}

pub fn moves() {
    let (mut bytes, mut full_logs, mut moves) = (0.0, 0.0, 0.0);
    for seed in 0..ROUNDS {
        let mut world = dealt(seed);
        forget_traffic(&mut world);
        finish(&mut world);
        let is_full_log =
            |message: &&Vec<u8>| matches!(ToGuest::decode(message), Ok(Some(ToGuest::Reveal { .. })));
        full_logs += world.clients[0].received.iter().filter(is_full_log).map(Vec::len).sum::<usize>() as f64;
        bytes += traffic(&world);
        moves += (steps(&world) - 1) as f64;
    }
    hold_to(..=16.0, "a move, both ways, with pings", (bytes - full_logs) / moves, "bytes");
    report("the same with the full log that follows the round", bytes / moves, "bytes");
}

pub fn rejoins() {
    let rejoin = |mut world: World| {
        world.clients.iter_mut().for_each(|client| client.frozen_until = Duration::MAX);
        forget_traffic(&mut world);
        world.restart(0);
        assert!(world.run_until(AN_HOUR, |world| world.clients[0].state().roster.is_some()));
        traffic(&world)
    };
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for seed in 0..ROUNDS {
        let (mut finished, mut running) = (dealt(seed), dealt(seed));
        finish(&mut finished);
        running.run_until(AN_HOUR, |world| steps(world) + 1 >= steps(&finished));
        before.push(rejoin(running));
        after.push(rejoin(finished));
    }
    hold_to(..=600.0, "a rejoin from nothing before the last move, both ways, mean", mean(&before), "bytes");
    report("the same, 90th percentile", percentile(&before, 90), "bytes");
    hold_to(..=600.0, "a rejoin from nothing after the last move, both ways, mean", mean(&after), "bytes");
}

pub fn files() {
    let home = Home::new();
    home.json(&format!(
        "sim --seats normal,normal,normal,normal --games {ROUNDS} --seed 1 --record games --json"
    ));
    let sizes: Vec<_> =
        home.files("games").iter().map(|file| file.metadata().unwrap().len() as f64).collect();
    hold_to(..=450.0, "a round's file, mean", mean(&sizes), "bytes");
    let added = |seed| {
        let mut world = dealt(seed);
        finish(&mut world);
        let (whole, mut bare) = (&world.records[&1], Replay::new(world.records[&1].header().clone()));
        let Round::Full(steps) = &whole.rounds()[0] else { unreachable!() };
        let is_play = |event: &&Event| !matches!(event, Event::Committed { .. } | Event::Revealed { .. });
        bare.push(Round::Full(
            steps
                .iter()
                .map(|step| Step::new(step.tick(), step.events().iter().filter(is_play).cloned().collect()))
                .collect(),
        ));
        (whole.to_bytes().len() - bare.to_bytes().len()) as f64
    };
    hold_to(
        ..=200.0,
        "what the shares of a host and four guests add, largest",
        percentile(&(0..ROUNDS).map(added).collect::<Vec<_>>(), 100),
        "bytes",
    );
}
