//! The seams between native and web: links, sockets, sound, tasks and timers, fetching, and storage. Both
//! sides offer the same names, and this is the only place that chooses.

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod imp;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::imp::file_limit;
pub use self::imp::{Claim, MaybeSend, Storage, fetch, link_room, sleep, spawn};
pub(crate) use self::imp::{Line, Link, Socket, Sound, find_on_network};
#[cfg(not(target_arch = "wasm32"))]
pub use self::imp::{crypto, runtime, try_microphone, try_speakers};
use crate::NetFault;
use crate::signal::Signal;

const FETCH_TIMEOUT: Duration = Duration::from_secs(8);

/// Where a platform object reports what happens to it.
pub(crate) type Report<T> = Arc<dyn Fn(T) + Send + Sync>;

#[derive(Debug)]
pub(crate) enum LinkEvent {
    /// To be passed to the other side.
    Signal(Signal),
    Open,
    Message(Vec<u8>),
    /// Whether the other side's packets arrive.
    Reachable(bool),
    Pair(crate::Pair),
    Closed,
}

/// Failures come in words for the player.
#[derive(Debug)]
pub(crate) enum SoundEvent {
    MicOpened,
    MicFailed(String),
    SpeakersFailed(String),
}

#[derive(Debug)]
pub(crate) enum SocketEvent {
    Text(String),
    Closed(NetFault),
}

/// The time since the program first asked.
pub fn now() -> Duration {
    static START: LazyLock<web_time::Instant> = LazyLock::new(web_time::Instant::now);
    START.elapsed()
}

/// The time since 1970.
pub fn date() -> Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}
