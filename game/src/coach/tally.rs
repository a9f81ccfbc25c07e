//! One move's wins, and how sure a figure is that comes from them.

use crate::Action;

/// How many standard errors a 95% interval reaches to either side.
const Z: f64 = 1.96;

#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub action: Action,
    /// For each deal that it was tried on. All moves meet the same deals in the same order.
    pub won: Vec<bool>,
    /// The wins and the deals in which nobody had bluffed.
    against_honesty: (u32, u32),
}

/// How much more often one move won than another, on the deals that both met.
pub(super) struct Gap {
    pub size: f64,
    pub margin: f64,
}

impl Tally {
    pub fn new(action: Action) -> Self {
        Self { action, won: Vec::new(), against_honesty: (0, 0) }
    }

    pub fn add(&mut self, won: bool, has_bluff: bool) {
        self.won.push(won);
        if !has_bluff {
            self.against_honesty = (self.against_honesty.0 + u32::from(won), self.against_honesty.1 + 1);
        }
    }

    /// The part of the rate that is a bet on bluffs. How gladly someone bluffs is a guess that more deals
    /// make no better, so all of it goes into the margins.
    fn bet(&self) -> f64 {
        // With one more deal that is lost, a few lucky ones or none at all don't hide the bet.
        let (wins, deals) = self.against_honesty;
        let bet = self.rate() - f64::from(wins) / f64::from(deals + 1);
        if self.action == Action::Challenge { bet.max(0.0) } else { 0.0 }
    }

    pub fn wins(&self) -> usize {
        self.won.iter().filter(|&&won| won).count()
    }

    pub fn rate(&self) -> f64 {
        self.wins() as f64 / self.won.len().max(1) as f64
    }

    /// Half of the rate's 95% interval, after Agresti and Coull.
    pub fn margin(&self) -> f64 {
        let deals = self.won.len() as f64 + 4.0;
        let rate = (self.wins() as f64 + 2.0) / deals;
        Z * (rate * (1.0 - rate) / deals).sqrt() + self.bet()
    }

    /// The best of many `rivals` looks better than it is, so the margin grows with their count.
    pub fn lead_over(&self, other: &Self, rivals: usize) -> Gap {
        let (mut ahead, mut behind) = (0_u32, 0_u32);
        for (&ours, &theirs) in self.won.iter().zip(&other.won) {
            ahead += u32::from(ours & !theirs);
            behind += u32::from(theirs & !ours);
        }
        let deals = self.won.len().min(other.won.len()).max(1) as f64;
        let size = (f64::from(ahead) - f64::from(behind)) / deals;
        // With one more deal that differs, no run of equal results is taken for certainty.
        let variance = f64::from(ahead + behind + 1) / deals - size * size;
        Gap { size, margin: z_among(rivals) * (variance / deals).sqrt() + self.bet() + other.bet() }
    }
}

/// Bonferroni's correction of `Z`, to within 0.02 for up to 100 rivals.
fn z_among(rivals: usize) -> f64 {
    (Z * Z + 1.78 * (rivals.max(1) as f64).ln()).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, Stream};

    #[test]
    fn among_equal_moves_the_luckiest_is_seldom_ahead_by_its_margin() {
        let mut dice = Seed::from_number(1).dice(Stream::Guesses);
        let mut seems_a_mistake = |rivals| {
            let mut tally =
                || Tally { won: (0..300).map(|_| dice.chance(0.3)).collect(), ..Tally::new(Action::Draw) };
            let (played, best) = (tally(), (0..rivals).map(|_| tally()).max_by_key(Tally::wins).unwrap());
            let gap = best.lead_over(&played, rivals);
            gap.size > gap.margin
        };
        for rivals in [1, 12] {
            let false_alarms = (0..2000).filter(|_| seems_a_mistake(rivals)).count();
            assert!((10..=65).contains(&false_alarms), "{false_alarms} with {rivals} rivals");
        }
    }
}
