//! New names, slow players, requests for a pause, shuffled seats, and matches that end early.

use std::collections::HashSet;

use wildstack_game::{Event, Phase, Shuffle};
use wildstack_net_types::JoinRoute;
use wildstack_protocol::{AutoStart, Hindrance, HostCommand, NewsKind, PeopleCommand};
use wildstack_table::{JoinPurpose, TableSettings};
use wildstack_test_kit::world::World;

use crate::latecomers::{ANA, BEN, SCREEN, end_of_round, log, news, order, under_way};
use crate::script::{Script, dealt, lobby, match_to, secs, untimed};

/// Ana and Ben make no move by themselves.
fn idle(settings: TableSettings) -> World {
    let mut world = dealt(2, settings);
    world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(1));
    world
}

#[test]
fn a_new_name_is_told_to_all_kept_apart_from_the_others_and_not_taken_too_often() {
    let mut world = idle(untimed());
    let looks = world.clients[BEN].state().looks_by_seat();
    world.unplug(BEN, secs(2));
    ["b\u{7}en", "Zed"].into_iter().for_each(|name| world.clients[ANA].guest.rename(name));
    world.flush();
    assert_eq!(world.last_refusal(ANA), Hindrance::NotNow.to_string());
    world.run_for(secs(6));
    for client in [ANA, BEN, SCREEN] {
        assert_eq!(log(&world, client).replay.header().names, ["ben 2", "Ben"]);
        assert_eq!(world.clients[client].state().player_in(0).unwrap().name, "ben 2");
    }
    assert_eq!(
        (news(&world, SCREEN), world.clients[BEN].state().looks_by_seat()),
        (vec![NewsKind::Renamed], looks)
    );
}

#[test]
fn a_slow_player_is_nudged_and_given_more_time() {
    let mut world = idle(TableSettings::default());
    let (ana, ben) = (world.id(0), world.id(1));
    let nudges = [(); 2].map(|()| order(&mut world, PeopleCommand::Nudge(ana)));
    assert_eq!(nudges, [None, Some(Hindrance::NotNow)]);
    assert_eq!([news(&world, ANA), news(&world, BEN)], [vec![NewsKind::Nudged], vec![]]);

    let answers = [ben, ana].map(|player| order(&mut world, PeopleCommand::GiveTime(player)));
    assert_eq!(answers, [Some(Hindrance::NoTimer), None]);
    assert_eq!(world.clients[BEN].state().turn_time_left(world.now).unwrap().as_secs(), 118);
    assert!((118..=119).contains(&world.secs_until(BEN, Event::TimedOut { seat: 0 })));
}

#[test]
fn a_bot_makes_one_whole_turn_at_each_order_and_a_double_tap_makes_no_second() {
    let mut world = idle(TableSettings { pace_ms: 600_000, ..untimed() });
    while !world.truth().round_is_over() {
        let view = world.truth().public();
        let command = PeopleCommand::MoveFor(world.id(view.turn()), view.decision());
        assert_eq!([command; 2].map(|it| order(&mut world, it)), [None, Some(Hindrance::NotTheirTurn)]);
        assert_ne!(world.truth().public().phase(), Phase::Drawn);
    }
    assert!(world.host().roster().players.iter().all(|player| !player.stand_in));
    assert!(matches!(world.truth().replay().audit(0), Some(Ok(Shuffle::Shared(_)))));
}

#[test]
fn a_request_for_a_pause_stands_until_the_host_answers() {
    let mut world = idle(untimed());
    for answer in [PeopleCommand::DeclinePause.into(), HostCommand::SetPaused(true)] {
        (0..2).for_each(|_| world.clients[BEN].guest.ask_for_pause());
        world.flush();
        assert_eq!(world.last_refusal(BEN), Hindrance::NotNow.to_string());
        assert_eq!(world.clients[SCREEN].state().pause_asked_by.as_deref(), Some("Ben"));
        world.command(answer);
        world.run_for(secs(10));
        assert_eq!(world.clients[SCREEN].state().pause_asked_by, None);
    }
}

#[test]
fn seats_are_shuffled_at_an_order_between_games_or_before_each_one() {
    let mut world = lobby(4, untimed());
    let orders = (0..12).map(|_| {
        world.command(PeopleCommand::ShuffleSeats.into());
        [0, 1, 2, 3].map(|place| world.id(place))
    });
    assert!(orders.collect::<HashSet<_>>().len() > 4);

    let seatings = |seed| {
        let mut world =
            under_way(seed, TableSettings { shuffles_seats: true, seed: Some(7), ..untimed() }, 3);
        assert_eq!(order(&mut world, PeopleCommand::ShuffleSeats), Some(Hindrance::GameRunning));
        [(); 3].map(|()| {
            let names = log(&world, ANA).replay.header().names.clone();
            order(&mut world, PeopleCommand::EndMatch);
            world.command(HostCommand::Start);
            world.run_for(secs(1));
            names
        })
    };
    assert_eq!(seatings(1), seatings(2), "a seeded table repeats itself");
    assert_eq!(HashSet::from(seatings(1)).len(), 3);
}

#[test]
fn a_match_that_is_ended_early_goes_to_the_leader_for_everyone() {
    for is_between_rounds in [true, false] {
        let mut world = under_way(1, match_to("5000"), 1);
        let spectator = world.watch();
        end_of_round(&mut world, 2);
        world.run_for(secs(if is_between_rounds { 0 } else { 12 }));
        assert_eq!(world.truth().round_is_over(), is_between_rounds);
        let scores = world.truth().standings().scores().to_vec();
        let leader = (0..3).max_by_key(|&seat| scores[seat]);
        world.unplug(BEN, secs(3));
        world.command(HostCommand::SetPaused(true));
        let answers = [(); 2].map(|()| order(&mut world, PeopleCommand::EndMatch));
        assert_eq!(answers, [None, Some(Hindrance::NoGame)]);
        world.crash_host();
        world.resume_host();
        world.restart(ANA);
        world.run_for(secs(30));

        for client in [ANA, BEN, spectator] {
            let game = log(&world, client);
            assert!(game.has_ended_early() && game.is_complete(), "client {client}");
            assert_eq!((game.standings.scores(), game.standings.winner()), (&scores[..], leader));
        }
        let roster = world.host().roster();
        assert_eq!((roster.players[leader.unwrap()].wins, roster.halt), (1, None));
        assert!(!world.host().is_playing() && world.records[&1] == log(&world, BEN).replay);
        let best = &world.clients[ANA].state().standings().unwrap().rows()[0];
        assert_eq!((best.player, best.games, best.wins), (world.id(leader.unwrap()), 1, 1));
    }
}

#[test]
fn a_table_that_deals_by_itself_leaves_the_final_scores_up_however_long_ago_the_last_move_was() {
    let settings = TableSettings { auto_start: AutoStart::EveryGame, capacity: 2, ..match_to("5000") };
    let mut world = under_way(1, settings, 0);
    end_of_round(&mut world, 1);
    world.run_for(secs(5));
    order(&mut world, PeopleCommand::EndMatch);
    let games = [7, 2].map(|wait| {
        world.run_for(secs(wait));
        world.truth().number()
    });
    assert_eq!(games, [1, 2]);
}

#[test]
fn a_knockout_offers_only_the_seats_that_are_still_in_and_one_of_those_wins_if_it_ends_early() {
    let mut settings = untimed();
    settings.rules.set("knockout", "true").unwrap();
    let mut world = under_way(1, settings, 4);
    world.arrive(JoinPurpose::Play { name: "Zoe".into(), wait: true }, JoinRoute::Invite, None, None);
    end_of_round(&mut world, 3);
    let (out, latecomer) =
        (world.truth().standings().knocked_out().to_vec(), world.host().latecomers().remove(0));
    let bots_in = Vec::from_iter((0..4).filter(|seat| !out.contains(seat)).map(|seat| world.id(seat)));
    assert_eq!((latecomer.seats, latecomer.no_next_round), (bots_in, Some(Hindrance::NoNextRound)));
    order(&mut world, PeopleCommand::EndMatch);
    assert!(log(&world, ANA).standings.winner().is_some_and(|winner| !out.contains(&winner)));
}
