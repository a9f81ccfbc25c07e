use minicbor::{Decode, Encode};

/// Names one link, and is never used again for another.
pub type LinkId = u64;

/// How a link came to a host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// One side's part in setting up a link.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum Signal {
    #[n(0)]
    Offer(#[n(0)] String),
    #[n(1)]
    Answer(#[n(0)] String),
    #[n(2)]
    Candidate(#[n(0)] String),
}

/// A part in setting up a call between two players, which the host passes on.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct VoiceSignal {
    /// The speaker that it is for. The host puts the sender here instead.
    #[n(0)]
    pub peer: u32,
    /// Tells the caller's attempts apart.
    #[n(1)]
    pub call: u32,
    #[n(2)]
    pub signal: Signal,
}
