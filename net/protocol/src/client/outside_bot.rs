//! Between a solo table and a bot that is another program.

use wildstack_game::{Action, Glimpse, Seat, Step};
use wildstack_replay::Header;

use crate::wire::Refusal;

/// What such a bot has in the place of a level's name.
pub const OUTSIDE_LEVEL: &str = "exec";

#[derive(Clone, Debug, PartialEq)]
pub enum BotNews {
    Game {
        header: Header,
        seat: Seat,
    },
    /// As its seat sees them.
    Steps(Vec<Step<Glimpse>>),
    Refused(Action, Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BotCommand {
    /// The table makes it after a bot's usual pause.
    Act { action: Action, decision: u32 },
    /// A built-in bot plays the seat from now on.
    GiveUp(BotFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotFailure {
    #[error("has exited")]
    Exited,
    #[error("has stopped answering")]
    Silent,
    #[error("keeps making moves that are refused")]
    Refused,
}
