//! What a view tells of the table, and the events that it refuses.

use wildstack_game::{Action, Event, Game, Glimpse, Inconsistent, Rules, Seed, Step, View, Viewer};

use crate::round::Round;

fn flipped() -> Round {
    let hands = "red-flip/pink-1 red-1/pink-2 red-2/pink-3, blue-1/teal-1";
    let (draw, discards) = ("green-1/teal-7 green-2/teal-8", "red-4/orange-4 red-6/teal-6 red-5/teal-5");
    Round::with_piles("deck=flip", hands, draw, discards).play("0 red-flip")
}

#[test]
fn the_piles_are_counted_through_a_leave_a_flip_and_a_reshuffle() {
    let piles = |round: &Round| {
        let view = round.view();
        (view.draw_count(), view.discard_count(), format!("{:?}", view.discards()))
    };
    let round = Round::new("", "red-1 blue-1, blue-2 blue-3, blue-4").play("0 red-1");
    assert_eq!(piles(&round), (10, 2, "[red-5, red-1]".into()));
    assert_eq!(piles(&round.play("1 leave")), (12, 2, "[red-5, red-1]".into()));

    assert_eq!(piles(&flipped()), (2, 4, "[orange-4]".into()));
    assert_eq!(piles(&flipped().play("1 timeout, 0 timeout, 1 timeout")), (2, 1, "[orange-4]".into()));
}

#[test]
fn a_flip_turns_the_draw_pile_over() {
    assert_eq!(flipped().play("1 draw").hand(1), "teal-1 teal-8");
}

#[test]
fn the_decision_changes_with_the_turn_and_not_with_a_call() {
    let decision = |moves| Round::new("", "red-1 red-2, red-3").play(moves).view().decision();
    assert_eq!(decision("0 uno"), decision("1 uno, 1 away"));
    assert_ne!(decision("0 uno"), decision("0 red-1"));
    assert_ne!(decision("0 red-1"), decision("0 red-1, 1 red-3"));
}

#[test]
fn only_the_seat_on_turn_is_shown_its_forced_move() {
    let round = Round::new("", "red+2 red-2, blue-3").play("0 red+2");
    let forced = [0, 1].map(|seat| round.game.view(Viewer::Seat(seat)).forced());
    assert_eq!(forced, [None, Some(Action::Take)]);
}

#[test]
fn a_seat_that_the_table_lacks_has_no_moves() {
    assert_eq!(Round::new("", "red-1, blue-3").game.view(Viewer::Seat(2)).legal(), []);
}

#[test]
fn a_table_before_its_deal_is_not_over() {
    assert!(!View::new(Rules::default(), Viewer::Public).is_over());
}

#[test]
fn new_hands_must_have_the_same_seats_and_as_many_cards() {
    let rotated = |counts: &[usize]| -> Result<(), Inconsistent> {
        let hands = counts.iter().map(|&count| vec![Glimpse::default(); count]).collect();
        Round::new("", "red-1 red-2, blue-3").view().apply(&Step::new(0, vec![Event::Rotated { hands }]))
    };
    assert_eq!([&[1, 2][..], &[2, 2], &[1, 1, 1]].map(|it| rotated(it).is_ok()), [true, false, false]);
}

#[test]
fn a_log_without_its_deal_or_with_a_seat_too_many_does_not_resume() {
    let (rules, seed) = (Rules::default(), Seed::from_number(1));
    let resumes = |events: &[Event]| Game::resume(rules, seed, &[Step::new(0, events.to_vec())]).is_ok();
    let (game, deal) = Game::new(rules, 2, seed).unwrap();
    let stray = Event::Played { seat: 2, card: game.discard_pile()[0], color: None };
    assert!(resumes(deal.events()));
    assert!(!resumes(&deal.events()[..1]));
    assert!(!resumes(&[deal.events(), &[stray]].concat()));
}
