//! The authority over a table.
//!
//! The host's own player is an ordinary guest on an in-memory link. What only the host may do is a
//! [`HostCommand`](wildstack_protocol::HostCommand), which no message can carry.
//!
//! [`table`] holds the parts and does what concerns several. The other files each decide one kind of
//! thing with it, and [`machine`] puts them in order.

mod admission;
mod blitz;
mod chat;
mod commands;
mod devices;
mod group;
mod hand_over;
mod latecomers;
mod machine;
mod messages;
mod mixes;
mod older_peers;
mod outside_bots;
mod partners;
mod people;
mod results;
mod rosters;
mod slow_players;
mod standings;
mod succession;
mod table;
mod talk;
mod timers;

pub use self::machine::Host;
