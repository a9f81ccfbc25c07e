use std::time::Duration;

use wildstack_net_types::limits::grace;
use wildstack_net_types::{ChannelBinding, JoinRoute, RateLimiter};
use wildstack_protocol::limits::{GUEST_MESSAGE_RATE, VOICE_SIGNAL_RATE, VOICE_UNIT_BYTES};
use wildstack_protocol::{Capabilities, Cursor, JoinRequest, Nonce, PlayerId, Token};

/// The other end of one link.
#[derive(Debug)]
pub struct Peer {
    pub state: PeerState,
    pub capabilities: Capabilities,
    /// If the link is a tunnel.
    pub binding: Option<ChannelBinding>,
    /// What it must sign with a group's code, before it may greet.
    pub challenge: Option<Nonce>,
    /// `None` unless it takes part in voice.
    pub mic: Option<bool>,
    /// The number of the last game whose ending it has confirmed.
    pub confirmed_game: u32,
    pub is_reachable: bool,
    route: JoinRoute,
    round_trip: Duration,
    allowance: RateLimiter,
    voice_allowance: RateLimiter,
    opened_at: Duration,
    pinged_at: Option<Duration>,
    is_measured: bool,
    /// How many more pongs it takes to show that the other end still counts on this host.
    pongs_owed: u8,
    /// The same, to show that it has got its newest failover keys.
    pongs_to_receipt: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PeerState {
    Stranger,
    /// It named a token, and was sent the proof.
    Proved,
    /// It has asked for a seat, and the host has yet to approve.
    AwaitingApproval(JoinRequest),
    /// It has lost its place, and is being sent the endings of the games that it was in.
    Former(Token),
    /// It is back at a table whose would-be host has no majority yet.
    Voter {
        player: PlayerId,
        cursor: Option<Cursor>,
        agrees: bool,
    },
    Player(PlayerId),
    Spectator,
    /// It watches until a seat can be had.
    Waiting(JoinRequest),
}

impl Peer {
    pub fn new(route: JoinRoute, round_trip: Duration, now: Duration) -> Self {
        Self {
            state: PeerState::Stranger,
            capabilities: Capabilities::NONE,
            binding: None,
            challenge: None,
            mic: None,
            confirmed_game: 0,
            is_reachable: true,
            route,
            round_trip,
            allowance: RateLimiter::default(),
            voice_allowance: RateLimiter::default(),
            opened_at: now,
            pinged_at: None,
            is_measured: false,
            pongs_owed: 1,
            pongs_to_receipt: 0,
        }
    }

    pub fn route(&self) -> JoinRoute {
        self.route
    }

    /// Whether it is the host's own screen.
    pub fn is_own(&self) -> bool {
        self.route == JoinRoute::Own
    }

    pub fn round_trip(&self) -> Duration {
        self.round_trip
    }

    pub fn player(&self) -> Option<PlayerId> {
        if let PeerState::Player(player) = self.state { Some(player) } else { None }
    }

    pub fn is_stranger(&self) -> bool {
        !matches!(self.state, PeerState::Player(_) | PeerState::Spectator | PeerState::Waiting(_))
    }

    pub fn is_spectator(&self) -> bool {
        matches!(self.state, PeerState::Spectator | PeerState::Waiting(_)) && !self.is_own()
    }

    pub fn greeting_deadline(&self) -> Option<Duration> {
        (matches!(self.state, PeerState::Stranger | PeerState::Proved | PeerState::Former(_))
            && !self.is_own())
        .then(|| self.opened_at + grace(self.round_trip))
    }

    /// Counts a message, and says whether it is within the rate.
    pub fn count_message(&mut self, now: Duration) -> bool {
        self.is_own() || self.allowance.spend(GUEST_MESSAGE_RATE, now)
    }

    /// The same for a voice signal, which counts by its size.
    pub fn count_voice_signal(&mut self, bytes: usize, now: Duration) -> bool {
        let is_allowed = self.voice_allowance.ready_at(VOICE_SIGNAL_RATE) <= now;
        if is_allowed {
            self.voice_allowance.spend_many(bytes.div_ceil(VOICE_UNIT_BYTES), VOICE_SIGNAL_RATE, now);
        }
        is_allowed
    }

    /// Says whether to ping. Only one is out at a time, so none pile up behind a frozen peer.
    pub fn start_ping(&mut self, now: Duration) -> bool {
        let is_due = self.player().is_some() && !self.is_own() && self.pinged_at.is_none();
        if is_due {
            self.pinged_at = Some(now);
        }
        is_due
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
        self.round_trip = if self.is_measured { (self.round_trip * 3 + sample) / 4 } else { sample };
        self.pongs_to_receipt = self.pongs_to_receipt.saturating_sub(1);
        (self.is_measured, self.pongs_owed) = (true, self.pongs_owed.saturating_sub(1));
        true
    }
}
