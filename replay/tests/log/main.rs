//! The stored log: its bytes, damaged files, and seeking.

mod damage;
mod format;
mod reviews;
mod seeking;

use wildstack_game::Viewer;
use wildstack_replay::{Header, Replay, Round};
use wildstack_test_kit::playout::Playout;

fn header_for(playout: &Playout) -> Header {
    Header::new(playout.rules, (0..playout.game.hands().len()).map(|seat| format!("Seat {seat}")).collect())
}

fn full_replay(playout: &Playout) -> Replay {
    let mut replay = Replay::new(header_for(playout));
    replay.push(Round::Full(playout.steps[..].into()));
    replay
}

/// What a recording looks like while its round runs: the deal compacted, then an entry a step.
fn journal(playout: &Playout, viewer: Viewer) -> Vec<u8> {
    let mut replay = Replay::new(header_for(playout));
    replay.record(viewer, &playout.steps[0].seen_by(viewer));
    let entries =
        playout.steps[1..].iter().flat_map(|step| Replay::journal_entry(viewer, &step.seen_by(viewer)));
    replay.to_bytes().into_iter().chain(entries).collect()
}
