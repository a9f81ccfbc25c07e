use std::sync::OnceLock;

use crate::exhaustive::counted;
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
    }
}

impl Deck {
    /// Every face on one side of the deck, as often as it occurs.
    pub fn faces(self, side: Side) -> Vec<Face> {
        use Rank::*;
        let (singles, doubles, wild_draw): (&[Rank], &[Rank], _) = match (self, side) {
            (Self::Classic, Side::Light) => (&[Number(0)], &[Skip, Reverse, Draw(2)], WildDraw(4)),
            (Self::Classic, Side::Dark) => return Vec::new(),
            (Self::Flip, Side::Light) => (&[], &[Draw(1), Skip, Reverse, Flip], WildDraw(2)),
            (Self::Flip, Side::Dark) => (&[], &[Draw(5), SkipAll, Reverse, Flip], WildColor),
        };
        let mut faces = Vec::with_capacity(112);
        for color in side.colors() {
            let doubles = (1..=9).map(Number).chain(doubles.iter().copied());
            let ranks = singles.iter().copied().chain(doubles.flat_map(|rank| [rank; 2]));
            faces.extend(ranks.filter_map(|rank| Face::new(Some(color), rank)));
        }
        let wilds = [[Wild; 4], [wild_draw; 4]].into_iter().flatten();
        faces.extend(wilds.filter_map(|rank| Face::new(None, rank)));
        faces
    }

    /// The whole deck in a uniform order, light side in play, with its faces paired at random.
    pub(crate) fn shuffled(self, dice: &mut Dice) -> Vec<Card> {
        static FACES: [OnceLock<[Vec<Face>; 2]>; Deck::COUNT] = [const { OnceLock::new() }; Deck::COUNT];
        let sides = || [Side::Light, Side::Dark].map(|side| self.faces(side));
        let [mut light, mut dark] = FACES[self as usize].get_or_init(sides).clone();
        dice.shuffle(&mut light);
        dice.shuffle(&mut dark);
        light.into_iter().map(|face| Card::new(face, dark.pop())).collect()
    }
}

impl Face {
    /// What it scores for the winner when it is left in a hand.
    pub fn points(self, deck: Deck) -> u32 {
        match self.rank() {
            Rank::Number(number) => number.into(),
            Rank::Draw(1) => 10,
            Rank::Skip | Rank::Reverse | Rank::Draw(_) | Rank::Flip => 20,
            Rank::SkipAll => 30,
            Rank::Wild if deck == Deck::Flip => 40,
            Rank::Wild | Rank::WildDraw(_) => 50,
            Rank::WildColor => 60,
        }
    }
}
