//! The mercy and modern decks, teams and the later house rules at a table.

use std::time::Duration;

use wildstack_game::{
    Action, BadMix, Card, Event, Game, Level, OUT_POINTS, Play, Position, Seed, Side, Viewer,
};
use wildstack_net_types::{JoinRoute, Secrets};
use wildstack_protocol::{
    AutoStart, Denial, Fairness, Hindrance, HostCommand, PeopleCommand, Refusal, ToGuest, Update,
};
use wildstack_replay::codec;
use wildstack_server::Publisher;
use wildstack_table::{Autopilot, Guest, JoinPurpose, SavedTable, TableSettings, TableSetup};
use wildstack_test_kit::world::World;

use crate::latecomers::{log, order, under_way, wait};
use crate::script::{Script, dealt, lobby, secs};
use crate::ways_to_play::playing;

const SEED: Seed = Seed::from_bytes([1; 32]);

fn own_screen(world: &mut World) -> usize {
    let screen = world.arrive(JoinPurpose::Watch, JoinRoute::Own, None, None);
    world.run_for(secs(1));
    screen
}

fn refusals(world: &mut World, client: usize) -> Vec<Refusal> {
    world.run_for(secs(1));
    let updates = std::mem::take(&mut world.clients[client].updates).into_iter();
    updates.filter_map(|it| if let Update::Refused(why) = it { Some(why) } else { None }).collect()
}

fn leave(world: &mut World, client: usize) {
    world.clients[client].guest.leave();
    world.flush();
    world.run_for(secs(1));
}

/// Red 5 is on top, and seat 0 is on turn.
fn position(hands: &[&str]) -> Position {
    let cards =
        |names: &str| Vec::from_iter(names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()));
    let mut position = Position::default();
    position.hands = hands.iter().map(|hand| cards(hand)).collect();
    (position.discards, position.draw) = (cards("red-5"), cards("green-8 green-9"));
    position
}

fn rigged(options: &[(&str, &str)], hands: &[&str]) -> World {
    let mut world = lobby(hands.len(), playing(options));
    let (deal, now) = (Game::from_position(playing(options).rules, &position(hands), SEED), world.now);
    world.host().rig(deal.unwrap(), SEED, None, now);
    world.flush();
    world.run_for(secs(1));
    world
}

fn play(faces: &str) -> Action {
    let mut faces = faces.split(' ').map(|face| face.parse().unwrap());
    Play::new(faces.next().unwrap()).with_also(faces).into()
}

#[test]
fn a_start_or_a_rematch_that_cannot_be_dealt_is_refused_with_the_reason() {
    let mut world = dealt(4, playing(&[("teams", "pairs")]));
    let screen = own_screen(&mut world);
    world.finish_the_round();
    let rows = world.clients[0].state().standings().unwrap().rows();
    assert!(rows[..2].iter().all(|row| (row.wins, row.points) == (1, world.truth().public().points())));

    leave(&mut world, 3);
    for _ in 0..2 {
        world.command(HostCommand::Start);
        assert_eq!(refusals(&mut world, screen), [Refusal::Undealable(BadMix::UnevenTeams(3))]);
        assert!(world.clients[0].state().game.is_none(), "the lobby is where it can be mended");
    }
    world.command(HostCommand::AddBot(Level::Easy));
    world.command(HostCommand::Start);
    assert_eq!((refusals(&mut world, screen), world.truth().number()), (vec![], 2));
}

#[test]
fn a_table_that_starts_by_itself_says_once_why_it_cannot() {
    let settings = playing(&[("mercy", "10"), ("hand_size", "12")]);
    let mut world =
        World::new(1, TableSettings { capacity: 2, auto_start: AutoStart::EveryGame, ..settings }, 2);
    world.run_for(secs(5));
    let screen = own_screen(&mut world);
    world.run_for(secs(60));
    let why = BadMix::HandsReachMercy { hand_size: 12, mercy: 10 };
    assert_eq!(refusals(&mut world, screen), [Refusal::Undealable(why)]);

    world.command(HostCommand::SetRule("mercy".into(), "20".into()));
    world.run_for(secs(1));
    world.command(HostCommand::SetRule("teams".into(), "open".into()));
    assert!(world.run_until(secs(3600), |world| world.clients[screen].state().game.is_none()));
    assert_eq!(refusals(&mut world, screen), [Refusal::Undealable(BadMix::UnevenTeams(2))]);
}

#[test]
fn a_match_gains_no_seat_that_would_part_partners_or_use_up_the_deck() {
    for (option, bots) in [(("teams", "pairs"), 2), (("hand_size", "15"), 3)] {
        let mut world = under_way(1, playing(&[option, ("points_to_win", "5000")]), bots);
        let (_, latecomer) = wait(&mut world, "Zoe");
        assert_eq!((latecomer.no_next_round, latecomer.seats.len()), (Some(Hindrance::NoRoom), bots));
        assert_eq!(order(&mut world, PeopleCommand::DealIn(latecomer.link)), Some(Hindrance::NoRoom));
    }
}

#[test]
fn a_team_wins_when_its_opponents_leave_but_not_when_the_host_removes_them() {
    for (is_between_rounds, is_removal) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut world = dealt(4, playing(&[("teams", "pairs"), ("points_to_win", "5000")]));
        if is_between_rounds {
            world.finish_the_round();
        }
        leave(&mut world, 1);
        assert!(!world.truth().standings().is_over());
        match is_removal {
            true => world.command(HostCommand::Remove(world.id(3))),
            false => leave(&mut world, 3),
        }
        world.run_for(secs(20));
        let result = &log(&world, 0).standings;
        assert_eq!(
            (result.is_over(), result.winners()),
            (true, if is_removal { vec![] } else { vec![0, 2] })
        );
    }
}

/// Seat 0 has just gone out.
fn after_a_seat_went_out(options: &[(&str, &str)]) -> World {
    let nine = "blue-1 blue-1 blue-2 blue-2 blue-3 blue-3 blue-4 blue-4 blue-6";
    let mut world = rigged(&[options, &[("mercy", "10")]].concat(), &[nine, "red-1", "red-2 red-3"]);
    world.act(0, Action::Draw);
    world.run_for(secs(1));
    assert!(world.truth().public().is_out(0));
    world
}

#[test]
fn a_seat_that_is_out_is_neither_nudged_nor_waited_for_and_is_dealt_the_next_round() {
    let mut world = after_a_seat_went_out(&[("points_to_win", "500")]);
    let screen = own_screen(&mut world);
    world.command(PeopleCommand::Nudge(world.id(0)).into());
    assert_eq!(refusals(&mut world, screen), [Refusal::Hindered(Hindrance::NotTheirTurn)]);
    assert_eq!(world.refusal(0, Action::Draw), "that seat is out of this round");

    world.unplug(0, secs(15));
    world.secs_until(1, Event::WentAway { seat: 0 });
    world.finish_the_round();
    assert_eq!(log(&world, screen).points_held(), Some(vec![OUT_POINTS, 0, 5]));
    assert!(world.run_until(secs(60), |world| world.clients[0].view().hand(0).len() == 7));
}

#[test]
fn removing_the_last_opponent_who_is_still_in_abandons_a_single_round() {
    let mut world = after_a_seat_went_out(&[]);
    world.command(HostCommand::Remove(world.id(2)));
    world.run_for(secs(1));
    assert_eq!(world.events(0).last(), Some(Event::Abandoned));
}

#[test]
fn automatic_uno_follows_a_play_of_several_cards() {
    let mut world = rigged(&[("multi_play", "true")], &["red-1 blue-1 blue-2", "blue-3 blue-4"]);
    world.command(HostCommand::SetAutoUno(world.id(0), true));
    world.act(0, play("red-1 blue-1"));
    world.run_for(secs(1) / 10);
    assert_eq!(world.refusal(1, Action::Catch), "there is nobody to catch");
    assert!(world.clients[1].view().has_called(0) && world.clients[1].view().hand(0).len() == 1);
}

#[test]
fn several_cards_are_never_sent_to_a_host_that_may_not_know_of_them() {
    let mut world = rigged(&[], &["red-1 blue-1 blue-2", "blue-3 blue-4"]);
    world.clients[0].sent.clear();
    world.act(0, play("red-1 blue-1"));
    assert!(world.clients[0].sent.is_empty());
    assert_eq!(refusals(&mut world, 0), [Refusal::Rules(wildstack_game::Refusal::NoMultiPlay)]);
}

/// Of 200 bots in `seat`, how many do `reaction` within `time` of seat 0's play, which leaves it one card.
fn reactions(
    options: &[(&str, &str)],
    cards: &str,
    seat: usize,
    (reaction, time): (Action, Duration),
) -> usize {
    let hands = ["red-discardall red-1 blue-2", "blue-3 blue-4", "blue-5 blue-6", "blue-7 blue-8"];
    let mut position = position(&hands);
    if cards != "red-discardall" {
        position.hands[0][0] = Card::parse("blue-1", Side::Light).unwrap();
    }
    let rules =
        playing(&[options, &[("deck", "mercy"), ("multi_play", "true"), ("hint_chance", "0")]].concat());
    let (mut game, _) = Game::from_position(rules.rules, &position, SEED).unwrap();
    let step = game.apply(0, play(cards), Duration::ZERO).unwrap().seen_by(Viewer::Seat(seat));
    let view = game.view(Viewer::Seat(seat));
    let reacts = |&seed: &u64| {
        let mut bot = Autopilot::new(Level::Normal, Seed::from_number(seed), seat, secs(100));
        bot.notice(&view, &step, Duration::ZERO);
        bot.handle_timeout(&view, time) == Some(reaction)
    };
    (0..200).filter(reacts).count()
}

#[test]
fn a_bot_calls_after_several_cards_and_catches_only_where_it_pays() {
    let (call, catch) = ((Action::Uno, Duration::ZERO), (Action::Catch, secs(2)));
    for cards in ["red-discardall", "red-1 blue-1"] {
        assert!((160..195).contains(&reactions(&[], cards, 0, call)), "it forgets as often as ever");
        assert!((60..100).contains(&reactions(&[], cards, 2, catch)), "it notices as often as ever");
        assert_eq!(reactions(&[("teams", "pairs")], cards, 2, catch), 0);
        assert_eq!(reactions(&[("catch_penalty", "0")], cards, 2, catch), 0);
    }
}

#[test]
fn a_relay_stops_older_viewers_before_such_a_game_and_lets_ours_follow() {
    let mut world = dealt(2, playing(&[("deck", "mercy")]));
    let (spectator, mut relay) = (world.watch(), Publisher::default());
    world.run_for(secs(1));
    world.clients[spectator].updates.iter().for_each(|update| relay.follow(update, Duration::ZERO));
    relay.publish(Duration::ZERO);
    let (_, everything) = relay.files().into_iter().find(|(name, _)| name.ends_with(".all")).unwrap();
    let messages: Vec<Vec<u8>> = codec::decode(&everything).unwrap();
    assert_eq!(messages[1], ToGuest::Denied(Denial::UnlessItKnowsMoreRules).encode());

    let mut viewer = Guest::new(JoinPurpose::Watch, None, Secrets::new([1; 32]), Duration::ZERO);
    viewer.handle_open(Duration::ZERO, Duration::ZERO);
    messages.iter().for_each(|message| viewer.handle_message(message, Duration::ZERO));
    assert_eq!(viewer.state().game.as_ref().unwrap().view(), world.truth().public());
}

fn mercy_in_open_teams() -> TableSettings {
    playing(&[("deck", "mercy"), ("mercy", "15"), ("teams", "open"), ("stacking", "rising")])
}

fn someone_is_out(world: &World) -> Option<usize> {
    let round = world.host.as_ref()?.game()?.public();
    (0..4).find(|&seat| round.is_out(seat) && !round.is_over())
}

/// Two bots, Ana and Ben, of whom one is out.
fn until_someone_is_out() -> World {
    let mut worlds = (0..).map(|seed| under_way(seed, mercy_in_open_teams(), 2));
    worlds
        .find_map(|mut it| it.run_until(secs(300), |it| someone_is_out(it).is_some()).then_some(it))
        .unwrap()
}

#[test]
fn a_round_with_a_hand_aside_outlasts_a_crash_and_a_reload_and_is_verified() {
    let mut world = until_someone_is_out();
    assert_eq!(world.disk[4], 3, "an older program must say to update");
    world.crash_host();
    world.resume_host();
    world.restart(0);
    assert!(world.run_until(secs(3600), |world| world.truth().round_is_over()));
    world.run_for(secs(40));
    for (client, seat) in [(0, 2), (1, 3)] {
        assert_eq!(*log(&world, client).view(), world.truth().round().view(Viewer::Seat(seat)));
        assert_eq!(log(&world, client).fairness, Some(Fairness::Verified));
    }
    assert_eq!(dealt(2, playing(&[("blitz", "60")])).disk[4], 2, "and can still open any other table");
}

#[test]
fn any_seat_that_is_still_in_can_be_played_on_from_a_replay() {
    let world = until_someone_is_out();
    for seat in 0..4 {
        let (settings, secrets) = (mercy_in_open_teams(), Secrets::new([2; 32]));
        let setup = TableSetup { settings, own_name: None, bots: Vec::new(), secrets, date: 0 };
        let (truth, viewer) = (world.truth(), Viewer::Seat(seat));
        let table = SavedTable::branch(setup, truth.header().clone(), truth.steps(), seat, Level::Easy);
        let expected = truth.public().is_in_round(seat).then(|| truth.round().view(viewer));
        assert_eq!(table.map(|it| it.game().unwrap().round().view(viewer)), expected);
    }
}

#[test]
fn the_sample_table_of_version_3_goes_on() {
    let mut world = World::new(1, TableSettings::default(), 0);
    world.disk = std::fs::read("../../tests/samples/v3-host/tables/q4fa7bqcnqzbblg6.wst").unwrap();
    world.resume_host();
    assert!(someone_is_out(&world).is_some() && world.truth().round().aside().len() == 15);
    assert!(world.run_until(secs(3600), |world| world.truth().round_is_over()));
    assert!(
        world.truth().standings().winners().len() == 2 && world.truth().replay().audit(0).unwrap().is_ok()
    );
}
