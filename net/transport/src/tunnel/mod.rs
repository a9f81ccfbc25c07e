//! The fallback for networks on which WebRTC finds no route: each end opens a WebSocket to our own
//! signalling server, which joins the two and passes on what it can't read.

mod link;
mod seal;
pub mod wire;

pub use self::link::Tunnel;
pub use self::wire::{TunnelEnd, TunnelFault};
