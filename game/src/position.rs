use crate::{BadMix, Card, Color, Deck, Direction, MAX_SEATS, MIN_SEATS, Rules, Seat, Side};

/// An unchecked arrangement of cards for [`Game::from_position`](crate::Game::from_position). The
/// round holds just the cards named here, each with the face in play as its front.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Position {
    /// Each seat's hand, the card held longest first.
    pub hands: Vec<Vec<Card>>,
    /// The draw pile, next card first.
    pub draw: Vec<Card>,
    /// The discards, top last. With none, the opening card is turned from `draw`.
    pub discards: Vec<Card>,
    /// The color to match; by default the top card's.
    pub color: Option<Color>,
    /// The seat on turn.
    pub turn: Seat,
    /// The way that the turn moves.
    pub direction: Direction,
    /// The side in play.
    pub side: Side,
}

/// Why a round can't start from a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its documentation")]
pub enum BadPosition {
    #[error("a game needs {MIN_SEATS} to {MAX_SEATS} seats, not {0}")]
    SeatCount(usize),
    #[error("there is no seat {0} to take the turn")]
    NoSuchSeat(Seat),
    #[error("seat {0} has an empty hand")]
    EmptyHand(Seat),
    #[error("the deck has no {0}, or not that many")]
    NotInDeck(String),
    #[error("only the flip deck has a dark side")]
    NoDarkSide,
    #[error("{0} is not a color of the side in play")]
    ColorOfOtherSide(Color),
    #[error("a wild on top needs a color")]
    WildWithoutColor,
    #[error("no card of the draw pile can open the round")]
    NoOpeningCard,
    #[error(transparent)]
    Mix(#[from] BadMix),
    #[error("the hand of seat {0} has reached the mercy limit")]
    AtMercyLimit(Seat),
    #[error("only one team is left")]
    OneTeam,
}

impl Position {
    /// Every card, in the order in which the position is laid out from one pile.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        self.hands.iter().flatten().chain(&self.discards).chain(&self.draw).copied()
    }

    pub(crate) fn validate(&self, rules: &Rules) -> Result<(), BadPosition> {
        let deck = rules.deck;
        check_seat_count(self.hands.len())?;
        rules.check_seating(self.hands.len())?;
        if let Some(seat) = rules.mercy().and_then(|mercy| self.hands.iter().position(|it| it.len() >= mercy))
        {
            return Err(BadPosition::AtMercyLimit(seat));
        }
        if self.turn >= self.hands.len() {
            return Err(BadPosition::NoSuchSeat(self.turn));
        }
        if let Some(seat) = self.hands.iter().position(Vec::is_empty) {
            return Err(BadPosition::EmptyHand(seat));
        }
        if deck != Deck::Flip && self.side == Side::Dark {
            return Err(BadPosition::NoDarkSide);
        }
        if let Some(color) = self.color.filter(|color| color.side() != self.side) {
            return Err(BadPosition::ColorOfOtherSide(color));
        }
        self.check_cards(deck)?;
        match self.discards.last() {
            Some(top) if top.front().is_wild() && self.color.is_none() => Err(BadPosition::WildWithoutColor),
            _ => Ok(()),
        }
    }

    fn check_cards(&self, deck: Deck) -> Result<(), BadPosition> {
        let take = |unused: &mut Vec<_>, face| {
            let index = unused.iter().position(|&other| other == face);
            index.map(|index| unused.swap_remove(index)).is_some()
        };
        let (mut fronts, mut backs) = (deck.faces(self.side), deck.faces(self.side.other()));
        for card in self.cards() {
            let back_fits = card.back().map_or(deck != Deck::Flip, |back| take(&mut backs, back));
            if !(back_fits && take(&mut fronts, card.front())) {
                return Err(BadPosition::NotInDeck(card.name(self.side)));
            }
        }
        Ok(())
    }
}

pub(crate) fn check_seat_count(seats: usize) -> Result<(), BadPosition> {
    (MIN_SEATS..=MAX_SEATS).contains(&seats).then_some(()).ok_or(BadPosition::SeatCount(seats))
}
