//! The `hard` bot tries each move on many deals that fit what its seat has seen.

use super::{Sight, normal};
use crate::game::Deals;
use crate::{Action, Dice, Glimpse, Seat, Step, View};

const SLICES: u32 = 24;
const PLAYOUTS_PER_SLICE: usize = 160;
/// The newer rules can make a round very long, so under them a slice also ends after this many moves.
const MOVES_PER_SLICE: usize = 8000;
/// Every so many slices, the worse half of the moves is dropped.
const SLICES_PER_CUT: u32 = 6;
/// Playouts are noisy, so a move must win this much more often to replace that of `normal`.
const MARGIN: f32 = 0.012;

/// A bot making up its mind. It works in slices of about a millisecond, so that a caller can draw
/// frames in between.
#[derive(Clone, Debug)]
pub struct Thought {
    /// The best first, each with its wins.
    moves: Vec<(Action, f32)>,
    search: Option<Box<Search>>,
}

#[derive(Clone, Debug)]
struct Search {
    deals: Deals,
    seat: Seat,
    usual: Action,
    slices: u32,
    moves_per_slice: Option<usize>,
    dice: Dice,
}

impl Thought {
    pub(super) fn settled(action: Option<Action>) -> Self {
        Self { moves: action.map(|action| (action, 0.0)).into_iter().collect(), search: None }
    }

    pub(super) fn search(view: &View, seat: Seat, history: &[Step<Glimpse>], mut dice: Dice) -> Self {
        let usual = normal::choose(Sight::new(&view.table, seat), &mut dice);
        // Imagined hands say nothing of who bluffs, and drawing with a card that fits seldom pays.
        let is_worth_trying =
            |action: &Action| matches!(action, Action::Play(_) | Action::Color(_) | Action::Keep);
        let moves: Vec<_> =
            view.legal().into_iter().filter(is_worth_trying).map(|action| (action, 0.0)).collect();
        match usual.filter(|_| moves.len() > 1 && view.hand(seat).len() > 1) {
            Some(usual) => {
                let deals = Deals::new(view, history, &mut dice);
                let moves_per_slice = (view.rules().edition() >= 3).then_some(MOVES_PER_SLICE);
                let search = Search { deals, seat, usual, slices: 0, moves_per_slice, dice };
                Self { moves, search: Some(Box::new(search)) }
            }
            None => Self::settled(usual),
        }
    }

    /// Does one slice of the work, and says whether there is more.
    pub fn work(&mut self) -> bool {
        let Some(Search { deals, seat, usual, slices, moves_per_slice, dice }) = self.search.as_deref_mut()
        else {
            return false;
        };
        for _ in 0..PLAYOUTS_PER_SLICE.div_ceil(self.moves.len()) {
            if moves_per_slice.is_some_and(|budget| deals.moves_made >= budget * (*slices as usize + 1)) {
                break;
            }
            // Every move meets the same deals, so that luck favors none.
            let dealt = deals.deal(dice);
            for (action, wins) in &mut self.moves {
                let winner = dealt.and_then(|()| deals.play_out(Some((*seat, *action)), dice));
                let won = winner.is_some_and(|winner| deals.are_a_team(winner, *seat));
                *wins += f32::from(won) + if action == usual { MARGIN } else { 0.0 };
            }
        }
        *slices += 1;
        if slices.is_multiple_of(SLICES_PER_CUT) {
            self.moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            self.moves.truncate(self.moves.len().div_ceil(2).max(2));
        }
        self.search.take_if(|search| search.slices == SLICES).is_none()
    }

    /// Does the rest of the work, and gives the move, if the view had any.
    pub fn finish(mut self) -> Option<Action> {
        while self.work() {}
        self.moves.first().map(|&(action, _)| action)
    }
}
