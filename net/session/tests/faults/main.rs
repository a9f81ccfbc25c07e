//! The real drivers and writers on virtual time, over a network and disks that fail.
//! `cargo xtask soak` runs more seeds than these tests do.

mod chat;
mod crashes;
mod evening;
mod groups;
mod network;
mod people;
mod program;
mod routes;
mod seeds;
mod sessions;
mod signalling;
mod standings;
mod succession;
mod successors;
mod take_overs;
