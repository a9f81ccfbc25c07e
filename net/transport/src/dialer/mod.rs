//! A guest's way to its host: find the server, call by WebRTC and then through a tunnel, and hold the
//! link that comes of it.

mod call;
mod fallback;
mod machine;

pub use self::machine::{Dialer, DialerEvent};
