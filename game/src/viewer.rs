use crate::glimpse::{Known, sort_if_hidden};
use crate::{Glimpse, Seat};

/// Who is looking at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// A spectator, who sees no face of any held card.
    Public,
    /// A player, who sees the fronts of their own cards and the backs of the others'. In an open team
    /// they see their partner's fronts too.
    Seat(Seat),
    /// Someone who sees every hand, as in the replay of a finished round.
    All,
}

impl Viewer {
    /// The viewer's seat, if they have one.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Public | Self::All => None,
        }
    }

    /// This viewer where seats that are `across` apart see each other's hands, if any do.
    pub(crate) fn eyes(self, across: Option<usize>) -> Eyes {
        Eyes { viewer: self, across }
    }
}

/// A viewer, with all that decides what they see.
#[derive(Clone, Copy)]
pub(crate) struct Eyes {
    viewer: Viewer,
    across: Option<usize>,
}

impl Eyes {
    fn sees(self, holder: Seat, card: Glimpse) -> Glimpse {
        match self.viewer {
            Viewer::All => card,
            Viewer::Seat(seat) if seat == holder => Glimpse::new(card.front(), None),
            Viewer::Seat(seat) if Some(seat.abs_diff(holder)) == self.across => card,
            Viewer::Seat(_) => Glimpse::new(None, card.back()),
            Viewer::Public => Glimpse::default(),
        }
    }

    /// Cards in a hand. Another seat's are sorted, so that their order tells nothing.
    pub(crate) fn sees_held(self, holder: Seat, cards: &[impl Known]) -> Vec<Glimpse> {
        let mut seen: Vec<_> = cards.iter().map(|card| self.sees(holder, card.glimpse())).collect();
        sort_if_hidden(&mut seen);
        seen
    }

    /// A card laid face up: its front, and its back for those who saw that in the hand it left.
    pub(crate) fn sees_laid(self, from: Option<Seat>, card: impl Known) -> Glimpse {
        let card = card.glimpse();
        let back = match from {
            Some(holder) => self.sees(holder, card).back(),
            None => card.back().filter(|_| self.viewer == Viewer::All),
        };
        Glimpse::new(card.front(), back)
    }
}
