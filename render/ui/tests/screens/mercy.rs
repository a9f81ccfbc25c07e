//! Nearing the mercy limit, and being out.

use wildstack_game::{Action, Viewer};

use crate::round::{Round, play};
use crate::samples::show;

const EIGHT: &str = "green-1 green-2 green-3 green-4 green-5 green-6 green-8 green-9";

/// Ben holds 8 of 10 cards.
pub fn near() -> Round {
    Round::new("mercy=10 seven_zero=true", &["blue+2 blue-7 blue-1", EIGHT, "blue-2 blue-3"])
}

pub fn out() -> Round {
    near().then(0, play("blue+2")).then(1, Action::Take)
}

#[test]
fn a_hand_near_the_limit_is_warned_and_so_is_its_plate() {
    assert!(near().seen_from(1).shows("8/10 cards: 2 more put you out of the round."));
    assert!(near().then(0, play("blue+2")).seen_from(1).shows_part("taking this stack puts you out"));
    let rig = near().seen_from(0);
    assert!(rig.shows("Ben: 8 cards, near the limit of 10") && rig.shows("Guest 2: 2 cards"));
    assert!(rig.painted_texts().contains(&("8/10".into(), true)) && !rig.shows_part("put you out"));
    let drawn = near().then(0, play("blue-1")).then(1, Action::Draw);
    assert_eq!(drawn.narration(Viewer::Seat(1))[1], "9/10 cards: 1 more puts you out of the round.");
}

#[test]
fn a_player_who_is_out_sees_why_and_watches_on() {
    let rig = out().seen_from(1);
    assert!(rig.shows("You are out of this round") && rig.shows_part("mercy limit of 10 cards"));
    assert!(rig.shows("Guest 2's turn") && !rig.shows("UNO!") && !rig.shows("Caught!"));
    assert!(show(out().table(Viewer::Public)).shows("Ben: out"));
    assert_eq!(out().narration(Viewer::Public)[1], "Ben hits the mercy limit and is out, worth 250 points");
}

#[test]
fn a_seat_that_is_out_is_not_offered_for_a_swap() {
    let mut rig = out().then(2, play("blue-2")).seen_from(0);
    rig.open("Play blue 7");
    assert!(rig.shows("Swap with Guest 2") && !rig.shows("Swap with Ben"));
}

pub fn outlasted() -> Round {
    Round::new("mercy=10", &["blue+2 blue-1", EIGHT]).then(0, play("blue+2")).then(1, Action::Take)
}

#[test]
fn the_results_explain_the_points_for_a_seat_that_is_out() {
    let rig = outlasted().seen_from(0);
    assert!(rig.shows_part("Ana: 1 card · takes 250") && rig.shows_part("Ben: hit the limit · gives 250"));
    assert!(
        rig.shows("No opponent was left in the round.") && rig.shows_part("an opponent who wins 250 points")
    );
}
