use std::time::Duration;

use wildstack_game::coach::{Review, Reviewer, Weighing, accuracy, unseen_faces};
use wildstack_game::{Action, Color, Event, Game, Level, Play, Rules, Seat, Seed, Side, Step, View, Viewer};
use wildstack_test_kit::coaching::BotRound;
use wildstack_test_kit::playout::Playout;

use crate::round::{Round, action, position, rules};

pub fn set_up(options: &str, hands: &[&str], discards: &str, draw: &str) -> (Game, Step) {
    let position = position(&hands.join(","), draw, discards, Side::Light);
    Game::from_position(rules(options), &position, Seed::from_number(1)).unwrap()
}

const PILE: &str = "yellow-1 yellow-2 yellow-3 yellow-4 yellow-6 yellow-7 yellow-8 yellow-9 green-0 green-1";

fn play(name: &str) -> Play {
    Play::new(name.parse().unwrap())
}

/// Seat 0's review, after the seats on turn have made `moves`.
fn review_after((mut game, deal): (Game, Step), moves: &[Action]) -> Review {
    let me = Viewer::Seat(0);
    let mut steps = vec![deal.seen_by(me)];
    for (second, &action) in (1..).zip(moves) {
        steps.push(game.apply(game.turn(), action, Duration::from_secs(second)).unwrap().seen_by(me));
    }
    Reviewer::new(*game.view(me).rules(), 0, steps).finish()
}

#[test]
fn cards_that_a_seat_never_saw_change_nothing() {
    let seen = |theirs, draw| {
        let start = set_up("", &["red-1 red-skip blue-5 wild", theirs], "red-5", draw);
        let (view, history) = (start.0.view(Viewer::Seat(0)), [start.1.seen_by(Viewer::Seat(0))]);
        let moves = [play("red-1").into(), play("red-7").into(), Action::Draw];
        (Weighing::new(&view, &history).unwrap().finish(), review_after(start, &moves))
    };
    let one = seen("red-7 wild+4 red+2", "green-9 blue-1 blue-2 yellow-3 yellow-4 green-8 green-7");
    let other = seen("blue-1 blue-2 red-7", "green-9 yellow-4 wild+4 green-7 green-8 red+2 yellow-3");
    assert_eq!(one.1.choices.len(), 2);
    assert_eq!(one, other);
}

#[test]
fn a_planted_blunder_is_found_and_the_right_move_is_not_one() {
    let start = || set_up("", &["red-skip red-1", "blue-2 green-2"], "red-5", PILE);
    let review = review_after(start(), &[play("red-1").into()]);
    let blunder = review.moments()[0];
    assert_eq!((blunder.best().action, blunder.best().chance), (play("red-skip").into(), 1.0));
    assert!(blunder.played.is_mistake() && blunder.played.loss > 0.2, "{blunder:?}");
    assert_eq!((review.accuracy(), review.luck()), (0.0, None));

    let review = review_after(start(), &[play("red-skip").into(), play("red-1").into()]);
    assert!(review.choices.iter().all(|choice| !choice.played.is_mistake()));
    assert_eq!((review.choices.len(), review.accuracy()), (2, 1.0));
    assert_eq!(review.luck().map(|it| (it.skill, it.luck)), Some((0.0, 0.5)));
}

#[test]
fn a_win_that_was_thrown_away_is_not_put_down_to_luck() {
    let start = set_up("", &["red-1", "red-2"], "red-5", PILE);
    let luck = review_after(start, &[Action::Draw, Action::Keep, play("red-2").into()]).luck().unwrap();
    // More than an even share was thrown away, but no more than that can be lost.
    assert_eq!((luck.skill, luck.luck, luck.share()), (-0.5, 0.0, 0.0));
}

#[test]
fn moves_that_are_as_good_as_each_other_are_no_mistakes() {
    for color in [Color::Yellow, Color::Green, Color::Blue] {
        let start = set_up("must_play=true", &["wild wild", "red-2 red-3 red-4"], "red-5", PILE);
        let review = review_after(start, &[play("wild").with_color(Some(color)).into()]);
        assert!(!review.choices[0].played.is_mistake(), "{:?}", review.choices[0]);
    }
}

#[test]
fn several_cards_are_weighed_as_one_move() {
    let start = || set_up("multi_play=true", &["red-3 blue-3 green-3", "blue-2 green-2"], "red-5", PILE);
    let also = |names: &[&str]| play("red-3").with_also(names.iter().map(|it| it.parse().unwrap())).into();
    let choice = review_after(start(), &[also(&["blue-3"])]).choices.remove(0);
    assert_eq!((choice.played.action, choice.best().chance), (also(&["blue-3"]), 1.0));
    assert!(choice.played.is_mistake());
    let choice = review_after(start(), &[also(&["green-3", "blue-3"])]).choices.remove(0);
    assert_eq!((choice.moves.len(), choice.best()), (3, &choice.played));
}

#[test]
fn a_partner_who_goes_out_is_a_win() {
    let hands = ["red-skip blue-5 blue-6", "blue-2 green-2", "red-1", "green-3 green-4"];
    let review = review_after(set_up("teams=open", &hands, "red-5", PILE), &[play("blue-5").into()]);
    let best = review.choices[0].best();
    assert_eq!((best.action, best.chance, review.fair_share), (play("red-skip").into(), 1.0, 0.5));
}

#[test]
fn a_challenge_is_a_mistake_against_a_seat_that_cannot_have_bluffed_and_else_a_fair_bet() {
    let last_choice = |theirs: &str, top_of_pile: &str, moves: &str| {
        let (hands, pile) = (format!("red-1 red-2 red-3, {theirs}"), format!("{top_of_pile} {PILE}"));
        let round = Round::with_piles("bluff=true stacking=off", &hands, &pile, "red-5").play(moves);
        let steps = round.steps.iter().map(|step| step.seen_by(Viewer::Seat(0))).collect();
        Reviewer::new(*round.view().rules(), 0, steps).finish().choices.pop().unwrap()
    };
    for answer in ["take", "challenge"] {
        let moves = format!("0 red-1, 1 wild+4 blue, 0 {answer}");
        let choice = last_choice("wild+4 blue-1 blue-2 blue-3 blue-4", "", &moves);
        assert_eq!((choice.played.action, choice.moves.len()), (action(answer), 2));
        assert!(!choice.played.is_mistake(), "{choice:?}");
    }
    // A seat that had to draw its +4 has shown that it lacks red.
    let moves = "0 red-1, 1 draw, 1 wild+4 blue, 0 challenge";
    let choice = last_choice("blue-2 blue-3 blue-4 blue-6", "wild+4", moves);
    assert!(choice.best().action == Action::Take && choice.played.is_mistake(), "{choice:?}");
}

#[test]
fn a_forced_move_a_timeout_and_the_end_of_a_blitz_are_not_judged() {
    let judged = |options, hand, action| {
        review_after(set_up(options, &[hand, "blue-2 green-2"], "red-5", PILE), &[action]).choices.len()
    };
    assert_eq!(judged("", "red-1 blue-1", Action::Draw), 1);
    assert_eq!(judged("", "blue-3 blue-1", Action::Draw), 0);
    assert_eq!(judged("", "red-1 blue-1", Action::Timeout), 0);

    let (mut game, deal) = set_up("blitz=60", &["red-1 blue-1", "blue-2 green-2"], "red-5", PILE);
    let steps = [deal, game.apply(0, Action::Draw, Duration::from_secs(55)).unwrap()];
    let steps = steps.iter().map(|step| step.seen_by(Viewer::Seat(0))).collect();
    assert_eq!(Reviewer::new(rules("blitz=60"), 0, steps).choices_left(), 0);
}

#[test]
fn under_any_rules_the_move_that_is_judged_is_the_one_that_was_made() {
    let mut judged = 0;
    for number in 0..12 {
        let playout = Playout::deal(number).finish();
        // A whole round of each would take too long, and the start has the least variety.
        let (seat, from) = (number as Seat % 2, playout.steps.len() / 2);
        let steps: Vec<_> = playout.steps.iter().map(|step| step.seen_by(Viewer::Seat(seat))).collect();
        let mut view = View::new(playout.rules, Viewer::Seat(seat));
        steps[..from].iter().for_each(|step| view.apply(step).unwrap());
        let weighed = Weighing::new(&view, &steps[..from]).map(Weighing::finish).unwrap_or_default();
        assert!(weighed.iter().all(|it| view.check(it.action).is_ok()), "seed {number}");

        let mut reviewer = Reviewer::new(playout.rules, seat, steps);
        while reviewer.so_far().choices.len() < 2 && reviewer.work() {}
        for choice in &reviewer.so_far().choices {
            let (before, made) = (&playout.steps[..choice.position], &playout.steps[choice.position]);
            let mut game = Game::resume(playout.rules, playout.seed, before).unwrap();
            let again = game.apply(seat, choice.played.action, made.time()).unwrap();
            // Whether a play opens a catch window with a hint is chance.
            let deeds = |step: &Step| {
                Vec::from_iter(step.events().iter().filter(|it| **it != Event::Hinted).cloned())
            };
            assert_eq!(deeds(&again), deeds(made), "seed {number}");
            assert!(choice.moves.is_sorted_by(|a, b| a.chance >= b.chance) && choice.best().loss == 0.0);
            assert!(choice.moves.contains(&choice.played) && choice.played.loss_margin > 0.0);
            judged += 1;
        }
    }
    assert!(judged > 14, "{judged}");
}

#[test]
fn normal_is_more_accurate_than_random() {
    let round =
        |number| BotRound::play(Rules::default(), &[Level::Normal, Level::Random], Seed::from_number(number));
    let rounds = [0, 1, 2, 3].map(round);
    let of = |seat| accuracy(&Vec::from_iter(rounds.iter().flat_map(|round| round.review(seat).choices)));
    let (normal, random) = (of(0), of(1));
    assert!(normal > random + 0.03, "{normal} and {random}");
}

#[test]
fn what_is_held_or_played_is_not_unseen() {
    let (game, _) = set_up("", &["red-1 wild", "red-0"], "red-1", PILE);
    let unseen = |viewer, name: &str| {
        let faces = unseen_faces(&game.view(viewer), Side::Light);
        faces.iter().filter(|face| face.to_string() == name).count()
    };
    assert_eq!(["red-1", "wild", "red-0"].map(|name| unseen(Viewer::Seat(0), name)), [0, 3, 1]);
    assert_eq!(["red-1", "wild", "red-0"].map(|name| unseen(Viewer::Seat(1), name)), [1, 4, 0]);
}
