//! The symbols on cards, drawn as round-capped strokes in a square from -130 to 130, y down.

use kurbo::{Affine, BezPath, Shape};

/// A symbol's place in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Digit(u8),
    /// +1 to +6, or +10.
    Plus(u8),
    Skip,
    SkipAll,
    Reverse,
    Flip,
    Wild,
    PlusUnknown,
    /// The shape of the color with this index in the palette.
    Shape(u8),
    /// The stack on the back of a card.
    Emblem,
    DiscardAll,
    /// A +4 between two arrows.
    ReversePlus,
    Roulette,
    Swap,
    Shuffle,
}

/// A path that is stroked with this radius, and maybe filled.
#[derive(Clone)]
pub(crate) struct Stroke {
    pub path: BezPath,
    pub radius: f64,
    pub filled: bool,
}

const DIGITS: [&str; 10] = [
    "M0-62C26-62 39-37 39 0S26 62 0 62-39 37-39 0-26-62 0-62",
    "M-26-40L10-62V62",
    "M-35-35C-32-53-18-62 0-62C22-62 35-48 35-30C35-6 8 12-35 62H37",
    "M-33-43C-27-56-15-62 0-62C20-62 33-50 33-33C33-14 18-3-5-3C22-3 37 10 37 29C37 50 21 62 0 62C-17 62-30 54-36 41",
    "M-6-62L-42 28H43M23-14V62",
    "M31-62H-25L-32-6C-22-14-11-17 0-17C23-17 37-1 37 22C37 47 21 62-1 62C-17 62-29 55-35 43",
    "M17-62C-10-48-38-14-38 24A38 38 0 0 0 38 24A38 38 0 0 0-38 24",
    "M-36-62H37L-12 62",
    "M0-5A31 28.5 0 0 1 0-62A31 28.5 0 0 1 0-5A37 33.5 0 0 1 0 62A37 33.5 0 0 1 0-5",
    "M-17 62C10 48 38 14 38-24A38 38 0 0 0-38-24A38 38 0 0 0 38-24",
];

/// Diamond, circle, triangle, square; then heart, hexagon, star, cross.
const SHAPES: [&str; 8] = [
    "M0-96L80 0 0 96-80 0Z",
    "M0-78A78 78 0 0 1 0 78A78 78 0 0 1 0-78Z",
    "M0-92L86 58H-86Z",
    "M-66-66H66V66H-66Z",
    "M0 84C-50 46-84 14-84-26C-84-76-20-84 0-34C20-84 84-76 84-26C84 14 50 46 0 84Z",
    "M0-86L75-43V43L0 86-75 43V-43Z",
    "M0-94L29-36 92-26 46 19 57 82 0 52-57 82-46 19-92-26-29-36Z",
    "M-32-82H32V-32H82V32H32V82H-32V32H-82V-32H-32Z",
];

const DIGIT_RADIUS: f64 = 16.5;

fn line(svg: &str, radius: f64) -> Stroke {
    Stroke { path: BezPath::from_svg(svg).expect("the art is valid SVG"), radius, filled: false }
}

fn solid(svg: &str, radius: f64) -> Stroke {
    Stroke { filled: true, ..line(svg, radius) }
}

fn after_plus(svg: &str) -> Vec<Stroke> {
    let symbol = line(svg, 14.5).placed(Affine::translate((47.0, 0.0)) * Affine::scale(0.84));
    vec![line("M-82 2H-26M-54-26V30", 12.0), symbol]
}

/// Each stroke, and the same again upside down.
fn both_ways(strokes: [Stroke; 2]) -> impl Iterator<Item = Stroke> {
    strokes.into_iter().flat_map(|stroke| [stroke.clone().placed(Affine::scale(-1.0)), stroke])
}

fn plus_ten() -> Vec<Stroke> {
    let narrow = |digit: usize, x| {
        line(DIGITS[digit], 13.0).placed(Affine::translate((x, 0.0)) * Affine::scale_non_uniform(0.72, 0.84))
    };
    vec![line("M-98 6H-54M-76-16V28", 11.0), narrow(1, -14.0), narrow(0, 62.0)]
}

/// A fan of cards that pours down.
fn discard_all() -> Vec<Stroke> {
    let card = |turn| solid("M-12-70H12V-22H-12Z", 7.0).placed(Affine::rotate_about(turn, (0.0, 62.0)));
    vec![card(-0.6), card(0.0), card(0.6), line("M0 10V40", 11.0), solid("M-32 42H32L0 76Z", 7.0)]
}

fn reverse_plus() -> Vec<Stroke> {
    let four = after_plus(DIGITS[4]).into_iter();
    let four = four.map(|it| Stroke { radius: 0.86 * it.radius, ..it }.placed(Affine::scale(0.78)));
    let arrow = [line("M-76-56C-72-76-60-82-44-82H44", 9.0), solid("M44-104L80-82 44-60Z", 5.0)];
    four.chain(both_ways(arrow)).collect()
}

impl Glyph {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let symbols = [
            Self::Skip,
            Self::SkipAll,
            Self::Reverse,
            Self::Flip,
            Self::Wild,
            Self::PlusUnknown,
            Self::Emblem,
            Self::Plus(10),
            Self::DiscardAll,
            Self::ReversePlus,
            Self::Roulette,
            Self::Swap,
            Self::Shuffle,
        ];
        (0..8).map(Self::Shape).chain((0..10).map(Self::Digit)).chain((1..=6).map(Self::Plus)).chain(symbols)
    }

    /// Its cell in the atlas. The shaders count on the shapes coming first, in the palette's order, and
    /// `card.wgsl` knows the wilds' cells.
    pub const fn cell(self) -> u8 {
        match self {
            Self::Shape(color) => color,
            Self::Digit(digit) => 8 + digit,
            Self::Plus(count @ ..=5) => 17 + count,
            Self::Skip => 23,
            Self::SkipAll => 24,
            Self::Reverse => 25,
            Self::Flip => 26,
            Self::Wild => 27,
            Self::PlusUnknown => 28,
            Self::Emblem => 29,
            Self::DiscardAll => 30,
            Self::Plus(6) => 31,
            Self::Plus(_) => 32,
            Self::ReversePlus => 33,
            Self::Roulette => 34,
            Self::Swap => 35,
            Self::Shuffle => 36,
        }
    }

    pub(crate) fn strokes(self) -> Vec<Stroke> {
        match self {
            Self::Digit(digit @ (6 | 9)) => {
                vec![line(DIGITS[usize::from(digit)], DIGIT_RADIUS), line("M-36 99H36", 8.0)]
            }
            Self::Digit(digit) => vec![line(DIGITS[usize::from(digit)], DIGIT_RADIUS)],
            Self::Plus(count @ ..=6) => after_plus(DIGITS[usize::from(count)]),
            Self::Plus(_) => plus_ten(),
            Self::PlusUnknown => {
                after_plus("M-32-36C-29-54-16-62 0-62C20-62 33-50 33-33C33-10 0-10 0 18M0 61V62")
            }
            Self::Skip => vec![line("M0-62A62 62 0 0 1 0 62A62 62 0 0 1 0-62M-43 43L43-43", 14.0)],
            Self::SkipAll => vec![line("M58 22A62 62 0 1 1 44-44", 14.0), solid("M66-66V-16H16Z", 8.0)],
            Self::Reverse => vec![
                line("M-58-8C-58-30-46-38-26-38H30M58 8C58 30 46 38 26 38H-30", 13.0),
                solid("M30-68L68-38 30-8ZM-30 68L-68 38-30 8Z", 7.0),
            ],
            Self::Flip => vec![solid("M-20-60V60H-70Z", 10.0), line("M20-60V60H70Z", 10.0)],
            Self::Wild => vec![line("M-62-54L-33 56 0-30 33 56 62-54", 15.0)],
            Self::Shape(color) => vec![solid(SHAPES[usize::from(color)], 11.0)],
            Self::Emblem => {
                vec![solid("M0-84L82-40 0 4-82-40Z", 9.0), line("M-82 2L0 46 82 2M-82 44L0 88 82 44", 9.0)]
            }
            Self::DiscardAll => discard_all(),
            Self::ReversePlus => reverse_plus(),
            Self::Roulette => vec![
                line("M0-80A80 80 0 0 1 0 80A80 80 0 0 1 0-80", 10.0),
                line("M-74-31L74 31M-74 31L74-31M-31-74L31 74M-31 74L31-74", 5.0),
                line("M0-1V1", 20.0),
                solid("M-19-106H19L0-66Z", 5.0),
            ],
            Self::Swap => {
                let arrow = [line("M8-74H34C52-74 58-66 58-50", 10.0), solid("M34-48H82L58-20Z", 5.0)];
                let cards = [solid("M-78-80H-28V-6H-78Z", 9.0), line("M78 80H28V6H78Z", 9.0)];
                both_ways(arrow).chain(cards).collect()
            }
            Self::Shuffle => vec![
                line("M-84-48H-66C-16-48-16 48 34 48H48M-84 48H-66C-16 48-16-48 34-48H48", 13.0),
                solid("M50-78L88-48 50-18ZM50 78L88 48 50 18Z", 7.0),
            ],
        }
    }

    /// The outline of a color's shape, within -1 to 1, for drawing it outside the table.
    pub fn shape_outline(color: u8) -> Vec<[f32; 2]> {
        let edges = solid(SHAPES[usize::from(color)], 0.0).edges();
        edges.iter().map(|edge| [edge.p0.x as f32 / 96.0, edge.p0.y as f32 / 96.0]).collect()
    }
}

impl Stroke {
    fn placed(mut self, place: Affine) -> Self {
        self.path.apply_affine(place);
        self
    }

    /// The path as straight pieces.
    pub fn edges(&self) -> Vec<kurbo::Line> {
        let mut flat = BezPath::new();
        kurbo::flatten(&self.path, 0.12, |element| flat.push(element));
        flat.segments().filter_map(|segment| segment.as_line()).collect()
    }
}
