//! The wire is promised: these bytes never change, and a newer peer's additions are skipped.

use minicbor::Encode;
use wildstack_game::{Event, Glimpse, Rules, Step};
use wildstack_net_types::{LongId, Signal, VoiceSignal};
use wildstack_protocol::*;
use wildstack_replay::{Header, StoredStep};

fn hex(bytes: &[u8]) -> String {
    data_encoding::HEXLOWER.encode(bytes)
}

fn token() -> Token {
    minicbor::decode(&[&[0x50][..], &[7; 16]].concat()).unwrap()
}

fn table() -> LongId {
    LongId::parse("to4rdppgjlvynive").unwrap()
}

fn cursor() -> Option<Cursor> {
    Some(Cursor { table: table(), game: 1, steps: 2, revealed: 3, checksum: 4, elections: 5 })
}

fn voice(signal: Signal) -> VoiceSignal {
    VoiceSignal { peer: 1, call: 2, signal }
}

fn greetings() -> Vec<Greeting> {
    let successor = Some(Successor { table: table(), term: 1, vouchers: vec![[3; 16]] });
    vec![
        Greeting::Join(JoinRequest {
            name: "Ana".into(),
            token: token(),
            wait: true,
            was_removed: false,
            look: None,
        }),
        Greeting::Rejoin { fingerprint: [1; 8], nonce: [2; 8], successor: successor.clone() },
        Greeting::Watch(None),
        Greeting::Watch(cursor()),
        Greeting::Probe([2; 8], successor),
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
        look: None,
        ready: false,
    };
    Roster {
        players: roles.into_iter().zip(contacts).zip(0..).map(player).collect(),
        you: Some(PlayerId::new(0, 2)),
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
        schedule: Schedule {
            pace_ms: 20,
            auto_start,
            games_dealt: 2,
            game_limit: Some(3),
            shuffles_seats: false,
        },
        tally: None,
        ..Roster::default()
    }
}

fn refusals() -> impl Iterator<Item = Refusal> {
    use Refusal::*;
    use wildstack_game::Refusal::*;
    let by_the_rules = [
        RoundOver,
        NoSuchSeat,
        SeatLeft,
        SeatAway,
        SeatHere,
        NotYourTurn,
        MustPlayOrDraw,
        MustPlayOrKeep,
        MustAnswerOrTake,
        MustNameColor,
        MustPlayDrawn,
        NotHeld,
        NoMatch,
        HoldsColor,
        NeedsColor,
        NeedsSwap,
        NoChallenge,
        TooManyToCall,
        AlreadyCalled,
        NobodyToCatch,
        CatchLocked,
    ];
    let by_the_host = [
        Halted(Halt::Paused),
        TooLate,
        NoSeat,
        Spectating,
        EmoteTooSoon,
        NoHandOverNow,
        SuccessorOffline,
        SuccessorSilent,
        SuccessorUnable,
    ];
    by_the_rules.into_iter().map(Rules).chain(by_the_host)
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
    let key = FailoverKey {
        player: PlayerId::new(1, 2),
        fingerprint: [1; 8],
        key: token(),
        votes: false,
        follows_new_seats: None,
    };
    let others = [
        ToGuest::Step(StoredStep::new(&Step::<Glimpse>::new(3, vec![Event::Kept { seat: 1 }]), 0)),
        ToGuest::Ping,
        ToGuest::Proof([3; 16]),
        ToGuest::Welcome {
            table: table(),
            watch: LongId::parse("aaaaaaaaaaaaaaaa").unwrap(),
            seated: true,
            last_action: 1,
            term: 2,
            capabilities: Capabilities::VOICE,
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
        ToGuest::RoundTrips(vec![(PlayerId::new(0, 1), 2)]),
        ToGuest::AskCommitment,
        ToGuest::ShuffleCommitments(ShuffleCommitments {
            host: [1; 16],
            commitments: vec![None, Some([2; 16])],
            playing: vec![true],
            options: Vec::new(),
            lead: 1,
        }),
        ToGuest::ApprovalPending,
        ToGuest::FailoverKeys(FailoverKeys { others: vec![key], votes: true }),
        ToGuest::OfferTable { needs_server: true },
        ToGuest::TableSnapshot(vec![4]),
        ToGuest::Moved(Some("s".into())),
        ToGuest::Election("A".into()),
        ToGuest::Probed(vec![[3; 16]]),
        ToGuest::Emote(PlayerId::new(0, 1), Emote::Nice),
    ];
    others
        .into_iter()
        .chain(refusals().map(|why| ToGuest::Refused { id: 1, why }))
        .chain(denials.map(ToGuest::Denied))
        .chain(rosters.map(ToGuest::Roster))
        .collect()
}

fn round() -> RoundId {
    RoundId { game: 1, round: 2 }
}

fn roster_with_results() -> Roster {
    let mut roster = roster(Halt::Paused, AutoStart::Never);
    (roster.players[0].look, roster.players[1].ready) = (Some(Look([1, 2, 200])), true);
    Roster { tally: Some(Tally { round: round(), points: vec![0, 30] }), ..roster }
}

/// Those that came with looks and readiness.
fn additions() -> (Greeting, [ToHost; 2], ToGuest) {
    let look = Look([1, 2, 200]);
    let request =
        JoinRequest { name: "Ana".into(), token: token(), wait: true, was_removed: false, look: Some(look) };
    (
        Greeting::Join(request),
        [ToHost::Look(look), ToHost::Ready(round())],
        ToGuest::Roster(roster_with_results()),
    )
}

fn several_cards() -> ToHost {
    let also = std::array::from_fn(|index| [20, 35].get(index).copied());
    ToHost::Act { id: 1, decision: 2, action: WireAction::PlaySeveral { face: 5, swap: Some(3), also } }
}

fn about_more_rules() -> Vec<ToGuest> {
    use wildstack_game::{BadMix::*, Refusal::*};
    let of_moves = [SeatOut, MustPlay, MustFinishOnNumber, NoMultiPlay, OneCardNow, NotOneNumber];
    let of_mixes = [
        HandsReachMercy { hand_size: 12, mercy: 10 },
        HandsTooLarge { seats: 9, hand_size: 15, largest: 8 },
        UnevenTeams(3),
    ];
    let refusals = of_moves.map(Refusal::Rules).into_iter().chain(of_mixes.map(Refusal::Undealable));
    let denial = ToGuest::Denied(Denial::UnlessItKnowsMoreRules);
    refusals.map(|why| ToGuest::Refused { id: 1, why }).chain([denial]).collect()
}

#[test]
fn every_message_has_the_bytes_that_it_always_had() {
    let (join, later_to_host, later_roster) = additions();
    let all = (greetings().iter().map(|greeting| greeting.encode(Capabilities::EMOTES)))
        .chain(to_host().iter().map(ToHost::encode))
        .chain(to_guest().iter().map(ToGuest::encode))
        .chain([join.encode(Capabilities::LOOKS), join.encode(Capabilities::READY)])
        .chain(later_to_host.iter().map(ToHost::encode))
        .chain([later_roster.encode(), several_cards().encode()])
        .chain(about_more_rules().iter().map(ToGuest::encode))
        .map(|bytes| hex(&bytes) + "\n")
        .collect::<String>();
    assert!(all == include_str!("wire.hex"), "a message may only be added to these:\n{all}");
}

#[test]
fn standings_and_the_blitz_clock_have_their_bytes() {
    let mut sheet = ScoreSheet { last_game: 4, ..ScoreSheet::default() };
    let player = PlayerId::new(0, 1);
    sheet.standings.add(&[Standing { player, name: "A".into(), games: 3, wins: 2, points: 140 }]);
    let roster = Roster { score_sheet: Some(sheet), blitz_ticks_left: Some(600), ..Roster::default() };
    assert!(hex(&ToGuest::Roster(roster).encode()).ends_with("820481850161410302188c190258"));
    assert_eq!(hex(&ToGuest::Denied(Denial::UnlessItKnowsBlitz).encode()), "0c1828");
}

#[test]
fn a_groups_messages_and_keys_have_their_bytes() {
    let (before, tonight) = (Score { games: 3, wins: 2, points: 140 }, Score::default());
    let regular =
        Regular { name: "A".into(), keys: vec![5], before, tonight, players: vec![PlayerId::new(0, 1)] };
    let group = Group { name: "G".into(), evening: 7, evenings_before: 4, regulars: vec![regular] };
    let keys = LinkKeys::of(&"KQ7P".repeat(8).parse().unwrap());
    let to_host = [
        ToHost::Knock { nonce: [2; 8], proof: None },
        ToHost::Knock { nonce: [2; 8], proof: Some(keys.guest.proof([1; 8])) },
        ToHost::Regular { key: token(), known: None },
        ToHost::Regular { key: token(), known: Some(group.clone()) },
    ];
    let to_guest =
        [ToGuest::Door { proof: keys.host.proof([2; 8]), challenge: [1; 8] }, ToGuest::Group(group)];
    let all = to_host.iter().map(ToHost::encode).chain(to_guest.iter().map(ToGuest::encode));
    let all: String = all.map(|bytes| hex(&bytes) + "\n").collect();
    assert!(all == include_str!("groups.hex"), "these may never change:\n{all}");
}

/// `message` as a newer version might send it, with a field of its own at the end.
fn with_one_more_field(message: Vec<u8>) -> Vec<u8> {
    [message, minicbor::to_vec(("new", [1, 2])).unwrap()].concat()
}

#[test]
fn a_field_from_a_newer_version_is_skipped() {
    // A field that is left out at the end would have to be written as null, to keep the new one's place.
    for greeting in greetings().into_iter().filter(|greeting| *greeting != Greeting::Watch(None)) {
        let bytes = with_one_more_field(greeting.encode(Capabilities::OURS));
        let Hello::Ours(rest) = Hello::of(&bytes) else { panic!("{greeting:?}") };
        assert_eq!(Greeting::decode(rest), Ok((Capabilities::OURS, Some(greeting))));
    }
    let (_, later_to_host, later_roster) = additions();
    for message in to_host().into_iter().chain(later_to_host).chain([several_cards()]) {
        assert_eq!(ToHost::decode(&with_one_more_field(message.encode())), Ok(Some(message)));
    }
    for message in to_guest().into_iter().chain([later_roster]).chain(about_more_rules()) {
        assert_eq!(ToGuest::decode(&with_one_more_field(message.encode())), Ok(Some(message)));
    }

    #[derive(Encode)]
    struct NewerSpeaker(#[n(0)] u32, #[n(1)] bool, #[n(2)] Option<u8>);
    let newer = minicbor::to_vec(NewerSpeaker(5, true, Some(1))).unwrap();
    assert_eq!(minicbor::decode::<Speaker>(&newer).unwrap(), Speaker { id: 5, mic: true });
}

#[test]
fn an_older_program_reads_a_player_who_has_a_look_or_is_ready() {
    #[derive(minicbor::Decode)]
    struct OlderPlayer(#[n(0)] PlayerId, #[n(7)] Option<Speaker>);
    for player in roster_with_results().players {
        let OlderPlayer(id, speaker) = minicbor::decode(&minicbor::to_vec(&player).unwrap()).unwrap();
        assert_eq!((id, speaker), (player.id, player.speaker));
    }
}

#[test]
fn a_cursors_checksum_covers_every_step_of_its_round() {
    let checksum = |ticks: [u32; 2]| {
        Cursor::checksum_of(&ticks.map(|tick| Step::new(tick, vec![Event::Kept { seat: 1 }])), Step::clone)
    };
    assert_ne!(checksum([1, 5]), checksum([2, 5]));
}

#[test]
fn a_message_or_a_reason_from_a_newer_version_is_no_error() {
    let newer = with_one_more_field(vec![0x18, 200]);
    assert_eq!((ToHost::decode(&newer), ToGuest::decode(&newer)), (Ok(None), Ok(None)));
    assert_eq!(
        ToGuest::decode(&[2, 1, 0x81, 0x18, 200]),
        Ok(Some(ToGuest::Refused { id: 1, why: Refusal::Newer }))
    );
}
