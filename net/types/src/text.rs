//! Making what others send safe to show.

use icu_properties::props::{
    DefaultIgnorableCodePoint, EmojiComponent, GeneralCategory, GeneralCategoryGroup, JoinControl,
    VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Blank braille and the null notehead. Unicode counts both as symbols, and no property tells that
/// they leave no ink.
const BLANK_SYMBOLS: [char; 2] = ['\u{2800}', '\u{1d159}'];

fn is_ignorable(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Whether an invisible character shapes those beside it, as in Persian, Hindi and emoji.
fn shapes_others(c: char) -> bool {
    CodePointSetData::new::<JoinControl>().contains(c)
        || CodePointSetData::new::<VariationSelector>().contains(c)
        || CodePointSetData::new::<EmojiComponent>().contains(c)
}

fn shows_by_itself(c: char) -> bool {
    let inkless =
        GeneralCategoryGroup::Mark.union(GeneralCategoryGroup::Separator).union(GeneralCategoryGroup::Format);
    !is_ignorable(c) && !inkless.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

/// `text` without the characters that would make it more than text: terminal controls, line
/// breaks, and marks that are invisible or turn the text around.
pub fn plain_text(text: &str) -> String {
    let is_kept = |&c: &char| c.is_whitespace() || !c.is_control() && (!is_ignorable(c) || shapes_others(c));
    let shown: String = text.chars().filter(is_kept).collect();
    let words = shown.split(|c: char| c.is_whitespace() || BLANK_SYMBOLS.contains(&c));
    words.filter(|word| word.chars().any(shows_by_itself)).collect::<Vec<_>>().join(" ")
}
