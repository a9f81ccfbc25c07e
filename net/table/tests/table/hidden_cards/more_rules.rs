//! The same at four seats, under mixes that bring about each of the later ways for cards to move.

use wildstack_test_kit::playout::any_rules_for;

use super::*;

struct Subject {
    name: &'static str,
    options: &'static [(&'static str, &'static str)],
    /// Seat 0 is dealt it.
    card: Option<&'static str>,
    is_shown_by: fn(&Event) -> bool,
    /// A mistake that is easily made with it, for the viewer in seat 1.
    leak: Leak,
}

fn tell(world: &mut World, client: usize, secret: impl std::fmt::Debug) {
    world.tell(client, ToGuest::Piece(format!("{secret:?}").into_bytes()).encode());
}

fn tell_events(world: &mut World, client: usize, is_told: fn(&Step) -> bool, viewer: Viewer) {
    let steps = world.truth().steps().iter().filter(|step| is_told(step));
    let told = Vec::from_iter(steps.map(|step| step.seen_by(viewer)));
    tell(world, client, told);
}

fn is_redeal(event: &Event) -> bool {
    matches!(event, Event::Redealt { .. })
}

fn is_roulette(event: &Event) -> bool {
    matches!(event, Event::Drew { cause: DrawCause::Roulette, .. })
}

const SUBJECTS: [Subject; 5] = [
    Subject {
        name: "open teams",
        options: &[("teams", "open")],
        card: None,
        is_shown_by: |event| matches!(event, Event::PartnersSaw { .. }),
        leak: |world, client| tell_events(world, client, |_| true, Viewer::Seat(2)),
    },
    Subject {
        name: "the roulette",
        options: &[("deck", "mercy")],
        card: Some("wild-roulette"),
        is_shown_by: is_roulette,
        leak: |world, client| {
            let round = world.truth().round();
            let has_spun = world.truth().steps().iter().flat_map(Step::events).any(is_roulette);
            let next_cards = Vec::from_iter(round.draw_pile().take(3).filter(|_| has_spun));
            tell(world, client, next_cards);
        },
    },
    Subject {
        name: "discard-all",
        options: &[("deck", "mercy")],
        card: Some("red-discardall"),
        is_shown_by: |event| matches!(event, Event::Discarded { .. }),
        leak: |world, client| tell_events(world, client, |_| true, Viewer::Seat(0)),
    },
    Subject {
        name: "the shuffle wild",
        options: &[("deck", "modern")],
        card: Some("wild-shuffle"),
        is_shown_by: is_redeal,
        leak: |world, client| tell_events(world, client, |it| it.events().iter().any(is_redeal), Viewer::All),
    },
    Subject {
        name: "a hand set aside",
        options: &[("hand_size", "7"), ("mercy", "10"), ("draw_until_playable", "true")],
        card: None,
        is_shown_by: |event| matches!(event, Event::WentOut { .. }),
        leak: |world, client| {
            let aside = world.truth().round().aside().to_vec();
            tell(world, client, aside);
        },
    },
];

/// Whether `viewer` can tell two deals apart, unless the subject doesn't come up in their common moves.
fn is_told_apart(subject: &Subject, seed: u64, viewer: Viewer, leak: Leak) -> Option<bool> {
    let mut dice = Seed::from_number(seed).dice(Stream::Shuffle);
    let mut rules = any_rules_for(4, &mut dice);
    subject.options.iter().for_each(|(option, value)| rules.set(option, value).unwrap());
    let mut deal = deal_of_distinct_faces(rules, 4, &mut dice);
    if let Some(wanted) = subject.card.map(|name| Card::parse(name, Side::Light).unwrap()) {
        let given_up = deal.hands[0][0];
        let mut cards = deal.hands.iter_mut().flatten().chain(&mut deal.draw);
        *cards.find(|card| **card == wanted)? = given_up;
        deal.hands[0][0] = wanted;
    }
    let (mut moves, seen) = script(rules, &deal, viewer, &mut dice);
    let other = permuted(&deal, &seen, &mut dice);
    moves.truncate(moves_alike(rules, [&deal, &other], &moves));

    let (mut game, _) = Game::from_position(rules, &deal, SEED).unwrap();
    let mut steps = moves.iter().zip(0..).map(|(&(seat, action), time)| game.apply(seat, action, secs(time)));
    steps.any(|step| step.unwrap().events().iter().any(subject.is_shown_by)).then(|| {
        let [one, other] = [&deal, &other].map(|deal| bytes_sent(rules, deal, &moves, viewer, leak));
        one != other
    })
}

/// In how many of `count` games in which the subject comes up.
fn told_apart(subject: &Subject, count: usize, viewer: Viewer, leak: Leak) -> usize {
    let games = (0..2000).filter_map(|seed| is_told_apart(subject, seed, viewer, leak));
    let games = Vec::from_iter(games.take(count));
    assert_eq!(games.len(), count, "{} doesn't come up often enough", subject.name);
    games.into_iter().filter(|&is_told_apart| is_told_apart).count()
}

#[test]
fn no_seat_and_no_spectator_can_tell_the_deals_apart() {
    for subject in &SUBJECTS {
        for viewer in (0..4).map(Viewer::Seat).chain([Viewer::Public]) {
            assert_eq!(told_apart(subject, 8, viewer, |_, _| {}), 0, "{}, {viewer:?}", subject.name);
        }
    }
}

#[test]
fn a_planted_leak_is_found() {
    for subject in &SUBJECTS {
        let found = told_apart(subject, 8, Viewer::Seat(1), subject.leak);
        assert!(found >= 4, "{}: {found} of 8", subject.name);
    }
}
