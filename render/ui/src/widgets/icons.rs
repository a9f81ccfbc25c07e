//! Small pictures, drawn from points between -1 and 1.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use wildstack_assets::Glyph;
use wildstack_game::Color;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Menu,
    More,
    Up,
    Screen,
    Smile,
    List,
    Cross,
    Plus,
    Minus,
    Back,
    Forward,
    Play,
    Pause,
    Mic,
    MicOff,
    Sound,
    SoundOff,
}

const MIC_HEAD: &[[f32; 2]] = &[[0.0, -0.8], [0.0, 0.0]];
const MIC_CRADLE: &[[f32; 2]] =
    &[[-0.8, -0.1], [-0.72, 0.3], [-0.42, 0.64], [0.0, 0.76], [0.42, 0.64], [0.72, 0.3], [0.8, -0.1]];
const MIC_FOOT: &[[f32; 2]] = &[[0.0, 0.76], [0.0, 1.15]];
const HORN: &[[f32; 2]] =
    &[[-1.1, -0.3], [-0.65, -0.3], [-0.1, -0.85], [-0.1, 0.85], [-0.65, 0.3], [-1.1, 0.3], [-1.1, -0.3]];

impl Icon {
    pub fn paint(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        let lines: &[&[[f32; 2]]] = match self {
            Self::Menu => {
                &[&[[-1.0, -0.75], [1.0, -0.75]], &[[-1.0, 0.0], [1.0, 0.0]], &[[-1.0, 0.75], [1.0, 0.75]]]
            }
            Self::List => &[
                &[[-0.3, -0.75], [1.0, -0.75]],
                &[[-0.3, 0.0], [1.0, 0.0]],
                &[[-0.3, 0.75], [1.0, 0.75]],
                &[[-1.0, -0.75], [-0.9, -0.75]],
                &[[-1.0, 0.0], [-0.9, 0.0]],
                &[[-1.0, 0.75], [-0.9, 0.75]],
            ],
            Self::More => {
                &[&[[-0.9, 0.0], [-0.8, 0.0]], &[[-0.05, 0.0], [0.05, 0.0]], &[[0.8, 0.0], [0.9, 0.0]]]
            }
            Self::Up => &[&[[-0.8, 0.35], [0.0, -0.45], [0.8, 0.35]]],
            Self::Screen => &[
                &[[-1.2, -0.9], [1.2, -0.9], [1.2, 0.5], [-1.2, 0.5], [-1.2, -0.9]],
                &[[-0.5, 1.0], [0.5, 1.0]],
            ],
            Self::Smile => &[
                &[[-0.5, -0.8], [-0.5, -0.4]],
                &[[0.5, -0.8], [0.5, -0.4]],
                &[[-1.0, 0.2], [-0.65, 0.7], [0.0, 0.92], [0.65, 0.7], [1.0, 0.2]],
            ],
            Self::Cross => &[&[[-0.65, -0.65], [0.65, 0.65]], &[[-0.65, 0.65], [0.65, -0.65]]],
            Self::Plus => &[&[[-0.8, 0.0], [0.8, 0.0]], &[[0.0, -0.8], [0.0, 0.8]]],
            Self::Mic => &[MIC_HEAD, MIC_CRADLE, MIC_FOOT],
            Self::MicOff => &[MIC_HEAD, MIC_CRADLE, MIC_FOOT, &[[-1.05, -1.05], [1.05, 1.05]]],
            Self::Sound => &[
                HORN,
                &[[0.4, -0.3], [0.48, 0.0], [0.4, 0.3]],
                &[[0.82, -0.7], [1.05, -0.25], [1.05, 0.25], [0.82, 0.7]],
            ],
            Self::SoundOff => &[HORN, &[[0.45, -0.35], [1.15, 0.35]], &[[0.45, 0.35], [1.15, -0.35]]],
            Self::Minus => &[&[[-0.8, 0.0], [0.8, 0.0]]],
            Self::Back => &[&[[0.35, -0.8], [-0.45, 0.0], [0.35, 0.8]]],
            Self::Forward => &[&[[-0.35, -0.8], [0.45, 0.0], [-0.35, 0.8]]],
            Self::Play => &[&[[-0.6, -0.9], [0.95, 0.0], [-0.6, 0.9], [-0.6, -0.9]]],
            Self::Pause => &[&[[-0.5, -0.8], [-0.5, 0.8]], &[[0.5, -0.8], [0.5, 0.8]]],
        };
        for &line in lines {
            let width = radius
                * if line == MIC_HEAD {
                    0.76
                } else if self == Self::Pause {
                    0.55
                } else {
                    0.28
                };
            let points: Vec<_> = line.iter().map(|&[x, y]| center + vec2(x, y) * radius).collect();
            for pair in points.windows(2) {
                painter.line_segment([pair[0], pair[1]], Stroke::new(width, color));
            }
            painter.extend(points.iter().map(|&point| Shape::circle_filled(point, width / 2.0, color)));
            if self == Self::Play {
                painter.add(Shape::convex_polygon(points[..3].to_vec(), color, Stroke::NONE));
            }
        }
    }
}

/// The shape that goes with a card color.
pub fn paint_shape(painter: &Painter, color: Color, center: Pos2, radius: f32, fill: Color32) {
    let outline: Vec<_> =
        Glyph::shape_outline(color as u8).into_iter().map(|[x, y]| center + vec2(x, y) * radius).collect();
    // Every shape can be seen whole from its middle, so a fan fills it; the outline smooths its edge.
    let mut fan = egui::Mesh::default();
    std::iter::once(center).chain(outline.iter().copied()).for_each(|point| fan.colored_vertex(point, fill));
    let corners = outline.len() as u32;
    (0..corners).for_each(|corner| fan.add_triangle(0, 1 + corner, 1 + (corner + 1) % corners));
    painter.add(fan);
    painter.add(Shape::closed_line(outline, Stroke::new(1.2, fill)));
}

/// The game's emblem: three cards in a stack.
pub fn paint_emblem(painter: &Painter, center: Pos2, radius: f32) {
    for (layer, color) in [(1.0, Color::Blue), (0.0, Color::Yellow), (-1.0, Color::Red)] {
        let corners = [vec2(0.0, -0.54), vec2(1.0, 0.0), vec2(0.0, 0.54), vec2(-1.0, 0.0)];
        let corners = corners.map(|corner| center + (corner + vec2(0.0, 0.46 * layer)) * radius).to_vec();
        painter.add(Shape::convex_polygon(
            corners,
            crate::theme::of_card(color),
            Stroke::new(0.13 * radius, crate::theme::PANEL),
        ));
    }
}
