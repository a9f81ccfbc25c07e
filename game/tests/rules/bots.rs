use std::time::Duration;

use wildstack_game::{Action, Bot, Card, Game, Level, Position, Rules, Seed, Side, Viewer, win_chances};
use wildstack_test_kit::duel::Duel;
use wildstack_test_kit::playout::Playout;

use crate::round::rules;

#[test]
fn bots_choose_legal_actions_and_random_draws_only_when_it_must() {
    for number in 0..60 {
        let mut playout = Playout::deal(number);
        while playout.step().is_some() {
            let view = playout.game.view(Viewer::Seat(playout.game.turn()));
            let legal = view.legal();
            // A search takes a thousand times as long as the other bots.
            for &level in &Level::ALL[..3 + usize::from(playout.steps.len() == 2 + number as usize)] {
                let choice = Bot::new(level, playout.seed, 0).choose(&view);
                let is_legal = |action| match action {
                    Action::Play(play) if play.is_several() => view.check(action).is_ok(),
                    _ => legal.contains(&action),
                };
                assert!(choice.map_or(legal.is_empty(), is_legal), "seed {number}");
                let at_the_table =
                    Bot::new(level, playout.seed, 0).choose_in(&playout.game, playout.game.turn(), &[]);
                assert_eq!(at_the_table, choice, "a bot knows no more at the table than from its view");
                if level == Level::Random {
                    let is_play = |action: &Action| matches!(action, Action::Play(_));
                    assert_eq!(choice.as_ref().is_some_and(is_play), legal.iter().any(is_play));
                    assert_ne!(choice, Some(Action::Challenge));
                }
            }
        }
    }
}

#[test]
fn easy_beats_random_and_normal_beats_easy() {
    // A rate's standard error is half a point.
    let win_rate =
        |level, rival| Duel { rules: Rules::default(), seats: 2, level, rival }.play(0..5000).counted.mean;
    let rates = [win_rate(Level::Easy, Level::Random), win_rate(Level::Normal, Level::Easy)];
    assert!(rates[0] > 0.54 && rates[1] > 0.59, "{rates:?}");
}

#[test]
fn hard_beats_normal() {
    // Search gains most where hands move, so this takes the fewest rounds to show.
    let duel = Duel { rules: rules("seven_zero=true"), seats: 2, level: Level::Hard, rival: Level::Normal };
    let wins = duel.play(0..20).without_luck;
    assert!(wins.is_above(0.5), "{wins:?}");
}

#[test]
fn a_search_is_repeatable_and_comes_in_slices() {
    let (game, deal) = (0..)
        .map(|it| Game::new(Rules::default(), 3, Seed::from_number(it)).unwrap())
        .find(|it| it.0.legal().len() > 3)
        .unwrap();
    let (view, history) = (game.view(Viewer::Seat(0)), [deal.seen_by(Viewer::Seat(0))]);
    let think = || Bot::new(Level::Hard, Seed::from_number(1), 0).think(&view, &history);
    let mut sliced = think();
    assert_eq!(std::iter::from_fn(|| sliced.work().then_some(())).count(), 23);
    assert_eq!(sliced.finish(), think().finish());
}

#[test]
fn chances_use_only_what_the_viewer_knows() {
    let cards =
        |names: &str| names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect::<Vec<_>>();
    let mut position = Position::default();
    position.hands = vec![cards("red-1"), cards("blue-1")];
    (position.discards, position.draw) =
        (cards("red-5"), cards("green-1 green-2 green-3 green-4 green-6 green-7"));
    let (mut game, _) = Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap();
    game.apply(0, Action::Uno, Duration::ZERO).unwrap();
    let chance = |viewer| win_chances(&game.view(viewer), &[], 500, Seed::from_number(1))[0];
    assert_eq!([chance(Viewer::All), chance(Viewer::Seat(0))], [1.0, 1.0]);
    assert!((0.45..0.75).contains(&chance(Viewer::Public)), "{}", chance(Viewer::Public));
}
