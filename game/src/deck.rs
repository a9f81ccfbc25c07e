use std::sync::OnceLock;

use crate::exhaustive::counted;
use crate::face_table::{ENTRIES, lookup_table};
use crate::{Card, Dice, Face, Rank, Side};

counted! {
    /// Which cards a table plays with.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Deck {
        /// 108 cards with one face.
        Classic,
        /// 112 cards with a light and a dark face.
        Flip,
        /// The classic deck, with two swap wilds and two shuffle wilds.
        Modern,
        /// 168 cards, with larger draw cards and no plain wild.
        Mercy,
    }
}

/// One side of a deck, besides two each of 1 to 9 in every color.
struct Recipe {
    /// In each color.
    zeros: usize,
    /// Each with its count in each color.
    actions: &'static [(Rank, usize)],
    wilds: &'static [(Rank, usize)],
}

impl Deck {
    /// Every face on one side of the deck, as often as it occurs.
    pub fn faces(self, side: Side) -> Vec<Face> {
        let Some(Recipe { zeros, actions, wilds }) = self.recipe(side) else { return Vec::new() };
        let copies = |&(rank, count): &(Rank, usize)| std::iter::repeat_n(rank, count);
        let numbers: Vec<_> = (0..=9).map(|it| (Rank::Number(it), if it == 0 { zeros } else { 2 })).collect();
        let mut faces = Vec::with_capacity(168);
        for color in side.colors() {
            let ranks = numbers.iter().chain(actions).flat_map(copies);
            faces.extend(ranks.filter_map(|rank| Face::new(Some(color), rank)));
        }
        faces.extend(wilds.iter().flat_map(copies).filter_map(|rank| Face::new(None, rank)));
        faces
    }

    /// A seed's deal starts from this order.
    fn recipe(self, side: Side) -> Option<Recipe> {
        use Rank::*;
        const CLASSIC: &[(Rank, usize)] = &[(Skip, 2), (Reverse, 2), (Draw(2), 2)];
        let (zeros, actions, wilds): (_, &[_], &[_]) = match (self, side) {
            (Self::Classic, Side::Light) => (1, CLASSIC, &[(Wild, 4), (WildDraw(4), 4)]),
            (Self::Modern, Side::Light) => {
                (1, CLASSIC, &[(Wild, 4), (WildDraw(4), 4), (WildSwap, 2), (WildShuffle, 2)])
            }
            (Self::Mercy, Side::Light) => (
                2,
                &[(Skip, 3), (Reverse, 3), (Draw(2), 3), (Draw(4), 2), (SkipAll, 2), (DiscardAll, 3)],
                &[(WildReverseDraw(4), 8), (WildDraw(6), 4), (WildDraw(10), 4), (WildRoulette, 8)],
            ),
            (Self::Flip, Side::Light) => {
                (0, &[(Draw(1), 2), (Skip, 2), (Reverse, 2), (Flip, 2)], &[(Wild, 4), (WildDraw(2), 4)])
            }
            (Self::Flip, Side::Dark) => {
                (0, &[(Draw(5), 2), (SkipAll, 2), (Reverse, 2), (Flip, 2)], &[(Wild, 4), (WildColor, 4)])
            }
            (_, Side::Dark) => return None,
        };
        Some(Recipe { zeros, actions, wilds })
    }

    /// How many of its cards show a number when a round begins.
    pub(crate) fn numbers(self) -> usize {
        self.recipe(Side::Light).map_or(0, |recipe| 4 * (recipe.zeros + 2 * 9))
    }

    /// Makes `cards` the whole deck in a uniform order, light side in play, with its faces paired at random.
    pub(crate) fn shuffle_into(self, cards: &mut Vec<Card>, dice: &mut Dice) {
        static SIDES: [OnceLock<(Vec<Card>, Vec<Face>)>; Deck::COUNT] =
            [const { OnceLock::new() }; Deck::COUNT];
        let (light, dark) = SIDES[self as usize].get_or_init(|| {
            let light = self.faces(Side::Light).into_iter().map(|face| Card::new(face, None));
            (light.collect(), self.faces(Side::Dark))
        });
        cards.clone_from(light);
        dice.shuffle(cards);
        let mut dark = dark.clone();
        dice.shuffle(&mut dark);
        for (card, back) in cards.iter_mut().zip(dark.into_iter().rev()) {
            *card = Card::new(card.front(), Some(back));
        }
    }
}

impl Face {
    /// What it scores for the winner when it is left in a hand.
    pub fn points(self, deck: Deck) -> u32 {
        const POINTS: &[u8; 256 * Deck::COUNT] =
            lookup_table!(|index in ..{ 256 * Deck::COUNT }| points(ENTRIES[index % 256].rank, index / 256));
        POINTS[256 * deck as usize + self.number()].into()
    }
}

const fn points(rank: Rank, deck: usize) -> u8 {
    match rank {
        Rank::Number(number) => number,
        Rank::Draw(1) => 10,
        Rank::SkipAll if deck != Deck::Mercy as usize => 30,
        Rank::Skip | Rank::SkipAll | Rank::Reverse | Rank::Draw(_) | Rank::Flip | Rank::DiscardAll => 20,
        Rank::Wild if deck == Deck::Flip as usize => 40,
        Rank::WildSwap | Rank::WildShuffle => 40,
        Rank::Wild | Rank::WildDraw(_) | Rank::WildReverseDraw(_) | Rank::WildRoulette => 50,
        Rank::WildColor => 60,
    }
}
