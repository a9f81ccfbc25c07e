//! Saved tables and audits rely on a seed dealing the same cards, and on bots making the same moves.

use std::time::Duration;

use sha2::{Digest, Sha256};
use wildstack_game::{Bot, Game, Level, Seed};

use crate::round::rules;

/// The start of a hash of every event in some rounds between one bot of each level.
fn fingerprint(options: &str) -> String {
    let rules = rules(options);
    let mut hash = Sha256::new();
    for seed in (0..2).map(Seed::from_number) {
        let levels = [Level::Random, Level::Easy, Level::Normal, Level::Hard];
        let mut bots = [0, 1, 2, 3].map(|seat| Bot::new(levels[seat], seed, seat));
        let (mut game, deal) = Game::new(rules, bots.len(), seed).unwrap();
        let mut steps = vec![deal];
        while let Some(action) = bots[game.turn()].choose_in(&game, game.turn(), &steps) {
            steps.push(game.apply(game.turn(), action, Duration::ZERO).unwrap());
        }
        steps.iter().for_each(|step| hash.update(format!("{:?}", step.events())));
    }
    hash.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_seed_always_plays_the_same_game() {
    let mixes = [
        "",
        "stacking=off bluff=true opening=official",
        "deck=flip",
        "stacking=same draw_until_playable=true force_play=true seven_zero=true",
    ];
    assert_eq!(mixes.map(fingerprint), ["14ef78f3", "f25e95b0", "7948abf2", "aa20ddd8"]);
}
