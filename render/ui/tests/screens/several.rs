//! Picking several cards of one number.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use wildstack_game::{Action, Viewer};
use wildstack_ui::Intent;

use crate::rig::Rig;
use crate::round::{Round, play, sent};

pub fn holding(hand: &str) -> Round {
    Round::new("multi_play=true", &[hand, "green-1 green-2 green-3"])
}

const FIVES: &str = "red-5 green-5 blue-5 blue-8 yellow-1 yellow-2";

fn place_of(rig: &Rig, label: &str) -> Pos2 {
    rig.controls().into_iter().find(|it| it.0 == label).unwrap_or_else(|| panic!("no {label}")).1.center()
}

fn finger(pos: Pos2, pressed: bool) -> Vec<Event> {
    let phase = if pressed { TouchPhase::Start } else { TouchPhase::End };
    vec![
        Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None },
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE },
    ]
}

fn tap(rig: &mut Rig, label: &str) -> Vec<Intent> {
    let place = place_of(rig, label);
    rig.input([finger(place, true), finger(place, false)].concat())
}

#[test]
fn cards_land_in_the_order_in_which_they_were_clicked() {
    let mut rig = holding(FIVES).seen_from(0);
    for label in ["Play blue 5", "Add red 5", "Add green 5", "Put back red 5", "Add red 5"] {
        assert_eq!(sent(rig.click(label)), []);
    }
    assert!(
        rig.shows("Picked, in this order: blue 5, green 5, red 5") && rig.shows_part("sets the color: red")
    );
    assert!(!rig.shows("Draw") && !rig.shows("Play blue 8"));
    assert_eq!(sent(rig.click("Play blue 5, green 5, red 5")), [play("blue-5 green-5 red-5").into()]);
}

#[test]
fn a_card_with_no_fellows_plays_at_once_and_one_with_fellows_can_go_alone() {
    let mut rig = holding(FIVES).seen_from(0);
    assert_eq!(sent(rig.click("Play blue 8")), [play("blue-8").into()]);
    assert!(matches!(rig.activate("Play blue 5")[..], [Intent::Narrate(_)]));
    assert_eq!(sent(rig.activate("Play blue 5")), [play("blue-5").into()]);
}

#[test]
fn a_finger_taps_the_first_card_twice_and_its_fellows_once() {
    let mut rig = holding("red-5 red-5 blue-5 blue-8 yellow-1").seen_from(0);
    rig.resize(vec2(390.0, 844.0));
    rig.fit_the_scene();
    for label in ["Play blue 5", "Play blue 5", "Add red 5", "Add red 5"] {
        assert_eq!(sent(tap(&mut rig, label)), []);
    }
    assert_eq!(sent(tap(&mut rig, "Play blue 5, red 5, red 5")), [play("blue-5 red-5 red-5").into()]);
}

#[test]
fn arrows_and_enter_alone_pick_and_play() {
    use Key::{ArrowLeft, ArrowRight, Enter};
    let mut rig = holding(FIVES).seen_from(0);
    for key in [ArrowRight, Enter, ArrowLeft, ArrowLeft, Enter, ArrowRight, Enter] {
        assert_eq!(sent(rig.press(key)), []);
    }
    assert_eq!(sent(rig.press(Enter)), [play("blue-5 green-5 red-5").into()]);
}

#[test]
fn picking_ends_by_cancel_by_escape_and_by_putting_back_the_only_card_that_fits() {
    let ways: [fn(&mut Rig) -> Vec<Intent>; 3] =
        [|rig| rig.click("Cancel"), |rig| rig.press(Key::Escape), |rig| rig.activate("Put back blue 5")];
    let mut rig = holding(FIVES).seen_from(0);
    for way in ways {
        ["Play blue 5", "Add red 5"].into_iter().for_each(|label| _ = rig.activate(label));
        assert_eq!(way(&mut rig), []);
        assert!(rig.shows("Draw") && !rig.shows_part("Picked") && !rig.shows("Back to the game"));
    }
}

#[test]
fn a_timeout_or_a_jump_in_puts_the_picked_cards_back() {
    let round = || Round::new("multi_play=true jump_in=true deck=mercy", &[FIVES, "blue-0 green-2 green-3"]);
    for after in [round().then(0, Action::Timeout), round().then(1, play("blue-0"))] {
        let mut rig = round().seen_from(0);
        ["Play blue 5", "Add red 5"].into_iter().for_each(|label| _ = rig.activate(label));
        assert!(rig.shows_part("Picked"));
        assert_eq!(sent(after.catch_up(&mut rig)), []);
        assert!(!rig.shows_part("Picked") && !rig.shows_part("Put back"));
    }
}

#[test]
fn sevens_ask_for_a_seat_unless_they_are_the_last_cards() {
    let sevens = |hand| {
        let mut rig = Round::new("multi_play=true seven_zero=true", &[hand, "green-1"]).seen_from(0);
        ["Play blue 7", "Add red 7"].into_iter().for_each(|label| _ = rig.activate(label));
        (sent(rig.activate("Play blue 7, red 7")), rig)
    };
    assert_eq!(sevens("blue-7 red-7").0, [play("blue-7 red-7").into()]);
    let (at_once, mut rig) = sevens("blue-7 red-7 red-1");
    assert_eq!(at_once, []);
    assert_eq!(sent(rig.activate("Swap with Ben")), [play("blue-7 red-7").with_swap(Some(1)).into()]);
}

#[test]
fn an_early_uno_follows_the_play_that_leaves_one_card() {
    let round = holding("red-5 green-5 blue-5 yellow-1");
    let last_of = |labels: &[&str]| {
        let mut rig = round.seen_from(0);
        labels.iter().flat_map(|label| sent(rig.activate(label))).collect::<Vec<_>>()
    };
    let all = play("blue-5 red-5 green-5");
    let called = last_of(&["Play blue 5", "Add red 5", "UNO!", "Add green 5", "Play blue 5, red 5, green 5"]);
    assert_eq!(called, [all.into(), Action::Uno]);
    assert_eq!(last_of(&["UNO!", "Play blue 5", "Play blue 5"]), [play("blue-5").into()]);
    assert_eq!(round.then(0, all).then(0, Action::Uno).narration(Viewer::Public), ["Ana calls UNO!"]);

    let mut rig = Round::new("deck=mercy", &["blue-discardall blue-1 blue-2 red-1", "green-1"]).seen_from(0);
    assert_eq!(sent(rig.press(Key::U)), []);
    assert_eq!(sent(rig.activate("Play blue discard all")), [play("blue-discardall").into(), Action::Uno]);
    assert!(!holding(FIVES).seen_from(0).controls().iter().any(|it| it.0 == "UNO!"));
}

#[test]
fn the_others_hear_each_card_and_the_color() {
    assert_eq!(
        holding(FIVES).then(0, play("blue-5 red-5")).narration(Viewer::Seat(1)),
        [
            "Ana plays blue 5",
            "Ana plays red 5",
            "Ana has played 2 cards at once, and the color is red",
            "Your turn"
        ]
    );
}
