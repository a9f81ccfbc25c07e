//! A play that is being put together: its cards, then its color, then the seat to swap with.

use wildstack_game::{Color, Face, Play, Seat, View};
use wildstack_scene::{CardId, HandCard};

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// More of the same number, or word that there will be no more.
    Cards,
    Color,
    Seat,
}

pub struct Draft {
    /// In the order in which they land. There is always one.
    cards: Vec<HandCard>,
    is_gathering: bool,
    pub color: Option<Color>,
    pub swap: Option<Seat>,
    /// The one that it answers.
    decision: u32,
}

impl Draft {
    pub fn new(view: &View, card: HandCard) -> Self {
        let is_gathering = !view.addable(Play::new(card.face)).is_empty();
        Self { cards: vec![card], is_gathering, color: None, swap: None, decision: view.decision() }
    }

    pub fn cards(&self) -> &[HandCard] {
        &self.cards
    }

    pub fn has(&self, card: CardId) -> bool {
        self.cards.iter().any(|it| it.id == card)
    }

    pub fn play(&self) -> Play {
        let also = self.cards[1..].iter().map(|card| card.face);
        Play::new(self.cards[0].face).with_also(also).with_color(self.color).with_swap(self.swap)
    }

    /// `None` once it can be played.
    pub fn need(&self, view: &View) -> Option<Need> {
        match self.play() {
            _ if self.is_gathering => Some(Need::Cards),
            play if play.face().needs_color() && self.color.is_none() => Some(Need::Color),
            play if view.needs_swap(play) && self.swap.is_none() => Some(Need::Seat),
            _ => None,
        }
    }

    /// Whether the game has moved on, as by a jump-in or a timeout, or the hand is another.
    pub fn is_stale(&self, view: &View, hand: &[HandCard], playable: &[Face]) -> bool {
        let is_held = |card: &HandCard| hand.iter().any(|it| (it.id, it.face) == (card.id, card.face));
        self.decision != view.decision()
            || !playable.contains(&self.cards[0].face)
            || !self.cards.iter().all(is_held)
    }

    /// Whether `face` has its number.
    pub fn goes_with(&self, face: Face) -> bool {
        face.rank() == self.cards[0].face.rank()
    }

    pub fn add(&mut self, card: HandCard) {
        self.cards.extend((!self.has(card.id)).then_some(card));
    }

    /// Nothing is left of it unless the card that then comes first is `playable`.
    pub fn without(mut self, card: CardId, playable: &[Face]) -> Option<Self> {
        self.cards.retain(|it| it.id != card);
        playable.contains(&self.cards.first()?.face).then_some(self)
    }

    pub fn stop_gathering(&mut self) {
        self.is_gathering = false;
    }
}
