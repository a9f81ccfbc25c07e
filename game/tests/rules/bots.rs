use std::time::Duration;

use wildstack_game::{Action, Bot, Card, Game, Level, Position, Rules, Seed, Side, Viewer, win_chances};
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
                assert!(choice.map_or(legal.is_empty(), |action| legal.contains(&action)), "seed {number}");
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

/// The share of two-seat rounds that `level` wins against `rival`, from either seat in turn.
fn win_rate(level: Level, rival: Level) -> f64 {
    const ROUNDS: u32 = 10_000;
    let won = |&number: &u32| {
        let (seed, seat) = (Seed::from_number(number.into()), number as usize % 2);
        let mut bots = [0, 1].map(|at| Bot::new(if at == seat { level } else { rival }, seed, at));
        let (mut game, _) = Game::new(Rules::default(), 2, seed).unwrap();
        while let Some(action) = bots[game.turn()].choose_in(&game, game.turn(), &[]) {
            game.apply_unlogged(game.turn(), action, Duration::ZERO).unwrap();
        }
        game.winner() == Some(seat)
    };
    (0..ROUNDS).filter(won).count() as f64 / f64::from(ROUNDS)
}

/// What `hard` adds to its chance in one round against `normal`: the sum, over its moves, of its
/// chance after that move less its chance after the move of `normal`, with all hands open. On average
/// that is its win rate less a half, and it takes far fewer rounds to measure than wins do.
fn gain_of_hard(rules: Rules, number: u64) -> f64 {
    let (seed, me) = (Seed::from_number(number), number as usize % 2);
    let [mut hard, mut normal] = [Level::Hard, Level::Normal].map(|level| Bot::new(level, seed, me));
    let (mut game, deal) = Game::new(rules, 2, seed).unwrap();
    let (mut steps, mut gain) = (vec![deal], 0.0);
    while let Some(usual) = normal.choose_in(&game, game.turn(), &[]) {
        let seat = game.turn();
        let chosen = if seat == me { hard.choose_in(&game, me, &steps).unwrap() } else { usual };
        let chance_after = |action| {
            let mut game = game.clone();
            game.apply_unlogged(seat, action, Duration::ZERO).unwrap();
            f64::from(win_chances(&game.view(Viewer::All), &[], 400, seed)[me])
        };
        if chosen != usual {
            gain += chance_after(chosen) - chance_after(usual);
        }
        steps.push(game.apply(seat, chosen, Duration::ZERO).unwrap());
    }
    gain
}

#[test]
fn easy_beats_random_and_normal_beats_easy() {
    // A rate's standard error is half a point.
    let rates = [win_rate(Level::Easy, Level::Random), win_rate(Level::Normal, Level::Easy)];
    assert!(rates[0] > 0.54 && rates[1] > 0.59, "{rates:?}");
}

#[test]
fn hard_beats_normal() {
    const ROUNDS: u32 = 40;
    // Search gains most where hands move, so this takes the fewest rounds to show.
    let gain = |number: u32| gain_of_hard(rules("seven_zero=true"), number.into());
    let gains: Vec<_> = (0..ROUNDS).map(gain).collect();
    let mean = gains.iter().sum::<f64>() / f64::from(ROUNDS);
    let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / f64::from(ROUNDS);
    assert!(mean > 2.5 * error, "{mean:.3} ± {error:.3}");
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
    let (game, _) = Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap();
    let chance = |viewer| win_chances(&game.view(viewer), &[], 500, Seed::from_number(1))[0];
    assert_eq!([chance(Viewer::All), chance(Viewer::Seat(0))], [1.0, 1.0]);
    assert!((0.45..0.75).contains(&chance(Viewer::Public)), "{}", chance(Viewer::Public));
}
