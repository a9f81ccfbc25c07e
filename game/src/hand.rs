use std::hint::select_unpredictable;
use std::ops::Deref;

use crate::face_set::FaceSet;
use crate::glimpse::Known;

/// A seat's cards, the one held longest first, with the set of their known faces kept at hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hand<C> {
    cards: Vec<C>,
    faces: FaceSet,
}

fn face_of(card: impl Known) -> FaceSet {
    card.glimpse().front().map_or(FaceSet::NONE, FaceSet::of)
}

impl<C: Known> Hand<C> {
    pub fn new(cards: &[C]) -> Self {
        let mut hand = Self { cards: Vec::with_capacity(16), faces: FaceSet::NONE };
        hand.add(cards);
        hand
    }

    pub fn faces(&self) -> FaceSet {
        self.faces
    }

    #[inline]
    pub fn add(&mut self, cards: &[C]) {
        for &card in cards {
            self.cards.push(card);
            self.faces = self.faces | face_of(card);
        }
        C::arrange(&mut self.cards);
    }

    pub fn replace(&mut self, cards: &[C]) {
        self.cards.clear();
        self.faces = FaceSet::NONE;
        self.add(cards);
    }

    /// Takes out the card held longest that `fits`, or the newest, and says whether one did.
    #[inline]
    pub fn remove(&mut self, newest: bool, fits: impl Fn(C) -> bool) -> bool {
        let skipped = if newest { self.cards.iter().rposition(|&card| fits(card)).unwrap_or(0) } else { 0 };
        let Some(&last) = self.cards.last() else { return false };
        // One pass with no early exit, since where the card lies is what a processor can't predict.
        let (mut found, mut faces) = (false, FaceSet::NONE);
        let cards = &mut self.cards[..];
        for index in 1..cards.len() {
            let (card, next) = (cards[index - 1], cards[index]);
            found |= (index > skipped) & fits(card);
            cards[index - 1] = select_unpredictable(found, next, card);
            faces = faces | face_of(cards[index - 1]);
        }
        found |= fits(last);
        if found {
            self.cards.pop();
            self.faces = faces;
        }
        found
    }
}

impl<C> Deref for Hand<C> {
    type Target = [C];

    fn deref(&self) -> &[C] {
        &self.cards
    }
}
