//! What a host can do about a turn that takes long.

use std::time::Duration;

use wildstack_game::{Action, Bot, Level, Phase, Presence, Viewer};
use wildstack_protocol::limits::{EXTRA_TIME, MOST_EXTRA_TIME};

use super::RunningMatch;

impl RunningMatch {
    pub(crate) fn extend_turn(&mut self, now: Duration) {
        for start in [&mut self.turn_began, &mut self.away_since] {
            *start = (*start + EXTRA_TIME).min(now + MOST_EXTRA_TIME);
        }
    }

    /// Has a bot make one turn for the seat on turn, which includes what it does with a card that it draws.
    pub(crate) fn make_turn_by_bot(&mut self, now: Duration) {
        let (seat, seed) = (self.public().turn(), self.round_seed(self.round_count() - 1));
        let mut bot = Bot::new(Level::default(), seed.child(self.public().decision()), seat);
        if self.public().presence(seat) == Presence::Away {
            self.apply(seat, Action::Back, now, Duration::ZERO).ok();
        }
        loop {
            let view = self.round().view(Viewer::Seat(seat));
            let Some(action) = view.forced().or_else(|| bot.choose(&view)) else { return };
            if self.apply_with_call(seat, action, now, Duration::ZERO).is_err()
                || self.public().phase() != Phase::Drawn
            {
                return;
            }
        }
    }
}
