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
    Back,
    Forward,
    Play,
    Pause,
    Mic,
    MicOff,
    Sound,
    SoundOff,
    People,
    Link,
    Qr,
    Gear,
    Sliders,
    Book,
    Cards,
    Film,
    Camera,
    Chart,
    Hat,
    Door,
    Signal,
    Restart,
    Clock,
    Check,
    Download,
    Folder,
    Bin,
    Eye,
}

const MIC_HEAD: &[[f32; 2]] = &[[0.0, -0.8], [0.0, 0.0]];
const MIC_CRADLE: &[[f32; 2]] =
    &[[-0.8, -0.1], [-0.72, 0.3], [-0.42, 0.64], [0.0, 0.76], [0.42, 0.64], [0.72, 0.3], [0.8, -0.1]];
const MIC_FOOT: &[[f32; 2]] = &[[0.0, 0.76], [0.0, 1.15]];
const HORN: &[[f32; 2]] =
    &[[-1.1, -0.3], [-0.65, -0.3], [-0.1, -0.85], [-0.1, 0.85], [-0.65, 0.3], [-1.1, 0.3], [-1.1, -0.3]];

/// How wide a line is.
const LINE: f32 = 0.25;

impl Icon {
    /// The middle and the radius of each.
    fn rings(self) -> &'static [[f32; 3]] {
        match self {
            Self::People => &[[-0.35, -0.5, 0.45]],
            Self::Gear => &[[0.0, 0.0, 0.76], [0.0, 0.0, 0.2]],
            Self::Sliders => &[[-0.55, -0.55, 0.36], [0.55, 0.55, 0.36]],
            Self::Clock => &[[0.0, 0.0, 1.05]],
            Self::Eye => &[[0.0, 0.0, 0.25]],
            _ => &[],
        }
    }

    pub fn paint(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        let lines: &[&[[f32; 2]]] = match self {
            Self::People => &[
                &[[-1.1, 1.0], [-1.0, 0.6], [-0.7, 0.35], [0.0, 0.35], [0.3, 0.6], [0.4, 1.0]],
                &[[0.5, -0.9], [0.75, -0.7], [0.75, -0.35], [0.55, -0.12]],
                &[[0.8, 0.38], [1.05, 0.6], [1.15, 1.0]],
            ],
            Self::Link => &[
                &[[-0.35, 0.35], [0.35, -0.35]],
                &[
                    [-0.15, -0.55],
                    [0.25, -0.92],
                    [0.6, -1.0],
                    [0.88, -0.88],
                    [1.0, -0.6],
                    [0.92, -0.25],
                    [0.55, 0.15],
                ],
                &[
                    [0.15, 0.55],
                    [-0.25, 0.92],
                    [-0.6, 1.0],
                    [-0.88, 0.88],
                    [-1.0, 0.6],
                    [-0.92, 0.25],
                    [-0.55, -0.15],
                ],
            ],
            Self::Qr => &[
                &[[-1.0, -1.0], [-0.3, -1.0], [-0.3, -0.3], [-1.0, -0.3], [-1.0, -1.0]],
                &[[1.0, -1.0], [0.3, -1.0], [0.3, -0.3], [1.0, -0.3], [1.0, -1.0]],
                &[[-1.0, 1.0], [-0.3, 1.0], [-0.3, 0.3], [-1.0, 0.3], [-1.0, 1.0]],
                &[[0.3, 0.65], [0.3, 0.3], [0.65, 0.3]],
                &[[1.0, 0.65], [1.0, 1.0], [0.65, 1.0]],
            ],
            Self::Gear => &[
                &[[0.0, -0.92], [0.0, -0.96]],
                &[[0.0, 0.92], [0.0, 0.96]],
                &[[0.8, 0.46], [0.83, 0.48]],
                &[[-0.8, 0.46], [-0.83, 0.48]],
                &[[0.8, -0.46], [0.83, -0.48]],
                &[[-0.8, -0.46], [-0.83, -0.48]],
            ],
            Self::Sliders => &[&[[-0.05, -0.55], [1.05, -0.55]], &[[-1.05, 0.55], [0.05, 0.55]]],
            Self::Book => &[
                &[
                    [0.0, -0.6],
                    [-0.4, -0.85],
                    [-1.1, -0.85],
                    [-1.1, 0.7],
                    [-0.4, 0.7],
                    [0.0, 0.95],
                    [0.0, -0.6],
                ],
                &[[0.0, -0.6], [0.4, -0.85], [1.1, -0.85], [1.1, 0.7], [0.4, 0.7], [0.0, 0.95]],
            ],
            Self::Cards => &[
                &[[-0.1, -1.05], [1.1, -0.8], [0.72, 1.05], [-0.48, 0.8], [-0.1, -1.05]],
                &[[-0.55, -0.75], [-1.15, -0.58], [-0.85, 0.65]],
            ],
            Self::Film => &[
                &[[-1.1, -0.9], [1.1, -0.9], [1.1, 0.9], [-1.1, 0.9], [-1.1, -0.9]],
                &[[-0.25, -0.35], [0.35, 0.0], [-0.25, 0.35], [-0.25, -0.35]],
            ],
            Self::Hat => &[
                &[[-1.2, 0.85], [1.2, 0.85]],
                &[[-0.6, 0.85], [-0.72, -0.9], [0.72, -0.9], [0.6, 0.85]],
                &[[-0.6, 0.3], [0.6, 0.3]],
            ],
            Self::Door => &[
                &[[0.3, -1.0], [1.0, -1.0], [1.0, 1.0], [0.3, 1.0]],
                &[[0.35, 0.0], [-1.05, 0.0]],
                &[[-0.55, -0.5], [-1.05, 0.0], [-0.55, 0.5]],
            ],
            Self::Signal => {
                &[&[[-0.75, 0.9], [-0.75, 0.4]], &[[0.0, 0.9], [0.0, -0.2]], &[[0.75, 0.9], [0.75, -0.9]]]
            }
            Self::Restart => &[
                &[[-1.0, -1.0], [-1.0, -0.35], [-0.35, -0.35]],
                &[
                    [-1.0, -0.35],
                    [-0.5, -0.85],
                    [0.05, -1.0],
                    [0.6, -0.8],
                    [0.95, -0.3],
                    [0.95, 0.3],
                    [0.6, 0.8],
                    [0.0, 1.0],
                    [-0.55, 0.82],
                    [-0.9, 0.4],
                ],
            ],
            Self::Clock => &[&[[0.0, -0.55], [0.0, 0.0], [0.4, 0.25]]],
            Self::Check => &[&[[-0.85, 0.05], [-0.3, 0.6], [0.85, -0.6]]],
            Self::Download => &[
                &[[0.0, -1.0], [0.0, 0.35]],
                &[[-0.5, -0.1], [0.0, 0.4], [0.5, -0.1]],
                &[[-0.95, 0.5], [-0.95, 1.0], [0.95, 1.0], [0.95, 0.5]],
            ],
            Self::Folder => &[&[
                [-1.1, -0.85],
                [-0.35, -0.85],
                [0.0, -0.45],
                [1.1, -0.45],
                [1.1, 0.85],
                [-1.1, 0.85],
                [-1.1, -0.85],
            ]],
            Self::Bin => &[
                &[[-0.95, -0.6], [0.95, -0.6]],
                &[[-0.3, -1.0], [0.3, -1.0]],
                &[[-0.7, -0.6], [-0.58, 1.0], [0.58, 1.0], [0.7, -0.6]],
            ],
            Self::Eye => &[&[
                [-1.2, 0.0],
                [-0.65, -0.6],
                [0.0, -0.78],
                [0.65, -0.6],
                [1.2, 0.0],
                [0.65, 0.6],
                [0.0, 0.78],
                [-0.65, 0.6],
                [-1.2, 0.0],
            ]],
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
            Self::Camera => &[
                &[[-1.15, -0.7], [0.45, -0.7], [0.45, 0.7], [-1.15, 0.7], [-1.15, -0.7]],
                &[[0.45, -0.15], [1.15, -0.55], [1.15, 0.55], [0.45, 0.15]],
            ],
            Self::Chart => &[
                &[[-1.0, -0.95], [-1.0, 0.95], [1.05, 0.95]],
                &[[-0.5, 0.35], [-0.05, -0.25], [0.35, 0.1], [1.0, -0.7]],
            ],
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
            Self::Back => &[&[[0.35, -0.8], [-0.45, 0.0], [0.35, 0.8]]],
            Self::Forward => &[&[[-0.35, -0.8], [0.45, 0.0], [-0.35, 0.8]]],
            Self::Play => &[&[[-0.6, -0.9], [0.95, 0.0], [-0.6, 0.9], [-0.6, -0.9]]],
            Self::Pause => &[&[[-0.5, -0.8], [-0.5, 0.8]], &[[0.5, -0.8], [0.5, 0.8]]],
        };
        for &[x, y, size] in self.rings() {
            // The stroke lies outside of the radius.
            let (center, stroke) = (center + vec2(x, y) * radius, Stroke::new(LINE * radius, color));
            painter.circle_stroke(center, (size - LINE / 2.0) * radius, stroke);
        }
        for &line in lines {
            let width = radius
                * if line == MIC_HEAD {
                    0.76
                } else if matches!(self, Self::Pause | Self::Gear) {
                    0.55
                } else {
                    LINE
                };
            let points: Vec<_> = line.iter().map(|&[x, y]| center + vec2(x, y) * radius).collect();
            for pair in points.windows(2) {
                // Unlike a segment, a line isn't moved to whole pixels, away from its round ends.
                painter.line(pair.to_vec(), Stroke::new(width, color));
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
