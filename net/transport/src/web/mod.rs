mod early_call;
mod rtc;
mod socket;

pub(crate) use self::early_call::early_config;
pub use self::early_call::{early_link, end_early_call};
pub use self::rtc::{AudioLine, RtcConnection, SharedAudioLine, link_room};
pub use self::socket::WebSocket;

/// A page can't look around its network; it has its own site instead.
pub(crate) async fn find_on_network(_code: wildstack_net_types::RoomCode) -> Option<String> {
    None
}
