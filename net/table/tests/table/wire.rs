//! The wire is promised: these bytes never change, and a newer peer's additions are skipped.

use std::time::Duration;

use minicbor::Encode;
use wildstack_game::{Event, Glimpse, Rules, Seed, Step, Stream};
use wildstack_replay::{Header, StoredStep};

use super::{dealt, lobby, secs, untimed};
use crate::protocol::*;
use crate::{JoinRoute, Ending, HostOutput, LongId};

fn hex(bytes: &[u8]) -> String {
    data_encoding::HEXLOWER.encode(bytes)
}

fn token() -> Token {
    serde_json::from_str(&format!("{:?}", [7; 16])).unwrap()
}

fn table() -> LongId {
    LongId::random(&mut Seed::from_number(1).dice(Stream::Pauses))
}

fn cursor() -> Option<Cursor> {
    Some(Cursor { table: table(), game: 1, steps: 2, revealed: 3, checksum: 4 })
}

fn voice(signal: Signal) -> VoiceSignal {
    VoiceSignal { peer: 1, call: 2, signal }
}

fn greetings() -> Vec<Greeting> {
    let successor = Some(Successor { table: table(), term: 1, vouchers: vec![[3; 16]] });
    vec![
        Greeting::Join(JoinRequest { name: "Ana".into(), token: token(), wait: true, was_removed: false }),
        Greeting::Rejoin { fingerprint: [1; 8], nonce: [2; 8], successor },
        Greeting::Watch(None),
        Greeting::Watch(cursor()),
        Greeting::Probe([2; 8]),
    ]
}

fn to_host() -> Vec<ToHost> {
    use WireAction::*;
    let actions =
        [Play { face: 1, color: Some(2), swap: Some(3) }, Draw, Keep, Take, Challenge, Color(1), Uno, Catch];
    let signals = [Signal::Offer, Signal::Answer, Signal::Candidate].map(|signal| signal("s".into()));
    let others = [
        ToHost::Pong,
        ToHost::Resume { token: token(), cursor: cursor() },
        ToHost::Awake,
        ToHost::Leave,
        ToHost::Mic(true),
        ToHost::AskRoundTrips,
        ToHost::Commit([1; 16]),
        ToHost::Share([2; 16]),
        ToHost::BackSoon,
        ToHost::Accept { able: true, site: Some("s".into()) },
        ToHost::Agree,
        ToHost::GotEnding(1),
    ];
    let acts = actions.into_iter().map(|action| ToHost::Act { id: 1, decision: 2, action });
    acts.chain(signals.map(voice).map(ToHost::Voice))
        .chain(Emote::ALL.map(ToHost::Emote))
        .chain(others)
        .collect()
}

fn roster(halt: Halt, auto_start: AutoStart) -> Roster {
    let roles = [Role::Host, Role::Guest, Role::Bot("easy".into()), Role::Guest];
    let contacts = [
        Contact::Connected,
        Contact::Reconnecting,
        Contact::Away { removal_ticks_left: Some(9) },
        Contact::Gone,
    ];
    let player = |((role, contact), wins)| PlayerInfo {
        id: PlayerId::new(0, wins + 1),
        name: "A".into(),
        role,
        contact,
        stand_in: wins == 1,
        auto_uno: wins == 2,
        wins,
        speaker: (wins == 0).then_some(Speaker { id: 5, mic: true }),
    };
    Roster {
        players: roles.into_iter().zip(contacts).zip(0..).map(player).collect(),
        you: Some(1),
        capacity: 4,
        options: vec![("bluff".into(), "true".into())],
        seeded: halt == Halt::Paused,
        locked: halt == Halt::HandingOver,
        turn_timer_secs: Some(15),
        spectator_delay_secs: Some(10),
        watching: 6,
        turn_ticks_left: Some(7),
        halt: Some(halt),
        relaxed: auto_start == AutoStart::Never,
        asks_approval: auto_start == AutoStart::FirstGame,
        shared_screen: auto_start == AutoStart::EveryGame,
        code: "KQ7P".parse().ok(),
        join_requests: vec![(8, "B".into())],
        schedule: Schedule { pace_ms: 20, auto_start, games_dealt: 2, game_limit: Some(3) },
    }
}

fn to_guest() -> Vec<ToGuest> {
    use Denial::*;
    let denials = [
        Full,
        Started,
        Locked,
        Removed,
        Replaced,
        Closed,
        NoSpectators,
        TooManySpectators,
        WatchOnly,
        Malformed,
        Flooding,
        TurnedAway,
        OldInvite,
        HandedOver,
    ];
    let rosters = [
        roster(Halt::Paused, AutoStart::Never),
        roster(Halt::HandingOver, AutoStart::FirstGame),
        roster(Halt::AwaitingGuests, AutoStart::EveryGame),
        roster(Halt::Paused, AutoStart::WithWhoeverStays),
    ];
    let heir = FailoverKey { player: PlayerId::new(1, 2), fingerprint: [1; 8], key: token(), votes: false };
    let others = [
        ToGuest::Step(StoredStep::new(&Step::<Glimpse>::new(3, vec![Event::Kept { seat: 1 }]), 0)),
        ToGuest::Ping,
        ToGuest::Refused { id: 1, why: "no".into() },
        ToGuest::Proof([3; 16]),
        ToGuest::Welcome {
            table: table(),
            watch: LongId::parse("aaaaaaaaaaaaaaaa").unwrap(),
            seated: true,
            last_action: 1,
            term: 2,
        },
        ToGuest::Lobby,
        ToGuest::Game {
            number: 1,
            header: Header::new(Rules::default(), vec!["A".into(), "B".into()]),
            seat: Some(0),
        },
        ToGuest::Piece(vec![1]),
        ToGuest::CatchUp(vec![2]),
        ToGuest::Reveal { round: 1, last_piece: vec![3] },
        ToGuest::Unknown(table()),
        ToGuest::Voice(voice(Signal::Offer("s".into()))),
        ToGuest::RoundTrips(vec![None, Some(1)]),
        ToGuest::AskCommitment,
        ToGuest::ShuffleCommitments(ShuffleCommitments {
            host: [1; 16],
            commitments: vec![None, Some([2; 16])],
            playing: vec![true],
            options: Vec::new(),
            lead: 1,
        }),
        ToGuest::ApprovalPending,
        ToGuest::FailoverKeys(FailoverKeys { others: vec![heir], votes: true }),
        ToGuest::OfferTable { needs_server: true },
        ToGuest::TableSnapshot(vec![4]),
        ToGuest::Moved(Some("s".into())),
        ToGuest::Election("A".into()),
        ToGuest::Probed(vec![[3; 16]]),
        ToGuest::Emote(1, Emote::Nice),
    ];
    others.into_iter().chain(denials.map(ToGuest::Denied)).chain(rosters.map(ToGuest::Roster)).collect()
}

#[test]
fn every_message_has_the_bytes_that_it_always_had() {
    let all = (greetings().iter().map(Greeting::encode))
        .chain(to_host().iter().map(ToHost::encode))
        .chain(to_guest().iter().map(ToGuest::encode))
        .map(|bytes| hex(&bytes) + "\n")
        .collect::<String>();
    assert_eq!(all, include_str!("wire.hex"));
}

/// `message` as a newer version might send it, with a field of its own at the end.
fn with_one_more_field(message: Vec<u8>) -> Vec<u8> {
    [message, minicbor::to_vec(("new", [1, 2])).unwrap()].concat()
}

#[test]
fn a_field_from_a_newer_version_is_skipped() {
    // A field that is left out at the end would have to be written as null, to keep the new one's place.
    for greeting in greetings().into_iter().filter(|greeting| *greeting != Greeting::Watch(None)) {
        let bytes = with_one_more_field(greeting.encode());
        let Hello::Ours(rest) = Hello::of(&bytes) else { panic!("{greeting:?}") };
        assert_eq!(Greeting::decode(rest), Ok(Some(greeting)));
    }
    for message in to_host() {
        assert_eq!(ToHost::decode(&with_one_more_field(message.encode())), Ok(Some(message)));
    }
    for message in to_guest() {
        assert_eq!(ToGuest::decode(&with_one_more_field(message.encode())), Ok(Some(message)));
    }

    #[derive(Encode)]
    struct NewerSpeaker(#[n(0)] u32, #[n(1)] bool, #[n(2)] Option<u8>);
    let newer = minicbor::to_vec(NewerSpeaker(5, true, Some(1))).unwrap();
    assert_eq!(minicbor::decode::<Speaker>(&newer).unwrap(), Speaker { id: 5, mic: true });
}

#[test]
fn a_game_goes_on_across_a_message_from_a_newer_version_either_way() {
    let (mut world, newer) = (dealt(2, untimed()), with_one_more_field(vec![0x18, 200]));
    world.inject(0, newer.clone());
    world.clients[1].guest.handle_message(&newer, world.now);
    let links = [0, 1].map(|client| world.clients[client].link);
    world.finish_the_round();
    assert_eq!([0, 1].map(|client| world.clients[client].link), links);

    world.clients[1].guest.handle_message(&[12, 0x18, 200], world.now);
    world.flush();
    assert_eq!(world.denial(1), Some(Denial::Newer), "but an unknown reason still ends the link");
}

#[test]
fn a_guest_refuses_a_seat_under_a_rule_that_it_lacks() {
    let mut world = lobby(2, untimed());
    let mut roster = world.clients[0].state().roster.clone().unwrap();
    roster.options.push(("multi_play".into(), "true".into()));
    world.clients[0].guest.handle_message(&ToGuest::Roster(roster).encode(), world.now);
    world.flush();
    world.run_for(secs(1));
    let ending = world.clients[0].ending().unwrap().to_string();
    assert!(ending.starts_with("please update") && ending.contains("multi_play=true"), "{ending}");
    assert_eq!(world.clients[1].state().roster.as_ref().unwrap().players.len(), 1);
}

#[test]
fn a_program_of_protocol_2_and_this_one_ask_each_other_to_update() {
    // As `wildstack join --name Ana` of protocol 2 sent it, and as its host answered ours.
    let (hello, refusal) = (
        data_encoding::HEXLOWER.decode(b"5753544b02000003416e6155efd526620b8ac9070dcd2f8d0cfcee00").unwrap(),
        b"WSTK\x02\x00",
    );
    let mut world = lobby(1, untimed());
    let (now, host) = (world.now, world.host());
    host.handle_open(99, JoinRoute::Invite, Duration::ZERO, now);
    host.handle_message(99, &hello, now);
    let outputs: Vec<_> = std::iter::from_fn(|| host.poll_output()).collect();
    assert_eq!(outputs, [HostOutput::Send(99, b"WSTK\x03\x00".to_vec()), HostOutput::Close(99)]);

    world.clients[0].guest.handle_message(refusal, now);
    world.flush();
    assert_eq!(world.clients[0].ending(), Some(&Ending::OtherVersion(2)));
}
