//! Why a move or a command was turned down.

use wildstack_protocol::{Halt, Refusal};

use crate::tr;

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Rules(it) => by_the_rules(it),
        Refusal::Halted(it) => halt(it),
        Refusal::TooLate => tr!("refusal-too-late"),
        Refusal::NoSeat => tr!("refusal-no-seat"),
        Refusal::Spectating => tr!("refusal-spectating"),
        Refusal::EmoteTooSoon => tr!("refusal-emote-too-soon"),
        Refusal::NoHandOverNow => tr!("refusal-no-hand-over"),
        Refusal::SuccessorOffline => tr!("refusal-successor-offline"),
        Refusal::SuccessorSilent => tr!("refusal-successor-silent"),
        Refusal::SuccessorUnable => tr!("refusal-successor-unable"),
        Refusal::HostOnly => tr!("refusal-host-only"),
        Refusal::SuccessorTooOld => tr!("evening-successor-too-old"),
        Refusal::NotConnected => tr!("refusal-not-connected"),
        Refusal::ConnectionDropped => tr!("refusal-dropped"),
        Refusal::Hindered(why) => super::people::hindrance(why),
        Refusal::Undealable(why) => super::rules::bad_mix(why),
        Refusal::Newer => tr!("refusal-newer"),
    }
}

pub fn halt(halt: Halt) -> String {
    match halt {
        Halt::Paused => tr!("halt-paused"),
        Halt::HandingOver => tr!("halt-handing-over"),
        Halt::AwaitingGuests => tr!("halt-awaiting-guests"),
    }
}

fn by_the_rules(refusal: wildstack_game::Refusal) -> String {
    use wildstack_game::Refusal::*;
    match refusal {
        RoundOver => tr!("refusal-round-over"),
        NoSuchSeat => tr!("refusal-no-such-seat"),
        SeatLeft => tr!("refusal-seat-left"),
        SeatAway => tr!("refusal-seat-away"),
        SeatHere => tr!("refusal-seat-here"),
        NotYourTurn => tr!("refusal-not-your-turn"),
        MustPlayOrDraw => tr!("refusal-play-or-draw"),
        MustPlayOrKeep => tr!("refusal-play-or-keep"),
        MustAnswerOrTake => tr!("refusal-answer-or-take"),
        MustNameColor => tr!("refusal-name-color"),
        MustPlayDrawn => tr!("refusal-play-drawn"),
        NotHeld => tr!("refusal-not-held"),
        NoMatch => tr!("refusal-no-match"),
        HoldsColor => tr!("refusal-holds-color"),
        NeedsColor => tr!("refusal-needs-color"),
        NeedsSwap => tr!("refusal-needs-swap"),
        NoChallenge => tr!("refusal-no-challenge"),
        TooManyToCall => tr!("refusal-too-many-to-call"),
        AlreadyCalled => tr!("refusal-already-called"),
        NobodyToCatch => tr!("refusal-nobody-to-catch"),
        CatchLocked => tr!("refusal-catch-locked"),
        SeatOut => tr!("refusal-seat-out"),
        MustPlay => tr!("refusal-must-play"),
        MustFinishOnNumber => tr!("refusal-finish-on-number"),
        NoMultiPlay => tr!("refusal-one-at-a-time"),
        OneCardNow => tr!("refusal-one-card-now"),
        NotOneNumber => tr!("refusal-one-number"),
        newer => newer.to_string(),
    }
}
