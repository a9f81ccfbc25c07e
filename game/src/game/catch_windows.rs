use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Dice, MAX_SEATS, Seat, Seed, Stream};

const LENGTH_MS: RangeInclusive<u32> = 1500..=2000;

#[derive(Clone, Copy, Debug)]
struct Window {
    seat: Seat,
    opened: Duration,
    /// How many the round had before it.
    number: usize,
}

/// What chance decides about a window.
#[derive(Clone, Copy, Debug)]
struct Lot {
    length_ms: u32,
    is_hinted: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Windows {
    /// Of each seat that forgot to call, oldest first.
    open: Vec<Window>,
    opened: usize,
    pub locked_until: [Duration; MAX_SEATS],
    seed: Seed,
    hint_chance: f64,
    /// They are drawn only once they matter, which in a round that nobody watches is seldom.
    lots: Option<Box<(Dice, Vec<Lot>)>>,
}

impl Windows {
    pub fn new(seed: Seed, hint_chance: f64) -> Self {
        Self { open: Vec::new(), opened: 0, locked_until: Default::default(), seed, hint_chance, lots: None }
    }

    /// For another round, in the same memory.
    pub fn restart(&mut self, seed: Seed) {
        self.open.clear();
        (self.opened, self.locked_until, self.seed, self.lots) = (0, Default::default(), seed, None);
    }

    pub fn open(&mut self, seat: Seat, now: Duration) {
        self.open.push(Window { seat, opened: now, number: self.opened });
        self.opened += 1;
    }

    /// Of the window that was opened last.
    pub fn is_hinted(&mut self) -> bool {
        self.lot(self.opened - 1).is_hinted
    }

    /// The seat with the oldest window that was still open when `catcher` pressed.
    pub fn victim_of(&mut self, catcher: Seat, pressed: Duration) -> Option<Seat> {
        (0..self.open.len()).find_map(|index| {
            let Window { seat, opened, number } = self.open[index];
            let lasts = |ms: u32| pressed < opened.saturating_add(Duration::from_millis(ms.into()));
            let mut is_open =
                || lasts(*LENGTH_MS.start()) || lasts(*LENGTH_MS.end()) && lasts(self.lot(number).length_ms);
            (seat != catcher && is_open()).then_some(seat)
        })
    }

    fn lot(&mut self, number: usize) -> Lot {
        let start = || Box::new((self.seed.dice(Stream::CatchWindows), Vec::new()));
        let (dice, lots) = &mut **self.lots.get_or_insert_with(start);
        while lots.len() <= number {
            lots.push(Lot { length_ms: dice.within(LENGTH_MS), is_hinted: dice.chance(self.hint_chance) });
        }
        lots[number]
    }

    #[inline]
    pub fn close(&mut self, seat: Seat) {
        if !self.open.is_empty() {
            self.open.retain(|window| window.seat != seat);
        }
    }

    /// Has the next catch take `seat`'s window, if it has one. Which windows had run out or which
    /// catchers were locked is not in a log.
    pub fn aim_at(&mut self, seat: Seat) {
        self.open.sort_by_key(|window| window.seat != seat);
        self.locked_until = Default::default();
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }
}
