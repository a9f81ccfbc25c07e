use std::time::Duration;

/// The table's own time, which stands still while the host is suspended. All deadlines are on it,
/// so a host that wakes up finds nobody overdue.
#[derive(Debug)]
pub(super) struct Clock {
    pub time: Duration,
    /// A moment in the table's time and in the driver's.
    pub anchor: (Duration, Duration),
    pub latest: Duration,
    opened: Duration,
    halted_at: Option<Duration>,
    halted_for: Duration,
}

impl Clock {
    pub fn new(time: Duration, now: Duration) -> Self {
        Self {
            time,
            anchor: (time, now),
            opened: now,
            latest: now,
            halted_at: None,
            halted_for: Duration::ZERO,
        }
    }

    /// How long the host has been running, suspensions included.
    pub fn age(&self) -> Duration {
        self.latest.saturating_sub(self.opened)
    }

    pub fn table_time(&self, now: Duration) -> Duration {
        (self.anchor.0 + now.saturating_sub(self.anchor.1)).max(self.time)
    }

    pub fn driver_time(&self, time: Duration) -> Duration {
        self.anchor.1 + time.saturating_sub(self.anchor.0)
    }

    /// The time of the game and its players. It also stands still during a halt, while links live on.
    pub fn play(&self) -> Duration {
        self.halted_at.unwrap_or(self.time) - self.halted_for
    }

    /// When a time of play will come, unless play is halted.
    pub fn when_played(&self, play: Duration) -> Option<Duration> {
        self.halted_at.is_none().then_some(play + self.halted_for)
    }

    pub fn set_halted(&mut self, halted: bool) {
        if halted {
            self.halted_at.get_or_insert(self.time);
        } else if let Some(since) = self.halted_at.take() {
            self.halted_for += self.time - since;
        }
    }
}
