use crate::{Color, Face, Seat};

/// Something that a seat does, or that the host does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Lay a card on the discards.
    Play(Play),
    /// Take a card from the draw pile.
    Draw,
    /// Keep the card just drawn, and pass.
    Keep,
    /// Take the pending cards, and lose the turn.
    Take,
    /// Claim that a wild draw card was a bluff.
    Challenge,
    /// Name the color for a wild that was turned up.
    Color(Color),
    /// Call UNO!
    Uno,
    /// Catch a seat that did not call.
    Catch,
    /// Leave for the rest of the match.
    Leave,
    /// The seat's link is lost.
    Away,
    /// The seat's link is back.
    Back,
    /// The seat on turn took too long.
    Timeout,
}

impl Action {
    /// Whether it is a player's answer to one particular decision, and so can become stale.
    pub fn is_turn_action(self) -> bool {
        use Action::*;
        matches!(self, Play(_) | Draw | Keep | Take | Challenge | Color(_))
    }
}

/// A card to play, with the choices that go with it. Choices that the card doesn't need are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    face: Face,
    back: Option<Face>,
    color: Option<Color>,
    swap: Option<Seat>,
}

impl Play {
    /// Plays `face`. Of two alike, that is the one just drawn, or else the one held longest.
    pub fn new(face: Face) -> Self {
        Self { face, back: None, color: None, swap: None }
    }

    /// Names the color for a wild.
    pub fn with_color(self, color: Option<Color>) -> Self {
        Self { color, ..self }
    }

    /// Names the seat to swap hands with after a 7.
    pub fn with_swap(self, swap: Option<Seat>) -> Self {
        Self { swap, ..self }
    }

    /// Picks between flip cards by their other face, for a caller that sees both.
    pub fn with_back(self, back: Option<Face>) -> Self {
        Self { back, ..self }
    }

    /// The face to play.
    pub fn face(self) -> Face {
        self.face
    }

    /// The color named.
    pub fn color(self) -> Option<Color> {
        self.color
    }

    /// The seat to swap with.
    pub fn swap(self) -> Option<Seat> {
        self.swap
    }

    pub(crate) fn back(self) -> Option<Face> {
        self.back
    }
}

impl From<Play> for Action {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}
