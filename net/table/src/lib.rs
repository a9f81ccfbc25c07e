//! Tables over the network. This crate exists only for the `wildstack` binary, and promises nothing
//! to other users.
//!
//! [`Host`] and [`Guest`] are state machines with no I/O and no clock. A [`Session`] runs them over
//! real WebRTC links, natively or in a browser, and gives the program a stream of [`Update`]s.

// The virtual world of the tests also serves the benchmarks, so it uses the public names.
#[cfg(test)]
extern crate self as wildstack_net;

mod address;
mod autopilot;
mod check;
mod dealer;
mod details;
mod fault;
mod guest;
mod host;
mod ice;
mod ids;
pub mod lenient;
pub mod limits;
mod manners;
mod name;
pub mod platform;
pub mod protocol;
mod relay;
mod route;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
mod session;
mod signal;
mod store;

pub use address::{Address, BadAddress, Endpoint, Invite, NearbyTable, Target, is_local};
pub use autopilot::Autopilot;
pub use check::{IceCheck, IceTrial, Verdict};
pub use dealer::RoundRunner;
pub use details::{Candidate, ConnectionDetails, CandidatePair};
pub use fault::{NetFault, in_plain_words};
pub use guest::{
    Ending, Fairness, GameLog, Guest, GuestOutput, JoinPurpose, RoundTrips, SeatPass, Status, FailoverStatus,
    TableState, ConnectError, Update,
};
pub use host::{BadSave, JoinRoute, Host, HostCommand, HostOutput, LinkId, SavedTable, Settings, TableSetup};
pub use ice::{BadIceUrl, IceServer, IceSource};
pub use ids::{BadCode, LongId, RoomCode, random_seed};
pub use manners::BotTiming;
pub use name::{DEFAULT_NAME, clean_name, plain_text, within_name_limit};
pub use protocol::{AutoStart, Contact, Denial, Emote, Halt, PlayerId, PlayerInfo, Role, Roster};
pub use session::{
    Command, Commands, Hosting, Joining, Mic, Opening, OwnServer, ServerFactory, Session, VoiceState,
};
pub use store::{KeptSeat, Seats, ReplayStore, Store, StoreError, TableKind};
