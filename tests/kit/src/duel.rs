//! One level against another, with each deal played from every side.

use std::ops::Range;
use std::time::Duration;

use wildstack_game::{Action, Bot, Game, Level, Rules, Seat, Seed, Teams};

/// How many draw piles a move is tried on, to find what it was worth.
const PILES: u32 = 200;

/// A win rate, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub mean: f64,
    pub margin: f64,
}

impl Rate {
    fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }

    pub fn is_above(self, rate: f64) -> bool {
        self.mean - self.margin > rate
    }
}

/// Two estimates of one win rate.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub counted: Rate,
    /// What `normal` wins in the place of each bot that searches, plus what each of their moves gained
    /// on its move. Its mean is the same, but the luck of the draw is gone from it.
    pub without_luck: Rate,
}

/// A seat or a team of `level`, with `rival` in all other seats. Nobody calls, catches or jumps in.
#[derive(Clone, Copy)]
pub struct Duel {
    pub rules: Rules,
    pub seats: usize,
    pub level: Level,
    pub rival: Level,
}

impl Duel {
    pub fn play(self, deals: Range<u32>) -> Outcome {
        let sides = if self.rules.teams() == Teams::Off { self.seats } else { self.seats / 2 };
        let from_every_side = |number: u32| {
            let rounds = (0..sides).map(|side| self.round(Seed::from_number(number.into()), side));
            rounds.fold((0.0, 0.0), |sum, it| (sum.0 + it.0 / sides as f64, sum.1 + it.1 / sides as f64))
        };
        let (counted, without_luck): (Vec<_>, Vec<_>) = deals.map(from_every_side).unzip();
        Outcome { counted: Rate::of(&counted), without_luck: Rate::of(&without_luck) }
    }

    fn round(self, seed: Seed, side: Seat) -> (f64, f64) {
        let is_ours = |seat| self.rules.team(seat, self.seats) == side;
        let new_bot = |seat| Bot::new(if is_ours(seat) { self.level } else { self.rival }, seed, seat);
        let mut bots: Vec<_> = (0..self.seats).map(new_bot).collect();
        let stand_in = |(seat, bot): (Seat, &Bot)| match bot.remembers() {
            true => Bot::new(Level::Normal, seed.child(0), seat),
            false => Bot::new(if is_ours(seat) { self.level } else { self.rival }, seed.child(0), seat),
        };
        let mut judge = Judge { bots: bots.iter().enumerate().map(stand_in).collect(), side, seed, used: 0 };

        let (mut game, deal) = Game::new(self.rules, self.seats, seed).unwrap();
        let searches = bots.iter().any(Bot::remembers);
        let (mut steps, mut chance) =
            (vec![deal], if searches { judge.chance_at_the_start(self) } else { 0.0 });
        while let Some(action) = bots[game.turn()].choose_in(&game, game.turn(), &steps) {
            let seat = game.turn();
            if bots[seat].remembers() {
                chance += judge.gain(&game, action);
            }
            steps.push(game.apply(seat, action, Duration::ZERO).unwrap());
        }
        let won = f64::from(game.winner().is_some_and(is_ours));
        (won, if searches { chance } else { won })
    }
}

/// Plays rounds out with bots that don't search.
struct Judge {
    bots: Vec<Bot>,
    side: Seat,
    seed: Seed,
    used: u32,
}

impl Judge {
    fn fresh_seed(&mut self) -> Seed {
        self.used += 1;
        self.seed.child(self.used)
    }

    fn wins(&mut self, mut game: Game, mut first: Option<Action>) -> f64 {
        while let Some(action) = first.take().or_else(|| self.choice(&game)) {
            game.apply_unlogged(game.turn(), action, Duration::ZERO).unwrap();
        }
        f64::from(game.winners().contains(&self.side))
    }

    fn choice(&mut self, game: &Game) -> Option<Action> {
        self.bots[game.turn()].choose_in(game, game.turn(), &[])
    }

    fn chance_at_the_start(&mut self, duel: Duel) -> f64 {
        let round = |_| {
            let (game, _) = Game::new(duel.rules, duel.seats, self.fresh_seed()).unwrap();
            self.wins(game, None)
        };
        (0..PILES).map(round).sum::<f64>() / f64::from(PILES)
    }

    /// What `action` adds to the side's chance, with the true hands and the pile in any order.
    fn gain(&mut self, game: &Game, action: Action) -> f64 {
        let Some(usual) = self.choice(game).filter(|&usual| usual != action) else { return 0.0 };
        let on_one_pile = |_| {
            let game = game.with_another_pile(self.fresh_seed());
            self.wins(game.clone(), Some(action)) - self.wins(game, Some(usual))
        };
        (0..PILES).map(on_one_pile).sum::<f64>() / f64::from(PILES)
    }
}
