//! What `normal` and `hard` make of the third edition's rules.

use wildstack_game::{Action, Bot, Level, Rules, Seed};
use wildstack_test_kit::duel::Duel;

use crate::round::{Round, action, rules};

fn choice_of(level: Level, round: &Round) -> Action {
    let seat = round.game.turn();
    Bot::new(level, Seed::from_number(1), seat).choose_in(&round.game, seat, &round.steps).unwrap()
}

#[track_caller]
fn assert_normal(round: &Round, expected: &str) {
    assert_eq!(choice_of(Level::Normal, round), action(expected));
}

#[test]
fn several_cards_go_at_once_and_end_on_the_best_color() {
    let round = Round::new("multi_play=true", "red-3 green-3 blue-3 green-8 green-9, yellow-4 yellow-6");
    assert_normal(&round, "red-3 blue-3 green-3");
    let round = Round::new("multi_play=true", "red-3 green-3 blue-3, yellow-4");
    let Action::Play(play) = choice_of(Level::Hard, &round) else { panic!("it plays nothing") };
    assert_eq!(play.also().count(), 2);
}

#[test]
fn a_stack_is_deflected_and_the_draw_card_is_kept() {
    let round = Round::new("deflect=true", "red+2 blue-1 blue-2 blue-3, red-skip wild+4 red-1 red-2");
    assert_normal(&round.play("0 red+2"), "red-skip");
}

#[test]
fn a_seat_near_the_mercy_limit_is_pushed_over_it() {
    let eight = "blue-1 blue-2 blue-3 blue-4 blue-6 blue-7 blue-8 blue-9";
    let hands = format!("red+2 red-1 red-2 red-3, {eight}");
    assert_normal(&Round::new("mercy=10", &hands), "red+2");
    assert_ne!(choice_of(Level::Normal, &Round::new("mercy=25", &hands)), action("red+2"));
}

#[test]
fn a_stack_that_would_put_a_seat_out_is_challenged() {
    let hands = "wild+4 red-1 red-2, blue-1 blue-2 blue-3 blue-4 blue-6 blue-7";
    assert_normal(&Round::new("mercy=10 bluff=true", hands).play("0 wild+4 red"), "challenge");
    assert_normal(&Round::new("mercy=11 bluff=true", hands).play("0 wild+4 red"), "take");
}

#[test]
fn a_discard_all_takes_its_color_along() {
    let round = Round::new("deck=mercy", "red-1 red-2 red-discardall red-3 blue-1, blue-2 blue-3 blue-4");
    assert_normal(&round, "red-discardall");
}

#[test]
fn hands_are_swapped_and_shuffled_only_for_better_ones() {
    let (long, short) = ("red-1 red-2 red-3 blue-1 blue-2 blue-3", "blue-4");
    for wild in ["wild-swap", "wild-shuffle"] {
        let choice = |hands: String| match choice_of(Level::Normal, &Round::new("deck=modern", &hands)) {
            Action::Play(play) => (play.face().to_string(), play.swap()),
            other => panic!("{other:?}"),
        };
        let swap = (wild == "wild-swap").then_some(2);
        assert_eq!(choice(format!("{wild} {long}, blue-6 blue-7 blue-8, {short}")), (wild.into(), swap));
        assert_eq!(choice(format!("{wild} red-4 blue-6, {long}")).0, "red-4");
    }
}

#[test]
fn the_victim_of_a_roulette_names_the_color_of_which_most_is_left() {
    let round = Round::new("deck=mercy", "wild-roulette red-1, blue-1 blue-2 yellow-3 red-2");
    assert_normal(&round.play("0 wild-roulette"), "color green");
}

#[test]
fn a_reversing_wild_is_not_played_against_oneself() {
    let choice = |hands| choice_of(Level::Normal, &Round::new("deck=mercy stacking=rising", hands));
    assert_eq!(choice("wild-reverse+4 blue-1, blue-2"), Action::Draw);
    assert_eq!(choice("wild-reverse+4 blue-1, blue-2 blue-3, blue-4"), action("wild-reverse+4 blue"));
}

#[test]
fn a_number_is_kept_to_finish_on() {
    let hands = "red-1 red+2 blue-skip, blue-1 blue-2 blue-3, blue-4 blue-6 blue-7";
    assert_normal(&Round::new("finish=number", hands), "red+2");
    assert_normal(&Round::new("catch_penalty=3", hands), "red-1");
}

#[test]
fn a_partner_is_given_the_turn_and_the_color_of_an_open_hand() {
    let three = ["yellow-3 yellow-4 yellow-6", "yellow-7 yellow-8 yellow-9"];
    let round = |teams, hand| Round::new(teams, &format!("{hand}, {}, blue-1, {}", three[0], three[1]));
    assert_normal(&round("teams=pairs", "red-1 red-skip red-2"), "red-skip");
    assert_normal(&round("teams=open", "wild green-1 blue-2"), "wild blue");
    assert_normal(&round("teams=pairs", "wild green-1 blue-2"), "wild green");
}

#[test]
fn a_partner_who_has_become_a_neighbour_is_not_hit() {
    let round = Round::new("teams=pairs", "red+2 red-1 red-2, blue-1, blue-2, blue-3").play("1 leave");
    assert_ne!(choice_of(Level::Normal, &round), action("red+2"));
}

#[test]
fn normal_beats_random_in_every_preset_and_in_teams() {
    let presets = Rules::PRESETS.iter().map(|&(_, rules)| (rules, 2));
    let others = [("deck=modern", 2), ("teams=pairs", 4), ("teams=open", 4)];
    for (rules, seats) in presets.chain(others.map(|(options, seats)| (rules(options), seats))) {
        let wins = Duel { rules, seats, level: Level::Normal, rival: Level::Random }.play(0..500).counted;
        assert!(wins.is_above(0.53), "{wins:?} under {rules:?}");
    }
}

#[test]
fn hard_beats_normal_with_the_mercy_deck() {
    let rules = rules("deck=mercy stacking=rising seven_zero=true mercy=12 hand_size=4");
    let wins = Duel { rules, seats: 2, level: Level::Hard, rival: Level::Normal }.play(0..20).without_luck;
    assert!(wins.is_above(0.5), "{wins:?}");
}
