//! What a session has to tell its player. Each `Display` has the words that commands print.

use wildstack_net_types::{IoFault, RoomCode, SoundFault};

use super::outside_bot::BotFailure;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("can't reach the server at {server}; the game goes on, but nobody can join until it is back")]
    ServerLost { server: String },
    #[error("the code {0} is still taken on the server; waiting for it")]
    CodeStillTaken(RoomCode),
    #[error(transparent)]
    Store(#[from] StoreFault),
    #[error("{place} is damaged, so the seat kept there is lost")]
    DamagedSeat { place: String },
    #[error("the saved table {cause}: it goes on from {point}, and any later moves are lost")]
    SaveIncomplete { cause: LossCause, point: ResumePoint },
    #[error(
        "the saved table was out of date: {name} had {lead}, and those that it lacked are lost; the players keep their replays of them"
    )]
    SaveBehindPlayer { name: String, lead: Lead },
    #[error("the host has lost moves of this game, and gone back; your replay {replay} keeps them")]
    HostLostMoves { replay: String },
    #[error("the group's link is taken on the server; waiting for it, or replace the invite")]
    GroupLinkTaken,
    #[error("{name} has brought games that the group played under another host into its standings")]
    GroupCaughtUp { name: String },
    #[error("{0}; you can still listen")]
    MicFailed(SoundFault),
    #[error(transparent)]
    SpeakersFailed(SoundFault),
    #[error("voice has no route to {name}; still trying, and a TURN relay would help")]
    NoVoiceRoute { name: String },
    #[error("the program that played {name} {cause}, so a built-in bot plays on")]
    BotFailed { name: String, cause: BotFailure },
}

/// Why a saved table lacks its last moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LossCause {
    #[error("is damaged")]
    Damaged,
    #[error("is out of date, as it could not be written")]
    Unwritten,
}

/// Where a saved table ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResumePoint {
    #[error("the lobby")]
    Lobby,
    #[error("move {moves} of round {round} of game {game}")]
    Game { game: u32, round: usize, moves: usize },
}

/// How far a player had come, whom a saved table is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lead {
    #[error("played on to game {0}")]
    Game(u32),
    #[error("seen {0} moves of this game")]
    Moves(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreFault {
    #[error("can't {doing} {place}: {cause}")]
    Io { doing: StoreAction, place: String, cause: IoFault },
    #[error("{cause} ({place})")]
    BadSave { cause: BadSave, place: String },
    #[error("there is no table to resume in {0}")]
    NoTable(String),
    #[error("that table is already being hosted by another running Wildstack")]
    InUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreAction {
    #[error("read")]
    Read,
    #[error("write")]
    Write,
    #[error("delete")]
    Delete,
    #[error("write replays to")]
    WriteReplays,
    #[error("save the table to")]
    SaveTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("the saved table is from a newer version of Wildstack; please update")]
    Newer,
    #[error("the saved table is damaged")]
    Damaged,
}
