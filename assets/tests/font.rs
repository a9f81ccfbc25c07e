//! The font that is cut down at build time, beside the whole one.

use skrifa::instance::Size;
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};

fn outline(font: &FontRef, letter: u32, weight: f32) -> Vec<PathElement> {
    let (location, mut path) = (font.axes().location([("wght", weight)]), Vec::new());
    let glyph = font.outline_glyphs().get(font.charmap().map(letter).unwrap()).unwrap();
    glyph.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut path).unwrap();
    path
}

#[test]
fn every_letter_has_its_shape_at_the_weights_from_400_up() {
    let [cut, whole] =
        [wildstack_assets::FONT, damascene_fonts_inter::INTER_VARIABLE].map(|it| FontRef::new(it).unwrap());
    assert!(cut.charmap().mappings().count() > 700);
    for (letter, _) in cut.charmap().mappings() {
        for weight in [400.0, 500.0, 740.0, 900.0] {
            assert_eq!(outline(&cut, letter, weight), outline(&whole, letter, weight), "U+{letter:04X}");
        }
    }
    assert_ne!(outline(&cut, 'a'.into(), 400.0), outline(&cut, 'a'.into(), 740.0));
}
