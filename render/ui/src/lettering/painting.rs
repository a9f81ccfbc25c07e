//! The pictures that take the place of stand-ins.

use egui::emath::{GuiRounding, Rot2};
use egui::epaint::util::hash;
use egui::epaint::{ClippedShape, TextShape};
use egui::{
    Color32, ColorImage, Context, FullOutput, Mesh, Pos2, Rect, Shape, TextureHandle, TextureOptions, vec2,
};
use wildstack_text::{Picture, Style, Window, Writing};

use super::cache::Cache;
use super::galley::{baseline_of, style_of};

/// A longer row takes several textures.
const WIDEST: i32 = 1024;
/// Up to twice as many are kept.
const PIXELS_KEPT: usize = 4 << 20;
/// How far letters may reach beyond their baseline, in ems.
const ABOVE: f32 = 1.45;
const BELOW: f32 = 0.8;
const BESIDE: f32 = 0.4;

struct Textures {
    ink: TextureHandle,
    colors: Option<TextureHandle>,
}

/// Draws the text that egui can't.
#[derive(Default)]
pub struct Lettering {
    textures: Cache<Textures>,
    lacking: Vec<Writing>,
}

impl Lettering {
    /// Completes a frame that egui has ended. The first time that it shows a script for which the
    /// system has no font, this gives that script.
    pub fn complete(&mut self, context: &Context, frame: &mut FullOutput) -> Option<Writing> {
        self.textures.trim(PIXELS_KEPT);
        let (known, mut meshes) = (self.lacking.len(), Vec::new());
        for clipped in std::mem::take(&mut frame.shapes) {
            let ClippedShape { clip_rect, transform_after_tessellation, .. } = clipped;
            if let Shape::Text(text) = &clipped.shape {
                self.paint(context, text, clip_rect, &mut meshes);
            }
            frame.shapes.push(clipped);
            frame.shapes.extend(meshes.drain(..).map(|mesh| ClippedShape {
                clip_rect,
                shape: Shape::mesh(mesh),
                transform_after_tessellation,
            }));
        }
        frame.textures_delta.append(context.tex_manager().write().take_delta());
        self.lacking.get(known).copied()
    }

    fn paint(&mut self, context: &Context, text: &TextShape, clip: Rect, meshes: &mut Vec<Mesh>) {
        let scale = text.galley.pixels_per_point;
        let corner = text.pos.round_to_pixels(scale);
        for row in &text.galley.rows {
            let Some([left, right]) = baseline_of(row) else { return };
            let (style, origin) =
                (style_of(&text.galley.job, scale), corner + row.pos.to_vec2() + left.pos.to_vec2());
            let own_color = if left.color == Color32::PLACEHOLDER { text.fallback_color } else { left.color };
            let ink = text.override_text_color.unwrap_or(own_color).gamma_multiply(text.opacity_factor);
            // Emoji keep their colors, but for their copies in a shadow or an outline.
            let is_shade =
                text.override_text_color.is_some_and(|it| it.intensity() < 0.2 * f32::from(it.a()) / 255.0);
            let tint = if is_shade { ink } else { Color32::from_white_alpha(ink.a()) };
            for window in windows(style, (right.pos.x - left.pos.x) * scale) {
                let (offset, size) = (
                    vec2(window.left as f32, window.top as f32),
                    vec2(window.width.into(), window.height.into()),
                );
                let rect = Rect::from_min_size(origin + offset / scale, size / scale);
                if !clip.intersects(rect) {
                    continue;
                }
                let textures = self.textures_of(context, &row.text(), style, window);
                for (texture, color) in [(Some(&textures.ink), ink), (textures.colors.as_ref(), tint)] {
                    let Some(texture) = texture else { continue };
                    let mut mesh = Mesh::with_texture(texture.id());
                    mesh.add_rect_with_uv(rect, Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0)), color);
                    mesh.rotate(Rot2::from_angle(text.angle), corner);
                    meshes.push(mesh);
                }
            }
        }
    }

    fn textures_of(&mut self, context: &Context, row: &str, style: Style, window: Window) -> &Textures {
        let size = [window.width, window.height].map(usize::from);
        let key = hash((row, style.size.to_bits(), style.weight, style.han, window.left, window.width));
        self.textures.get(key, size[0] * size[1], || {
            for writing in Writing::lacking_in(row) {
                if !self.lacking.contains(&writing) {
                    self.lacking.push(writing);
                }
            }
            let Picture { ink, colors } = Picture::new(row, style, window);
            let load = |image| context.load_texture("lettering", image, TextureOptions::LINEAR);
            Textures {
                ink: load(ColorImage::new(size, ink.into_iter().map(Color32::from_white_alpha).collect())),
                colors: colors.map(|colors| load(ColorImage::from_rgba_premultiplied(size, &colors))),
            }
        })
    }
}

fn windows(style: Style, row_width: f32) -> impl Iterator<Item = Window> {
    let [above, below, beside] = [ABOVE, BELOW, BESIDE].map(|ems| (ems * style.size).ceil().max(1.0) as i32);
    let (end, height) = (row_width.round() as i32 + beside, (above + below) as u16);
    let window =
        move |left: i32| Window { left, top: -above, width: (end - left).min(WIDEST) as u16, height };
    (-beside..end).step_by(WIDEST as usize).map(window)
}
