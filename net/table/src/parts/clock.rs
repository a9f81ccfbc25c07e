use std::time::Duration;

/// The table's own time, which stands still while the host is suspended. All deadlines are on it,
/// so a host that wakes up finds nobody overdue.
#[derive(Debug)]
pub struct Clock {
    time: Duration,
    /// A moment in the table's time and in the driver's.
    anchor: (Duration, Duration),
    /// The driver's time when the host began and when it last ran, and the date of the former.
    opened: Duration,
    latest: Duration,
    opening_date: u64,
    halted_at: Option<Duration>,
    halted_for: Duration,
}

impl Clock {
    pub fn new(time: Duration, now: Duration, date: u64) -> Self {
        Self {
            time,
            anchor: (time, now),
            opened: now,
            latest: now,
            opening_date: date,
            halted_at: None,
            halted_for: Duration::ZERO,
        }
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    /// In seconds since 1970.
    pub fn date(&self) -> u64 {
        self.opening_date + self.latest.saturating_sub(self.opened).as_secs()
    }

    /// What the table's time is when the driver's is `now`.
    pub fn read(&mut self, now: Duration) -> Duration {
        self.latest = now;
        (self.anchor.0 + now.saturating_sub(self.anchor.1)).max(self.time)
    }

    pub fn advance_to(&mut self, time: Duration) {
        self.time = self.time.max(time);
    }

    /// Leaves out all that lies between the table's `time` and the driver's `now`.
    pub fn skip_suspension(&mut self, time: Duration, now: Duration) {
        self.anchor = (time, now);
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
