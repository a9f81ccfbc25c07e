use super::expert::Deliberation;
use super::search::Search;
use crate::Action;

/// A bot making up its mind. It works in slices of about a millisecond, so that a caller can draw
/// frames in between.
#[derive(Clone, Debug)]
pub struct Thought(State);

#[derive(Clone, Debug)]
enum State {
    Settled(Option<Action>),
    Hard(Box<Search>),
    Expert(Box<Deliberation>),
}

impl Thought {
    pub(super) fn settled(action: Option<Action>) -> Self {
        Self(State::Settled(action))
    }

    pub(super) fn hard(search: Search) -> Self {
        Self(State::Hard(Box::new(search)))
    }

    pub(super) fn expert(deliberation: Deliberation) -> Self {
        Self(State::Expert(Box::new(deliberation)))
    }

    /// Does one slice of the work, and says whether there is more.
    pub fn work(&mut self) -> bool {
        let found = match &mut self.0 {
            State::Settled(_) => return false,
            State::Hard(search) => search.work(),
            State::Expert(deliberation) => deliberation.work(),
        };
        found.map(|action| *self = Self::settled(Some(action))).is_none()
    }

    /// Does the rest of the work, and gives the move, if the view had any.
    pub fn finish(mut self) -> Option<Action> {
        loop {
            match self.0 {
                State::Settled(action) => return action,
                _ => _ = self.work(),
            }
        }
    }
}
