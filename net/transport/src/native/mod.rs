mod audio;
pub mod lan;
mod rtc;
mod socket;

pub use self::audio::{AudioLine, SharedAudioLine};
pub(crate) use self::lan::find as find_on_network;
pub use self::rtc::{RtcConnection, link_room};
pub use self::socket::WebSocket;
