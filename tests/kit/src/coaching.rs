//! Rounds between bots, and the measures of the coach that tests and benchmarks share.

use std::time::Duration;

use wildstack_game::coach::{Review, Reviewer};
use wildstack_game::{Bot, Game, Level, Rules, Seat, Seed, Step, Stream, View, Viewer, win_chances};

pub struct BotRound {
    pub rules: Rules,
    pub steps: Vec<Step>,
    pub winners: Vec<Seat>,
}

impl BotRound {
    pub fn play(rules: Rules, levels: &[Level], seed: Seed) -> Self {
        let (mut game, deal) = Game::new(rules, levels.len(), seed).unwrap();
        let mut bots: Vec<_> = (0..).zip(levels).map(|(seat, &level)| Bot::new(level, seed, seat)).collect();
        let mut steps = vec![deal];
        while let Some(action) = bots[game.turn()].choose_in(&game, game.turn(), &steps) {
            steps.push(game.apply(game.turn(), action, Duration::from_secs(steps.len() as u64)).unwrap());
        }
        Self { rules, steps, winners: game.winners() }
    }

    /// Two to six seats with any of the `levels`. Half of the rounds are `party`, and the rest any preset.
    pub fn mixed(number: u64, levels: &[Level]) -> Self {
        let seed = Seed::from_number(number);
        let mut dice = seed.dice(Stream::Pauses);
        let rules = if dice.chance(0.5) { Rules::default() } else { dice.pick(Rules::PRESETS).unwrap().1 };
        let seats = dice.pick(&[2, 2, 2, 3, 4, 4, 6]).unwrap();
        Self::play(rules, &Vec::from_iter((0..seats).map(|_| dice.pick(levels).unwrap())), seed)
    }

    pub fn review(&self, seat: Seat) -> Review {
        let steps = self.steps.iter().map(|step| step.seen_by(Viewer::Seat(seat))).collect();
        Reviewer::new(self.rules, seat, steps).finish()
    }
}

/// For each tenth of the chances that were given: their count, their sum, and how many of them won.
#[derive(Debug, Default)]
pub struct Calibration([(u32, f64, u32); 10]);

impl Calibration {
    /// Adds every seat's chance at every `spacing`th position of a round that is still open.
    pub fn add(&mut self, round: &BotRound, viewer: Viewer, spacing: usize, playouts: u32) {
        let steps: Vec<_> = round.steps.iter().map(|step| step.seen_by(viewer)).collect();
        let mut view = View::new(round.rules, viewer);
        // Counting from the end would favor the positions just before a win.
        let offset = self.0.iter().map(|tenth| tenth.0 as usize).sum::<usize>() / 7;
        for position in 1..steps.len() {
            view.apply(&steps[position - 1]).unwrap();
            if !(position + offset).is_multiple_of(spacing) {
                continue;
            }
            let chances =
                win_chances(&view, &steps[..position], playouts, Seed::from_number(position as u64));
            for (seat, chance) in chances.into_iter().enumerate() {
                let (count, sum, wins) = &mut self.0[((chance * 10.0) as usize).min(9)];
                *count += 1;
                *sum += f64::from(chance);
                *wins += u32::from(round.winners.contains(&seat));
            }
        }
    }

    /// Each tenth's count, its mean chance and the share that won.
    pub fn tenths(&self) -> [(u32, f64, f64); 10] {
        self.0.map(|(count, sum, wins)| (count, sum / f64::from(count), f64::from(wins) / f64::from(count)))
    }
}
