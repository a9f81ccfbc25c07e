use std::time::Duration;

use wildstack_game::{Action, Card, Event, Game, Play, Position, Rules, Seed, Side, Step, Viewer};

/// Seat 0 has just played its second-last card without a call.
fn forgetting(seed: u64) -> (Game, Step) {
    let cards = |names: &str| names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect();
    let mut position = Position::default();
    position.hands = vec![cards("red-1 red-2"), cards("blue-1 blue-2")];
    (position.draw, position.discards) = (cards("green-1 green-2"), cards("red-5"));
    let (mut game, _) = Game::from_position(Rules::default(), &position, Seed::from_number(seed)).unwrap();
    let step = game.apply(0, Play::new("red-1".parse().unwrap()).into(), Duration::ZERO).unwrap();
    (game, step)
}

fn catches_of_200(at_ms: u64, lag_ms: u64) -> usize {
    let [at, lag] = [at_ms, lag_ms].map(Duration::from_millis);
    (0..200).filter(|&seed| forgetting(seed).0.apply_with_lag(1, Action::Catch, at, lag).is_ok()).count()
}

#[test]
fn the_window_lasts_from_one_and_a_half_to_two_seconds() {
    assert_eq!(catches_of_200(1499, 0), 200);
    assert!((70..130).contains(&catches_of_200(1750, 0)));
    assert_eq!(catches_of_200(2000, 0), 0);
}

#[test]
fn a_slow_link_adds_its_round_trip_up_to_half_a_second() {
    assert_eq!(catches_of_200(1799, 300), 200);
    assert_eq!(catches_of_200(2300, 300), 0);
    assert_eq!(catches_of_200(1999, 5000), 200);
    assert_eq!(catches_of_200(2500, 5000), 0);
}

#[test]
fn the_hint_comes_now_and_then_and_never_to_the_one_who_forgot() {
    let hints = |viewer| {
        (0..1000).filter(|&seed| forgetting(seed).1.seen_by(viewer).events().contains(&Event::Hinted)).count()
    };
    assert!((235..325).contains(&hints(Viewer::Seat(1))));
    assert_eq!(hints(Viewer::Public), hints(Viewer::Seat(1)));
    assert_eq!(hints(Viewer::Seat(0)), 0);
}
