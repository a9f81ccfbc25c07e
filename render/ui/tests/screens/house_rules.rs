//! The cards and the house rules that change what a player is asked.

use wildstack_game::{Action, Color, Viewer};

use crate::round::{Round, play, sent};

#[test]
fn the_swap_wild_asks_for_a_color_and_then_a_seat() {
    let mut rig = Round::new("deck=modern", &["wild-swap red-1", "green-1", "green-2"]).seen_from(0);
    ["Play wild swap", "Choose red", "Cancel", "Play wild swap", "Choose green"]
        .into_iter()
        .for_each(|it| rig.open(it));
    let swap = play("wild-swap").with_color(Some(Color::Green));
    assert_eq!(sent(rig.click("Swap with Guest 2")), [swap.with_swap(Some(2)).into()]);

    let mut rig = Round::new("deck=modern", &["wild-swap", "green-1"]).seen_from(0);
    rig.open("Play wild swap");
    assert_eq!(sent(rig.click("Choose green")), [swap.into()]);
}

fn roulette() -> Round {
    Round::new("deck=mercy", &["wild-roulette red-1 red-2", "green-1"])
}

#[test]
fn the_roulettes_color_is_named_by_its_victim_who_is_told_why() {
    assert_eq!(sent(roulette().seen_from(0).click("Play wild roulette")), [play("wild-roulette").into()]);
    let round = roulette().then(0, play("wild-roulette"));
    assert_eq!(round.narration(Viewer::Seat(1))[1], "Ben must name a color, and draw until it comes");
    let mut rig = round.seen_from(1);
    assert!(rig.shows_part("You draw until") && !rig.shows("Cancel"));
    assert_eq!(sent(rig.click("Choose red")), [Action::Color(Color::Red)]);
    assert_eq!(
        round.then(1, Action::Color(Color::Red)).narration(Viewer::Public),
        ["Ben chooses red", "Ben draws 3 cards face up: yellow 8, yellow 9, red 9"]
    );
}

pub fn stacked_on_ben(hand: &str) -> Round {
    Round::new("deck=mercy stacking=rising deflect=true", &["blue+4 red-1 red-2", hand])
        .then(0, play("blue+4"))
}

#[test]
fn the_prompt_says_what_answers_a_stack() {
    for (hand, prompt, button) in [
        ("red+4 red+2", "Stack +4 or higher, or", "Play red +4"),
        ("wild+6 blue-skip", "Stack +4 or higher, deflect, or", "Play wild +6"),
        ("blue-reverse red+2", "Deflect with a skip or reverse, or", "Play blue reverse"),
    ] {
        let rig = stacked_on_ben(hand).seen_from(1);
        assert!(
            rig.shows(prompt) && rig.shows(button) && rig.shows("Take 4") && !rig.shows("Play red +2"),
            "{hand}"
        );
    }
    let deflected = stacked_on_ben("blue-skip red-3 red-4").then(1, play("blue-skip"));
    assert_eq!(
        deflected.narration(Viewer::Public),
        ["Ben plays blue skip", "Ben deflects the stack of 4 to Ana"]
    );
}

#[test]
fn nobody_who_must_play_is_offered_a_draw() {
    let mut rig = Round::new("must_play=true", &["blue-5 red-1 red-2", "green-1"]).seen_from(0);
    assert!(rig.shows("Your turn: play a card") && !rig.shows("Draw"));
    assert_eq!(sent(rig.press(egui::Key::D)), []);
    assert!(Round::new("must_play=true", &["red-1", "green-1"]).seen_from(0).shows("Draw"));
}

#[test]
fn a_last_card_that_is_no_number_is_explained() {
    let rig = Round::new("finish=number", &["wild", "green-1"]).seen_from(0);
    assert!(rig.shows("You must finish on a number") && rig.shows("Draw") && !rig.shows("Play wild"));
}

#[test]
fn with_no_penalty_nobody_is_urged_to_call_or_to_catch() {
    for (penalty, is_urged) in [("catch_penalty=0", false), ("catch_penalty=4", true)] {
        let rig = Round::new(penalty, &["blue-5 red-1", "green-1"]).seen_from(0);
        assert_eq!([rig.shows("Caught!"), rig.shows_part("or you may be caught")], [is_urged; 2]);
    }
}

#[test]
fn a_discard_all_and_a_shuffle_are_narrated() {
    let round = Round::new("deck=mercy", &["blue-discardall blue-1 red-1 red-2", "green-1"]);
    assert_eq!(
        round.then(0, play("blue-discardall")).narration(Viewer::Public)[1],
        "Ana discards 1 more card: blue 1"
    );
    let round = Round::new("deck=modern", &["wild-shuffle red-1", "green-1"]);
    let shuffled = round.then(0, play("wild-shuffle").with_color(Some(Color::Red)));
    assert_eq!(shuffled.narration(Viewer::Public)[1], "All hands are shuffled together and dealt again");
}
