use proptest::prelude::*;
use wildstack_game::{Event, Glimpse, Step, Viewer};
use wildstack_replay::{Damage, Journal, MAX_FILE_BYTES, Replay, StoredStep, Unreadable, codec};
use wildstack_test_kit::playout::Playout;

use crate::{full_replay, header_for, journal};

fn steps_of(replay: &Replay) -> Vec<Step<Glimpse>> {
    replay.timeline(Viewer::All).unwrap().steps().to_vec()
}

/// A finished game, a match of two rounds, and a recording that a crash has left as a journal.
fn files() -> [Vec<u8>; 3] {
    let playout = Playout::deal(1).finish();
    let mut rounds = full_replay(&playout);
    let end = playout.steps.last().unwrap().tick();
    let later = playout.steps.iter().map(|step| step.seen_by(Viewer::Seat(1)));
    later.for_each(|step| {
        rounds.record(Viewer::Seat(1), &Step::new(end + step.tick(), step.events().to_vec()))
    });
    let mut short = Playout::deal(1);
    for _ in 0..40 {
        short.step();
    }
    [full_replay(&playout).to_bytes(), rounds.to_bytes(), journal(&short, Viewer::Seat(0))]
}

/// Gives how many steps were read.
fn assert_intact_start_or_error(damaged: &[u8], whole: &Replay, what: &str) -> usize {
    let Ok((replay, damage)) = Replay::read(damaged) else { return 0 };
    assert!(damage.is_some(), "{what} gave no warning");
    assert_eq!(replay.header(), whole.header(), "{what}");
    assert!(steps_of(whole).starts_with(&steps_of(&replay)), "{what} shows another game");
    steps_of(&replay).len()
}

#[test]
fn a_file_cut_at_any_length_gives_its_intact_start_or_an_error() {
    for (kind, bytes) in files().into_iter().enumerate() {
        let (whole, _) = Replay::read(&bytes).unwrap();
        let mut read = Vec::new();
        for length in 0..bytes.len() {
            // A journal cut between two records is the very file that was there before the next move.
            if let (2, Ok((earlier, None))) = (kind, Replay::read(&bytes[..length])) {
                assert!(steps_of(&whole).starts_with(&steps_of(&earlier)));
                assert!(
                    read.last() < Some(&steps_of(&earlier).len()),
                    "a cut within a record gave no warning"
                );
                read.push(steps_of(&earlier).len());
                continue;
            }
            read.push(assert_intact_start_or_error(
                &bytes[..length],
                &whole,
                &format!("{kind} cut at {length}"),
            ));
        }
        assert!(read.is_sorted());
        if kind == 2 {
            read.dedup();
            assert_eq!(read, (0..steps_of(&whole).len()).collect::<Vec<_>>(), "every whole step is kept");
        }
    }
}

#[test]
fn a_file_with_any_byte_changed_gives_its_intact_start_or_an_error() {
    for (kind, bytes) in files().into_iter().enumerate() {
        let (whole, _) = Replay::read(&bytes).unwrap();
        for (index, change) in
            (0..bytes.len()).flat_map(|index| [1, 0x80, 0xff].map(|change| (index, change)))
        {
            let mut damaged = bytes.clone();
            damaged[index] ^= change;
            assert_intact_start_or_error(&damaged, &whole, &format!("{kind} changed at {index}"));
        }
    }
}

#[test]
fn an_error_names_its_cause() {
    let [mut bytes, ..] = files();
    let error = |bytes: &[u8]| Replay::read(bytes).unwrap_err().to_string();
    assert_eq!(error(b"PK\x03\x04 some archive"), "it is not a Wildstack replay");
    assert_eq!(error(&bytes[..20]), "it is damaged: the recording is cut off");
    bytes[12] ^= 1;
    assert_eq!(error(&bytes), "it is damaged: a part of it fails its check");
    bytes[4] = 200;
    assert_eq!(error(&bytes), "it is from a newer version of Wildstack (format 200); please update");
}

/// A file with right checksums around a round of any bytes.
fn with_round(packed: Vec<u8>) -> Vec<u8> {
    let header = Journal::entry(&(0u8, header_for(&Playout::deal(1)), 1u32));
    [&b"\x89WSR\x01"[..], &header, &Journal::entry(&(1u8, 255u8, packed))].concat()
}

#[test]
fn a_file_that_expands_past_the_limit_is_refused() {
    // Frames can follow each other, so this stands for 4 GiB.
    let bomb = codec::compress(&vec![1; 1 << 20]).repeat(4096);
    assert_eq!(Replay::read(&with_round(bomb)), Err(Unreadable::TooLarge));
    assert_eq!(Replay::read(&with_round(vec![0; MAX_FILE_BYTES])), Err(Unreadable::TooLarge));
}

#[test]
fn a_step_or_a_header_past_the_limit_is_damage() {
    let playout = Playout::deal(1);
    let damage_with_step_of = |length| {
        let step = Step::new(playout.steps[0].tick(), vec![Event::Hinted; length]);
        let entry = Replay::journal_entry(Viewer::Public, &step.seen_by(Viewer::Public));
        let compacted = with_round(StoredStep::pack(&[playout.steps[0].clone(), step], 0));
        [compacted, [journal(&playout, Viewer::Public), entry].concat()]
            .map(|file| Replay::read(&file).map(|(_, damage)| damage))
    };
    assert_eq!(damage_with_step_of(codec::MAX_STEP_BYTES - 10), [Ok(None), Ok(None)]);
    assert_eq!(
        damage_with_step_of(codec::MAX_STEP_BYTES),
        [Err(Damage::Corrupt.into()), Ok(Some(Damage::Corrupt))]
    );

    let mut header = header_for(&playout);
    header.names[0] = "A".repeat(codec::MAX_STEP_BYTES);
    let mut replay = Replay::new(header);
    replay.push(full_replay(&playout).rounds()[0].clone());
    assert_eq!(Replay::read(&replay.to_bytes()), Err(Damage::Corrupt.into()));
}

#[test]
fn real_steps_stay_far_below_the_limit() {
    let steps = (0..300).flat_map(|number| Playout::deal(number).finish().steps);
    let longest = steps.map(|step| codec::encode(&StoredStep::new(&step, 0)).len()).max().unwrap();
    assert!(longest < codec::MAX_STEP_BYTES / 10, "{longest} bytes");
}

#[test]
fn steps_that_do_not_fit_together_are_damage_whatever_the_checksum() {
    let mut steps = Playout::deal(1).finish().steps;
    assert!(Replay::read(&with_round(StoredStep::pack(&steps, 0))).is_ok());
    steps.swap_remove(0);
    assert_eq!(Replay::read(&with_round(StoredStep::pack(&steps, 0))), Err(Damage::Corrupt.into()));
}

proptest! {
    #[test]
    fn a_round_with_changed_events_opens_whole_or_not_at_all(
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let packed = StoredStep::pack(&Playout::deal(1).finish().steps, 0);
        let mut plain = codec::decompress(&packed, usize::MAX).unwrap();
        changes.into_iter().for_each(|(index, byte)| *index.get_mut(&mut plain) = byte);
        if let Ok((replay, _)) = Replay::read(&with_round(codec::compress(&plain))) {
            for viewer in Playout::deal(1).viewers() {
                prop_assert!(replay.timeline(viewer).is_ok(), "{viewer:?}");
            }
        }
    }
}
