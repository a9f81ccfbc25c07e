//! The plain values that the protocol and the transport both speak of. Nothing here does I/O, or knows
//! of cards.

mod address;
mod details;
mod fault;
mod ice;
mod ice_check;
mod ids;
pub mod limits;
mod link;
mod link_kind;
mod rate;
mod secrets;
mod sound_fault;
mod text;

pub use address::{
    Address, BadAddress, Endpoint, HOST_ID_PREFIXES, Invite, NearbyTable, PastedLink, Target, is_local,
    site_of,
};
pub use details::{Candidate, CandidatePair, ConnectionDetails};
pub use fault::{ConnectError, CredentialsFault, IceFault, IoFault, NetFault};
pub use ice::{BadIceUrl, IceServer, IceSource, host_of};
pub use ice_check::{IceCheck, IceTrial, IceVerdict};
pub use ids::{BadCode, LongId, RoomCode};
pub use link::{JoinRoute, LinkId, Signal, VoiceSignal};
pub use link_kind::{BadTransport, ChannelBinding, LinkKind, TransportChoice};
pub use rate::{Rate, RateLimiter};
pub use secrets::Secrets;
pub use sound_fault::{SoundDevice, SoundFault};
pub use text::plain_text;
