//! Games under faults that a seed picks. `WILDSTACK_SEEDS=FIRST..END` runs other seeds than CI's.

use std::time::Duration;

use wildstack_game::{Level, Seed, Side, Stream, Viewer};
use wildstack_replay::Round;

use super::playout::any_rules;
use super::secs;
use super::world::World;
use crate::{AutoStart, JoinRoute, Ending, Fairness, JoinPurpose, Settings, Status, Update};

#[test]
fn every_game_finishes_once_the_faults_stop() {
    for_each_seed(run);
}

#[test]
fn a_seat_that_goes_between_the_proof_and_the_token_puts_nobody_out() {
    [857, 1902].into_iter().for_each(run);
}

#[test]
fn a_bot_that_is_caught_on_its_turn_still_moves() {
    [43730, 51071, 77808, 85832].into_iter().for_each(run);
}

pub fn for_each_seed(run: fn(u64)) {
    let seeds = std::env::var("WILDSTACK_SEEDS").unwrap_or_else(|_| "0..300".into());
    let (first, end) = seeds.split_once("..").expect("WILDSTACK_SEEDS is FIRST..END");
    let failed: Vec<u64> = (first.parse().unwrap()..end.parse().unwrap())
        .filter(|&seed| {
            std::panic::catch_unwind(|| run(seed)).inspect_err(|_| eprintln!("in seed {seed}")).is_err()
        })
        .collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

fn run(seed: u64) {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules(&mut dice);
    rules.set("points_to_win", dice.pick(&["0", "0", "0", "80"]).unwrap()).unwrap();
    let (people, bots) = (dice.within(2..=4) as usize, dice.below(3) as usize);
    let settings = Settings {
        rules,
        capacity: people + bots,
        auto_start: AutoStart::FirstGame,
        turn_timer_secs: dice.pick(&[None, Some(15), Some(60)]).unwrap(),
        spectator_delay_secs: dice.pick(&[0, 0, 10]),
        ..Settings::default()
    };
    let delay = secs(settings.spectator_delay_secs.unwrap().into());
    let mut world = World::new(seed, settings, bots);
    world.delay_ms =
        dice.pick(&[(1, 3), (20, 80), (5, 400), (300, 900)]).map(|(low, high)| low..=high).unwrap();
    for person in 0..people {
        let intent = JoinPurpose::Play { name: format!("P{person}"), wait: true };
        world.arrive(intent, JoinRoute::Invite, None, dice.pick(&[Level::Random, Level::Easy, Level::Normal]));
    }
    let spectator = world.watch();

    // When the disk fills up, if it does, and how long the game was at each fault.
    let (faults, fills_at, mut lengths) = (dice.within(1..=14), dice.below(30), Vec::new());
    for fault in 0..faults {
        let calm_ms = dice.pick(&[200, 4000, 20_000]).unwrap();
        world.run_for(Duration::from_millis(dice.below(calm_ms).into()));
        world.disk_is_full |= fault == fills_at;
        lengths.extend(
            world.host.iter().map(|host| (world.now, host.game.as_ref().map_or(0, |game| game.steps.len()))),
        );
        if fault < fills_at {
            assert_is_not_early(&world, spectator, delay, &lengths);
        }
        strike(&mut world);
        assert_no_card_is_lost(&world);
    }
    world.crash_after = None;
    if world.host.is_none() {
        world.resume_host();
    }
    world.command(crate::HostCommand::SetPaused(false));
    let finished = (0..400).any(|_| {
        persist(&mut world);
        let later = world.now + secs(60);
        let finished = world.run_until(secs(60), all_have_seen_the_end);
        // With nothing due, time would stand still, and a frozen host never thaw.
        world.now = later;
        finished
    });
    assert!(finished, "the game does not finish");
    assert_no_card_is_lost(&world);
    (0..world.clients.len())
        .for_each(|client| assert_was_told_its_own_view_only(&world, client, fills_at < faults));
    if fills_at >= faults {
        assert!(
            world.warnings.iter().all(|warning| !warning.contains("out of date")),
            "{:?}",
            world.warnings
        );
    }
    for verdict in world.clients.iter().flat_map(|client| &client.updates) {
        let accuses =
            matches!(verdict, Update::Judged(Fairness::Doubted(why)) if why.contains("may have picked"));
        assert!(!accuses, "an honest host is accused");
    }
}

/// A delayed spectator has no step that the game lacked less than its delay ago.
fn assert_is_not_early(world: &World, spectator: usize, delay: Duration, lengths: &[(Duration, usize)]) {
    let held = world.clients[spectator].state().game.as_ref().map_or(0, |game| game.timeline.len());
    assert!(lengths.iter().all(|&(then, length)| then + delay <= world.now || held <= length));
}

fn strike(world: &mut World) {
    let client = world.dice.below(world.clients.len() as u32) as usize;
    let longest_ms = world.dice.pick(&[3000, 30_000, 30_000, 260_000]).unwrap();
    let time = Duration::from_millis(world.dice.below(longest_ms).into());
    match world.dice.below(10) {
        _ if world.host.is_none() && world.dice.chance(0.6) => world.resume_host(),
        0 => world.cut(client, false),
        1 => world.cut(client, true),
        2 => world.unplug(client, time),
        3 => world.clients[client].frozen_until = world.now + time,
        4 => {
            // A locked phone.
            world.clients[client].frozen_until = world.now + time;
            world.cut(client, true);
        }
        5 => world.restart(client),
        6 => world.crash_host(),
        9 if world.host.is_some() => {
            let paused = world.dice.chance(0.6);
            world.command(crate::HostCommand::SetPaused(paused));
        }
        7 => world.crash_after = Some(world.dice.below(12)),
        _ => {
            // A closed laptop.
            world.host_frozen_until = world.now + time;
            if time > secs(30) {
                (0..world.clients.len()).for_each(|client| world.cut(client, true));
            }
        }
    }
}

/// What people do: wait longer for the host, and try again after a first attempt that failed.
fn persist(world: &mut World) {
    for index in 0..world.clients.len() {
        let client = &mut world.clients[index];
        match (client.guest.has_ended(), client.ending()) {
            (true, Some(Ending::Unreachable(_))) if client.pass.is_none() => world.restart(index),
            (true, ending) => panic!("client {index} was put out: {ending:?}"),
            _ if client.state().status == Status::Stalled => client.guest.wait_longer(world.now),
            _ => {}
        }
    }
    world.flush();
}

fn all_have_seen_the_end(world: &World) -> bool {
    let Some(game) = world.host.as_ref().and_then(|host| host.game.as_ref()) else { return false };
    game.standings.is_over()
        && world.clients.iter().all(|client| {
            client.state().game.as_ref().is_some_and(|log| {
                let holds_all = |round: &Round| log.viewer == Viewer::Public || round.viewer() == Viewer::All;
                log.timeline.len() == game.steps.len() && log.replay.rounds().iter().all(holds_all)
            })
        })
}

fn assert_no_card_is_lost(world: &World) {
    let Some(running) = world.host.as_ref().and_then(|host| host.game.as_ref()) else { return };
    let (game, side) = (running.dealer.game(), running.dealer.public().side());
    let cards = game.hands().flatten().chain(game.discard_pile()).copied().chain(game.draw_pile());
    let mut faces: Vec<_> =
        cards.filter_map(|card| if side == Side::Light { Some(card.front()) } else { card.back() }).collect();
    let mut deck = running.header.rules.deck().faces(Side::Light);
    faces.sort();
    deck.sort();
    assert_eq!(faces, deck);
}

/// Holds all that a client was ever told, in any of its lives, against the game as it ended. So a
/// move that it saw and the host then lost would show, as would a card of another seat.
/// After a stale save, that holds from the last time that it was told the game afresh.
fn assert_was_told_its_own_view_only(world: &World, index: usize, may_be_stale: bool) {
    let (truth, client) = (world.truth(), &world.clients[index]);
    let token = client.pass.as_ref().map(|pass| pass.token);
    let players = &world.host.as_ref().unwrap().table.players[..truth.header.names.len()];
    let seat = players.iter().position(|player| token.is_some() && player.token == token);
    let viewer = seat.map_or(Viewer::Public, Viewer::Seat);
    let mut told = 0;
    let afresh =
        client.updates.iter().rposition(|update| may_be_stale && matches!(update, Update::Game { .. }));
    for update in &client.updates[afresh.unwrap_or(0)..] {
        match update {
            Update::Game { seat: given, .. } => {
                assert_eq!(*given, seat, "client {index} was given another's seat");
                told = 0;
            }
            Update::Steps { steps, .. } => {
                for step in steps {
                    assert_eq!(*step, truth.steps[told].seen_by(viewer), "client {index}, step {told}");
                    told += 1;
                }
            }
            Update::Revealed { round, steps } => {
                let range = truth.round_steps(*round);
                assert!(seat.is_some() && told >= range.end, "client {index} was shown a round too soon");
                assert_eq!(steps[..], truth.steps[range]);
            }
            _ => {}
        }
    }
    assert_eq!(*client.view(), truth.dealer.game().view(viewer), "client {index}");
    assert_eq!(client.state().game.as_ref().unwrap().standings.scores(), truth.standings.scores());
    assert_eq!(world.records[&1], truth.replay());
    assert!(
        (0..truth.rounds.len()).all(|round| matches!(
            world.records[&1].audit(round),
            Some(Ok(wildstack_game::Shuffle::Shared(_)))
        ))
    );
}
