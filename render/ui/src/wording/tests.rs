//! The lower crates have their own words for the terminal. In English, the window's must be the same.

use wildstack_game::{Face, Foul, Level, Rank, Rules, View, Viewer};
use wildstack_net_types::{
    BadAddress, BadCode, ConnectError, CredentialsFault, IceCheck, IceFault, IceTrial, IceVerdict, IoFault,
    NetFault, SoundDevice, SoundFault, TransportChoice,
};
use wildstack_protocol::{
    BadSave, Denial, Doubt, Ending, Fairness, Halt, Lead, LossCause, Notice, Refusal, ResumePoint,
    StoreAction, StoreFault,
};
use wildstack_replay::{Damage, Unreadable};

use super::*;
use crate::{Fault, Message, ReplayFault};

#[track_caller]
fn compare<T: ToString>(cases: impl IntoIterator<Item = T>, message: fn(T) -> Message) {
    for case in cases {
        assert_eq!(Some(case.to_string()), clause_of(&message(case)));
    }
}

#[test]
fn refusals_read_as_commands_print_them() {
    use wildstack_game::Refusal::*;
    let by_rules = [
        [RoundOver, NoSuchSeat, SeatLeft, SeatAway, SeatHere, NotYourTurn, MustPlayOrDraw],
        [MustPlayOrKeep, MustAnswerOrTake, MustNameColor, MustPlayDrawn, NotHeld, NoMatch, HoldsColor],
        [NeedsColor, NeedsSwap, NoChallenge, TooManyToCall, AlreadyCalled, NobodyToCatch, CatchLocked],
    ];
    let by_house_rules = [SeatOut, MustPlay, MustFinishOnNumber, NoMultiPlay, OneCardNow, NotOneNumber];
    compare(by_rules.concat().into_iter().chain(by_house_rules).map(Rules), Message::Refused);
    compare([Halt::Paused, Halt::HandingOver, Halt::AwaitingGuests], Message::Halted);
    use Refusal::*;
    compare([TooLate, NoSeat, Spectating, EmoteTooSoon, NoHandOverNow, SuccessorOffline], Message::Refused);
    compare(
        [SuccessorSilent, SuccessorUnable, HostOnly, NotConnected, ConnectionDropped, Newer],
        Message::Refused,
    );
}

#[test]
fn endings_read_as_commands_print_them() {
    use ConnectError::*;
    use Denial::*;
    let denials = [
        [Full, Started, Locked, Removed, Replaced],
        [Closed, NoSpectators, TooManySpectators, WatchOnly, Malformed],
        [Flooding, TurnedAway, OldInvite, HandedOver, Newer],
    ];
    let causes = [
        NetFault::Silent,
        NetFault::Failed,
        NetFault::Closed,
        NetFault::TooLarge,
        NetFault::HttpStatus("502".into()),
        NetFault::BadConfig("Oops".into()),
        NetFault::Io(IoFault::NothingListens),
        NetFault::Io(IoFault::Other("Permission denied".into())),
    ];
    let errors =
        [NoSuchRoom, NoSuchWatch, NotOnThisNetwork, NoRoute, NoFallback, NoTunnel, FallbackFull, HostAsleep]
            .into_iter()
            .chain([NoAnswer, OtherTable])
            .chain(causes.map(|cause| Server { server: "a.test".into(), cause }));
    let others = [
        Ending::Left,
        Ending::Garbled,
        Ending::OtherVersion(1),
        Ending::UnknownRule("x".into()),
        Ending::DamagedSeat { denial: Full, place: "a.json in the browser's storage".into() },
    ];
    let endings = denials.concat().into_iter().map(Ending::Denied).chain(errors.map(Ending::Unreachable));
    compare(endings.chain(others), |ending| Fault::Ended(ending).into());
}

#[test]
fn notices_and_verdicts_read_as_commands_print_them() {
    use SoundFault::*;
    use StoreAction::*;
    let text = || "Ana".to_owned();
    let stored = [Read, Write, Delete, WriteReplays, SaveTable]
        .map(|doing| StoreFault::Io { doing, place: text(), cause: IoFault::NoSpace })
        .into_iter()
        .chain([BadSave::Newer, BadSave::Damaged].map(|cause| StoreFault::BadSave { cause, place: text() }))
        .chain([StoreFault::NoTable("the browser's storage".into()), StoreFault::InUse]);
    compare(stored.map(Notice::Store), Message::Notice);
    let of_devices =
        [SoundDevice::Microphone, SoundDevice::Speakers].map(|it| [Forbidden(it), Busy(it), Missing(it)]);
    let of_browsers = [SiteForbidden, NoMicrophone, Unreadable, NeedsHttps, Unplugged, NeedsGesture];
    compare(of_devices.concat().into_iter().chain(of_browsers).map(Notice::MicFailed), Message::Notice);
    let notices = [
        Notice::ServerLost { server: text() },
        Notice::CodeStillTaken("KQ7P".parse().unwrap()),
        Notice::DamagedSeat { place: text() },
        Notice::SaveIncomplete { cause: LossCause::Damaged, point: ResumePoint::Lobby },
        Notice::SaveIncomplete {
            cause: LossCause::Unwritten,
            point: ResumePoint::Game { game: 1, round: 2, moves: 3 },
        },
        Notice::SaveBehindPlayer { name: text(), lead: Lead::Game(2) },
        Notice::SaveBehindPlayer { name: text(), lead: Lead::Moves(2) },
        Notice::HostLostMoves { replay: text() },
        Notice::NoVoiceRoute { name: text() },
    ];
    compare(notices, Message::Notice);

    use Doubt::{CommitmentChanged, LogDiffers, NoShares, ShareLeftOut, ShuffledTwice, UnknownShare};
    let fouls = [
        Foul::Unrevealed,
        Foul::HostsShare,
        Foul::SeatsShare(1),
        Foul::Deal,
        Foul::Move(4),
        Foul::UnknownRules,
    ];
    let doubts = [LogDiffers, NoShares, ShareLeftOut, UnknownShare, CommitmentChanged, ShuffledTwice]
        .into_iter()
        .chain([Doubt::SharesDropped(vec![text(); 3])])
        .chain(fouls.map(Doubt::Foul));
    let verdicts = [Fairness::Verified, Fairness::Seeded, Fairness::Unchecked];
    compare(doubts.map(Fairness::Doubted).chain(verdicts), Message::Judged);
}

#[test]
fn bad_input_reads_as_commands_print_it() {
    let addresses = [
        BadCode::Lookalike('O').into(),
        BadCode::Foreign('"').into(),
        BadCode::Length(2).into(),
        BadAddress::NoTable,
        BadAddress::WatchId,
        BadAddress::Server("x".into()),
        BadAddress::Site("x".into()),
        "x".parse::<TransportChoice>().unwrap_err().into(),
    ];
    compare(addresses, |it| Fault::Address(it).into());
    let files = [Unreadable::WrongKind, Unreadable::Newer(9), Unreadable::TooLarge].into_iter();
    compare(files.chain([Damage::CutOff, Damage::Corrupt].map(Unreadable::Damaged)), |it| {
        Fault::Replay(ReplayFault::Unreadable(it)).into()
    });
    compare(Rules::preset("x").err(), |_| Fault::BadPreset("x".into()).into());
    compare("x".parse::<Level>().err(), |_| Fault::BadLevel("x".into()).into());
}

#[test]
fn the_trial_of_a_relay_reads_as_commands_print_it() {
    let credentials = [CredentialsFault::NoServers, CredentialsFault::Refused, CredentialsFault::Silent];
    let mut faults = Vec::from(credentials.map(|cause| IceFault::Credentials { host: None, cause }));
    faults.extend([IceFault::BadServer, IceFault::ConfigField { name: "a".into(), cause: "b".into() }]);
    let trials =
        [IceVerdict::Silent, IceVerdict::NotNative].map(|verdict| IceTrial { url: "turn:a".into(), verdict });
    let printed: Vec<_> =
        faults.iter().map(ToString::to_string).chain(trials.iter().map(ToString::to_string)).collect();
    assert_eq!(for_terminal(|| ice_complaints(&IceCheck { trials: trials.into(), faults })), printed);
}

#[test]
fn a_card_is_spoken_as_scripts_write_it() {
    for face in Face::all() {
        let written = face.to_string().replace('-', " ").replace('+', " +").replace("all", " all");
        assert_eq!(spoken(face), written);
    }
}

#[test]
fn only_a_number_is_explained_as_one() {
    let view = View::new(Rules::default(), Viewer::Public);
    for face in Face::all() {
        let effect = card_effect(face, view.rules());
        assert_eq!(
            effect.contains("same color or number"),
            matches!(face.rank(), Rank::Number(_)),
            "{effect}"
        );
    }
}

#[test]
fn a_sentence_starts_with_a_capital_but_a_name_keeps_its_own_case() {
    let refused = Fault::ReplayAt { place: "a.zip".into(), cause: ReplayFault::IncompleteLink };
    assert_eq!(fault(&refused), "Can't open a.zip: the link is incomplete; copy all of it");
    assert_eq!(advice(&refused).unwrap(), "Copy all of it");
    let joined = |name: &str| Message::Joined { name: name.into() };
    assert_eq!(sentence_of(&joined("ana")).unwrap(), "ana joins the table");
    assert_eq!(clause_of(&joined("Ana")).unwrap(), "Ana joins the table");
}

#[test]
fn the_terminal_has_english_whatever_the_window_has() {
    set_language(Language::PSEUDO, None);
    assert_eq!(Fault::DownloadRefused.to_string(), "the browser won't download the file");
    let (long, usual) = (fault(&Fault::DownloadRefused), "The browser won't download the file");
    assert!(long.chars().count() * 100 >= usual.len() * 135, "{long}");
}
