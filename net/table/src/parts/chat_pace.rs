use std::time::Duration;

use wildstack_protocol::limits::{CHAT_BURST, CHAT_WINDOW};

/// Holds one player to so many lines in any window of time.
#[derive(Clone, Debug, Default)]
pub struct ChatPace {
    /// When each of the last lines ceases to count, the soonest first.
    free_at: [Duration; CHAT_BURST],
}

impl ChatPace {
    /// Says whether one more line is allowed, and if so counts it.
    pub fn spend(&mut self, now: Duration) -> bool {
        let is_allowed = self.free_at[0] <= now;
        if is_allowed {
            self.free_at[0] = now + CHAT_WINDOW;
            self.free_at.rotate_left(1);
        }
        is_allowed
    }
}
