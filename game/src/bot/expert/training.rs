//! Learns the network's weights by policy gradient, in rounds against itself, `normal` and `random`:
//!
//! ```sh
//! cargo test --release -p wildstack-game --lib -- --ignored --nocapture write_the_weights
//! ```

use super::features::{MoveRows, ROWS, Situation, SituationRows, moves};
use super::network::{HIDDEN, OUTPUT_SCALE, ROW_SCALE};
use super::tells::Tells;
use crate::bot::Sight;
use crate::face_set::FaceSet;
use crate::{Bot, Dice, Game, Level, Rules, Seat, Seed, Stream};

const BATCHES: u32 = 16_000;
const ROUNDS_PER_BATCH: u32 = 400;
/// It falls evenly to nothing.
const FIRST_RATE: f32 = 0.012;
/// The reward for staying open to other moves, as a chance of winning. It falls from the one to the other.
const CURIOSITY: [f32; 2] = [0.012, 0.003];
/// How far a move is judged by the round's result, rather than by the critic's view of the next choice.
const PATIENCE: f32 = 0.88;
const LONGEST_ROUND: usize = 600;

/// Some rounds take each of these with a chance of one in five.
const CHANGES: &[(&str, &str)] = &[
    ("deck", "modern"),
    ("stacking", "same"),
    ("stacking", "rising"),
    ("bluff", "true"),
    ("draw_until_playable", "true"),
    ("seven_zero", "true"),
    ("multi_play", "true"),
    ("deflect", "true"),
    ("finish", "number"),
    ("mercy", "14"),
    ("teams", "pairs"),
    ("teams", "open"),
];

type Layer = [f32; HIDDEN];

/// The rows and then the output, as in the file, with what Adam keeps for each weight.
struct Network {
    weights: Vec<Layer>,
    gradient: Vec<Layer>,
    moments: Vec<(f32, f32)>,
}

impl Network {
    fn new(dice: &mut Dice) -> Self {
        let mut noise = |_| (dice.below(2001) as f32 - 1000.0) / 1e4;
        let mut weights: Vec<Layer> = (0..ROWS).map(|_| std::array::from_fn(&mut noise)).collect();
        weights.push(std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }));
        Self {
            weights,
            gradient: vec![[0.0; HIDDEN]; ROWS + 1],
            moments: vec![(0.0, 0.0); (ROWS + 1) * HIDDEN],
        }
    }

    fn sum(&self, start: Layer, rows: &[u16]) -> Layer {
        rows.iter().fold(start, |sums, &row| plus(sums, self.weights[usize::from(row)]))
    }

    fn output(&self, sums: Layer) -> f32 {
        sums.iter().zip(self.weights[ROWS]).map(|(sum, weight)| sum.max(0.0) * weight).sum()
    }

    /// Asks for the output of `sums` to rise by `push`, and gives what that asks of each sum.
    fn push_output(&mut self, sums: Layer, push: f32) -> Layer {
        self.gradient[ROWS] = plus(self.gradient[ROWS], sums.map(|sum| push * sum.max(0.0)));
        std::array::from_fn(|unit| if sums[unit] > 0.0 { push * self.weights[ROWS][unit] } else { 0.0 })
    }

    fn push_rows(&mut self, rows: &[u16], push: Layer) {
        for &row in rows {
            self.gradient[usize::from(row)] = plus(self.gradient[usize::from(row)], push);
        }
    }

    fn step(&mut self, rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for (index, ((weight, gradient), (mean, square))) in weights.zip(&mut self.moments).enumerate() {
            let gradient = std::mem::take(gradient);
            // The floor keeps the moments of an unused row from becoming subnormal, which is slow.
            (*mean, *square) =
                (0.9 * *mean + 0.1 * gradient + 1e-20, 0.99 * *square + 0.01 * gradient * gradient + 1e-20);
            let limit = 127.0 / scale_of(index);
            *weight = (*weight + rate * *mean / (square.sqrt() + 0.01)).clamp(-limit, limit);
        }
    }

    fn bytes(&self) -> Vec<u8> {
        let weights = self.weights.as_flattened().iter().enumerate();
        weights.map(|(index, weight)| (weight * scale_of(index)).round() as i8 as u8).collect()
    }
}

fn scale_of(index: usize) -> f32 {
    (if index < ROWS * HIDDEN { ROW_SCALE } else { OUTPUT_SCALE }) as f32
}

fn plus(one: Layer, other: Layer) -> Layer {
    std::array::from_fn(|unit| one[unit] + other[unit])
}

struct Alternative {
    rows: MoveRows,
    sums: Layer,
    /// The logarithm of its chance.
    score: f32,
    chance: f32,
}

struct Choice {
    seat: Seat,
    situation: SituationRows,
    /// Where its alternatives lie among the round's, and the one that was taken.
    among: std::ops::Range<usize>,
    taken: usize,
}

struct Trainer {
    policy: Network,
    /// It learns the chance of winning from a situation alone.
    critic: Network,
    choices: Vec<Choice>,
    alternatives: Vec<Alternative>,
    dice: Dice,
}

impl Trainer {
    fn new() -> Self {
        let mut dice = Seed::from_number(1).dice(Stream::Guesses);
        let (policy, critic) = (Network::new(&mut dice), Network::new(&mut dice));
        Self { policy, critic, choices: Vec::new(), alternatives: Vec::new(), dice }
    }

    /// Most rounds are of the default rules, and most of those have two seats.
    fn deal(&mut self, seed: Seed) -> Game {
        loop {
            let kind = self.dice.below(20);
            let seats = if kind < 12 { 2 } else { self.dice.pick(&[2, 2, 3, 4, 4, 4, 6]).unwrap() };
            let mut rules =
                if kind < 14 { Rules::default() } else { self.dice.pick(Rules::PRESETS).unwrap().1 };
            for (option, value) in CHANGES.iter().filter(|_| kind >= 17 && self.dice.below(5) == 0) {
                rules.set(option, value).unwrap();
            }
            if let Ok((game, _)) = Game::new(rules, seats, seed) {
                return game;
            }
        }
    }

    /// Seat `learner` and its partner learn, and so do the others unless there is a `rival` to play them.
    fn play(&mut self, game: &mut Game, learner: Seat, mut rival: Option<&mut Bot>) {
        let unknown: Vec<_> = game.hands().map(|hand| vec![FaceSet::ALL; hand.len()]).collect();
        let (mut tells, mut list) = (Tells::new(&unknown, None, &game.table.open.discards), Vec::new());
        self.choices.clear();
        self.alternatives.clear();
        for _ in 0..LONGEST_ROUND {
            let (seat, sight) = (game.turn(), Sight::new(&game.table, game.turn()));
            list.clear();
            match rival.as_mut().filter(|_| !sight.is_friend(learner)) {
                Some(rival) => list.extend(rival.choose_in(game, seat, &[])),
                None => moves(sight, |action| list.push(action)),
            }
            let action = match list[..] {
                [] => return,
                [only] => only,
                _ => {
                    let situation = Situation::new(sight, &tells);
                    list[self.choose(seat, situation.rows(), list.iter().map(|&it| situation.rows_of(it)))]
                }
            };
            tells.apply(game, seat, action).unwrap();
        }
    }

    fn choose(
        &mut self,
        seat: Seat,
        situation: SituationRows,
        moves: impl Iterator<Item = MoveRows>,
    ) -> usize {
        let (shared, first) = (self.policy.sum([0.0; HIDDEN], &situation), self.alternatives.len());
        self.alternatives.extend(moves.map(|rows| {
            let sums = self.policy.sum(shared, &rows);
            Alternative { rows, sums, score: self.policy.output(sums), chance: 0.0 }
        }));
        let all = &mut self.alternatives[first..];
        let best = all.iter().map(|it| it.score).fold(f32::MIN, f32::max);
        all.iter_mut().for_each(|it| it.chance = (it.score - best).max(-30.0).exp());
        let total: f32 = all.iter().map(|it| it.chance).sum();
        let shift = best + total.ln();
        all.iter_mut().for_each(|it| (it.chance, it.score) = (it.chance / total, it.score - shift));
        let mut roll = self.dice.below(1 << 24) as f32 / (1 << 24) as f32;
        let is_reached = |it: &Alternative| {
            roll -= it.chance;
            roll < 0.0
        };
        let taken = all.iter().position(is_reached).unwrap_or(0);
        self.choices.push(Choice { seat, situation, among: first..first + all.len(), taken: first + taken });
        taken
    }

    fn learn(&mut self, winners: &[Seat], curiosity: f32) {
        let mut outcomes: [f32; crate::MAX_SEATS] =
            std::array::from_fn(|seat| winners.contains(&seat).into());
        for choice in self.choices.iter().rev() {
            let sums = self.critic.sum([0.0; HIDDEN], &choice.situation);
            let expected = 1.0 / (1.0 + (-self.critic.output(sums)).exp());
            let surprise = outcomes[choice.seat] - expected;
            outcomes[choice.seat] = expected + PATIENCE * surprise;
            let push = self.critic.push_output(sums, surprise);
            self.critic.push_rows(&choice.situation, push);

            let all = &self.alternatives[choice.among.clone()];
            let entropy: f32 = all.iter().map(|it| -it.chance * it.score).sum();
            let mut shared = [0.0; HIDDEN];
            for (index, it) in choice.among.clone().zip(all) {
                let push = surprise * (f32::from(index == choice.taken) - it.chance)
                    - curiosity * it.chance * (it.score + entropy);
                let push = self.policy.push_output(it.sums, push);
                self.policy.push_rows(&it.rows, push);
                shared = plus(shared, push);
            }
            self.policy.push_rows(&choice.situation, shared);
        }
    }

    fn train(&mut self, batches: u32) {
        let mut rivals = [Level::Random, Level::Normal].map(|level| Bot::new(level, Seed::from_number(2), 0));
        for batch in 0..batches {
            let left = 1.0 - batch as f32 / batches as f32;
            for round in 0..ROUNDS_PER_BATCH {
                let mut game =
                    self.deal(Seed::from_number(1 << 40 | u64::from(batch * ROUNDS_PER_BATCH + round)));
                let learner = self.dice.below(game.hands().len() as u32) as usize;
                let rival = self.dice.pick(&[0, 0, 1, 2, 2]).unwrap();
                self.play(&mut game, learner, rivals.get_mut(rival));
                self.learn(&game.winners(), CURIOSITY[1] + left * (CURIOSITY[0] - CURIOSITY[1]));
            }
            self.policy.step(FIRST_RATE * left);
            self.critic.step(FIRST_RATE * left);
            if batch % 1000 == 999 {
                println!("batch {}: {:.3} against random", batch + 1, self.wins_against_random(10_000));
            }
        }
    }

    fn wins_against_random(&mut self, rounds: u32) -> f32 {
        let mut rival = Bot::new(Level::Random, Seed::from_number(3), 0);
        let mut is_won = |&number: &u32| {
            let (mut game, _) = Game::new(Rules::default(), 2, Seed::from_number(number.into())).unwrap();
            self.play(&mut game, number as usize % 2, Some(&mut rival));
            game.winner() == Some(number as usize % 2)
        };
        (0..rounds).filter(&mut is_won).count() as f32 / rounds as f32
    }
}

#[test]
fn a_little_training_beats_random() {
    let mut trainer = Trainer::new();
    let before = trainer.wins_against_random(3000);
    trainer.train(40);
    let after = trainer.wins_against_random(3000);
    assert!(before < 0.52 && after > 0.6, "from {before} to {after}");
}

#[test]
#[ignore = "it takes minutes, and changes the expert's moves"]
fn write_the_weights() {
    let mut trainer = Trainer::new();
    trainer.train(BATCHES);
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/expert/weights.bin");
    std::fs::write(file, trainer.policy.bytes()).unwrap();
}
