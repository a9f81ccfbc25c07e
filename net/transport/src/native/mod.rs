mod audio;
pub mod lan;
mod rtc;
mod socket;

pub use self::audio::{AudioLine, SharedAudioLine};
pub(crate) use self::lan::find as find_on_network;
pub use self::rtc::{RtcConnection, link_room};
pub use self::socket::WebSocket;
use crate::transport::{EventSink, LinkEvent};

/// Only a page can have begun before its program has.
pub(crate) fn early_config(_url: &str) -> Option<Vec<u8>> {
    None
}

pub fn early_link(
    _server: &str,
    _peer: &str,
    _report: impl FnOnce() -> EventSink<LinkEvent>,
) -> Option<(RtcConnection, String)> {
    None
}
