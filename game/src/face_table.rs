//! Which faces exist, and where each lies in a [`FaceSet`](crate::face_set::FaceSet).
//!
//! A side has 128 places: a lane for each of its colors, and then one for the wilds. So a face is a
//! byte and a set of them two words, which is what makes searching cheap.

use crate::Rank::{self, *};
use crate::{Color, Side};

// Hands are sorted, and bots choose, in the order of these lists. So only append.
#[rustfmt::skip]
const LIGHT_RANKS: &[Rank] = &[
    Number(0), Number(1), Number(2), Number(3), Number(4), Number(5), Number(6), Number(7), Number(8),
    Number(9), Skip, Reverse, Draw(1), Draw(2), Flip, Draw(4), SkipAll, DiscardAll,
];
#[rustfmt::skip]
const DARK_RANKS: &[Rank] = &[
    Number(1), Number(2), Number(3), Number(4), Number(5), Number(6), Number(7), Number(8), Number(9),
    SkipAll, Reverse, Draw(5), Flip,
];
#[rustfmt::skip]
const WILD_RANKS: &[Rank] = &[
    Wild, WildDraw(2), WildDraw(4), WildColor, WildReverseDraw(4), WildDraw(6), WildDraw(10), WildRoulette,
    WildSwap, WildShuffle,
];

/// The places in a lane.
pub(crate) const LANE: u8 = 24;
pub(crate) const WILD_LANE: u8 = 4;

/// How many places of a color's lane are taken, on the side that takes more.
pub(crate) const COLORED_RANKS: usize =
    if LIGHT_RANKS.len() > DARK_RANKS.len() { LIGHT_RANKS.len() } else { DARK_RANKS.len() };
const _: () = assert!(COLORED_RANKS <= LANE as usize && WILD_RANKS.len() <= LANE as usize);

/// Faces are numbered from 1: the light colors, the dark colors, and the wilds.
pub(crate) const FIRST_WILD: u8 = 1 + 4 * (LIGHT_RANKS.len() + DARK_RANKS.len()) as u8;
pub(crate) const FACE_COUNT: usize = FIRST_WILD as usize - 1 + WILD_RANKS.len();

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub color: Option<Color>,
    pub rank: Rank,
    pub place: u8,
}

/// Each face by its number. With an entry for every byte, a look-up needs no bounds check.
pub(crate) const ENTRIES: &[Entry; 256] = &{
    let mut entries = [Entry { color: None, rank: Wild, place: 0 }; 256];
    let (mut number, mut suit) = (1, 0);
    while suit <= Color::ALL.len() {
        let (color, ranks, lane) = match suit {
            0..4 => (Some(Color::ALL[suit]), LIGHT_RANKS, suit as u8),
            4..8 => (Some(Color::ALL[suit]), DARK_RANKS, suit as u8 - 4),
            _ => (None, WILD_RANKS, WILD_LANE),
        };
        let mut column = 0;
        while column < ranks.len() {
            entries[number] = Entry { color, rank: ranks[column], place: lane * LANE + column as u8 };
            (number, column) = (number + 1, column + 1);
        }
        suit += 1;
    }
    entries
};

/// The number of the face at each place of each side, or 0.
pub(crate) const NUMBERS: &[[u8; 128]; 2] = &{
    let (mut numbers, mut number) = ([[0; 128]; 2], 1);
    while number <= FACE_COUNT {
        let Entry { color, place, .. } = ENTRIES[number];
        let is_dark = matches!(color, Some(color) if color as u8 >= 4);
        if !is_dark {
            numbers[Side::Light as usize][place as usize] = number as u8;
        }
        if is_dark || color.is_none() {
            numbers[Side::Dark as usize][place as usize] = number as u8;
        }
        number += 1;
    }
    numbers
};

/// An array of numbers that is worked out at compile time, since a look-up is quicker than a wide shift.
macro_rules! lookup_table {
    (|$index:ident in ..$len:tt| $value:expr) => {
        &{
            let (mut table, mut $index) = ([0; $len], 0);
            while $index < $len {
                table[$index] = $value;
                $index += 1;
            }
            table
        }
    };
}
pub(crate) use lookup_table;
