//! The `expert` bot. A small network, learned by self-play, ranks the moves and plays the playouts.
//! The search corrects that ranking, and stops as soon as one move is clearly the best.

mod features;
mod hunches;
mod network;
mod tells;
#[cfg(test)]
mod training;

use std::cmp::Reverse;

pub(crate) use self::hunches::Hunches;
pub(crate) use self::network::choose;
pub(crate) use self::tells::Tells;
use super::{Sight, Thought, normal};
use crate::game::Deals;
use crate::{Action, Dice, Glimpse, Seat, Step, View};

const SLICES: usize = 44;
const WORK_PER_SLICE: usize = 16_000;
const MOST_MOVES: usize = 8;
/// A move starts a win behind for each so much by which the network prefers another, up to a limit.
const SCORE_PER_WIN: i32 = network::UNIT / 2;
const LONGEST_HEAD_START: i32 = 16;
/// No move is dropped on fewer deals.
const FEWEST_DEALS: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Deliberation {
    /// The best first, each with its wins.
    moves: Vec<(Action, i32)>,
    deals: Deals,
    seat: Seat,
    slices: usize,
    dealt: u32,
    /// In how many of the deals the moves that are left made a difference, or more.
    decisive: u32,
    dice: Dice,
}

impl Deliberation {
    pub fn start(view: &View, seat: Seat, history: &[Step<Glimpse>], mut dice: Dice) -> Thought {
        let usual = normal::choose(Sight::new(&view.table, seat), &mut dice);
        if usual.is_none() || seat != view.turn() {
            return Thought::settled(usual);
        }
        let mut deals = Deals::expert(view, history, &mut dice);
        let mut scored = Vec::new();
        if let Some((game, tells)) = deals.deal(&mut dice).and_then(|()| deals.last_with_tells()) {
            network::weigh(Sight::new(&game.table, seat), tells, |action, score| {
                scored.push((action, score))
            });
        }
        scored.sort_by_key(|&(_, score)| Reverse(score));
        let Some(&(first, best)) = scored.first() else { return Thought::settled(usual) };
        // The network has learned how often bots bluff, which imagined hands only guess at.
        scored.retain(|&(action, _)| action != Action::Challenge);
        if first == Action::Challenge || scored.len() == 1 {
            return Thought::settled(Some(first));
        }
        let behind = |(action, score): (Action, i32)| {
            (action, -((best - score) / SCORE_PER_WIN).min(LONGEST_HEAD_START))
        };
        let moves = scored.into_iter().take(MOST_MOVES).map(behind).collect();
        Thought::expert(Self { moves, deals, seat, slices: 0, dealt: 0, decisive: 0, dice })
    }

    /// Does one slice of the work, and gives the move if that was the last.
    pub fn work(&mut self) -> Option<Action> {
        self.slices += 1;
        while self.deals.work_done < self.slices * WORK_PER_SLICE {
            if self.try_one_deal().is_none() {
                return Some(self.moves[0].0);
            }
        }
        self.moves.sort_by_key(|&(_, wins)| Reverse(wins));
        let (leader, most) = self.moves[0];
        if self.dealt >= FEWEST_DEALS {
            // The noise in a lead is about the root of the count of deals that could add to it.
            let reach = (3 * self.decisive).isqrt() as i32;
            let mut others = self.moves.split_off(1);
            others.retain(|&(_, wins)| most - wins < reach);
            self.moves.extend(others);
        }
        (self.moves.len() == 1 || self.slices == SLICES).then_some(leader)
    }

    /// Every move meets the same deals, so that luck favors none.
    fn try_one_deal(&mut self) -> Option<()> {
        self.deals.deal(&mut self.dice)?;
        let mut outcomes = [false; MOST_MOVES];
        for ((action, wins), won) in self.moves.iter_mut().zip(&mut outcomes) {
            let winner = self.deals.play_out(Some((self.seat, *action)), &mut self.dice);
            *won = winner.is_some_and(|winner| self.deals.are_a_team(winner, self.seat));
            *wins += i32::from(*won);
        }
        self.dealt += 1;
        self.decisive += u32::from(outcomes[1..self.moves.len()].contains(&!outcomes[0]));
        Some(())
    }
}
