use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub per_second: u32,
}

/// Holds a sender to a [`Rate`], on whatever clock the caller has.
#[derive(Clone, Debug, Default)]
pub struct RateLimiter {
    /// When all that was spent will have been earned back.
    settled_at: Duration,
}

impl RateLimiter {
    /// Counts one message, and says whether it is within the rate.
    pub fn spend(&mut self, rate: Rate, now: Duration) -> bool {
        self.spend_many(1, rate, now)
    }

    /// The same for a message that counts as `units`.
    pub fn spend_many(&mut self, units: usize, rate: Rate, now: Duration) -> bool {
        let cost = Duration::from_secs(1) / rate.per_second;
        self.settled_at = self.settled_at.max(now) + cost * units as u32;
        self.settled_at <= now + cost * rate.burst
    }

    /// When one more message will be within the rate.
    pub fn ready_at(&self, rate: Rate) -> Duration {
        self.settled_at.saturating_sub(Duration::from_secs(1) / rate.per_second * (rate.burst - 1))
    }
}
