use std::collections::BTreeMap;

use wildstack_game::Seat;
use wildstack_game::coach::Review;

/// A seat's review of one round, as far as it has been worked out.
#[derive(Clone, Debug)]
pub struct ReviewSoFar {
    pub review: Review,
    pub choices_left: usize,
}

/// The review's part of a replay.
#[derive(Clone, Debug, Default)]
pub struct ReviewModel {
    /// Whose review is open.
    pub seat: Option<Seat>,
    /// By round and seat.
    pub made: BTreeMap<(usize, Seat), ReviewSoFar>,
}

impl ReviewModel {
    pub fn finished(&self, round: usize, seat: Seat) -> Option<&Review> {
        self.made.get(&(round, seat)).filter(|it| it.choices_left == 0).map(|it| &it.review)
    }
}
