//! The `hard` bot tries each move on many deals that fit what its seat has seen.

use std::cmp::Reverse;

use super::{Sight, Thought, normal, tactics};
use crate::game::Deals;
use crate::{Action, Dice, Face, Glimpse, Rank, Seat, Step, View};

const SLICES: u32 = 24;
const PLAYOUTS_PER_SLICE: usize = 160;
/// The newer rules can make a round very long, so under them a slice also ends after this much work.
const WORK_PER_SLICE: usize = 10_000;
/// They can also allow scores of moves, of which only so many are tried.
const MOST_MOVES: usize = 8;
/// And since they allow fewer playouts, the move of `normal` starts with so many wins.
const HEAD_START: f32 = 3.0;
/// Every so many slices, the worse half of the moves is dropped.
const SLICES_PER_CUT: u32 = 6;
/// Playouts are noisy, so a move must win this much more often to replace that of `normal`.
const MARGIN: f32 = 0.012;

#[derive(Clone, Debug)]
pub(super) struct Search {
    /// The best first, each with its wins.
    moves: Vec<(Action, f32)>,
    deals: Deals,
    seat: Seat,
    usual: Action,
    slices: u32,
    work_per_slice: Option<usize>,
    dice: Dice,
}

fn plain_moves(view: &View) -> Vec<(Action, f32)> {
    // Imagined hands say nothing of who bluffs, and drawing with a card that fits seldom pays.
    let is_worth_trying =
        |action: &Action| matches!(action, Action::Play(_) | Action::Color(_) | Action::Keep);
    view.legal().into_iter().filter(is_worth_trying).map(|action| (action, 0.0)).collect()
}

fn likeliest_moves(sight: Sight<'_, Glimpse>, usual: Option<Action>) -> Vec<(Action, f32)> {
    let mut scored = Vec::new();
    tactics::weigh(sight, |action, score| scored.push((action, score)));
    scored.sort_by_key(|&(_, score)| Reverse(score));
    let head_start = |action| if Some(action) == usual { HEAD_START } else { 0.0 };
    let moves = scored.into_iter().take(MOST_MOVES).map(|(action, _)| (action, head_start(action)));
    // A draw is tried only against a move that changes hands, which can be worse than none.
    let is_trade = |face: Face| sight.swap_targets(face).is_some() || face.rank() == Rank::WildShuffle;
    let may_draw = sight.playable().faces(sight.open().side).all(is_trade);
    moves.filter(|&(action, _)| action != Action::Draw || may_draw || Some(action) == usual).collect()
}

impl Search {
    pub fn start(view: &View, seat: Seat, history: &[Step<Glimpse>], mut dice: Dice) -> Thought {
        let sight = Sight::new(&view.table, seat);
        let usual = normal::choose(sight, &mut dice);
        let moves = if sight.has_new_rules() { likeliest_moves(sight, usual) } else { plain_moves(view) };
        match usual.filter(|_| moves.len() > 1 && view.hand(seat).len() > 1) {
            Some(usual) => {
                let deals = Deals::new(view, history, &mut dice);
                let work_per_slice = sight.has_new_rules().then_some(WORK_PER_SLICE);
                Thought::hard(Self { moves, deals, seat, usual, slices: 0, work_per_slice, dice })
            }
            None => Thought::settled(usual),
        }
    }

    /// Does one slice of the work, and gives the move if that was the last.
    pub fn work(&mut self) -> Option<Action> {
        let Self { moves, deals, seat, usual, slices, work_per_slice, dice } = self;
        for _ in 0..PLAYOUTS_PER_SLICE.div_ceil(moves.len()) {
            if work_per_slice.is_some_and(|budget| deals.work_done >= budget * (*slices as usize + 1)) {
                break;
            }
            // Every move meets the same deals, so that luck favors none.
            let dealt = deals.deal(dice);
            for (action, wins) in moves.iter_mut() {
                let winner = dealt.and_then(|()| deals.play_out(Some((*seat, *action)), dice));
                let won = winner.is_some_and(|winner| deals.are_a_team(winner, *seat));
                *wins += f32::from(won) + if action == usual { MARGIN } else { 0.0 };
            }
        }
        *slices += 1;
        if slices.is_multiple_of(SLICES_PER_CUT) {
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            moves.truncate(moves.len().div_ceil(2).max(2));
        }
        (*slices == SLICES).then(|| moves[0].0)
    }
}
