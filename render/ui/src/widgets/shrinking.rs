//! Smaller letters for words that would otherwise be cut short, as translations run long.

use std::sync::Arc;

use egui::{FontId, Galley};

/// In few steps, because every new size has its letters drawn afresh.
const SHARES: [f32; 5] = [1.0, 0.92, 0.84, 0.76, 0.68];
const LEAST_SIZE: f32 = 9.0;

/// `font`, and then the smaller ones that may stand in for it.
pub fn sizes(font: &FontId) -> impl Iterator<Item = FontId> {
    let size = |share: f32| if share < 1.0 { (share * font.size).round().max(LEAST_SIZE) } else { font.size };
    SHARES.map(size).into_iter().map(|size| FontId::new(size, font.family.clone()))
}

/// Whether a row ends in the middle of a word, in a script that has spaces between its words.
pub fn breaks_a_word(galley: &Galley) -> bool {
    let is_of_a_word = |letter: char| letter.is_alphabetic() && letter < '\u{e00}';
    let text = galley.text();
    galley.rows.windows(2).any(|rows| {
        let (before, after) = (rows[0].text(), rows[1].text());
        // A row may have lost the space at its end.
        before.ends_with(is_of_a_word) && after.starts_with(is_of_a_word) && text.contains(&(before + &after))
    })
}

/// The largest that is whole. If none is, small letters would gain nothing.
pub fn largest_whole(font: &FontId, lay_out: &dyn Fn(FontId) -> Arc<Galley>) -> Arc<Galley> {
    let uncut = || sizes(font).map(lay_out).filter(|galley| !galley.elided);
    uncut()
        .find(|galley| !breaks_a_word(galley))
        .or_else(|| uncut().next())
        .unwrap_or_else(|| lay_out(font.clone()))
}
