use std::fmt;
use std::ops::Deref;

use crate::face_set::FaceSet;
use crate::glimpse::Known;
use crate::{Face, Glimpse};

/// Most hands have no more cards than this, and are searched and shifted whole, with no loop.
const SMALL: usize = 16;

/// A seat's cards, the one held longest first, with the set of their known faces kept at hand.
#[derive(Clone)]
pub(crate) struct Hand<C> {
    /// The cards, and then filler, up to twice `SMALL` at least.
    slots: Vec<C>,
    len: usize,
    faces: FaceSet,
}

fn face_of(card: impl Known) -> FaceSet {
    card.glimpse().front().map_or(FaceSet::NONE, FaceSet::of)
}

impl<C: Known> Hand<C> {
    pub fn new(cards: &[C]) -> Self {
        let filler = C::without_back(Face::FIRST);
        let mut hand = Self { slots: [filler; 2 * SMALL].to_vec(), len: 0, faces: FaceSet::NONE };
        hand.add(cards);
        hand
    }

    pub fn faces(&self) -> FaceSet {
        self.faces
    }

    /// The face of the card gained last, if it is known.
    #[inline(always)]
    pub fn newest(&self) -> FaceSet {
        self.slots.get(self.len.wrapping_sub(1)).map_or(FaceSet::NONE, |&card| face_of(card))
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn add(&mut self, cards: &[C]) {
        self.extend(cards.iter().copied());
    }

    #[inline(always)]
    pub fn extend(&mut self, cards: impl Iterator<Item = C>) {
        let (mut len, mut faces) = (self.len, self.faces);
        for card in cards {
            match self.slots.get_mut(len) {
                Some(slot) => *slot = card,
                None => self.slots.push(card),
            }
            (len, faces) = (len + 1, faces | face_of(card));
        }
        (self.len, self.faces) = (len, faces);
        C::arrange(&mut self.slots[..len]);
    }

    pub fn replace(&mut self, cards: &[C]) {
        (self.len, self.faces) = (0, FaceSet::NONE);
        self.add(cards);
    }

    /// Takes out the card held longest that can be `played`, or the newest, and says whether there was one.
    #[inline(always)]
    pub fn remove(&mut self, newest: bool, played: Glimpse) -> bool {
        let (Some(slots), Some(face)) = (self.slots.first_chunk_mut::<{ 2 * SMALL }>(), played.front())
        else {
            return self.search_and_remove(newest, played);
        };
        if !C::IS_WHOLE || played.back().is_some() || self.len > SMALL {
            return self.search_and_remove(newest, played);
        }
        let mut places = 0;
        for (index, card) in slots[..SMALL].iter().enumerate() {
            places |= u16::from(card.glimpse().bits() == played.bits()) << index;
        }
        let places = u32::from(places) & ((1 << self.len) - 1);
        let Some(last) = places.checked_ilog2() else { return false };
        let index = if newest { last } else { places.trailing_zeros() } as usize % SMALL;
        let Some(&later) = slots[index + 1..].first_chunk::<SMALL>() else { return false };
        slots[index..index + SMALL].copy_from_slice(&later);
        self.len -= 1;
        let was_only = places & (places - 1) == 0;
        self.faces = self.faces - std::hint::select_unpredictable(was_only, FaceSet::of(face), FaceSet::NONE);
        true
    }

    #[inline(never)]
    fn search_and_remove(&mut self, newest: bool, played: Glimpse) -> bool {
        let fits = |held: &C| {
            let held = held.glimpse();
            (held.back() == played.back()) & (held.front().is_none() | (held.front() == played.front()))
        };
        let found = if newest { self.iter().rposition(fits) } else { self.iter().position(fits) };
        let Some(index) = found else { return false };
        self.slots.copy_within(index + 1..self.len, index);
        self.len -= 1;
        self.faces = self.iter().fold(FaceSet::NONE, |faces, &card| faces | face_of(card));
        true
    }
}

impl<C> Deref for Hand<C> {
    type Target = [C];

    #[inline(always)]
    fn deref(&self) -> &[C] {
        &self.slots[..self.len]
    }
}

impl<C: PartialEq> PartialEq for Hand<C> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other && self.faces == other.faces
    }
}

impl<C: fmt::Debug> fmt::Debug for Hand<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
