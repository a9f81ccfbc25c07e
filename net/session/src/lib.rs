//! Runs a [`Host`](wildstack_table::Host), a [`Guest`](wildstack_table::Guest) or both, and gives the
//! program a stream of [`Update`](wildstack_protocol::Update)s.
//!
//! A [`Session`] is two tasks. Its [`Driver`] joins the state machines to a transport, and does no I/O
//! itself. Its [`StoreWriter`] does the driver's [`Job`]s in order, so a program hears of nothing
//! before it is stored.

mod driver;
mod job;
mod options;
mod real_transport;
mod relay;
mod server_factory;
mod session;
mod store;
mod writer;

pub use driver::{Driver, Environment, Input};
pub use job::{Job, StoreReply};
pub use options::{Hosting, Joining, Opening};
pub use real_transport::RealTransport;
pub use server_factory::{HostedServer, ServerFactory};
pub use session::{Commands, Session};
pub use store::{Import, KeptSeat, ReplayStore, Seats, Store, TableKind, fresh_secrets};
pub use writer::StoreWriter;
