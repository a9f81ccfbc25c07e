//! The mercy deck and the mercy limit.

use wildstack_game::{BadPosition, Deck, Event, Match, Presence, Refusal, Side, Viewer};

use crate::round::{PILE, Round, position, rules};

const DECK: &str = "deck=mercy stacking=rising";
const LIMIT: &str = "deck=mercy stacking=rising mercy=10";
const NINE: &str = "blue-1 blue-1 blue-2 blue-2 blue-3 blue-3 blue-4 blue-4 blue-6";

#[test]
fn the_deck_has_its_cards_and_points() {
    let faces = Deck::Mercy.faces(Side::Light);
    let of = |name: &str| {
        let face = name.parse().unwrap();
        (faces.iter().filter(|&&it| it == face).count(), face.points(Deck::Mercy))
    };
    assert_eq!(faces.len(), 168);
    assert_eq!(["red-0", "red+4", "red-skipall"].map(of), [(2, 0), (2, 20), (2, 20)]);
    assert_eq!(["blue-skip", "blue-reverse", "blue+2", "blue-discardall"].map(of), [(3, 20); 4]);
    assert_eq!(
        ["wild-reverse+4", "wild-roulette", "wild+6", "wild+10"].map(of),
        [(8, 50), (8, 50), (4, 50), (4, 50)]
    );
}

#[test]
fn its_wilds_fit_at_any_time_and_cannot_be_challenged() {
    for bluff in ["bluff=false", "bluff=true"] {
        let mut round = Round::new(&format!("{DECK} {bluff}"), "wild+6 red-1, blue-1").play("0 wild+6 blue");
        assert_eq!(round.attempt("1 challenge"), Err(Refusal::NoChallenge));
    }
}

#[test]
fn a_reversing_draw_card_hits_the_seat_before_also_as_a_last_card() {
    let after = |hands| Round::new(DECK, hands).play("0 wild-reverse+4 blue").state();
    assert_eq!(after("wild-reverse+4 red-1, blue-1, blue-2"), "2 stack +4: 1 1 1");
    assert_eq!(after("wild-reverse+4, blue-1, blue-2"), "0 won 13: 0 1 5");
    assert_eq!(after("wild-reverse+4, blue-1"), "0 won 11: 0 5");
}

#[test]
fn a_roulette_is_drawn_face_up_and_then_hidden_again() {
    let round = Round::new(DECK, "wild-roulette red-1, blue-1, blue-2").play("1 away, 0 wild-roulette blue");
    assert_eq!((round.state(), round.view().color()), ("1 color: 1 1 1".into(), None));
    let round = round.play("1 back, 1 color green");
    let public = round.steps.last().unwrap().seen_by(Viewer::Public);
    let Event::Drew { cards, .. } = &public.events()[1] else { panic!("{public:?}") };
    assert_eq!(cards.iter().map(|card| card.front()).collect::<Vec<_>>(), ["green-1".parse().ok()]);
    assert!(round.view().hand(1).iter().all(|card| card.front().is_none()));
    assert_eq!(Round::new(DECK, "wild-roulette, blue-1").play("0 wild-roulette").state(), "0 won 1: 0 1");
}

#[test]
fn a_timeout_spins_the_roulette_for_red_and_leaving_draws_nothing() {
    let spun = || {
        Round::with_piles(DECK, "wild-roulette red-1, blue-1, blue-2", "green-1 red-2 red-3", "red-5")
            .play("0 wild-roulette")
    };
    assert_eq!(spun().play("1 timeout").state(), "2 turn: 1 3 1");
    assert_eq!(spun().play("1 leave").state(), "2 turn: 1 0 1");
}

#[test]
fn a_discard_all_can_win_and_what_goes_under_it_does_nothing() {
    let round = Round::new(DECK, "red-discardall red+2 red-discardall, blue-1").play("0 red-discardall");
    assert_eq!(round.state(), "0 won 1: 0 1");
    let discards: Vec<_> = round.view().discards().iter().map(ToString::to_string).collect();
    assert_eq!(discards, ["red-5", "red+2", "red-discardall", "red-discardall"]);
}

#[test]
fn every_way_of_drawing_stops_at_the_limit() {
    let three = |options: &str| Round::new(&format!("{LIMIT} {options}"), &format!("{NINE}, red-1, red-2"));
    for round in [
        three("").play("0 draw"),
        three("").play("0 timeout"),
        three("draw_until_playable=true").play("0 draw"),
    ] {
        assert_eq!((round.state(), round.game.aside().len()), ("1 turn: 0 1 1".into(), 10));
    }
    let bluffer = format!("wild+4 red-1 {}, green-0", &NINE[14..]);
    let challenged = Round::new("mercy=10 bluff=true", &bluffer).play("0 wild+4 blue, 1 challenge");
    assert_eq!(challenged.state(), "1 won 250: 0 1");
}

#[test]
fn an_emptied_hand_wins_first_and_scores_whom_it_knocks_out() {
    assert_eq!(
        Round::new(LIMIT, &format!("red+2, {NINE}, red-3")).play("0 red+2").state(),
        "0 won 253: 0 0 1"
    );
}

#[test]
fn a_seat_that_is_out_only_comes_and_goes_and_the_rest_play_as_two() {
    let mut round = Round::new(LIMIT, &format!("{NINE}, red-reverse red-1, red-2")).play("0 draw");
    for refused in ["0 uno", "0 catch", "0 draw", "0 timeout"] {
        assert_eq!(round.attempt(refused), Err(Refusal::SeatOut));
    }
    let round = round.play("0 away, 1 red-reverse");
    assert_eq!((round.state(), round.view().presence(0)), ("1 turn: 0 1 1".into(), Presence::Away));
    let view = round.play("0 back, 0 leave").view();
    assert_eq!((view.is_out(0), view.presence(0), view.is_over()), (true, Presence::Left, false));
}

#[test]
fn a_hand_set_aside_joins_the_next_reshuffle() {
    let round = Round::with_piles(LIMIT, &format!("{NINE}, green-1, green-2"), "green-3", "red-5")
        .play("0 draw, 1 draw");
    assert_eq!((round.game.aside().len(), round.game.draw_pile().len(), round.game.count(1)), (0, 9, 2));
}

#[test]
fn going_out_ends_a_round_but_not_a_match_unless_it_is_a_knockout() {
    for (option, is_over) in [("points_to_win=500", false), ("knockout=true", true)] {
        let options = format!("{LIMIT} {option}");
        let mut standings = Match::new(rules(&options), 2);
        standings.score(&Round::new(&options, &format!("{NINE}, red-1")).play("0 draw").view());
        assert_eq!((standings.scores(), standings.is_over()), (&[0, 250][..], is_over));
    }
}

#[test]
fn a_position_cannot_start_at_the_limit() {
    let full = position(&format!("red-1, {NINE} red-2"), PILE, "red-5", Side::Light);
    assert_eq!(Round::at(LIMIT, &full).err(), Some(BadPosition::AtMercyLimit(1)));
}
