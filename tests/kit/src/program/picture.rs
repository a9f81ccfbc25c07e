use image::RgbImage;
use wildstack_game::Color;
use wildstack_scene::Area;

use super::paths::kept_folder;

#[derive(Clone, PartialEq)]
pub struct Picture(pub RgbImage);

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Self {
        Self(image::load_from_memory(bytes).unwrap().into_rgb8())
    }

    pub(super) fn stretched_to(self, [width, height]: [u32; 2]) -> Self {
        let Self(small) = self;
        let pixel = |x, y| small[(x * small.width() / width, y * small.height() / height)];
        Self(RgbImage::from_fn(width, height, pixel))
    }

    /// Keeps it in `target/tmp/pictures/`, for people to look at.
    pub fn keep(&self, name: &str) {
        let folder = kept_folder("pictures");
        std::fs::create_dir_all(&folder).unwrap();
        self.0.save(folder.join(format!("{name}.png"))).unwrap();
    }

    /// The card color that covers a good part of `area`, if one does.
    pub fn color_in(&self, area: Area) -> Option<Color> {
        let inside =
            |x: u32, y: u32| Area::around(glam::vec2(x as f32, y as f32), glam::Vec2::ONE).overlaps(area);
        let pixels: Vec<_> =
            self.0.enumerate_pixels().filter(|&(x, y, _)| inside(x, y)).map(|it| it.2.0).collect();
        let covered = |color: Color| {
            let wanted = wildstack_assets::palette::CARD_COLORS[color as usize];
            pixels
                .iter()
                .filter(|pixel| (0..3).all(|channel| pixel[channel].abs_diff(wanted[channel]) < 36))
                .count()
        };
        Color::ALL
            .into_iter()
            .max_by_key(|&color| covered(color))
            .filter(|&color| covered(color) * 8 > pixels.len())
    }

    /// The share of pixels that differ visibly.
    pub fn difference(&self, other: &Self) -> f64 {
        assert_eq!(self.0.dimensions(), other.0.dimensions());
        let pairs = self.0.pixels().zip(other.0.pixels());
        let differing = pairs.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12));
        differing.count() as f64 / self.0.pixels().len() as f64
    }
}
