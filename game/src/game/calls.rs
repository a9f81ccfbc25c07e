//! The hidden catch windows, and the locks after a wrong catch.

use std::time::Duration;

use crate::{DrawCause, Event, Game, Refusal, Seat};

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
        self.windows.open(seat, now);
        // A hint changes nothing but the log.
        if self.events.is_some() && self.windows.is_hinted() {
            self.emit(Event::Hinted);
        }
    }

    pub(super) fn catch(&mut self, seat: Seat, now: Duration, lag: Duration) -> Result<(), Refusal> {
        let pressed = now.saturating_sub(lag.min(MAX_LAG));
        let victim = self.windows.victim_of(seat, pressed);
        let locked = now < self.windows.locked_until[seat];
        let Some(victim) = victim.filter(|_| !locked) else {
            self.windows.locked_until[seat] = now.saturating_add(LOCK);
            return Err(if locked { Refusal::CatchLocked } else { Refusal::NobodyToCatch });
        };
        self.emit(Event::Caught { seat, victim });
        // One card and the largest penalty are still below the lowest mercy limit.
        self.draw_count(victim, self.table.open.rules.catch_penalty(), DrawCause::Caught);
        Ok(())
    }
}
