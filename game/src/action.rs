use std::fmt;

use crate::{Card, Color, Face, Seat};

/// No deck has more cards of one number, so a play that names this many others is refused anyway.
const MOST_ALSO: usize = 8;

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
    /// Name the color for a wild that was turned up, or for a roulette.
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
    also: Also,
}

/// A list of cards, with a byte for each face. Unlike an array, it stays in registers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Also {
    fronts: u64,
    backs: u64,
}

impl Also {
    fn new(cards: impl Iterator<Item = Card>) -> Self {
        let mut also = Self::default();
        for (index, card) in cards.take(MOST_ALSO).enumerate() {
            also.fronts |= (card.front().number() as u64) << (8 * index);
            also.backs |= (card.back().map_or(0, Face::number) as u64) << (8 * index);
        }
        also
    }

    #[inline]
    fn cards(self) -> impl Iterator<Item = Card> {
        let face = |faces: u64, index| Face::numbered((faces >> (8 * index)) as u8);
        (0..MOST_ALSO).map_while(move |it| Some(Card::new(face(self.fronts, it)?, face(self.backs, it))))
    }
}

impl fmt::Debug for Also {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cards()).finish()
    }
}

impl Play {
    /// Plays `face`. Of two alike, that is the one just drawn, or else the one held longest.
    pub fn new(face: Face) -> Self {
        Self { face, back: None, color: None, swap: None, also: Also::default() }
    }

    /// Names the color for a wild.
    pub fn with_color(self, color: Option<Color>) -> Self {
        Self { color, ..self }
    }

    /// Names the seat to swap hands with after a 7 or a swap wild.
    pub fn with_swap(self, swap: Option<Seat>) -> Self {
        Self { swap, ..self }
    }

    /// Adds other cards of the same number, for `multi_play`. They land in this order, after the first.
    pub fn with_also(self, faces: impl IntoIterator<Item = Face>) -> Self {
        self.with_also_cards(faces.into_iter().map(|face| Card::new(face, None)))
    }

    /// As [`with_also`](Self::with_also), but a card with a back is picked by that too.
    pub fn with_also_cards(self, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { also: Also::new(cards.into_iter()), ..self }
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

    /// The faces that are played after the first.
    pub fn also(self) -> impl Iterator<Item = Face> {
        self.also_cards().map(Card::front)
    }

    /// Whether it has more than one card.
    #[inline]
    pub fn is_several(&self) -> bool {
        self.also.fronts != 0
    }

    pub(crate) fn also_cards(self) -> impl Iterator<Item = Card> {
        self.also.cards()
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
