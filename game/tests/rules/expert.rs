//! The `expert` bot.

use wildstack_game::{Action, Bot, Game, Level, Rules, Seed, Viewer};
use wildstack_test_kit::playout::Playout;

use crate::round::{PILE, Round, action};

fn expert(seat: usize) -> Bot {
    Bot::new(Level::Expert, Seed::from_number(1), seat)
}

fn choice_in(round: &Round) -> Action {
    expert(round.game.turn()).choose_in(&round.game, round.game.turn(), &round.steps).unwrap()
}

#[test]
fn its_moves_are_accepted_under_any_mix_of_rules() {
    for number in 100..130 {
        let mut playout = Playout::deal(number);
        (0..number - 100).for_each(|_| _ = playout.step());
        while playout.game.legal().len() < 3 && playout.step().is_some() {}
        let game = &playout.game;
        for seat in [game.turn(), (game.turn() + 1) % 2] {
            let view = game.view(Viewer::Seat(seat));
            let choice = expert(seat).choose_in(game, seat, &playout.steps);
            assert!(choice.map_or(view.legal().is_empty(), |it| view.check(it).is_ok()), "seed {number}");
        }
    }
}

#[test]
fn cards_that_it_has_not_seen_change_nothing() {
    let thought = |theirs: &str, pile: &str| {
        let hands = format!("red-1 red-2 blue-2 green-2 blue-7 wild, red-9 {theirs}");
        let round = Round::with_piles("", &hands, pile, "red-5").play("0 red-1, 1 red-9");
        let history: Vec<_> = round.steps.iter().map(|step| step.seen_by(Viewer::Seat(0))).collect();
        let mut thought = expert(0).think(&round.game.view(Viewer::Seat(0)), &history);
        thought.work();
        (format!("{thought:?}"), thought.finish(), choice_in(&round))
    };
    let (one, other) = ("red-3 red+2 wild+4", "blue-1 yellow-4 green-skip");
    let (first, second) =
        (thought(one, &format!("{other} {PILE}")), thought(other, &format!("{PILE} {one}")));
    assert!(first == second, "{:?} and {:?}", first.1, second.1);
    assert_eq!(first.1, Some(first.2));
}

#[test]
fn it_names_the_color_that_the_next_seat_drew_on() {
    for (color, other) in [("blue", "green"), ("green", "blue")] {
        let hands = format!("{color}-5 red+2 red-1 yellow-3 blue-3 green-3 wild, {other}-7");
        let round = Round::with_piles("", &hands, "yellow-1 yellow-2 yellow-4 yellow-6", "red-5");
        let round = round.play(&format!("0 {color}-5, 1 draw, 1 keep"));
        let Action::Play(play) = choice_in(&round) else { panic!("it plays nothing") };
        assert_eq!(play.face().color().or(play.color()), color.parse().ok());
    }
}

#[test]
fn it_finds_a_forced_win() {
    let round = Round::new("", "red-1 red-skip red-reverse, green-9");
    assert!([action("red-skip"), action("red-reverse")].contains(&choice_in(&round)));
}

#[test]
fn its_work_comes_in_a_limited_count_of_slices() {
    let slices = |number| {
        let (game, _) = Game::new(Rules::default(), 4, Seed::from_number(number)).unwrap();
        let mut thought = expert(0).think(&game.view(Viewer::Seat(0)), &[]);
        1 + std::iter::from_fn(|| thought.work().then_some(())).count()
    };
    let counts: Vec<_> = (0..20).map(slices).collect();
    assert_eq!(counts.iter().max(), Some(&44), "{counts:?}");
}
