//! The stored codes of colors and faces. They are part of the format: only append.

use std::sync::LazyLock;

use wildstack_game::{Color, Face};

use crate::Malformed;

/// Every face, in the order of its code.
#[rustfmt::skip]
const NAMES: [&str; Face::COUNT] = [
    "wild", "wild+4", "wild+2", "wild-color",
    "red-0", "red-1", "red-2", "red-3", "red-4", "red-5", "red-6", "red-7", "red-8", "red-9", "red-reverse",
    "red-flip", "red-skip", "red+2", "red+1",
    "yellow-0", "yellow-1", "yellow-2", "yellow-3", "yellow-4", "yellow-5", "yellow-6", "yellow-7",
    "yellow-8", "yellow-9", "yellow-reverse", "yellow-flip", "yellow-skip", "yellow+2", "yellow+1",
    "green-0", "green-1", "green-2", "green-3", "green-4", "green-5", "green-6", "green-7", "green-8",
    "green-9", "green-reverse", "green-flip", "green-skip", "green+2", "green+1",
    "blue-0", "blue-1", "blue-2", "blue-3", "blue-4", "blue-5", "blue-6", "blue-7", "blue-8", "blue-9",
    "blue-reverse", "blue-flip", "blue-skip", "blue+2", "blue+1",
    "pink-1", "pink-2", "pink-3", "pink-4", "pink-5", "pink-6", "pink-7", "pink-8", "pink-9", "pink-reverse",
    "pink-flip", "pink-skipall", "pink+5",
    "teal-1", "teal-2", "teal-3", "teal-4", "teal-5", "teal-6", "teal-7", "teal-8", "teal-9", "teal-reverse",
    "teal-flip", "teal-skipall", "teal+5",
    "orange-1", "orange-2", "orange-3", "orange-4", "orange-5", "orange-6", "orange-7", "orange-8",
    "orange-9", "orange-reverse", "orange-flip", "orange-skipall", "orange+5",
    "purple-1", "purple-2", "purple-3", "purple-4", "purple-5", "purple-6", "purple-7", "purple-8",
    "purple-9", "purple-reverse", "purple-flip", "purple-skipall", "purple+5",
    "red+4", "red-skipall", "red-discardall", "yellow+4", "yellow-skipall", "yellow-discardall",
    "green+4", "green-skipall", "green-discardall", "blue+4", "blue-skipall", "blue-discardall",
    "wild-reverse+4", "wild+6", "wild+10", "wild-roulette", "wild-swap", "wild-shuffle",
];

static FACES: LazyLock<[Face; Face::COUNT]> =
    LazyLock::new(|| NAMES.map(|name| name.parse().expect("the table names only faces")));

/// A face's stored code.
pub fn face_code(face: Face) -> u8 {
    FACES.iter().position(|&other| other == face).expect("the table names each face once") as u8
}

/// The face with this stored code.
pub fn face_of_code(code: u8) -> Result<Face, Malformed> {
    FACES.get(usize::from(code)).copied().ok_or(Malformed::Garbled)
}

/// A color's stored code.
pub fn color_code(color: Color) -> u8 {
    color as u8
}

/// The color with this stored code.
pub fn color_of_code(code: u8) -> Result<Color, Malformed> {
    Color::ALL.get(usize::from(code)).copied().ok_or(Malformed::Garbled)
}
