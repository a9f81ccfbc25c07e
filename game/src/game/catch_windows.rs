use std::time::Duration;

use crate::{Dice, MAX_SEATS, Seat, Seed, Stream};

#[derive(Clone, Debug)]
pub(super) struct Windows {
    /// Each seat that forgot to call and when it is safe, oldest first.
    pub open: Vec<(Seat, Duration)>,
    pub locked_until: [Duration; MAX_SEATS],
    seed: Seed,
    /// Most rounds have no window, and so need none.
    dice: Option<Box<Dice>>,
}

impl Windows {
    pub fn new(seed: Seed) -> Self {
        Self { open: Vec::new(), locked_until: [Duration::ZERO; MAX_SEATS], seed, dice: None }
    }

    pub fn dice(&mut self) -> &mut Dice {
        self.dice.get_or_insert_with(|| Box::new(self.seed.dice(Stream::CatchWindows)))
    }

    #[inline]
    pub fn close(&mut self, seat: Seat) {
        if !self.open.is_empty() {
            self.open.retain(|&(other, _)| other != seat);
        }
    }

    /// Has the next catch take `seat`'s window, if it has one. Which windows had run out or which
    /// catchers were locked is not in a log.
    pub fn aim_at(&mut self, seat: Seat) {
        self.open.sort_by_key(|&(other, _)| other != seat);
        self.locked_until = Default::default();
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }
}
