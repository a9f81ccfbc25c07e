use crate::Seat;

/// How a log fails its check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its documentation")]
pub enum Foul {
    #[error("the shares were never revealed")]
    Unrevealed,
    #[error("the host's share, the rules or the seats are not those that the host committed to")]
    HostsShare,
    #[error("the share of seat {0} is not the one that it committed to")]
    SeatsShare(Seat),
    #[error("the deal doesn't follow from the shuffle")]
    Deal,
    #[error("move {0} doesn't follow from the shuffle and the rules")]
    Move(usize),
    #[error("it has a rule that this version lacks; a newer version of Wildstack is needed to check it")]
    UnknownRules,
}
