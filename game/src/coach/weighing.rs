//! One choice: each move is played out on the same imagined deals, and the worse drop out on the way.

use std::cmp::Reverse;

use super::effort::Effort;
use super::moves::candidates;
use super::tally::Tally;
use crate::game::Deals;
use crate::{Action, Dice, Glimpse, Seat, Seed, Step, Stream, View};

/// No move drops out on fewer deals, unless the budget is spent.
const FEWEST_DEALS: usize = 128;
/// After each such share of the budget but the last, the worse half of the moves drops out.
const HEATS: usize = 3;

/// A move with its figures, which are shares of 1 and have four decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    /// The move.
    pub action: Action,
    /// The chance of winning the round after it, alone or as a team.
    pub chance: f32,
    /// Half of that chance's 95% interval. For a challenge, it also has all that bluffs add to the chance.
    pub margin: f32,
    /// The best move's chance less this one's.
    pub loss: f32,
    /// How large a loss the noise, or a wrong guess at bluffs, could make. The best move has that of its
    /// lead over the second.
    pub loss_margin: f32,
}

impl Weighed {
    /// Whether its loss is beyond the margin.
    pub fn is_mistake(&self) -> bool {
        self.loss > self.loss_margin
    }
}

/// The work of giving each move of one choice its chance.
#[derive(Clone, Debug)]
pub struct Weighing {
    deals: Deals,
    dice: Dice,
    seat: Seat,
    /// Those that are still tried, the best first.
    running: Vec<Tally>,
    dropped: Vec<Tally>,
    /// It never drops out, so that it meets every deal that the best move does.
    played: Option<Action>,
    effort: Effort,
    spent: usize,
}

impl Weighing {
    /// Starts on the choice of the view's seat, if it is on turn and has more than one move.
    /// `history` is the round so far, as that seat saw it.
    pub fn new(view: &View, history: &[Step<Glimpse>]) -> Option<Self> {
        Self::with(view, history, None, Effort::new(*view.rules(), view.seats(), 1))
    }

    pub(super) fn with(
        view: &View,
        history: &[Step<Glimpse>],
        played: Option<Action>,
        effort: Effort,
    ) -> Option<Self> {
        let running: Vec<_> = candidates(view, played).into_iter().map(Tally::new).collect();
        running.first()?;
        let mut dice = Seed::from_number(view.decision().into()).dice(Stream::Guesses);
        let mut deals = Deals::expert(view, history, &mut dice);
        deals.deal(&mut dice)?;
        Some(Self { deals, dice, seat: view.turn(), running, dropped: Vec::new(), played, effort, spent: 0 })
    }

    /// Does one slice of the work, and says whether there is more.
    pub fn work(&mut self) -> bool {
        if self.is_done() {
            return false;
        }
        let heat = self.heat();
        for _ in 0..self.effort.per_slice.div_ceil(self.running.len()) {
            self.try_one_deal();
        }
        self.running.sort_by_cached_key(|tally| Reverse(tally.wins()));
        self.drop_the_worse(heat != self.heat() && self.heat() < HEATS);
        !self.is_done()
    }

    /// Does the rest of the work, and gives the two or more moves, the best first.
    pub fn finish(mut self) -> Vec<Weighed> {
        while self.work() {}
        let (best, rivals) = (&self.running[0], self.rivals());
        let grain = |share: f64| (share * 1e4).round() as f32 / 1e4;
        // A move that dropped out met fewer deals, whose luck is taken out by measuring from the best.
        let weigh = |tally: &Tally| {
            let gap = best.lead_over(tally, rivals);
            let loss = gap.size.clamp(0.0, best.rate());
            Weighed {
                action: tally.action,
                chance: grain(best.rate() - loss),
                margin: grain(tally.margin()),
                loss: grain(loss),
                loss_margin: grain(gap.margin),
            }
        };
        let mut moves: Vec<_> = self.running.iter().chain(&self.dropped).map(weigh).collect();
        moves.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        moves[0].loss_margin = moves[1].loss_margin;
        moves
    }

    fn rivals(&self) -> usize {
        self.running.len() + self.dropped.len() - 1
    }

    fn heat(&self) -> usize {
        self.spent * HEATS / self.effort.per_choice
    }

    /// The last move that runs goes on for a heat, since its chance is every move's measure.
    fn is_done(&self) -> bool {
        self.heat() >= if self.running.len() > 1 { HEATS } else { 1 }
    }

    fn try_one_deal(&mut self) {
        let dealt = self.deals.deal(&mut self.dice);
        for tally in &mut self.running {
            let first = Some((self.seat, tally.action));
            let winner = dealt.and_then(|()| self.deals.play_out(first, &mut self.dice));
            let won = winner.is_some_and(|winner| self.deals.are_a_team(winner, self.seat));
            tally.add(won, self.deals.has_bluff());
        }
        self.spent += self.running.len();
    }

    fn drop_the_worse(&mut self, halve: bool) {
        let places = if halve { self.running.len().div_ceil(2).max(2) } else { usize::MAX };
        for place in (1..self.running.len()).rev() {
            let (leader, tally) = (&self.running[0], &self.running[place]);
            let gap = leader.lead_over(tally, self.rivals());
            // This is asked after every slice, so the usual margin would drop too many good moves.
            let is_beaten = tally.won.len() >= FEWEST_DEALS && gap.size > 1.4 * gap.margin;
            if (place >= places || is_beaten) && Some(tally.action) != self.played {
                self.dropped.push(self.running.remove(place));
            }
        }
    }
}
