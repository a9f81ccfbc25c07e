use std::time::Duration;

use crate::limits::{Allowance, grace};
use crate::protocol::Token;

/// Names one link, and is never used again for another.
pub type LinkId = u64;

/// How a link came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// The host's own screen.
    Own,
    /// By the room code.
    Invite,
    /// By the watch id, which leads to no seat.
    Watch,
}

/// The other end of one link.
#[derive(Debug)]
pub(super) struct Peer {
    pub door: Door,
    pub standing: Standing,
    pub round_trip: Duration,
    pub allowance: Allowance,
    pub voice_allowance: Allowance,
    /// `None` unless it takes part in voice.
    pub mic: Option<bool>,
    /// How many steps of the game, and how many full rounds, it has been sent.
    pub steps_sent: usize,
    pub rounds_revealed: usize,
    opened_at: Duration,
    pinged_at: Option<Duration>,
    measured: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Standing {
    Stranger,
    /// It named a token, and was sent the proof.
    Proved,
    Player,
    Spectator,
    /// It watches until a seat can be had.
    Waiting {
        name: String,
        token: Token,
    },
}

impl Peer {
    pub fn new(door: Door, round_trip: Duration, now: Duration) -> Self {
        Self {
            door,
            standing: Standing::Stranger,
            round_trip,
            allowance: Allowance::default(),
            voice_allowance: Allowance::default(),
            mic: None,
            steps_sent: 0,
            rounds_revealed: 0,
            opened_at: now,
            pinged_at: None,
            measured: false,
        }
    }

    pub fn is_stranger(&self) -> bool {
        matches!(self.standing, Standing::Stranger | Standing::Proved)
    }

    pub fn is_spectator(&self) -> bool {
        matches!(self.standing, Standing::Spectator | Standing::Waiting { .. }) && self.door != Door::Own
    }

    pub fn greeting_deadline(&self) -> Option<Duration> {
        self.is_stranger().then(|| self.opened_at + grace(self.round_trip))
    }

    /// Says whether to ping. Only one is out at a time, so none pile up behind a frozen peer.
    pub fn start_ping(&mut self, now: Duration) -> bool {
        let due = self.standing == Standing::Player && self.door != Door::Own && self.pinged_at.is_none();
        if due {
            self.pinged_at = Some(now);
        }
        due
    }

    /// Says whether a pong was asked for.
    pub fn take_pong(&mut self, now: Duration) -> bool {
        let Some(sample) = self.pinged_at.take().map(|at| now.saturating_sub(at)) else { return false };
        // One very late pong, as from a tab that was frozen, says little about the link.
        let sample = sample.min(Duration::from_secs(3));
        self.round_trip = if self.measured { (self.round_trip * 3 + sample) / 4 } else { sample };
        self.measured = true;
        true
    }
}
