use minicbor::{Decode, Decoder, Encode, decode};
use wildstack_game::BadMix;

use super::codec::decode_or;
use super::people::Hindrance;
use super::roster::Halt;

/// Why an action or a command was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, thiserror::Error)]
#[cbor(flat)]
pub enum Refusal {
    #[n(0)]
    #[error(transparent)]
    Rules(#[cbor(n(0), with = "by_place")] wildstack_game::Refusal),
    #[n(1)]
    #[error(transparent)]
    Halted(#[n(0)] Halt),
    #[n(2)]
    #[error("too late: the game has moved on")]
    TooLate,
    #[n(3)]
    #[error("you have no seat in a game yet")]
    NoSeat,
    #[n(4)]
    #[error("spectators can't act")]
    Spectating,
    #[n(5)]
    #[error("wait a moment before the next emote")]
    EmoteTooSoon,
    #[n(6)]
    #[error("the table can't be handed over just now")]
    NoHandOverNow,
    #[n(7)]
    #[error("only a guest who is connected can take over")]
    SuccessorOffline,
    #[n(8)]
    #[error("that guest did not answer, so you are still the host")]
    SuccessorSilent,
    #[n(9)]
    #[error("this table's server would go with you, and only the native program can offer another")]
    SuccessorUnable,
    #[n(10)]
    #[error("only the host can do that")]
    HostOnly,
    #[n(11)]
    #[error("you are not connected to the host")]
    NotConnected,
    #[n(12)]
    #[error("the connection dropped; please try again")]
    ConnectionDropped,
    #[n(13)]
    #[error("the host has refused that, for a reason that this version lacks")]
    Newer,
    #[n(40)]
    #[error("that guest's Wildstack is too old for this table's rules")]
    SuccessorTooOld,
    #[n(14)]
    #[error(transparent)]
    Hindered(#[n(0)] Hindrance),
    #[n(50)]
    #[error("the game can't be dealt: {0}")]
    Undealable(#[cbor(n(0), with = "as_numbers")] BadMix),
}

impl Refusal {
    pub(super) fn decode_any<C>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        decode_or(decoder, Self::Newer)
    }
}

/// What is wrong with a mix travels as its kind, and then its figures.
mod as_numbers {
    use minicbor::encode::{Error as EncodeError, Write};
    use minicbor::{Decoder, Encoder, decode::Error as DecodeError};
    use wildstack_game::BadMix::{self, *};

    pub fn encode<C, W: Write>(
        mix: &BadMix,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), EncodeError<W::Error>> {
        let numbers: &[usize] = match *mix {
            HandsReachMercy { hand_size, mercy } => &[0, hand_size, mercy],
            HandsTooLarge { seats, hand_size, largest } => &[1, seats, hand_size, largest],
            UnevenTeams(seats) => &[2, seats],
            _ => &[],
        };
        encoder.encode(numbers)?.ok()
    }

    pub fn decode<C>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<BadMix, DecodeError> {
        match decoder.decode::<Vec<usize>>()?[..] {
            [0, hand_size, mercy] => Ok(HandsReachMercy { hand_size, mercy }),
            [1, seats, hand_size, largest] => Ok(HandsTooLarge { seats, hand_size, largest }),
            [2, seats] => Ok(UnevenTeams(seats)),
            _ => Err(DecodeError::message("an unknown fault of a mix")),
        }
    }
}

/// A refusal of the rules travels as its place in a list.
mod by_place {
    use minicbor::encode::{Error as EncodeError, Write};
    use minicbor::{Decoder, Encoder, decode::Error as DecodeError};
    use wildstack_game::Refusal::{self, *};

    /// Only append.
    const REFUSALS: [Refusal; 27] = [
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
        SeatOut,
        MustPlay,
        MustFinishOnNumber,
        NoMultiPlay,
        OneCardNow,
        NotOneNumber,
    ];

    pub fn encode<C, W: Write>(
        refusal: &Refusal,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), EncodeError<W::Error>> {
        encoder.encode(REFUSALS.iter().position(|listed| listed == refusal))?.ok()
    }

    pub fn decode<C>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Refusal, DecodeError> {
        REFUSALS.get(decoder.decode::<usize>()?).copied().ok_or(DecodeError::message("an unknown refusal"))
    }
}
