//! The limits and waiting times of links, whatever they carry.

use std::time::Duration;

use crate::secrets::Secrets;

/// Links that are being set up or have yet to greet.
pub const MAX_STRANGERS: usize = 64;
/// A link with more than this unsent is dropped, and its guest can rejoin.
pub const MAX_UNSENT_BYTES: usize = 1 << 20;

/// Our own server frees the code of a host that has been silent for this long, so that its guests
/// find it free once they may replace that host.
pub const CODE_LEASE: Duration = Duration::from_secs(13);
/// A host that misses most of its guests checks this often that its code is still its own.
pub const ECHO_INTERVAL: Duration = Duration::from_secs(4);

/// How long to wait for a link with this round-trip time: 8 s up to 100 ms, and 20 s from 1.1 s.
pub fn grace(round_trip: Duration) -> Duration {
    let slowness = round_trip.saturating_sub(Duration::from_millis(100)).min(Duration::from_secs(1));
    Duration::from_secs(8) + slowness * 12
}

/// The wait before retry number `attempt`: doubling up to 4 s, and cut by up to half at random so
/// that those who lost the same thing don't all come back at once.
pub fn backoff(attempt: u32, secrets: &mut Secrets) -> Duration {
    let longest = Duration::from_millis(250 << attempt.min(4));
    let [share] = secrets.bytes();
    longest / 2 + longest / 2 * u32::from(share) / u32::from(u8::MAX)
}
