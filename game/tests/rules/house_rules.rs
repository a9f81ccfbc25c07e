//! `multi_play`, `deflect`, rising stacks, `finish`, `hand_size` and `catch_penalty`, where they meet other rules.

use wildstack_game::{Game, Refusal, Seed, Side};

use crate::round::{Round, position, rules};

#[test]
fn several_cards_must_be_held_numbers_of_one_kind_on_a_plain_turn() {
    let hands = "red-3 blue-3 red-skip blue-skip, red-5 blue-5 blue-1";
    let round = || Round::with_piles("multi_play=true jump_in=true", hands, "red-3", "red-5");
    assert_eq!(Round::new("", hands).attempt("0 red-3 blue-3"), Err(Refusal::NoMultiPlay));
    assert_eq!(round().attempt("0 red-3 red-3"), Err(Refusal::NotHeld));
    assert_eq!(round().attempt(&format!("0 red-3{}", " blue-3".repeat(20))), Err(Refusal::NotHeld));
    assert_eq!(round().attempt("0 red-skip blue-skip"), Err(Refusal::NotOneNumber));
    assert_eq!(round().attempt("1 red-5 blue-5"), Err(Refusal::OneCardNow));
    assert_eq!(round().attempt("0 draw, 0 red-3 blue-3"), Err(Refusal::OneCardNow));
}

#[test]
fn several_sevens_or_zeros_take_effect_once_and_not_as_the_last_cards() {
    let round = |hands| Round::new("multi_play=true seven_zero=true", hands);
    assert_eq!(round("red-7 blue-7 red-1, blue-1 blue-2").play("0 red-7 blue-7 1").state(), "1 turn: 2 1");
    assert_eq!(round("red-0 blue-0 red-1, blue-1 blue-2").play("0 red-0 blue-0").state(), "1 turn: 2 1");
    assert_eq!(round("red-7 blue-7, blue-1 blue-2").play("0 red-7 blue-7").state(), "0 won 3: 0 2");
}

#[test]
fn several_cards_that_leave_one_can_be_caught() {
    let round = Round::new("multi_play=true", "red-3 blue-3 red-1, blue-1").play("0 red-3 blue-3, 1 catch");
    assert_eq!(round.state(), "1 turn: 3 1");
}

#[test]
fn an_answer_after_a_deflection_is_judged_by_the_last_draw_card() {
    let hands = "wild+4 green-0, blue-skip red-1, blue+2 wild+4 red-2";
    let mut round = Round::new("deflect=true bluff=true", hands).play("0 wild+4 blue, 1 blue-skip");
    assert_eq!(round.attempt("2 challenge"), Err(Refusal::NoChallenge));
    assert_eq!(round.attempt("2 blue+2"), Err(Refusal::MustAnswerOrTake));
    assert_eq!(round.play("2 wild+4 red").state(), "0 stack +8: 1 1 2");
}

#[test]
fn a_deflection_as_the_last_card_makes_the_seat_that_it_hits_draw() {
    let round = Round::new("deflect=true stacking=off", "red+2 blue-1, red-reverse, blue-2");
    assert_eq!(round.play("0 red+2, 1 red-reverse").state(), "1 won 6: 3 0 1");
}

#[test]
fn a_wild_color_is_neither_raised_nor_deflected() {
    let hands = "red-1/wild-color red-2/teal-1, red-3/pink-reverse red-4/pink+5";
    let dark = position(hands, "", "red-5/pink-1", Side::Dark);
    let round = Round::at("deck=flip deflect=true stacking=rising", &dark).unwrap().play("0 wild-color pink");
    assert_eq!(round.game.legal(), [wildstack_game::Action::Take]);
}

#[test]
fn a_discard_all_that_would_empty_the_hand_is_no_number_and_is_drawn_past() {
    let options = "deck=mercy finish=number draw_until_playable=true";
    let mut round =
        Round::with_piles(options, "red-discardall red-1, blue-1", "red-discardall red-2 red-3", "red-5");
    assert_eq!(round.attempt("0 red-discardall"), Err(Refusal::MustFinishOnNumber));
    assert_eq!(round.play("0 draw").state(), "0 drawn: 4 1");
}

#[test]
fn a_catch_costs_the_penalty_and_with_none_nobody_can_be_caught() {
    let round = |options| Round::new(options, "red-1 red-2, blue-1").play("0 red-1");
    assert_eq!(round("catch_penalty=6").play("1 catch").state(), "1 turn: 7 1");
    let mut free = round("catch_penalty=0 hint_chance=1");
    assert_eq!((free.last_events().len(), free.attempt("1 catch")), (2, Err(Refusal::NobodyToCatch)));
}

#[test]
fn each_seat_is_dealt_the_hand_size() {
    let (game, _) = Game::new(rules("hand_size=15"), 3, Seed::from_number(1)).unwrap();
    assert_eq!([0, 1, 2].map(|seat| game.count(seat)), [15; 3]);
}
