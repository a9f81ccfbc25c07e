//! Users keep their replays for good. Nothing here may change; a new version only adds.

use std::path::Path;

use wildstack_game::{
    Card, Color, Direction, DrawCause, Event, Face, Glimpse, Phase, Presence, Shuffle, Side, Step, Viewer,
};
use wildstack_replay::{Mark, Replay, StoredStep, codec};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_event_has_its_bytes() {
    use Event::*;
    let card = |name| Card::parse(name, Side::Light).unwrap();
    let (seat, red_5, two_faced) = (2, card("red-5"), card("red-5/teal-3"));
    let turn = |phase, pending| Turn { seat, phase, pending };
    let hands = || vec![vec![red_5], vec![]];
    let seats = vec![Presence::Here, Presence::Away, Presence::Left];
    let pinned = [
        (turn(Phase::Turn, 0), "0002"),
        (turn(Phase::Drawn, 0), "0102"),
        (Played { seat, card: red_5, color: None }, "02020a"),
        (Played { seat, card: two_faced, color: None }, "0202fbbe24"),
        (Drew { seat, cards: vec![red_5], cause: DrawCause::Choice }, "03020a"),
        (Kept { seat }, "0402"),
        (Played { seat, card: card("wild+4"), color: Some(Color::Blue) }, "05020203"),
        (turn(Phase::Stack, 6), "060206"),
        (Drew { seat, cards: vec![red_5; 2], cause: DrawCause::Stack }, "0702020a0a01"),
        (Drew { seat, cards: vec![red_5], cause: DrawCause::Caught }, "0702010a02"),
        (Drew { seat, cards: vec![red_5], cause: DrawCause::Challenge }, "0702010a03"),
        (Drew { seat, cards: vec![red_5], cause: DrawCause::Timeout }, "0702010a04"),
        (Skipped { seat }, "0802"),
        (Reversed, "09"),
        (Called { seat }, "0a02"),
        (Dealt { seat, cards: vec![red_5] }, "0b02010a"),
        (Began { seats, cards: 108, side: Side::Dark, direction: Direction::Rising }, "0c030001026c0100"),
        (Opened { card: red_5 }, "0d0a"),
        (Won { seat, points: 300 }, "0e02fb2c01"),
        (Hinted, "0f"),
        (Caught { seat, victim: 1 }, "100201"),
        (Reshuffled, "11"),
        (Passed { seat }, "1202"),
        (turn(Phase::Color, 0), "1302"),
        (Named { seat, color: Color::Purple }, "140207"),
        (Challenged { seat, accused: 1, guilty: true }, "15020101"),
        (Flipped { top: red_5, hands: hands() }, "160a02010a00"),
        (Swapped { seat, with: 1, hands: hands() }, "17020102010a00"),
        (Rotated { hands: hands() }, "1802010a00"),
        (TimedOut { seat }, "1902"),
        (WentAway { seat }, "1a02"),
        (CameBack { seat }, "1b02"),
        (Left { seat }, "1c02"),
        (Committed { host: [0x11; 16], seats: vec![None] }, "1d111111111111111111111111111111110100"),
        (Revealed { host: [0x22; 16], seats: vec![None] }, "1e222222222222222222222222222222220100"),
        (turn(Phase::Over, 0), "1f020400"),
        (Abandoned, "20"),
        (TimeUp, "21"),
        (KnockedOut { seat, points: 87 }, "220257"),
        (Discarded { seat, cards: vec![red_5] }, "2302010a"),
        (Redealt { seat, hands: hands() }, "240202010a00"),
        (WentOut { seat }, "2502"),
        (PartnersSaw { across: 3 }, "2603"),
        (Drew { seat, cards: vec![card("red+4")], cause: DrawCause::Roulette }, "070201fbee3505"),
    ];
    for (event, bytes) in pinned {
        let step = Step::new(12, vec![event]);
        let encoded = codec::encode(&StoredStep::new(&step, 5));
        assert_eq!(hex(&encoded), format!("0701{bytes}"), "{step:?}");
        assert_eq!(codec::decode::<StoredStep>(&encoded).unwrap().load(5), Ok(step));
    }
}

#[test]
fn a_glimpse_has_its_bytes() {
    let face = "red-5".parse().ok();
    for (card, bytes) in [((None, None), "00"), ((face, None), "0a"), ((None, face), "7e")] {
        let step = Step::new(0, vec![Event::Opened { card: Glimpse::new(card.0, card.1) }]);
        assert_eq!(hex(&codec::encode(&StoredStep::new(&step, 0))), format!("00010d{bytes}"));
    }
}

#[test]
fn a_card_with_a_face_from_a_later_version_is_refused_and_never_misread() {
    let opened = |code: u16| {
        let bytes = [&[0, 1, 13][..], &codec::encode(&code)].concat();
        codec::decode::<StoredStep>(&bytes).unwrap().load::<Glimpse>(0)
    };
    let last = "purple+5".parse().ok();
    assert_eq!(opened(13_688).unwrap().events(), [Event::Opened { card: Glimpse::new(last, last) }]);
    let sides = Face::COUNT + 1;
    assert_eq!((0..=u16::MAX).filter(|&code| opened(code).is_ok()).count(), sides * sides);
}

#[test]
fn every_face_has_its_code() {
    let names: Vec<_> =
        (0..=255).map_while(|code| codec::face_of_code(code).ok()).map(|it| it.to_string()).collect();
    let light = "-0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -reverse -flip -skip +2 +1";
    let dark = "-1 -2 -3 -4 -5 -6 -7 -8 -9 -reverse -flip -skipall +5";
    let mut pinned = ["wild", "wild+4", "wild+2", "wild-color"].map(String::from).to_vec();
    for (colors, ranks) in [("red yellow green blue", light), ("pink teal orange purple", dark)] {
        pinned.extend(
            colors.split(' ').flat_map(|color| ranks.split(' ').map(move |rank| format!("{color}{rank}"))),
        );
    }
    for color in ["red", "yellow", "green", "blue"] {
        pinned.extend(["+4", "-skipall", "-discardall"].map(|rank| format!("{color}{rank}")));
    }
    pinned.extend(
        ["-reverse+4", "+6", "+10", "-roulette", "-swap", "-shuffle"].map(|rank| format!("wild{rank}")),
    );
    assert_eq!(names, pinned);
    for face in Face::all() {
        assert_eq!(codec::face_of_code(codec::face_code(face)), Ok(face));
    }
}

#[test]
fn the_samples_of_every_version_open() {
    let summary = |name: &str| {
        let bytes = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name));
        let (replay, damage) = Replay::read(&bytes.unwrap()).unwrap();
        let timeline = replay.timeline(Viewer::All).unwrap();
        let (view, header) = (timeline.latest(), replay.header());
        let text = format!(
            "{} {:?}: {} rounds, {} steps, {} ticks, as {:?}, top {}, winner {:?} with {}",
            header.names.join("/"),
            header.rules.deck(),
            replay.rounds().len(),
            timeline.len(),
            timeline.steps().last_tick(),
            view.viewer(),
            view.top().unwrap(),
            view.winner(),
            view.points(),
        );
        (text, damage)
    };
    let samples = [
        (
            "v1-party.wsr",
            "normal 1/easy 2/random 3/normal 4 Classic: 1 rounds, 92 steps, 848 ticks, as All, top green-7, winner Some(3) with 127",
            None,
        ),
        (
            "v1-flip-house-rules.wsr",
            "normal 1/easy 2/random 3 Flip: 1 rounds, 32 steps, 323 ticks, as All, top yellow-2, winner Some(1) with 51",
            None,
        ),
        (
            "v1-official-match.wsr",
            "Pip/Mina/Otto Classic: 5 rounds, 253 steps, 0 ticks, as All, top wild+4, winner Some(0) with 128",
            None,
        ),
        (
            "v1-guest-cut-off.wsr",
            "Pip/Mina/Zoë Classic: 1 rounds, 21 steps, 0 ticks, as Seat(2), top green-1, winner None with 0",
            None,
        ),
        (
            "v2-abandoned.wsr",
            "Pip/Mina/Zoë Classic: 1 rounds, 5 steps, 10 ticks, as All, top yellow-1, winner None with 0",
            None,
        ),
    ];
    assert_eq!(
        samples.map(|(name, ..)| summary(name)),
        samples.map(|(_, text, damage)| (text.to_owned(), damage))
    );
}

#[test]
fn the_samples_of_the_mercy_and_modern_decks_open_and_pass_their_check() {
    let open = |name: &str| {
        let bytes = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name));
        let (replay, damage) = Replay::read(&bytes.unwrap()).unwrap();
        assert!(damage.is_none() && matches!(replay.audit(0), Some(Ok(Shuffle::Shared(_)))));
        assert_eq!(replay.to_bytes()[4], 4);
        replay.timeline(Viewer::Seat(1)).unwrap()
    };
    let mercy = open("v4-mercy-open-teams.wsr");
    let (start, end) = (mercy.view_at(1), mercy.latest());
    assert_eq!([0, 1, 2, 3].map(|seat| start.hand(seat)[0].front().is_some()), [false, true, false, true]);
    assert_eq!((end.winners(), end.points()), (vec![0, 2], 500));
    let went_out = (0..mercy.len()).find(|&at| (0..4).any(|seat| mercy.view_at(at).is_out(seat)));
    assert!(mercy.marks().contains(&(went_out.unwrap(), Mark::Stack)));

    let modern = open("v4-modern.wsr").steps().to_vec();
    assert!(modern.iter().flat_map(Step::events).any(|event| matches!(event, Event::Redealt { .. })));
}

#[test]
fn the_sample_of_a_blitz_knockout_opens_and_passes_its_check() {
    let (replay, damage) = Replay::read(include_bytes!("../samples/v3-blitz-knockout.wsr")).unwrap();
    let timeline = replay.timeline(Viewer::Public).unwrap();
    let ends = [timeline.round_starts()[1], timeline.len()].map(|position| timeline.view_at(position));
    assert_eq!(
        (ends.map(|view| (view.winner(), view.knocked_out())), damage),
        ([(Some(0), Some(2)), (Some(1), Some(0))], None)
    );
    assert!((0..2).all(|round| matches!(replay.audit(round), Some(Ok(_)))));
    assert_eq!(replay.to_bytes()[4], 3);
}
