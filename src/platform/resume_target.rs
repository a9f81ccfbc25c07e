use wildstack_net_types::{LongId, RoomCode};
use wildstack_replay::Replay;

/// Where the player is, for a page that may be reloaded.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window has no address"))]
pub enum ResumeTarget<'a> {
    Menu,
    Library,
    Record,
    /// With its deck.
    Tutorial(&'static str),
    Replay(&'a Replay),
    Hosting {
        table: LongId,
        link: Option<String>,
    },
    Visiting {
        link: String,
        /// The room, and the name under which a seat is kept or asked for.
        seat: Option<(RoomCode, String)>,
        is_waiting: bool,
    },
}
