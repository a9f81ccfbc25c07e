//! Where everything goes on screen. It is worked out in points, so that nothing overlaps at any
//! window size, and the camera is then fitted to it.

use std::f32::consts::PI;

use glam::{Vec2, Vec4, vec2, vec3, vec4};

use crate::area::Area;
use crate::camera::{Camera, PITCH};

/// The ring with its marks, in card lengths.
const RING_RADIUS: f32 = 1.33;
const PLATE_HEIGHT: f32 = 36.0;
const PROMPT_HEIGHT: f32 = 54.0;
const BUTTON_HEIGHT: f32 = 56.0;
/// The room code and two buttons are in the top corners.
const CORNER: Vec2 = vec2(112.0, 56.0);
const MARGIN: f32 = 8.0;

/// The room that one seat has: a fan of cards, with its name plate over the fan's foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatPlace {
    pub area: Area,
    pub plate: Area,
    pub card_length: f32,
}

impl SeatPlace {
    fn size(scale: f32) -> Vec2 {
        vec2(90.0 + 120.0 * scale, PLATE_HEIGHT + 88.0 * scale)
    }

    fn new(center: Vec2, scale: f32) -> Self {
        let area = Area::around(center, Self::size(scale));
        Self {
            area,
            plate: Area { min: vec2(area.min.x, area.max.y - PLATE_HEIGHT), max: area.max },
            card_length: 14.0 + 84.0 * scale,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub screen: Vec2,
    /// Clockwise from the bottom of the screen.
    pub places: Vec<SeatPlace>,
    /// Where the bottom seat's cards are spread out, if their faces can be seen.
    pub hand: Option<Area>,
    pub prompt: Area,
    /// For Caught! and UNO!
    pub buttons: [Area; 2],
    pub emotes: Area,
    pub(crate) camera: Camera,
    pub(crate) oval: Vec4,
}

impl Layout {
    /// `footer` is the height that a bar at the bottom of the screen takes, in place of the buttons.
    pub fn new(screen: Vec2, seats: usize, open_hand: bool, footer: f32) -> Self {
        let screen = screen.max(vec2(320.0, 320.0 + footer));
        let (floor, narrow) = (screen.y - footer, screen.x < 760.0);
        // On a phone on its side, the hand needs all the width that the buttons can spare.
        let (button_width, inset) = match (narrow, screen.y < 520.0) {
            (true, _) => (screen.x / 2.0 - 44.0, 12.0),
            (false, true) => (96.0, 12.0),
            (false, false) => (148.0, 24.0),
        };
        let button = vec2(button_width, BUTTON_HEIGHT);
        let button_at = |x| Area::around(vec2(x, floor - inset - button.y / 2.0), button);
        let buttons = [button_at(inset + button.x / 2.0), button_at(screen.x - inset - button.x / 2.0)];

        let emotes = if narrow {
            vec2(screen.x / 2.0, buttons[0].center().y)
        } else {
            buttons[0].min + vec2(23.0, -31.0)
        };
        let hand_bottom =
            if narrow && open_hand && footer == 0.0 { buttons[0].min.y } else { floor } - MARGIN;
        let hand_height =
            (0.27 * floor).min(0.42 * screen.x).min(240.0) * if footer > 0.0 { 0.8 } else { 1.0 };
        let side = if narrow { MARGIN } else { buttons[0].max.x + MARGIN };
        let hand = open_hand.then(|| Area {
            min: vec2(side, hand_bottom - hand_height),
            max: vec2(screen.x - side, hand_bottom),
        });
        let bottom_scale = (floor / 760.0).min(1.0);
        let bottom = SeatPlace::new(
            vec2(screen.x / 2.0, hand_bottom - SeatPlace::size(bottom_scale).y / 2.0),
            bottom_scale,
        );
        let prompt_bottom = hand.map_or(bottom.area.min.y, |hand| hand.min.y - 4.0);
        let prompt_size =
            vec2((screen.x - 2.0 * MARGIN).min(460.0), if open_hand { PROMPT_HEIGHT } else { 0.0 });
        let prompt = Area::around(vec2(screen.x / 2.0, prompt_bottom - prompt_size.y / 2.0), prompt_size);

        let (others, ring) = arrange(screen, seats.saturating_sub(1), prompt);
        let camera = Camera::new(screen, ring.center, ring.unit_points);
        let far_edge = others
            .iter()
            .map(|place| place.plate.center().y)
            .fold(ring.center.y - ring.reach().y - 20.0, f32::min);
        let near_edge = hand.map_or(bottom.plate.center().y, |hand| hand.min.y + 0.55 * hand.size().y);
        let oval = fit_oval(&camera, screen, far_edge.max(44.0), near_edge);
        let own = if open_hand {
            SeatPlace { plate: Area::around(prompt.center(), bottom.plate.size()), ..bottom }
        } else {
            bottom
        };
        Self {
            screen,
            places: std::iter::once(own).chain(others).collect(),
            hand,
            prompt,
            buttons,
            emotes: Area::around(emotes, Vec2::splat(46.0)),
            camera,
            oval,
        }
    }

    /// For a phone in front of a shared screen, which shows the others. Their cards come and go
    /// over the top edge.
    pub fn for_the_hand(screen: Vec2, seats: usize) -> Self {
        let mut layout = Self::new(screen, 1, true, 0.0);
        let (screen, bottom) = (layout.screen, layout.buttons[0].min.y - MARGIN);
        let hand = Area { min: vec2(MARGIN, 0.43 * screen.y), max: vec2(screen.x - MARGIN, bottom) };
        layout.prompt =
            Area::around(vec2(screen.x / 2.0, hand.min.y - 4.0 - PROMPT_HEIGHT / 2.0), layout.prompt.size());
        let floor = Area { min: vec2(0.0, layout.prompt.min.y), max: screen };
        let ring = Ring::largest(vec2(screen.x / 2.0, 0.54 * floor.min.y), screen, [floor].into_iter());
        layout.camera = Camera::new(screen, ring.center, ring.unit_points);
        layout.oval = fit_oval(&layout.camera, screen, 10.0, hand.center().y);
        layout.places[0].plate = layout.prompt;
        layout.places.extend(
            (1..seats).map(|seat| SeatPlace::new(vec2(screen.x * seat as f32 / seats as f32, -70.0), 0.4)),
        );
        Self { hand: Some(hand), ..layout }
    }

    /// Where the size of a stack is shown.
    pub fn badge(&self) -> Vec2 {
        self.camera.project(vec3(0.98, 0.1, -0.62))
    }

    /// The middle of the ring.
    pub fn center(&self) -> Vec2 {
        self.camera.project(glam::Vec3::ZERO)
    }

    /// Points all round the ring's outer edge.
    pub fn ring_outline(&self) -> impl Iterator<Item = Vec2> {
        let around = (0..64).map(|step| Vec2::from_angle(step as f32 * PI / 32.0) * RING_RADIUS);
        around.map(|point| self.camera.project(vec3(point.x, 0.0, point.y)))
    }
}

#[derive(Clone, Copy)]
struct Ring {
    center: Vec2,
    unit_points: f32,
}

impl Ring {
    /// Perspective makes the near half larger; this covers both.
    fn reach(self) -> Vec2 {
        self.unit_points * RING_RADIUS * vec2(1.03, PITCH.sin() * 1.02)
    }

    /// The largest that fits around `center`.
    fn largest(center: Vec2, screen: Vec2, obstacles: impl Iterator<Item = Area>) -> Self {
        let reach = Self { center, unit_points: 1.0 }.reach();
        let room = obstacles.map(|area| {
            let gap = center.clamp(area.min, area.max) - center;
            (gap / reach / vec2(1.0, if gap.y > 0.0 { 1.13 } else { 1.0 })).length()
        });
        Self {
            center,
            unit_points: room
                .fold(((screen.x / 2.0 - MARGIN) / reach.x).min(0.22 * screen.y), f32::min)
                .max(12.0),
        }
    }
}

/// Tries seats of many sizes along arches of many shapes, and keeps what leaves all the most room.
fn arrange(screen: Vec2, seats: usize, prompt: Area) -> (Vec<SeatPlace>, Ring) {
    let corners = [
        Area { min: Vec2::ZERO, max: vec2(190.0f32.min(screen.x / 2.0), 36.0) },
        Area::around(vec2(screen.x, 0.0), 2.0 * CORNER),
    ];
    let mut best = (f32::MIN, Vec::new(), Ring { center: screen / 2.0, unit_points: 12.0 });
    for scale in (2..=10).rev().map(|tenths| tenths as f32 / 10.0) {
        for (squareness, depth) in
            [2.2, 3.0, 8.0].into_iter().flat_map(|it| [1.0, 0.8, 0.6, 0.4].map(|depth| (it, depth)))
        {
            for (top, ends) in
                [20.0, CORNER.y].into_iter().flat_map(|top| [0.5, 0.25, 0.0].map(|ends| (top, ends)))
            {
                let size = SeatPlace::size(scale);
                let lowest = top + size.y / 2.0 + (prompt.min.y - top - size.y) * depth;
                let bounds = Area {
                    min: vec2(MARGIN, top) + size / 2.0,
                    max: vec2(screen.x - MARGIN - size.x / 2.0, lowest),
                };
                let places: Vec<_> = along_arch(bounds, squareness, size, seats, ends)
                    .map(|center| SeatPlace::new(center, scale))
                    .collect();
                let areas = || places.iter().map(|place| place.area);
                let clashes = areas().enumerate().map(|(index, area)| {
                    let padded = Area::around(area.center(), area.size() + 4.0);
                    areas()
                        .take(index)
                        .chain(corners)
                        .chain([prompt])
                        .filter(|other| padded.overlaps(*other))
                        .count()
                });
                let clashes: usize = clashes.sum();
                let floor = Area { min: vec2(0.0, prompt.min.y), max: screen };
                let rail = Area { min: Vec2::ZERO, max: vec2(screen.x, 62.0) };
                let rings = (6..20).map(|step| {
                    let center = vec2(screen.x / 2.0, prompt.min.y * (1.0 - step as f32 / 36.0));
                    Ring::largest(center, screen, areas().chain([floor, rail]))
                });
                let worth =
                    |ring: &Ring| ring.unit_points - 0.02 * (ring.center.y - 0.6 * prompt.min.y).abs();
                let Some(ring) = rings.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
                    continue;
                };
                // Other things being equal, seats look best spread evenly round a true oval.
                let looks = 1.0 + 0.05 * depth + 0.08 * ends + 0.06 / squareness;
                let score = ring.unit_points * scale.powf(if screen.y < 520.0 { 0.25 } else { 0.55 }) * looks
                    - 1000.0 * clashes as f32;
                if score > best.0 {
                    best = (score, places, ring);
                }
            }
        }
    }
    (best.1, best.2)
}

/// Spreads seats of this `size` evenly over an arch from the bottom left of `bounds` to its bottom
/// right, leaving `ends` of a gap free at each end.
fn along_arch(
    bounds: Area,
    squareness: f32,
    size: Vec2,
    seats: usize,
    ends: f32,
) -> impl Iterator<Item = Vec2> {
    const STEPS: usize = 48;
    let points: [Vec2; STEPS + 1] = std::array::from_fn(|step| {
        let toward = Vec2::from_angle(PI * step as f32 / STEPS as f32);
        let on_arch = toward / toward.abs().powf(squareness).element_sum().powf(1.0 / squareness);
        vec2(bounds.center().x, bounds.max.y) - on_arch * bounds.size() * vec2(0.5, 1.0)
    });
    // Two seats are clear of each other once they are a whole size apart either way.
    let mut travelled = [0.0; STEPS + 1];
    for step in 1..=STEPS {
        travelled[step] =
            travelled[step - 1] + ((points[step] - points[step - 1]) / size).abs().max_element();
    }
    (0..seats).map(move |seat| {
        let share = if seats == 1 { 0.5 } else { (seat as f32 + ends) / (seats as f32 - 1.0 + 2.0 * ends) };
        let wanted = travelled[STEPS] * share;
        let step = travelled.partition_point(|&length| length < wanted).clamp(1, STEPS);
        points[step - 1].lerp(
            points[step],
            (wanted - travelled[step - 1]) / (travelled[step] - travelled[step - 1]).max(1e-6),
        )
    })
}

fn fit_oval(camera: &Camera, screen: Vec2, far_edge: f32, near_edge: f32) -> Vec4 {
    let [far, near] = [far_edge, near_edge].map(|y| camera.unproject(vec2(screen.x / 2.0, y), 0.0).0.z);
    let (center, depth) = ((far + near) / 2.0, (near - far) / 2.0);
    let at_screen_edge = camera.unproject(vec2(screen.x, camera.project(vec3(0.0, 0.0, center)).y), 0.0).0.x;
    let rail = 0.075 * depth;
    // In a tall window the table is wider than the screen.
    vec4(center, (0.95 * at_screen_edge - rail).clamp(0.85 * depth, 2.1 * depth), depth, rail)
}
