//! A hint: the best move, and why.

use super::{Reason, Weighing, reason_for};
use crate::{Action, Glimpse, Step, View};

/// The best move that the coach has found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Action,
    /// What speaks for it in the position, if anything plainly does.
    pub reason: Option<Reason>,
    /// The chance of winning the round after it, unless there was nothing to weigh.
    pub chance: Option<f32>,
}

/// The work of finding an [`Advice`], in slices of about a millisecond.
#[derive(Clone, Debug)]
pub struct Adviser {
    view: View,
    history: Vec<Step<Glimpse>>,
    weighing: Option<Weighing>,
}

impl Adviser {
    /// `history` is the round so far, as the view's seat saw it.
    pub fn new(view: &View, history: &[Step<Glimpse>]) -> Self {
        Self { view: view.clone(), history: history.to_vec(), weighing: Weighing::new(view, history) }
    }

    /// Does one slice of the work, and says whether there is more.
    pub fn work(&mut self) -> bool {
        self.weighing.as_mut().is_some_and(Weighing::work)
    }

    /// Does the rest of the work. A seat that has no move gets no advice.
    pub fn finish(self) -> Option<Advice> {
        let best = self.weighing.map(|weighing| weighing.finish()[0]);
        let action = best.map(|best| best.action).or(self.view.legal().first().copied())?;
        let reason = reason_for(&self.view, &self.history, action);
        Some(Advice { action, reason, chance: best.map(|best| best.chance) })
    }
}
