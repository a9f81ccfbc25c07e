//! What a table says as people come and go.

use minicbor::{Decode, Encode};
use wildstack_net_types::LinkId;

use crate::ids::PlayerId;

/// Someone who waits for a seat, and what the host could do for them.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Latecomer {
    #[n(0)]
    pub link: LinkId,
    #[n(1)]
    pub name: String,
    /// The players whose seats they can be given: bots, and people whose device they may have replaced.
    #[n(2)]
    pub seats: Vec<PlayerId>,
    /// The one of those who has their name.
    #[n(3)]
    pub namesake: Option<PlayerId>,
    /// Whether they may know a hand of this round, and so can have no other until it ends.
    #[n(4)]
    pub knows_a_hand: bool,
    /// Why they can't be dealt into the next round, if they can't.
    #[n(5)]
    pub no_next_round: Option<Hindrance>,
}

/// Something for the players to hear once.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct TableNews {
    #[n(0)]
    pub kind: NewsKind,
    /// Whom it is about, if anyone.
    #[n(1)]
    pub name: String,
    /// The name that their seat had before, where that has changed.
    #[n(2)]
    pub former_name: String,
}

impl TableNews {
    pub fn new(kind: NewsKind, name: &str) -> Self {
        Self { kind, name: name.to_owned(), former_name: String::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum NewsKind {
    /// Only the one who waits is told.
    #[n(0)]
    Waiting,
    /// From a bot.
    #[n(1)]
    TookOver,
    #[n(2)]
    InNextRound,
    /// To another device.
    #[n(3)]
    SeatMoved,
    #[n(4)]
    Renamed,
    /// Only that player and the host are told.
    #[n(5)]
    Nudged,
    #[n(6)]
    MoreTime,
    #[n(7)]
    BotMoved,
    #[n(8)]
    PauseAsked,
    #[n(9)]
    PauseDeclined,
    #[n(10)]
    SeatsShuffled,
}

/// Why something can't be done for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, thiserror::Error)]
#[cbor(index_only)]
pub enum Hindrance {
    #[n(0)]
    #[error("they are no longer waiting")]
    NotWaiting,
    #[n(1)]
    #[error("only the seat of a bot, or of a player who is offline or has that name, can be given")]
    SeatInUse,
    #[n(2)]
    #[error("they may have seen another hand of this round, so they must wait until it ends")]
    KnowsAHand,
    #[n(3)]
    #[error("only a match to points, with no knockout, has a next round to be dealt into")]
    NoNextRound,
    #[n(4)]
    #[error("this match has no room for another seat")]
    NoRoom,
    #[n(5)]
    #[error("a player's version of Wildstack is too old for that")]
    OlderPlayer,
    #[n(6)]
    #[error("the host's version of Wildstack is too old for that")]
    OlderHost,
    #[n(7)]
    #[error("that can't be done just now; try again in a moment")]
    NotNow,
    #[n(8)]
    #[error("it is not that player's turn")]
    NotTheirTurn,
    #[n(9)]
    #[error("that player is offline")]
    Offline,
    #[n(10)]
    #[error("no game is running")]
    NoGame,
    #[n(11)]
    #[error("seats can be shuffled only between games")]
    GameRunning,
    #[n(12)]
    #[error("no timer is running for that player")]
    NoTimer,
}
