//! The stored codes of colors and faces. They are part of the format: only append.

use wildstack_game::{Color, Face, Rank};

use crate::Malformed;

/// The count of face codes.
pub(crate) const FACES: u16 = 116;

const SYMBOLS: [Rank; 7] = {
    use Rank::*;
    [Reverse, Flip, Skip, Draw(2), Draw(1), SkipAll, Draw(5)]
};
const WILDS: [Rank; 4] = [Rank::Wild, Rank::WildDraw(4), Rank::WildDraw(2), Rank::WildColor];

/// Every face, in the order of its code: the wilds, then each color's numbers and symbols.
static TABLE: std::sync::LazyLock<Vec<Face>> = std::sync::LazyLock::new(|| {
    let wilds = WILDS.map(|rank| (None, rank));
    let colored = Color::ALL
        .into_iter()
        .flat_map(|color| (0..=9).map(Rank::Number).chain(SYMBOLS).map(move |rank| (Some(color), rank)));
    wilds.into_iter().chain(colored).filter_map(|(color, rank)| Face::new(color, rank)).collect()
});

/// A face's stored code.
pub fn face_code(face: Face) -> u8 {
    TABLE.iter().position(|&other| other == face).expect("every face has a code") as u8
}

/// The face with this stored code.
pub fn face_of_code(code: u8) -> Result<Face, Malformed> {
    TABLE.get(usize::from(code)).copied().ok_or(Malformed::Garbled)
}

/// A color's stored code.
pub fn color_code(color: Color) -> u8 {
    color as u8
}

/// The color with this stored code.
pub fn color_of_code(code: u8) -> Result<Color, Malformed> {
    Color::ALL.get(usize::from(code)).copied().ok_or(Malformed::Garbled)
}
