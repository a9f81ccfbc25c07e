use std::time::Duration;

use wildstack_game::{
    Action, Card, Event, Game, Level, Phase, Position, Presence, Rules, Seed, Side, Viewer,
};
use wildstack_protocol::{Contact, HostCommand};
use wildstack_table::{Autopilot, TableSettings};
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, secs, untimed};

const FOR_GOOD: Duration = secs(100_000);

#[test]
fn a_lost_seat_is_away_after_8_s_timed_out_after_15_more_and_removed_after_3_minutes() {
    let mut world = dealt(2, untimed());
    world.unplug(0, FOR_GOOD);
    assert_eq!(world.secs_until(1, Event::WentAway { seat: 0 }), 8);
    world.run_for(secs(5));
    let (now, watcher) = (world.now, world.clients[1].state());
    let shown = [watcher.turn_time_left(now), watcher.removal_time_left(world.id(0), now)];
    assert_eq!(shown.map(|left| left.unwrap().as_secs_f32().round()), [10.0, 175.0]);
    assert_eq!(world.secs_until(1, Event::TimedOut { seat: 0 }), 10);
    assert_eq!(world.secs_until(1, Event::Left { seat: 0 }), 165);
    assert_eq!(world.clients[1].view().winner(), Some(1), "the last player wins");
}

#[test]
fn a_turn_has_one_budget_whether_its_player_drops_and_returns_or_draws() {
    let mut world = dealt(2, TableSettings { turn_timer_secs: Some(15), ..TableSettings::default() });
    world.unplug(0, secs(8));
    world.secs_until(1, Event::WentAway { seat: 0 });
    world.secs_until(1, Event::CameBack { seat: 0 });
    world.run_for(Duration::from_millis(100));
    let shown = world.clients[1].state().turn_time_left(world.now).unwrap();
    assert!(world.secs_until(1, Event::TimedOut { seat: 0 }).abs_diff(shown.as_secs()) <= 1);
    assert_eq!(world.truth().steps().last().unwrap().time(), secs(15));

    let has_a_choice_after_drawing = |seed| {
        let mut world = dealt(
            2,
            TableSettings { seed: Some(seed), turn_timer_secs: Some(15), ..TableSettings::default() },
        );
        world.run_for(secs(10));
        world.act(0, Action::Draw);
        world.run_for(secs(2));
        (world.clients[1].view().phase() == Phase::Drawn).then_some(world)
    };
    let mut world = (0..).find_map(has_a_choice_after_drawing).unwrap();
    assert_eq!(world.clients[1].state().turn_time_left(world.now).unwrap().as_secs(), 2);
    assert_eq!(world.secs_until(1, Event::TimedOut { seat: 0 }), 3);
}

#[test]
fn the_grace_is_20_s_on_a_slow_link() {
    let mut world = dealt(2, untimed());
    world.delay_ms = 700..=700;
    world.run_for(secs(60));
    world.unplug(0, FOR_GOOD);
    assert_eq!(world.secs_until(1, Event::WentAway { seat: 0 }), 21, "20 s, and the way to the other guest");
}

#[test]
fn a_link_that_is_back_within_the_grace_leaves_no_trace_in_the_game() {
    let mut world = dealt(2, untimed());
    world.unplug(0, secs(3));
    world.run_for(secs(1));
    assert_eq!(world.clients[1].state().player_in(0).unwrap().contact, Contact::Reconnecting);
    world.run_for(secs(60));
    assert_eq!(world.clients[1].state().player_in(0).unwrap().contact, Contact::Connected);
    assert_eq!(world.truth().steps().len(), 1);
}

#[test]
fn late_pongs_never_make_a_seat_away_nor_pile_up_pings() {
    let mut world = dealt(2, untimed());
    let before = world.clients[0].received.len();
    world.clients[0].frozen_until = world.now + secs(600);
    world.run_for(secs(600));
    assert_eq!(world.clients[1].view().presence(0), Presence::Here);
    assert_eq!(world.clients[0].received.len() - before, 1);
}

#[test]
fn an_away_seat_takes_a_stack_at_once() {
    let faces_stack = |seed| {
        let mut world = dealt(3, TableSettings { seed: Some(seed), ..untimed() });
        let is_hit = |action: &Action| matches!(action, Action::Play(play) if play.face().is_draw_card());
        let hit = world.clients[0].view().legal().into_iter().find(is_hit)?;
        world.unplug(1, FOR_GOOD);
        world.run_for(secs(9));
        world.act(0, hit);
        Some(world)
    };
    let mut world = (0..).find_map(faces_stack).unwrap();
    assert_eq!(world.secs_until(0, Event::TimedOut { seat: 1 }), 0);
    let view = world.clients[0].view();
    assert_eq!((view.turn(), view.phase()), (2, Phase::Turn));
    assert!(view.hand(1).len() >= 9);
}

fn stands_in(world: &World, seat: usize) -> bool {
    world.clients[1].state().player_in(seat).unwrap().stand_in
}

#[test]
fn a_bot_holds_a_seat_that_the_host_gives_it_until_its_player_is_back() {
    let mut world = dealt(2, untimed());
    world.unplug(0, secs(170));
    world.run_for(secs(9));
    world.command(HostCommand::Cover(world.id(0)));
    world.run_for(secs(5));
    assert!(stands_in(&world, 0));
    assert_eq!(world.clients[1].view().turn(), 1, "the bot has moved");
    assert_eq!(world.clients[1].state().removal_time_left(world.id(0), world.now), None);
    world.run_for(secs(165));
    assert!(!stands_in(&world, 0));
    assert_eq!(world.clients[0].view().hand(0).len(), world.clients[1].view().hand(0).len());
}

#[test]
fn after_two_timeouts_in_a_row_a_bot_plays_until_the_player_acts() {
    let mut world = dealt(2, TableSettings::default());
    assert_eq!(world.clients[1].state().turn_time_left(world.now).unwrap().as_secs(), 59);
    assert_eq!(world.secs_until(1, Event::TimedOut { seat: 0 }), 60);
    assert!(!stands_in(&world, 0));
    assert_eq!(world.secs_until(1, Event::TimedOut { seat: 0 }), 120);
    world.run_for(secs(1));
    assert!(stands_in(&world, 0));
    world.act(0, Action::Catch);
    world.run_for(secs(1));
    assert!(!stands_in(&world, 0));
}

#[test]
fn a_suspended_host_extends_its_deadlines() {
    let mut world = dealt(3, TableSettings::default());
    world.unplug(2, secs(3700));
    world.run_for(secs(20));
    world.host_frozen_until = world.now + secs(3600);
    world.run_for(secs(3601));
    assert_eq!(world.events(1).last(), Some(Event::WentAway { seat: 2 }));
    let shown = world.clients[1].state().turn_time_left(world.now).unwrap().as_secs();
    assert!((36..=40).contains(&shown), "{shown}");
    assert!(world.secs_until(1, Event::TimedOut { seat: 0 }).abs_diff(shown) <= 1);
}

#[test]
fn a_bot_that_is_caught_on_its_turn_still_moves() {
    let cards =
        |names: &str| Vec::from_iter(names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()));
    let (mut position, seed) = (Position::default(), Seed::from_number(1));
    // The skip gives the turn back to its player, whose last card doesn't fit.
    (position.hands, position.discards) =
        (vec![cards("red-skip blue-2"), cards("blue-3 blue-4")], cards("red-5"));
    position.draw = cards("red-1 red-2 red-3 red-4");
    let (mut game, deal) = Game::from_position(Rules::default(), &position, seed).unwrap();
    let (viewer, mut bot) = (Viewer::Seat(0), Autopilot::new(Level::Normal, seed, 0, secs(1)));
    bot.look(&game.view(viewer), &[deal.seen_by(viewer)], Duration::ZERO);
    let skip =
        game.view(viewer).legal().into_iter().find(|action| matches!(action, Action::Play(_))).unwrap();
    let step = game.apply(0, skip, Duration::ZERO).unwrap();
    bot.notice(&game.view(viewer), &step.seen_by(viewer), Duration::ZERO);
    // Its move is on its way when the catch changes its hand, and so is refused.
    while bot.poll_timeout().is_some() {
        bot.handle_timeout(&game.view(viewer), secs(9));
    }
    let step = game.apply(1, Action::Catch, secs(1)).unwrap();
    bot.notice(&game.view(viewer), &step.seen_by(viewer), secs(1));
    assert!(matches!(bot.handle_timeout(&game.view(viewer), secs(9)), Some(Action::Play(_))));
}
