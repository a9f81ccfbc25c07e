//! What the games of a `sim` add up to, and how sure that is.

use std::array::from_fn;

use serde_json::{Value, json};
use wildstack_game::MAX_SEATS;

use crate::cli::bot_spec::BotSpec;

/// For intervals of 95%.
const Z: f64 = 1.959_964;

/// Bots are in the order of `--seats`.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    pub turns: u64,
    pub wins: [u64; MAX_SEATS],
    pub caught: [u64; MAX_SEATS],
    /// These two are kept only of paired games.
    deals: u64,
    /// For each bot, the sum over the deals of the first bot's lead in wins, squared.
    squared_leads: [u64; MAX_SEATS],
}

impl Tally {
    /// A deal has been played from every seat since the wins were as `before`.
    pub fn close_deal(&mut self, before: [u64; MAX_SEATS]) {
        let wins: [_; MAX_SEATS] = from_fn(|bot| self.wins[bot] - before[bot]);
        self.squared_leads = from_fn(|bot| self.squared_leads[bot] + wins[0].abs_diff(wins[bot]).pow(2));
        self.deals += 1;
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            turns: self.turns + other.turns,
            wins: from_fn(|bot| self.wins[bot] + other.wins[bot]),
            caught: from_fn(|bot| self.caught[bot] + other.caught[bot]),
            deals: self.deals + other.deals,
            squared_leads: from_fn(|bot| self.squared_leads[bot] + other.squared_leads[bot]),
        }
    }

    /// Wilson's. Unlike the usual interval, it holds for few games and for rates near 0 or 1.
    fn interval(&self, bot: usize) -> [f64; 2] {
        let (wins, games) = (self.wins[bot] as f64, self.games as f64);
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    /// The first bot's win rate less that of `bot`, and its interval, in which each deal is one sample.
    fn difference(&self, bot: usize) -> (f64, [f64; 2]) {
        let (deals, games) = (self.deals as f64, self.games as f64);
        let lead = self.wins[0] as f64 - self.wins[bot] as f64;
        let variance = (self.squared_leads[bot] as f64 - lead * lead / deals) / (deals - 1.0);
        let spread = if self.deals > 1 { Z * (variance.max(0.0) * deals).sqrt() } else { f64::INFINITY };
        (lead / games, [-spread, spread].map(|spread| ((lead + spread) / games).clamp(-1.0, 1.0)))
    }

    pub fn json(&self, bots: usize, seconds: f64) -> Value {
        let mut json = json!({
            "games": self.games,
            "turns": self.turns,
            "seconds": seconds,
            "wins": self.wins[..bots],
            "intervals": Vec::from_iter((0..bots).map(|bot| self.interval(bot))),
            "caught": self.caught[..bots],
        });
        if self.deals > 0 {
            let (differences, intervals): (Vec<_>, Vec<_>) =
                (1..bots).map(|bot| self.difference(bot)).unzip();
            json["paired"] =
                json!({ "deals": self.deals, "differences": differences, "intervals": intervals });
        }
        json
    }

    pub fn lines(&self, bots: &[BotSpec], seconds: f64) -> Vec<String> {
        let width = bots.iter().map(|bot| bot.to_string().chars().count()).max().unwrap_or_default();
        let of_bot = |(index, bot): (usize, &BotSpec)| {
            let (wins, caught, [low, high]) =
                (self.wins[index], self.caught[index], self.interval(index).map(|it| 100.0 * it));
            let rate = 100.0 * wins as f64 / self.games as f64;
            format!(
                "{bot:<width$}{wins:>10} wins{rate:>7.1}%   95% interval {low:.1} to {high:.1}   caught {caught}"
            )
        };
        let of_pair = |(index, bot): (usize, &BotSpec)| {
            let (difference, interval) = self.difference(index);
            let ([low, high], points) = (interval.map(|it| 100.0 * it), 100.0 * difference);
            format!("{} against {bot}: {points:+.1} points, 95% interval {low:+.1} to {high:+.1}", bots[0])
        };
        let pairs = bots.iter().enumerate().skip(1).filter(|_| self.deals > 0).map(of_pair);
        let total = format!("{} games and {} turns in {seconds:.3} s", self.games, self.turns);
        bots.iter().enumerate().map(of_bot).chain(pairs).chain([total]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: [f64; 2]) -> [f64; 2] {
        interval.map(|it| (it * 1e4).round() / 1e4)
    }

    #[test]
    fn the_interval_is_wilsons() {
        let of =
            |wins, games| rounded(Tally { games, wins: [wins; MAX_SEATS], ..Tally::default() }.interval(0));
        assert_eq!([of(50, 100), of(0, 10)], [[0.4038, 0.5962], [0.0, 0.2775]]);
    }

    #[test]
    fn the_paired_interval_comes_from_the_spread_between_deals() {
        let of = |first_bots_wins: &[u64]| {
            let deals = first_bots_wins.iter().map(|&wins| {
                let mut tally = Tally { games: 2, ..Tally::default() };
                (tally.wins[0], tally.wins[1]) = (wins, 2 - wins);
                tally.close_deal([0; MAX_SEATS]);
                tally
            });
            let (difference, interval) = deals.fold(Tally::default(), Tally::plus).difference(1);
            (difference, rounded(interval))
        };
        // The samples 1, 1, 0 and -1 have a deviation of 0.9574.
        assert_eq!([of(&[2, 2, 1, 0]), of(&[2])], [(0.25, [-0.6883, 1.0]), (1.0, [-1.0, 1.0])]);
    }
}
