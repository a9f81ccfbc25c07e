//! Which mixes of options can be dealt.

use crate::{Rules, Teams};

/// Why rules can't be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its documentation")]
pub enum BadMix {
    #[error("hand_size must be below mercy, and {hand_size} is not below {mercy}")]
    HandsReachMercy { hand_size: usize, mercy: usize },
    #[error(
        "{seats} hands of {hand_size} cards might leave no number to open with; \
         hand_size can be {largest} at most for that many seats"
    )]
    HandsTooLarge { seats: usize, hand_size: usize, largest: usize },
    #[error("teams need an even count of four or more seats, not {0}")]
    UnevenTeams(usize),
}

impl Rules {
    /// Whether these options fit each other, whatever the count of seats.
    pub fn check(&self) -> Result<(), BadMix> {
        let hand_size = self.hand_size();
        let reached = self.mercy().filter(|&mercy| hand_size >= mercy);
        reached.map_or(Ok(()), |mercy| Err(BadMix::HandsReachMercy { hand_size, mercy }))
    }

    /// Whether a game of this many `seats` can be dealt.
    pub fn check_for(&self, seats: usize) -> Result<(), BadMix> {
        self.check_seating(seats)?;
        self.check_hands(seats)
    }

    /// All that must hold even if the hands are given.
    pub(crate) fn check_seating(&self, seats: usize) -> Result<(), BadMix> {
        self.check()?;
        let can_pair = seats >= 4 && seats.is_multiple_of(2);
        (self.teams == Teams::Off || can_pair).then_some(()).ok_or(BadMix::UnevenTeams(seats))
    }

    pub(crate) fn check_hands(&self, seats: usize) -> Result<(), BadMix> {
        let (hand_size, largest) = (self.hand_size(), (self.deck.numbers() - 1) / seats.max(1));
        (hand_size <= largest).then_some(()).ok_or(BadMix::HandsTooLarge { seats, hand_size, largest })
    }
}
