use wildstack_game::coach::Review;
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
fn a_review_is_the_same_and_still_kept_after_a_latecomer_is_dealt_into_a_later_round() {
    let (mut replay, mut reviews) = (Replay::read(PARTY).unwrap().0, Reviews::default());
    let (name, review) = (replay.reviews_name(), replay.reviewer(0, 1).unwrap().finish());
    reviews.insert(&replay, 0, 1, review.clone());
    let mut header = replay.header().clone();
    header.names.push("Late".into());
    replay.amend(header);
    assert_eq!((replay.reviews_name(), replay.reviewer(0, 1).unwrap().finish()), (name, review));
    assert_eq!(Reviews::read(&reviews.to_bytes(), &replay), reviews);
}

#[test]
fn a_copy_without_a_seats_cards_keeps_that_seats_review() {
    let (playout, mut reviews) = (opening(3, 30), Reviews::default());
    reviews.insert(&full_replay(&playout), 0, 0, Review::default());
    let (own, _) = Replay::read(&journal(&playout, Viewer::Seat(1))).unwrap();
    assert!(reviews.get(0, 0).is_some() && Reviews::read(&reviews.to_bytes(), &own) == reviews);
}

#[test]
fn whoever_takes_a_seat_over_is_judged_only_on_their_own_choices() {
    let mut replay = Replay::read(PARTY).unwrap().0;
    let all = replay.reviewer(0, 0).unwrap().finish().choices;
    let mut hand_over = |steps| {
        let mut header = replay.header().clone();
        header.hand_seat_to(format!("From {steps}"), 0, (0, steps));
        header.count_amendment();
        replay.amend(header);
        (replay.reviewed_names(0).remove(0), replay.reviewer(0, 0).unwrap().choices_left())
    };
    let third = all[2].position;
    assert_eq!(hand_over(third), (format!("From {third}"), all.len() - 2));
    // After the round's end, that changes nothing in it.
    assert_eq!(hand_over(9999), (format!("From {third}"), all.len() - 2));
}

#[test]
fn the_sample_opens_and_is_written_as_it_was() {
    let reviews = Reviews::read(PARTY_REVIEWS, &Replay::read(PARTY).unwrap().0);
    let choices = &reviews.get(0, 0).unwrap().choices;
    assert!(choices.iter().any(|choice| matches!(choice.played.action, Action::Play(_))));
    assert_eq!(reviews.to_bytes(), PARTY_REVIEWS);
}
