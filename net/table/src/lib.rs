//! A table's two ends, [`Host`] and [`Guest`], as state machines with no I/O and no clock: `handle_*`
//! takes what happened and when, and `poll_*` gives what to do.

mod autopilot;
mod bot_timing;
mod guest;
mod host;
mod parts;
mod pass;
mod round_runner;
mod saved;
mod settings;

pub use autopilot::Autopilot;
pub use bot_timing::BotTiming;
pub use guest::{Guest, GuestOutput, JoinPurpose, Person};
pub use host::Host;
pub use parts::{HostOutput, RunningMatch, TableWrite};
pub use pass::{Membership, SeatPass};
pub use round_runner::RoundRunner;
pub use saved::SavedTable;
pub use settings::{TableSettings, TableSetup};
