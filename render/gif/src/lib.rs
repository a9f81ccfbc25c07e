//! Turns frames of a mostly still picture into a small animated GIF. This crate exists only for the
//! `wildstack` binary, and promises nothing to other users.
//!
//! A frame holds only the pixels that the GIF so far shows wrongly, in a palette of its own. So what
//! stands still costs nothing, and ends up with more colors than one palette has.

mod palette;

use self::palette::Palette;

type Pixel = [u8; 4];

/// How far off a channel may be before its pixel is painted again.
const FINEST_TOLERANCE: usize = 6;
const COARSEST_TOLERANCE: usize = 64;
const TRANSPARENT: u8 = 255;
const IN_MEMORY: &str = "a frame that fits can be written to memory";

/// What a GIF is to be.
#[derive(Clone, Copy)]
pub struct Plan {
    pub size: [u16; 2],
    pub frames: usize,
    /// How long each frame stays, in hundredths of a second.
    pub delay: u16,
    /// The picture gets coarser while it is on course for more than this.
    pub bytes: usize,
}

pub struct Gif {
    plan: Plan,
    encoder: gif::Encoder<Vec<u8>>,
    /// What a viewer shows after the frames so far.
    shown: Vec<Pixel>,
    /// The last frame, as it was given.
    last: Vec<Pixel>,
    frames: usize,
}

impl Gif {
    pub fn new(plan: Plan) -> Self {
        let [width, height] = plan.size;
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        let blank = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Self { plan, encoder, shown: blank.clone(), last: blank, frames: 0 }
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    /// `rgba` has four bytes for each pixel, row by row.
    pub fn add(&mut self, rgba: &[u8]) {
        let (pixels, width) = (rgba.as_chunks::<4>().0, usize::from(self.plan.size[0]));
        let mut wrong = self.wrong_pixels(pixels);
        // A frame needs a pixel, if only to carry its delay.
        if wrong.is_empty() {
            wrong.push(0);
        }
        let (mut left, mut right) = (width, 0);
        for &at in &wrong {
            (left, right) = (left.min(at % width), right.max(at % width + 1));
        }
        let (top, bottom) = (wrong[0] / width, wrong[wrong.len() - 1] / width + 1);

        let palette = Palette::of(&Vec::from_iter(wrong.iter().map(|&at| pixels[at])), self.frames == 0);
        let mut indices = vec![TRANSPARENT; (right - left) * (bottom - top)];
        for at in wrong {
            let (index, color) = palette.nearest(pixels[at]);
            // A palette for a busy frame may have nothing better than what is there.
            if self.frames == 0 || distance(color, pixels[at]) < distance(self.shown[at], pixels[at]) {
                indices[(at / width - top) * (right - left) + at % width - left] = index;
                self.shown[at] = color;
            }
        }
        let frame = gif::Frame {
            delay: self.plan.delay,
            transparent: Some(TRANSPARENT),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            palette: Some(palette.into_table()),
            buffer: indices.into(),
            ..Default::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.last.copy_from_slice(pixels);
        self.frames += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    /// Their places, rising.
    fn wrong_pixels(&self, pixels: &[Pixel]) -> Vec<usize> {
        let (tolerance, mut wrong) = (self.tolerance(), Vec::new());
        for (at, (&pixel, &shown)) in pixels.iter().zip(&self.shown).enumerate() {
            // What has come to rest is looked at for longer, and a trail would show there.
            let tolerance = if pixel == self.last[at] { tolerance / 2 } else { tolerance };
            if self.frames == 0 || usize::from(distance(pixel, shown)) > tolerance {
                wrong.push(at);
            }
        }
        wrong
    }

    /// Half of the bytes are shared out evenly, and the rest are there for busy moments.
    fn tolerance(&self) -> usize {
        let (Plan { frames, bytes, .. }, spent) = (self.plan, self.encoder.get_ref().len());
        let over = spent.saturating_sub(bytes / 8 + bytes / 2 / frames.max(1) * self.frames);
        (FINEST_TOLERANCE + over / (bytes / 4 / COARSEST_TOLERANCE).max(1)).min(COARSEST_TOLERANCE)
    }
}

fn distance(one: Pixel, other: Pixel) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 96;

    /// A bright square on its way across a slope of thousands of colors.
    fn frame(number: usize) -> Vec<Pixel> {
        let pixel =
            |x: usize, y: usize| match (4 * number..4 * number + 12).contains(&x) && (40..52).contains(&y) {
                true => [250, 30, 40, 255],
                false => [x as u8 * 2, y as u8 * 2, 90, 255],
            };
        (0..SIDE * SIDE).map(|at| pixel(at % SIDE, at / SIDE)).collect()
    }

    fn encode(frames: &[Vec<Pixel>], bytes: usize) -> Vec<u8> {
        let mut gif = Gif::new(Plan { size: [SIDE as u16; 2], frames: frames.len(), delay: 7, bytes });
        frames.iter().for_each(|frame| gif.add(frame.as_flattened()));
        gif.finish()
    }

    /// What a viewer shows after each frame.
    fn decode(bytes: &[u8]) -> Vec<Vec<Pixel>> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = vec![[0; 4]; SIDE * SIDE];
        let paint = |frame: Result<gif::Frame, _>| {
            let frame = frame.unwrap();
            assert_eq!(frame.delay, 7);
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|it| it.1[3] > 0) {
                screen[(top + at / width) * SIDE + left + at % width] = pixel;
            }
            screen.clone()
        };
        options.read_info(bytes).unwrap().into_iter().map(paint).collect()
    }

    #[test]
    fn what_moves_leaves_no_trail_and_what_stands_still_costs_little() {
        let frames: Vec<_> = (0..20).chain([19; 10]).map(frame).collect();
        let bytes = encode(&frames, 1 << 20);
        let shown = decode(&bytes);
        let worst =
            |at: usize| shown[at].iter().zip(&frames[at]).map(|(&a, &b)| distance(a, b)).max().unwrap();
        assert_eq!(shown.len(), 30);
        assert!(shown[0].iter().all(|pixel| pixel[3] == 255));
        assert!(
            (0..30).all(|at| worst(at) <= if at < 10 { 32 } else { 6 }),
            "{:?}",
            (0..30).map(worst).collect::<Vec<_>>()
        );
        assert!(bytes.len() < 30 * encode(&frames[..1], 1 << 20).len() / 2, "{}", bytes.len());
    }

    #[test]
    fn the_first_frame_has_the_colors_of_a_large_area_beside_a_small_gaudy_one() {
        let pixel = |at: usize| match at < SIDE * SIDE / 4 {
            true => [(at * 37) as u8, (at * 101 / 7) as u8, (at * 53 / 3) as u8, 255],
            false => [20, 70 + (at % SIDE / 2) as u8, 80, 255],
        };
        let still: Vec<_> = (0..SIDE * SIDE).map(pixel).collect();
        let shown = decode(&encode(std::slice::from_ref(&still), 1 << 20)).remove(0);
        let worst = shown.iter().zip(&still).skip(SIDE * SIDE / 4).map(|(&a, &b)| distance(a, b)).max();
        assert!(worst <= Some(6), "{worst:?}");
    }

    #[test]
    fn a_picture_that_is_on_course_for_too_many_bytes_gets_coarser() {
        let flickering = |number: usize| {
            frame(0)
                .into_iter()
                .map(|[red, green, blue, alpha]| [red, green, blue + number as u8 % 2 * 20, alpha])
                .collect()
        };
        let frames: Vec<Vec<_>> = (0..30).map(flickering).collect();
        assert!(encode(&frames, 20_000).len() < encode(&frames, 1 << 24).len() / 2);
    }
}
