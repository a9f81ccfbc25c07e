use std::time::Duration;

use wildstack_game::{Action, Bot, Game, Level, Rules, Seed, Viewer};

use crate::playout::Playout;

#[test]
fn bots_choose_legal_actions_and_random_draws_only_when_it_must() {
    for number in 0..60 {
        let mut playout = Playout::deal(number);
        while playout.step().is_some() {
            let view = playout.game.view(Viewer::Seat(playout.game.turn()));
            let legal = view.legal();
            for &level in Level::ALL {
                let choice = Bot::new(level, playout.seed, 0).choose(&view);
                assert!(choice.map_or(legal.is_empty(), |action| legal.contains(&action)), "seed {number}");
                if level == Level::Random {
                    let is_play = |action: &Action| matches!(action, Action::Play(_));
                    assert_eq!(choice.as_ref().is_some_and(is_play), legal.iter().any(is_play));
                    assert_ne!(choice, Some(Action::Challenge));
                }
            }
        }
    }
}

fn wins_against_random(level: Level) -> usize {
    let won = |&number: &u64| {
        let (seed, seat) = (Seed::from_number(number), number as usize % 2);
        let mut bots = [0, 1].map(|at| Bot::new(if at == seat { level } else { Level::Random }, seed, at));
        let (mut game, _) = Game::new(Rules::default(), 2, seed).unwrap();
        while let Some(action) = bots[game.turn()].choose(&game.view(Viewer::Seat(game.turn()))) {
            game.apply(game.turn(), action, Duration::ZERO).unwrap();
        }
        game.view(Viewer::Public).winner() == Some(seat)
    };
    (0..2000).filter(won).count()
}

#[test]
fn each_level_is_stronger_than_the_one_before() {
    let wins = [Level::Random, Level::Easy, Level::Normal].map(wins_against_random);
    assert!(wins.is_sorted() && wins[2] > 1240, "{wins:?} of 2000");
}
