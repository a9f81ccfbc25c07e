//! How many playouts the coach may spend. It reads no clock, so that every device gives the same figures.

use std::time::Duration;

use crate::{Bot, Game, Level, Rules, Seed};

/// A playout's move costs this, and 1 more for each card in the hand that makes it.
const COST_OF_MOVE: usize = 4;
/// About a millisecond, natively. With slower or faster playouts, this is the one number to change.
const COST_OF_SLICE: usize = 40_000;
const SLICES_PER_CHOICE: usize = 60;
/// The choices of a long round share this. It is for each seat, since how many choices the others
/// had depends on their cards.
const SLICES_PER_SEAT: usize = 480;
const FEWEST_SLICES_PER_CHOICE: usize = 4;

const TRIAL_ROUNDS: u32 = 16;
const LONGEST_TRIAL: usize = 600;
/// Even the shortest playout has a deal to pay for.
const CHEAPEST_ROUND: usize = 300;

/// In playouts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub per_slice: usize,
    pub per_choice: usize,
}

impl Effort {
    /// For each of the `choices` that one seat has in a round.
    pub fn new(rules: Rules, seats: usize, choices: usize) -> Self {
        let per_slice = (COST_OF_SLICE / cost_of_round(rules, seats).max(CHEAPEST_ROUND)).max(1);
        let slices = (SLICES_PER_SEAT / choices.max(1)).clamp(FEWEST_SLICES_PER_CHOICE, SLICES_PER_CHOICE);
        Self { per_slice, per_choice: per_slice * slices }
    }
}

/// Some rules make a round several times as long as others do.
fn cost_of_round(rules: Rules, seats: usize) -> usize {
    let cost = |number: u32| {
        let seed = Seed::from_number(number.into());
        let Ok((mut game, _)) = Game::new(rules, seats, seed) else { return LONGEST_TRIAL };
        let mut bot = Bot::new(Level::Normal, seed, 0);
        let make_move = || {
            let action = bot.choose_in(&game, game.turn(), &[])?;
            let cost = COST_OF_MOVE + game.count(game.turn());
            game.apply_unlogged(game.turn(), action, Duration::ZERO).ok().map(|()| cost)
        };
        std::iter::from_fn(make_move).take(LONGEST_TRIAL).sum()
    };
    (0..TRIAL_ROUNDS).map(cost).sum::<usize>() / TRIAL_ROUNDS as usize
}
