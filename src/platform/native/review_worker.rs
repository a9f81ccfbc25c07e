//! A busy task has a thread of its own here, so a review needs no worker.

use wildstack_game::Seat;
use wildstack_game::coach::Review;
use wildstack_replay::Replay;

pub enum ReviewWorker {}

impl ReviewWorker {
    pub fn start(_replay: &Replay, _round: usize, _seat: Seat) -> Option<Self> {
        None
    }

    pub async fn next(&mut self, _replay: &Replay) -> Option<(Review, usize)> {
        match *self {}
    }
}
