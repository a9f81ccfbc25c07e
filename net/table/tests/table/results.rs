//! How games end, what counts as a result, and who gets to hear of it.

use std::time::Duration;

use wildstack_game::{Action, Event, Level, Step};
use wildstack_net_types::{JoinRoute, Secrets};
use wildstack_protocol::limits::LAST_CALL;
use wildstack_protocol::{AutoStart, Denial, Fairness, HostCommand, Update};
use wildstack_table::{Host, JoinPurpose, SavedTable, TableSettings, TableSetup};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, match_to, secs, untimed};

const FOR_GOOD: Duration = secs(100_000);

/// Every event that a client was ever told, in any game.
fn told(world: &World, client: usize) -> Vec<Event<wildstack_game::Glimpse>> {
    let steps = world.clients[client].updates.iter().filter_map(|update| match update {
        Update::Steps { steps, .. } => Some(steps),
        _ => None,
    });
    steps.flatten().flat_map(Step::events).cloned().collect()
}

fn wins_told(world: &World, client: usize) -> usize {
    told(world, client).iter().filter(|event| matches!(event, Event::Won { .. })).count()
}

#[track_caller]
fn assert_is_void(world: &mut World) {
    let game = world.truth();
    assert_eq!(
        (game.steps().last().unwrap().events().last(), game.standings().winner()),
        (Some(&Event::Abandoned), None)
    );
    assert!(world.records[&1].audit(game.round_count() - 1).unwrap().is_ok());
    assert!(
        !world.host().is_playing() && world.host().roster().players.iter().all(|player| player.wins == 0)
    );
    let saved = SavedTable::read(&world.disk, 0).unwrap();
    assert_eq!(saved.games_finished(), 1);
}

#[test]
fn the_lead_moves_on_from_game_to_game_and_every_deal_is_verified() {
    let mut world = lobby(3, untimed());
    let leads = [(); 4].map(|()| {
        world.command(HostCommand::Start);
        world.run_for(secs(1));
        let lead = world.clients[0].view().turn();
        world.crash_host();
        world.resume_host();
        world.run_for(secs(10));
        world.finish_the_round();
        assert_eq!(world.clients[0].state().game.as_ref().unwrap().fairness, Some(Fairness::Verified));
        lead
    });
    assert_eq!(leads, [0, 1, 2, 0]);
}

#[test]
fn removing_the_last_opponent_wins_nothing_but_their_leaving_does() {
    let mut world = dealt(3, untimed());
    [1, 2].into_iter().for_each(|seat| world.command(HostCommand::Remove(world.id(seat))));
    world.run_for(secs(1));
    assert_is_void(&mut world);
    assert_eq!((wins_told(&world, 0), told(&world, 0).pop()), (0, Some(Event::Abandoned)));

    let mut world = dealt(2, untimed());
    world.act(1, Action::Leave);
    world.run_for(secs(1));
    assert_eq!(world.clients[0].view().winner(), Some(0));
}

#[test]
fn between_rounds_it_is_the_last_to_go_who_decides_whether_there_is_a_win() {
    for removal_is_last in [true, false] {
        let mut world = dealt(3, TableSettings { turn_timer_secs: None, ..match_to("5000") });
        world.finish_the_round();
        let (first, last) = if removal_is_last { (2, 1) } else { (1, 2) };
        for (seat, is_removed) in [(first, !removal_is_last), (last, removal_is_last)] {
            if is_removed {
                world.command(HostCommand::Remove(world.id(seat)))
            } else {
                world.act(seat, Action::Leave)
            }
            world.run_for(secs(1));
        }
        world.run_for(secs(10));
        assert!(world.truth().standings().is_over());
        assert_eq!(world.truth().standings().winner(), (!removal_is_last).then_some(0));
    }
}

#[test]
fn the_last_absent_player_wins_nothing() {
    let mut world = dealt(2, untimed());
    world.unplug(0, FOR_GOOD);
    world.run_for(secs(9));
    world.command(HostCommand::Cover(world.id(0)));
    world.act(1, Action::Leave);
    world.run_for(secs(1));
    assert_is_void(&mut world);

    let mut world = dealt(2, untimed());
    world.unplug(0, FOR_GOOD);
    world.run_for(secs(20));
    world.unplug(1, FOR_GOOD);
    world.run_for(secs(180));
    assert_is_void(&mut world);
}

#[test]
fn the_bots_stop_when_no_person_is_left_also_between_rounds() {
    for leaves_between_rounds in [false, true] {
        let mut world = World::new(1, match_to("5000"), 2);
        world.join("Ana", Some(Level::Normal));
        world.run_for(secs(1));
        world.command(HostCommand::Start);
        assert!(world.run_until(secs(900), |world| {
            world.clients[0]
                .state()
                .game
                .as_ref()
                .is_some_and(|game| game.view().is_over() == leaves_between_rounds)
        }));
        world.clients[0].guest.leave();
        world.flush();
        world.run_for(secs(20));
        assert_is_void(&mut world);
        let next = world.join("Ben", None);
        assert!(world.denial(next).is_none() && world.clients[next].state().seated, "the table is free");
    }
}

#[test]
fn a_game_played_on_from_a_replay_is_marked_and_wins_nothing() {
    let mut world = dealt(2, untimed());
    world.finish_the_round();
    let (header, steps) = (world.truth().header().clone(), world.truth().steps().to_vec());
    let setup = TableSetup {
        settings: untimed(),
        own_name: None,
        bots: Vec::new(),
        secrets: Secrets::new([1; 32]),
        date: 1,
    };
    let table = SavedTable::branch(setup, header, &steps[..steps.len() - 1], 0, Level::Normal).unwrap();
    let mut world = World::new(1, untimed(), 0);
    let pass = world.host.insert(Host::resume(table, Secrets::new([2; 32]), world.now)).own_seat().unwrap().1;
    world.arrive(
        JoinPurpose::Play { name: "Ana".into(), wait: false },
        JoinRoute::Own,
        Some(pass),
        Some(Level::Normal),
    );
    assert!(world.run_until(secs(900), |world| world.truth().standings().winner().is_some()));
    assert!(
        world.records[&1].header().practice
            && world.host().roster().players.iter().all(|player| player.wins == 0)
    );
}

/// Ana and a bot at a table that deals by itself. Ben is cut off for `time` as its first game is dealt.
fn ben_misses_a_game(time: Duration, game_limit: Option<u32>) -> World {
    let settings = TableSettings {
        capacity: 3,
        auto_start: AutoStart::EveryGame,
        pace_ms: 100,
        game_limit,
        ..TableSettings::default()
    };
    let mut world = World::new(1, settings, 1);
    ["Ana", "Ben"].into_iter().for_each(|name| _ = world.join(name, Some(Level::Normal)));
    assert!(world.run_until(secs(9), |world| wins_told(world, 1) == 0 && !told(world, 1).is_empty()));
    world.unplug(1, time);
    world
}

#[test]
fn a_player_who_is_away_as_a_game_ends_is_told_its_ending_whenever_they_return() {
    // Back in time for a place in the lobby, or after losing it; and with or without what they had seen.
    for (time, restarts) in [(170, false), (170, true), (1000, true), (1000, false)] {
        let mut world = ben_misses_a_game(secs(time), None);
        assert!(world.run_until(secs(165), |world| wins_told(world, 0) == 1
            && world.clients[0].state().game.is_none()));
        world.crash_host();
        world.resume_host();
        world.run_for(world.clients[1].offline_until - world.now);
        if restarts {
            world.restart(1)
        } else {
            world.clients[1].guest.wait_longer(world.now)
        }
        assert!(
            world.run_until(secs(7), |world| world.host.as_ref().unwrap().roster().schedule.games_dealt == 2),
            "{time}"
        );
        let revealed = world.clients[1].updates.iter().find_map(|update| match update {
            Update::Revealed { steps, .. } => Some(steps.clone()),
            _ => None,
        });
        assert_eq!(world.records[&1].rounds(), [wildstack_replay::Round::Full(revealed.unwrap().into())]);
        assert_eq!(wins_told(&world, 1), 1, "{time}");
        world.restart(1);
        world.run_for(secs(1));
        assert_eq!(wins_told(&world, 1), 1, "it is owed the ending no longer");
    }
}

#[test]
fn a_table_that_closes_after_its_last_game_waits_for_a_link_that_drops_just_then() {
    let last_game = || {
        let mut world = dealt(2, TableSettings { game_limit: Some(1), ..untimed() });
        let can_win = |world: &World| {
            world.clients[0].view().hand(0).len() == 1
                && matches!(world.clients[0].view().legal()[..], [Action::Play(_), ..])
        };
        let mirrored = |world: &World| {
            world.clients[1].view().hand(1).len() == 1
                && matches!(world.clients[1].view().legal()[..], [Action::Play(_), ..])
        };
        while !can_win(&world) && !mirrored(&world) {
            world.make_a_move();
        }
        (usize::from(can_win(&world)), world)
    };
    let (loser, mut world) = last_game();
    world.unplug(loser, secs(4));
    world.finish_the_round();
    world.run_for(secs(9));
    assert_eq!((wins_told(&world, loser), world.denial(loser)), (1, Some(Denial::Closed)));

    let (loser, mut world) = last_game();
    world.clients[loser].frozen_until = Duration::MAX;
    world.finish_the_round();
    world.run_for(LAST_CALL);
    assert!(world.host().is_closed(), "but not for ever");
}

#[test]
fn a_solo_match_waits_for_its_player_between_rounds() {
    let setup = TableSetup {
        settings: TableSettings { capacity: 2, auto_start: AutoStart::FirstGame, ..match_to("5000") },
        own_name: Some("Ana".into()),
        bots: vec![Level::Normal],
        secrets: Secrets::new([1; 32]),
        date: 1,
    };
    let mut world = World::new(1, untimed(), 0);
    let pass = world.host.insert(Host::new(setup, world.now)).own_seat().unwrap().1;
    world.arrive(
        JoinPurpose::Play { name: "Ana".into(), wait: false },
        JoinRoute::Own,
        Some(pass),
        Some(Level::Normal),
    );
    world.run_for(secs(3600));
    assert!(world.truth().round_is_over() && world.truth().round_count() == 1);
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert_eq!(world.truth().round_count(), 2);
}
