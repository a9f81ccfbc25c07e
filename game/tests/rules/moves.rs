//! What each move brings about.

use wildstack_game::{
    Action, Color, Direction, Event, Game, Phase, Refusal, Rules, Seed, Side, Step, Viewer,
};

use crate::round::{PILE, Round, position};

/// Three seats, of which seat 0 also holds `card`.
fn holding(options: &str, card: &str) -> Round {
    Round::new(options, &format!("{card} blue-1 blue-2, blue-3 blue-4, blue-6 blue-7"))
}

#[test]
fn each_symbol_sends_the_turn_to_its_seat() {
    let after = |card: &str| holding("", card).play(&format!("0 {card} blue")).state();
    assert_eq!(after("red-1"), "1 turn: 2 2 2");
    assert_eq!(after("wild"), "1 turn: 2 2 2");
    assert_eq!(after("red-skip"), "2 turn: 2 2 2");
    assert_eq!(after("red-reverse"), "2 turn: 2 2 2");
    assert_eq!(after("red+2"), "1 stack +2: 2 2 2");
    assert_eq!(after("wild+4"), "1 stack +4: 2 2 2");
}

#[test]
fn a_reverse_also_skips_when_two_seats_remain() {
    let round = holding("", "red-reverse").play("2 leave, 0 red-reverse");
    assert_eq!((&*round.state(), round.view().direction()), ("0 turn: 2 2 0", Direction::Falling));
}

#[test]
fn a_stack_adds_up_and_costs_the_turn_of_whoever_takes_it() {
    let round = Round::new("", "red+2 blue-1 blue-2, wild+4 red-1 red-2, blue+2 blue-6").play("0 red+2");
    assert_eq!(round.game.forced(), None);
    let round = round.play("1 wild+4 green");
    assert_eq!((&*round.state(), round.game.forced()), ("2 stack +6: 2 2 2", Some(Action::Take)));
    assert_eq!(round.play("2 take").state(), "0 turn: 2 2 8");
}

#[test]
fn a_stack_stops_counting_at_255_which_is_more_than_the_piles_hold() {
    let can_stack = |seed| {
        let (mut game, deal) = Game::new(Rules::default(), 2, seed).unwrap();
        let is_draw_two = |it: &Action| matches!(it, Action::Play(play) if play.face().penalty() == 2);
        let played = game.apply(0, game.legal().into_iter().find(is_draw_two)?, Default::default()).unwrap();
        let answer = game.legal().into_iter().find(is_draw_two)?;
        Some((seed, deal, played, answer))
    };
    let (seed, deal, played, answer) = (0..500).map(Seed::from_number).find_map(can_stack).unwrap();
    let towering = Step::new(0, vec![Event::Turn { seat: 1, phase: Phase::Stack, pending: 254 }]);
    let mut game = Game::resume(Rules::default(), seed, &[deal, played, towering]).unwrap();
    game.apply(1, answer, Default::default()).unwrap();
    assert_eq!(game.view(Viewer::Public).pending(), 255);
    game.apply(0, Action::Take, Default::default()).unwrap();
    assert_eq!((game.count(0) + game.count(1), game.discard_pile().len()), (107, 1));
}

#[test]
fn a_challenge_costs_the_bluffer_the_stack_or_the_challenger_two_more() {
    let challenged = |cards| holding("bluff=true", cards).play("0 wild+4 blue, 1 challenge").state();
    assert_eq!(challenged("wild+4 red-1"), "1 turn: 7 2 2");
    assert_eq!(challenged("wild+4 yellow-5"), "2 turn: 3 8 2");
}

#[test]
fn only_a_wild_that_opened_the_stack_can_be_challenged_and_only_while_its_player_stays() {
    let refused = |options, moves: &str| {
        let mut round = Round::new(options, "wild+4 blue+2 blue-2, wild+4 blue-4, blue-6 blue-7");
        round.attempt(moves).unwrap_err()
    };
    assert_eq!(refused("", "0 wild+4 blue, 1 challenge"), Refusal::NoChallenge);
    assert_eq!(refused("bluff=true", "0 wild+4 blue, 1 wild+4 red, 2 challenge"), Refusal::NoChallenge);
    assert_eq!(refused("bluff=true", "0 wild+4 blue, 0 leave, 1 challenge"), Refusal::NoChallenge);
    assert_eq!(refused("bluff=true", "0 wild+4 blue, 2 challenge"), Refusal::NotYourTurn);
    assert_eq!(holding("bluff=true", "red+2").attempt("0 red+2, 1 challenge"), Err(Refusal::NoChallenge));
    assert_eq!(holding("bluff=true", "wild").attempt("0 wild red, 1 challenge"), Err(Refusal::NoChallenge));
}

#[test]
fn a_draw_takes_one_card_or_goes_on_to_the_first_that_fits() {
    let drawn = |options| {
        Round::with_piles(options, "red-1 blue-1, blue-3", "green-1 wild+4 red-9 red-8", "red-5")
            .play("0 draw")
    };
    assert_eq!((&*drawn("").state(), drawn("").game.forced()), ("0 drawn: 3 1", Some(Action::Keep)));
    assert_eq!(drawn("force_play=true").play("0 keep").state(), "1 turn: 3 1");

    let matched = drawn("draw_until_playable=true");
    assert_eq!((&*matched.hand(0), matched.game.forced()), ("red-1 blue-1 green-1 wild+4 red-9", None));
    assert_eq!(matched.play("0 keep").state(), "1 turn: 5 1");

    let mut forced = drawn("draw_until_playable=true force_play=true");
    assert_eq!(forced.attempt("0 keep"), Err(Refusal::MustPlayDrawn));
    assert_eq!(forced.play("0 timeout").state(), "1 turn: 5 1");
}

#[test]
fn the_discards_are_reshuffled_only_when_a_card_is_lacking_and_a_debt_beyond_them_lapses() {
    let taken = |draw, discards| {
        let round =
            Round::with_piles("", "red+2 blue-1 blue-2, blue-3", draw, discards).play("0 red+2, 1 take");
        (round.game.count(1), round.last_events().contains(&Event::Reshuffled))
    };
    assert_eq!(taken("green-1 green-2", "red-4 red-5"), (3, false));
    assert_eq!(taken("green-1", "red-4 red-5"), (3, true));
    assert_eq!(taken("", "red-5"), (2, true));
}

#[test]
fn when_no_seat_can_draw_the_fewest_points_win() {
    let round = Round::with_piles("", "blue-9, blue-1 blue-2, green-3", "", "red-5").play("0 draw");
    let next = Event::Turn { seat: 1, phase: Phase::Turn, pending: 0 };
    assert_eq!(round.last_events(), [Event::Passed { seat: 0 }, next]);
    let round = round.play("1 draw, 2 timeout");
    assert_eq!(round.state(), "0 turn: 1 2 1");
    assert_eq!(round.play("0 draw").state(), "1 won 12: 1 2 1");
}

#[test]
fn a_card_that_is_drawn_ends_the_run_of_empty_draws() {
    let round = Round::with_piles("", "blue-9, blue-1, green-3, green-4", "", "red-5");
    assert_eq!(round.play("0 draw, 3 leave, 1 draw, 1 keep, 2 draw, 0 draw").state(), "1 turn: 1 2 1 0");
}

#[test]
fn a_last_draw_card_is_paid_and_then_the_other_hands_score() {
    let round = Round::new("", "red+2, wild red-skip, blue-6").play("0 red+2");
    assert_eq!(round.state(), "0 won 79: 0 4 1");
    assert_eq!((round.game.winners(), round.view().winners()), (vec![0], vec![0]));
    assert_eq!(round.game.winner(), Some(0));
    let running = Round::new("", "red-1, blue-6").game;
    assert_eq!((running.winner(), running.winners()), (None, vec![]));
}

#[test]
fn a_timeout_draws_for_a_seat_that_is_here_and_takes_a_stack() {
    assert_eq!(holding("", "red-1").play("0 timeout").state(), "1 turn: 4 2 2");
    assert_eq!(holding("", "red-1").play("0 away, 0 timeout").state(), "1 turn: 3 2 2");
    assert_eq!(holding("", "red+2").play("0 red+2, 1 timeout").state(), "2 turn: 2 4 2");
}

#[test]
fn an_away_seat_is_passed_over_while_two_are_here_but_never_spared_a_stack() {
    assert_eq!(holding("", "red-1").play("1 away, 0 red-1").state(), "2 turn: 2 2 2");
    assert_eq!(holding("", "red-1").play("1 away, 1 back, 0 red-1").state(), "1 turn: 2 2 2");
    assert_eq!(holding("", "red-1").play("1 away, 2 away, 0 red-1").state(), "1 turn: 2 2 2");
    assert_eq!(holding("", "red+2").play("1 away, 0 red+2").state(), "1 stack +2: 2 2 2");
}

#[test]
fn leaving_moves_the_turn_only_from_the_seat_that_had_it() {
    assert_eq!(holding("", "red-1").play("1 leave").state(), "0 turn: 3 0 2");
    assert_eq!(holding("", "red+2").play("0 red+2, 1 leave").state(), "2 turn: 2 0 2");
    assert_eq!(holding("", "red-1").play("0 leave, 1 leave").state(), "2 won 0: 0 0 2");
}

#[test]
fn leaving_keeps_the_color() {
    assert_eq!(holding("", "wild").play("0 wild blue, 1 leave").view().color(), Some(Color::Blue));
}

#[test]
fn a_position_can_name_the_color_of_its_wild() {
    let mut position = position("blue-1, blue-2", PILE, "wild", Side::Light);
    position.color = Some(Color::Green);
    assert_eq!(Round::at("", &position).unwrap().view().color(), Some(Color::Green));
}

#[test]
fn each_refusal_has_its_reason() {
    let cases = [
        ("3 draw", Refusal::NoSuchSeat),
        ("1 leave, 1 back", Refusal::SeatLeft),
        ("0 away, 0 draw", Refusal::SeatAway),
        ("0 back", Refusal::SeatHere),
        ("1 draw", Refusal::NotYourTurn),
        ("1 timeout", Refusal::NotYourTurn),
        ("0 take", Refusal::MustPlayOrDraw),
        ("0 keep", Refusal::MustPlayOrDraw),
        ("0 color red", Refusal::MustPlayOrDraw),
        ("0 draw, 0 draw", Refusal::MustPlayOrKeep),
        ("0 wild", Refusal::NeedsColor),
        ("0 wild teal", Refusal::NeedsColor),
        ("0 red-7", Refusal::NeedsSwap),
        ("0 red-7 0", Refusal::NeedsSwap),
        ("1 leave, 0 red-7 1", Refusal::NeedsSwap),
        ("0 wild red, 0 uno", Refusal::TooManyToCall),
        ("1 uno, 1 uno", Refusal::AlreadyCalled),
        ("1 leave, 2 leave, 0 draw", Refusal::RoundOver),
    ];
    for (moves, refusal) in cases {
        assert_eq!(holding("seven_zero=true", "wild red-7").attempt(moves), Err(refusal), "{moves}");
    }
}

#[test]
fn a_seven_swaps_and_a_zero_rotates_but_not_as_a_last_card() {
    let hands = |options, card: &str| {
        let round = holding(options, card).play(&format!("0 {card} 2"));
        [0, 1, 2].map(|seat| round.hand(seat)).join(", ")
    };
    assert_eq!(hands("seven_zero=true", "red-7"), "blue-6 blue-7, blue-3 blue-4, blue-1 blue-2");
    assert_eq!(hands("seven_zero=true", "red-0"), "blue-6 blue-7, blue-1 blue-2, blue-3 blue-4");
    assert_eq!(hands("seven_zero=true", "red-1"), "blue-1 blue-2, blue-3 blue-4, blue-6 blue-7");
    assert_eq!(hands("", "red-7"), "blue-1 blue-2, blue-3 blue-4, blue-6 blue-7");
    assert_eq!(Round::new("seven_zero=true", "red-7, blue-3").play("0 red-7").state(), "0 won 3: 0 1");
}

#[test]
fn play_goes_on_from_a_seat_that_jumps_in() {
    let round = Round::new("jump_in=true", "blue-1, red-5 blue-3 blue-4, blue-6");
    assert_eq!(round.play("1 red-5").state(), "2 turn: 1 2 1");
}

#[test]
fn an_official_opening_card_takes_effect() {
    let opened = |options, cards: &str| {
        Round::with_piles(options, "blue-1, blue-2, blue-3", &format!("{cards} {PILE}"), "")
    };
    let official = |cards| opened("opening=official", cards);
    assert_eq!(official("red-skip").state(), "1 turn: 1 1 1");
    assert_eq!(official("red-reverse").state(), "2 turn: 1 1 1");
    assert_eq!(official("wild+4 red+2").state(), "0 stack +2: 1 1 1");
    assert_eq!(official("wild").state(), "0 color: 1 1 1");
    assert_eq!(official("wild").attempt("0 color teal"), Err(Refusal::NeedsColor));
    assert_eq!(official("wild").play("0 color blue").state(), "0 turn: 1 1 1");
    for moves in ["0 timeout", "0 leave"] {
        assert_eq!(official("wild").play(moves).view().color(), Some(Color::Red), "{moves}");
    }
    assert_eq!(opened("", "wild red-skip").view().top(), "green-1".parse().ok());

    let flip = "deck=flip opening=official";
    let round = Round::with_piles(flip, "blue-1/pink-1, blue-2/pink-2", "red-skip/teal-1 red-3/teal-2", "");
    assert_eq!(round.view().top(), "red-3".parse().ok());
}

#[test]
fn a_flip_turns_up_the_back_of_the_bottom_discard() {
    let flipped = |bottom: &str| {
        let hands = "red-flip/pink-1 red-1/pink-2 red-2/pink-3, blue-1/teal-1";
        Round::with_piles("deck=flip", hands, "", &format!("{bottom} red-5/teal-5")).play("0 red-flip")
    };
    let round = flipped("red-4/orange+5");
    assert_eq!((&*round.state(), round.view().top()), ("1 turn: 2 1", "orange+5".parse().ok()));
    assert_eq!((&*round.hand(0), round.view().side()), ("pink-2 pink-3", Side::Dark));

    let round = flipped("red-4/wild");
    assert_eq!(round.state(), "0 color: 2 1");
    assert_eq!(round.play("0 color teal").state(), "1 turn: 2 1");
}

#[test]
fn skip_all_plays_again_and_wild_color_draws_up_to_its_color() {
    let hands = "red-1/pink-skipall red-2/wild-color red-3/teal-1 red-4/teal-2, blue-1/teal-3";
    let draw = "green-1/teal-4 green-2/teal-5 green-3/orange-1 green-4/teal-6 green-5/teal-7 green-6/teal-8";
    let position = position(hands, draw, "red-5/pink-5", Side::Dark);
    let round = || Round::at("deck=flip bluff=true", &position).unwrap().play("0 pink-skipall");
    assert_eq!(round().state(), "0 turn: 3 1");
    assert_eq!(round().play("0 wild-color orange, 1 take").state(), "0 turn: 2 4");
    assert_eq!(round().play("0 wild-color orange, 1 challenge").state(), "0 turn: 2 6");
}
