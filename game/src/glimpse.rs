use crate::{Card, Face};

/// What a viewer sees of a card. It has no identity: two hidden cards are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glimpse {
    front: Option<Face>,
    back: Option<Face>,
}

impl Glimpse {
    /// A card of which these faces are seen.
    pub fn new(front: Option<Face>, back: Option<Face>) -> Self {
        Self { front, back }
    }

    /// The face in play, if it is seen.
    pub fn front(self) -> Option<Face> {
        self.front
    }

    /// The other face of a flip card, if it is seen.
    pub fn back(self) -> Option<Face> {
        self.back
    }

    /// Both faces as one number, which is quicker to compare.
    #[inline(always)]
    pub(crate) fn bits(self) -> u16 {
        u16::from_ne_bytes([self.front, self.back].map(|face| face.map_or(0, |it| it.number() as u8)))
    }
}

/// A card as far as it is known.
pub(crate) trait Known: Copy {
    /// Whether no face is ever hidden.
    const IS_WHOLE: bool = false;

    fn glimpse(self) -> Glimpse;
    fn without_back(front: Face) -> Self;
    fn arrange(_hand: &mut [Self]) {}
}

impl Known for Card {
    const IS_WHOLE: bool = true;

    #[inline(always)]
    fn glimpse(self) -> Glimpse {
        Glimpse::new(Some(self.front()), self.back())
    }

    fn without_back(front: Face) -> Self {
        Self::new(front, None)
    }
}

impl Known for Glimpse {
    fn glimpse(self) -> Glimpse {
        self
    }

    fn without_back(front: Face) -> Self {
        Self::new(Some(front), None)
    }

    fn arrange(hand: &mut [Self]) {
        sort_if_hidden(hand);
    }
}

pub(crate) fn sort_if_hidden(hand: &mut [Glimpse]) {
    if hand.first().is_some_and(|card| card.front.is_none()) {
        hand.sort_unstable();
    }
}
