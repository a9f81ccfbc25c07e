use std::time::Duration;

use crate::limits::{RateLimiter, grace};
use crate::protocol::{JoinRequest, Token};

/// Names one link, and is never used again for another.
pub type LinkId = u64;

/// How a link came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinRoute {
    /// The host's own screen.
    Own,
    /// By the room code.
    Invite,
    /// By a code that has been replaced, which only takes players back.
    FormerInvite,
    /// By the watch id, which leads to no seat.
    Watch,
}

/// The other end of one link.
#[derive(Debug)]
pub(super) struct Peer {
    pub door: JoinRoute,
    pub standing: PeerState,
    pub round_trip: Duration,
    pub allowance: RateLimiter,
    pub voice_allowance: RateLimiter,
    /// `None` unless it takes part in voice.
    pub mic: Option<bool>,
    /// How many steps of the game, and how many full rounds, it has been sent.
    pub steps_sent: usize,
    pub rounds_revealed: usize,
    /// The number of the last game whose ending it has confirmed.
    pub confirmed_game: u32,
    pub is_reachable: bool,
    opened_at: Duration,
    pinged_at: Option<Duration>,
    measured: bool,
    /// How many more pongs it takes to show that the other end still counts on this host.
    pongs_owed: u8,
    /// The same, to show that it has got its newest will.
    pongs_to_receipt: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum PeerState {
    Stranger,
    /// It named a token, and was sent the proof.
    Proved,
    /// It has asked for a seat, and the host has yet to approve.
    AwaitingApproval(JoinRequest),
    /// It has lost its place, and is being sent the endings of the games that it was in.
    Former(Token),
    /// It is back at a table whose would-be host has no majority yet.
    Voter {
        token: Token,
        cursor: Option<crate::protocol::Cursor>,
        agrees: bool,
    },
    Player,
    Spectator,
    /// It watches until a seat can be had.
    Waiting(JoinRequest),
}

impl Peer {
    pub fn new(door: JoinRoute, round_trip: Duration, now: Duration) -> Self {
        Self {
            door,
            standing: PeerState::Stranger,
            round_trip,
            allowance: RateLimiter::default(),
            voice_allowance: RateLimiter::default(),
            mic: None,
            steps_sent: 0,
            rounds_revealed: 0,
            confirmed_game: 0,
            is_reachable: true,
            opened_at: now,
            pinged_at: None,
            measured: false,
            pongs_owed: 1,
            pongs_to_receipt: 0,
        }
    }

    pub fn is_stranger(&self) -> bool {
        !matches!(self.standing, PeerState::Player | PeerState::Spectator | PeerState::Waiting(_))
    }

    pub fn is_spectator(&self) -> bool {
        matches!(self.standing, PeerState::Spectator | PeerState::Waiting(_)) && self.door != JoinRoute::Own
    }

    pub fn greeting_deadline(&self) -> Option<Duration> {
        matches!(self.standing, PeerState::Stranger | PeerState::Proved | PeerState::Former(_))
            .then(|| self.opened_at + grace(self.round_trip))
    }

    /// Says whether to ping. Only one is out at a time, so none pile up behind a frozen peer.
    pub fn start_ping(&mut self, now: Duration) -> bool {
        let due = self.standing == PeerState::Player && self.door != JoinRoute::Own && self.pinged_at.is_none();
        if due {
            self.pinged_at = Some(now);
        }
        due
    }

    pub fn expect_receipt(&mut self) {
        self.pongs_to_receipt = 1 + u8::from(self.pinged_at.is_some());
    }

    pub fn has_received(&self) -> bool {
        self.pongs_to_receipt == 0
    }

    pub fn is_confirmed(&self) -> bool {
        self.pongs_owed == 0
    }

    /// A pong that is on its way may be from before the doubt.
    pub fn doubt(&mut self) {
        self.pongs_owed = 1 + u8::from(self.pinged_at.is_some());
    }

    /// Says whether a pong was asked for.
    pub fn take_pong(&mut self, now: Duration) -> bool {
        let Some(sample) = self.pinged_at.take().map(|at| now.saturating_sub(at)) else { return false };
        // One very late pong, as from a tab that was frozen, says little about the link.
        let sample = sample.min(Duration::from_secs(3));
        self.round_trip = if self.measured { (self.round_trip * 3 + sample) / 4 } else { sample };
        self.pongs_to_receipt = self.pongs_to_receipt.saturating_sub(1);
        (self.measured, self.pongs_owed) = (true, self.pongs_owed.saturating_sub(1));
        true
    }
}
