use wildstack_game::{Action, Viewer};
use wildstack_replay::{Replay, Reviews, Round};
use wildstack_test_kit::playout::Playout;

use crate::{full_replay, journal};

const PARTY: &[u8] = include_bytes!("../samples/v1-party.wsr");
const PARTY_REVIEWS: &[u8] = include_bytes!("../samples/v1-party.wsv");

/// The start of a round, which is soon reviewed.
fn opening(number: u64, steps: usize) -> Playout {
    let mut playout = Playout::deal(number);
    while playout.steps.len() < steps && playout.step().is_some() {}
    playout
}

#[test]
fn a_seat_has_the_same_review_in_its_own_recording_as_in_the_full_one() {
    let playout = opening(3, 30);
    let (own, _) = Replay::read(&journal(&playout, Viewer::Seat(1))).unwrap();
    let review = own.reviewer(0, 1).unwrap().finish();
    assert!(!review.choices.is_empty());
    assert_eq!(review, full_replay(&playout).reviewer(0, 1).unwrap().finish());
    assert!(own.reviewer(0, 0).is_none() && own.reviewer(1, 1).is_none() && own.reviewer(0, 99).is_none());
}

#[test]
fn a_kept_review_lasts_until_its_round_changes() {
    let (playout, mut reviews) = (opening(3, 30), Reviews::default());
    let mut replay = full_replay(&playout);
    reviews.insert(&replay, 0, 1, replay.reviewer(0, 1).unwrap().finish());
    let bytes = reviews.to_bytes();
    assert!(reviews.get(0, 1).is_some());

    replay.push(Round::Full(playout.steps[..1].into()));
    assert_eq!(Reviews::read(&bytes, &replay), reviews);
    assert_eq!(Reviews::read(&bytes, &full_replay(&opening(3, 31))), Reviews::default());
    for length in 0..bytes.len() {
        assert_eq!(Reviews::read(&bytes[..length], &replay), Reviews::default());
    }
}

#[test]
fn the_sample_opens_and_is_written_as_it_was() {
    let reviews = Reviews::read(PARTY_REVIEWS, &Replay::read(PARTY).unwrap().0);
    let choices = &reviews.get(0, 0).unwrap().choices;
    assert!(choices.iter().any(|choice| matches!(choice.played.action, Action::Play(_))));
    assert_eq!(reviews.to_bytes(), PARTY_REVIEWS);
}
