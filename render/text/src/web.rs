//! The page's `lettering.js` does the work.

use std::sync::Once;

use wasm_bindgen::prelude::*;

use crate::{Style, Window};

#[wasm_bindgen(js_namespace = lettering)]
extern "C" {
    #[wasm_bindgen(js_name = addFont)]
    fn add_font(file: &[u8]);
    #[wasm_bindgen(js_name = setStyle)]
    fn set_style(size: f32, weight: u16, language: &str);
    fn measure(row: &str) -> f32;
    #[wasm_bindgen(js_name = breakUp)]
    fn break_up(line: &str) -> String;
    #[wasm_bindgen(js_name = draw)]
    fn draw_into(pixels: &mut [u8], row: &str, left: i32, top: i32, width: u16, is_white: bool);
}

fn take_up(style: Style) {
    static FONT: Once = Once::new();
    FONT.call_once(|| add_font(wildstack_assets::FONT));
    set_style(style.size, style.weight, style.han.tag());
}

pub fn width(row: &str, style: Style) -> f32 {
    take_up(style);
    measure(row)
}

pub fn breaks(line: &str) -> Vec<usize> {
    let mut end = 0;
    let end_of = |piece: &str| {
        end += piece.len();
        end
    };
    break_up(line).split('\n').map(end_of).filter(|&end| line.is_char_boundary(end)).collect()
}

pub fn draw(row: &str, style: Style, window: Window, is_white: bool) -> Vec<u8> {
    take_up(style);
    let mut pixels = vec![0; usize::from(window.width) * usize::from(window.height) * 4];
    draw_into(&mut pixels, row, window.left, window.top, window.width, is_white);
    for [color @ .., alpha] in pixels.as_chunks_mut::<4>().0 {
        color.iter_mut().for_each(|part| *part = (u16::from(*part) * u16::from(*alpha) / 255) as u8);
    }
    pixels
}

pub fn can_draw(_: &str) -> bool {
    true
}
