//! The last frame of a table that lies still, kept so that the next draws only what has changed. Where
//! the processor draws, a countdown would otherwise cost all of the interface each second.

use egui::epaint::ClippedShape;
use egui::{Pos2, Rect};

/// How far smoothing and rounding can paint outside a shape, in pixels.
const FRINGE: f32 = 3.0;

#[derive(Default)]
pub struct FrameCache {
    texture: Option<wgpu::Texture>,
    /// The interface that the texture shows over the table, and its pixels per point.
    shown: Option<(Vec<ClippedShape>, f32)>,
}

impl FrameCache {
    /// For when the table or the interface's textures have changed.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Puts `table` back wherever `shapes` differ from the last, and clips them to there. Gives the
    /// texture to draw them on.
    pub fn patch(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        table: &wgpu::Texture,
        shapes: &mut [ClippedShape],
        pixels_per_point: f32,
    ) -> wgpu::Texture {
        self.texture.take_if(|texture| texture.size() != table.size());
        let texture = self.texture.get_or_insert_with(|| {
            wildstack_gpu::render_target(device, table.size(), table.format(), wgpu::TextureUsages::COPY_DST)
        });
        let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(table.width() as f32, table.height() as f32));
        let changed = match self.shown.replace((shapes.to_vec(), pixels_per_point)) {
            Some((old, scale)) if scale == pixels_per_point => difference(&old, shapes) * scale,
            _ => whole,
        };
        let pixels =
            Rect::from_min_max(changed.min.floor(), changed.max.ceil()).expand(FRINGE).intersect(whole);
        if pixels.is_positive() {
            let origin = wgpu::Origin3d { x: pixels.left() as u32, y: pixels.top() as u32, z: 0 };
            let [from, to] =
                [table, texture].map(|it| wgpu::TexelCopyTextureInfo { origin, ..it.as_image_copy() });
            let size = wgpu::Extent3d {
                width: pixels.width() as u32,
                height: pixels.height() as u32,
                ..table.size()
            };
            encoder.copy_texture_to_texture(from, to, size);
        }
        shapes
            .iter_mut()
            .for_each(|shape| shape.clip_rect = shape.clip_rect.intersect(pixels / pixels_per_point));
        texture.clone()
    }
}

/// A rectangle outside which both lists paint the same, in points.
fn difference(old: &[ClippedShape], new: &[ClippedShape]) -> Rect {
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);
    let pairs = (0..old.len().max(new.len())).map(|index| [old.get(index), new.get(index)]);
    let changed = pairs.filter(|[old, new]| old != new).flatten().flatten();
    let bounds = changed.map(|it| {
        (it.transform_after_tessellation * it.shape.visual_bounding_rect()).intersect(it.clip_rect)
    });
    bounds.filter(|bounds| !bounds.is_negative()).fold(Rect::NOTHING, Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_difference_covers_what_came_went_moved_or_changed_places() {
        let span = |left, right| Rect::from_x_y_ranges(left..=right, 0.0..=1.0);
        let boxes = |lefts: &[f32]| -> Vec<_> {
            let shape = |left| egui::Shape::rect_filled(span(left, left + 1.0), 0, egui::Color32::WHITE);
            lefts.iter().map(|&left| ClippedShape::new(Rect::EVERYTHING, shape(left))).collect()
        };
        let against = |lefts| difference(&boxes(&[0.0, 10.0, 20.0, 30.0]), &boxes(lefts));
        assert_eq!(against(&[0.0, 10.0, 20.0, 30.0]), Rect::NOTHING);
        assert_eq!(against(&[0.0, 12.0, 20.0, 30.0]), span(10.0, 13.0));
        assert_eq!(against(&[0.0, 20.0, 30.0]), span(10.0, 11.0));
        assert_eq!(against(&[0.0, 10.0, 20.0, 30.0, 5.0]), span(5.0, 6.0));
        assert_eq!(against(&[0.0, 20.0, 10.0, 30.0]), span(10.0, 21.0));
        assert_eq!(against(&[]), span(0.0, 31.0));
    }
}
