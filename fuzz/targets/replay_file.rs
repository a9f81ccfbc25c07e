//! Whatever the reader accepts can be played from any viewpoint.

#![no_main]

use wildstack_game::Viewer;
use wildstack_replay::{Replay, codec};

/// The same file with its checksums made right, which a fuzzer would never manage.
fn with_checksums(file: &[u8]) -> Option<Vec<u8>> {
    let (start, mut rest) = file.split_at_checked(5)?;
    let mut mended = start.to_vec();
    while let Some((record, after)) = next_record(rest) {
        let entry = codec::encode(record);
        mended.extend([&entry[..], &crc32fast::hash(&entry).to_le_bytes()].concat());
        rest = after;
    }
    Some(mended)
}

fn next_record(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = match *bytes {
        [251, low, high, ..] => (u16::from_le_bytes([low, high]), &bytes[3..]),
        [length, ..] => (length.into(), &bytes[1..]),
        [] => return None,
    };
    let (record, after) = rest.split_at_checked(length.into())?;
    Some((record, after.get(4..)?))
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for file in [Some(file.to_vec()), with_checksums(file)].into_iter().flatten() {
        let Ok((replay, _)) = Replay::read(&file) else { continue };
        assert!(!replay.timeline(Viewer::All).unwrap().is_empty());
        for timeline in
            [Viewer::Public, Viewer::Seat(1)].into_iter().flat_map(|viewer| replay.timeline(viewer))
        {
            assert_eq!(timeline.view_at(timeline.len()), *timeline.latest());
        }
    }
});
