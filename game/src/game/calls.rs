//! The hidden catch windows, and the locks after a wrong catch.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{DrawCause, Event, Game, Refusal, Seat};

const WINDOW_MS: RangeInclusive<u32> = 1500..=2000;
const LOCK: Duration = Duration::from_secs(3);
const MAX_LAG: Duration = Duration::from_millis(500);

impl Game {
    #[inline(always)]
    pub(super) fn open_window_if_uncalled(&mut self, seat: Seat, now: Duration) {
        let place = &self.table.places[seat];
        if (place.hand.len() == 1) & !place.called && self.table.open.rules.catch_penalty > 0 {
            self.open_window(seat, now);
        }
    }

    fn open_window(&mut self, seat: Seat, now: Duration) {
        let length = Duration::from_millis(self.windows.dice().within(WINDOW_MS).into());
        self.windows.open.push((seat, now.saturating_add(length)));
        if self.windows.dice().chance(self.table.open.rules.hint_chance) {
            self.emit(Event::Hinted);
        }
    }

    pub(super) fn catch(&mut self, seat: Seat, now: Duration, lag: Duration) -> Result<(), Refusal> {
        let pressed = now.saturating_sub(lag.min(MAX_LAG));
        let window = self.windows.open.iter().find(|&&(other, closes)| other != seat && pressed < closes);
        let locked = now < self.windows.locked_until[seat];
        let Some(&(victim, _)) = window.filter(|_| !locked) else {
            self.windows.locked_until[seat] = now.saturating_add(LOCK);
            return Err(if locked { Refusal::CatchLocked } else { Refusal::NobodyToCatch });
        };
        self.emit(Event::Caught { seat, victim });
        // One card and the largest penalty are still below the lowest mercy limit.
        self.draw_count(victim, self.table.open.rules.catch_penalty(), DrawCause::Caught);
        Ok(())
    }
}
