use std::time::Duration;

use wildstack_game::{Action, Card, Event, Game, Play, Position, Refusal, Rules, Seed, Side, Step, Viewer};

use crate::round::Round;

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

#[test]
fn a_catch_costs_two_cards_once_and_only_a_seat_that_forgot() {
    let round = || Round::new("", "red-1 red-2, blue-1 blue-2 blue-3, red-3 blue-4");
    assert_eq!(round().play("0 red-1, 2 catch").state(), "1 turn: 3 3 2");
    for moves in [
        "0 red-1, 0 catch",
        "0 uno, 0 red-1, 2 catch",
        "0 red-1, 0 uno, 2 catch",
        "0 red-1, 0 leave, 2 catch",
        "0 red-1, 1 catch, 2 catch",
    ] {
        assert_eq!(round().attempt(moves), Err(Refusal::NobodyToCatch), "{moves}");
    }
    assert_eq!(round().play("0 red-1, 2 uno, 1 draw, 2 catch").game.count(0), 3);
}

#[test]
fn a_call_stands_until_its_seat_gains_a_card() {
    let has_called = |moves| Round::new("", "red-1 red-2, blue-1").play(moves).view().has_called(0);
    assert_eq!(["1 uno", "0 uno, 0 red-1", "0 uno, 0 draw"].map(has_called), [false, true, false]);
}

#[test]
fn a_hand_that_moves_can_no_longer_be_caught() {
    for play in ["red-7 0", "red-0"] {
        let round = Round::new("seven_zero=true", "red-1 red-2, red-7 red-0 blue-3, blue-4");
        let mut round = round.play(&format!("0 red-1, 1 {play}"));
        assert_eq!(round.attempt("2 catch"), Err(Refusal::NobodyToCatch), "{play}");
    }
}

#[test]
fn a_wrong_catch_locks_for_three_seconds_and_trying_restarts_the_lock() {
    let mut round = Round::new("", "red-1 red-2, blue-1");
    let refusals = [0, 2999, 5998, 8998].map(|ms| {
        round.now = Duration::from_millis(ms);
        round.attempt("1 catch").unwrap_err()
    });
    use Refusal::{CatchLocked, NobodyToCatch};
    assert_eq!(refusals, [NobodyToCatch, CatchLocked, CatchLocked, NobodyToCatch]);
    assert_eq!(round.attempt("0 red-1, 1 catch"), Err(CatchLocked));
}
