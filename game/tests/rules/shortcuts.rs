//! The faster ways to deal and to play give the same rounds as the plain ones.

use std::time::Duration;

use wildstack_game::{Action, Bot, Game, Level, Phase, Seed, Viewer};
use wildstack_test_kit::playout::Playout;

fn assert_same(one: &Game, other: &Game, number: u64) {
    assert_eq!(one.view(Viewer::All), other.view(Viewer::All), "seed {number}");
    assert!(one.draw_pile().eq(other.draw_pile()), "seed {number}");
    assert_eq!((one.discard_pile(), one.aside()), (other.discard_pile(), other.aside()), "seed {number}");
}

#[test]
fn a_used_game_that_is_dealt_again_goes_as_a_new_one() {
    for number in 0..100 {
        let (mut used, mut new, mut again) =
            (Playout::deal(number), Playout::deal(number), Playout::deal(number));
        (0..3 * number).for_each(|_| _ = used.step());
        let seed = Seed::from_number(1000 + number);
        let seats = new.game.hands().len();
        new.game = Game::new(new.rules, seats, seed).unwrap().0;
        again.game = used.game;
        again.game.deal_again(seed).unwrap();
        assert_same(&again.game, &new.game, number);
        (0..200).for_each(|_| _ = (new.step(), again.step()));
        assert_eq!(again.steps, new.steps, "seed {number}");
    }
}

#[test]
fn a_bot_that_plays_on_makes_the_moves_that_it_would_choose_and_misses_no_call() {
    let (now, mut all_turns) = (Duration::ZERO, 0);
    for number in 0..200 {
        let mut playout = Playout::deal(number);
        (0..number % 20).for_each(|_| _ = playout.step());
        let (mut slow, mut fast) = (playout.game.clone(), playout.game);
        let plays: Vec<_> = (0..slow.hands().len() as u64).map(|seat| seat != number % 7).collect();
        let mut chooser = Bot::new(Level::ALL[number as usize % 2], playout.seed, 0);
        let mut player = chooser.clone();
        for _ in 0..200 {
            let mut turns = player.play_on(&mut fast, &plays, now);
            all_turns += turns;
            while slow.view(Viewer::Public).decision() != fast.view(Viewer::Public).decision() {
                let seat = slow.turn();
                let action = chooser.choose_in(&slow, seat, &[]).unwrap();
                assert!(plays[seat] && (slow.count(seat) != 2 || !matches!(action, Action::Play(_))));
                turns -= u64::from(slow.phase() != Phase::Drawn);
                slow.apply(seat, action, now).unwrap();
            }
            assert_eq!(turns, 0, "seed {number}");
            assert_same(&fast, &slow, number);
            let seat = slow.turn();
            let Some(action) = chooser.choose_in(&slow, seat, &[]) else { break };
            assert_eq!(player.choose_in(&fast, seat, &[]), Some(action), "seed {number}");
            assert_eq!(fast.apply(seat, action, now), slow.apply(seat, action, now), "seed {number}");
        }
    }
    assert!(all_turns > 5000, "{all_turns}");
}
