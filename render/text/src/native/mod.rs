mod bitmap;
mod families;
mod fonts;
mod layers;
mod raster;
mod shaping;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use unicode_script::{Script, UnicodeScript};

use self::fonts::Fonts;
use self::shaping::Shaped;
use crate::{Han, Style, Window};

fn fonts() -> MutexGuard<'static, Fonts> {
    static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| Mutex::new(Fonts::of_the_system()));
    FONTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn width(row: &str, style: Style) -> f32 {
    Shaped::new(&mut fonts(), row, style).width
}

/// Where a caret stands before each `char` of `row`, and after the last.
pub fn carets(row: &str, style: Style) -> Vec<f32> {
    Shaped::new(&mut fonts(), row, style).carets()
}

pub fn breaks(line: &str) -> Vec<usize> {
    // Unicode lets Korean break after any syllable, though it has spaces between its words.
    let splits_korean = |at: usize| {
        line[at..].starts_with(|c: char| c.script() == Script::Hangul) && !line[..at].ends_with(' ')
    };
    unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(|&at| !splits_korean(at)).collect()
}

pub fn draw(row: &str, style: Style, window: Window, is_white: bool) -> Vec<u8> {
    let shaped = Shaped::new(&mut fonts(), row, style);
    raster::draw(&shaped, style, window, is_white)
}

pub fn can_draw(text: &str) -> bool {
    let shaped = Shaped::new(&mut fonts(), text, Style { size: 16.0, weight: 400, han: Han::Chinese });
    shaped.runs.iter().flat_map(|run| &run.glyphs).all(|glyph| glyph.id != skrifa::GlyphId::NOTDEF)
}
