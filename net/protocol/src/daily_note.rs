//! Which day's deal a recorded game is.

use wildstack_replay::Header;

/// The key of the header's note. Its value is the date as YYYYMMDD.
const NOTE: &str = "daily";

pub fn note_daily(header: &mut Header, day: Option<u32>) {
    header.set_note(NOTE, day.map(|day| day.to_string()));
}

/// Playing on from its replay is no daily deal.
pub fn daily_of(header: &Header) -> Option<u32> {
    header.note(NOTE).filter(|_| !header.practice)?.parse().ok()
}
