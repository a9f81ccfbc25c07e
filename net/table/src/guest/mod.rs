//! A player's or spectator's end of a table. It asks for links, greets, follows the game, and comes
//! back by itself when a link is lost.

mod actions;
mod chat;
mod failover;
mod fairness;
mod group;
mod machine;
mod messages;
mod output;
mod people;
mod person;
mod proofs;

pub use self::machine::{Guest, JoinPurpose};
pub use self::output::GuestOutput;
pub use self::person::Person;
