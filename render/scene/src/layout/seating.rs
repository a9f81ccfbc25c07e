//! Finds the table, the chairs and the camera that suit a screen. It tries tables of many shapes with
//! characters of many sizes, and keeps what shows the cards and the faces largest with nothing overlapping.

use glam::{Vec2, Vec3, vec2, vec3};
use wildstack_assets::RAIL_WIDTH;
use wildstack_game::Seat;

use super::Request;
use super::controls::Controls;
use super::plates::{PLATE_HEIGHT, SeatPlace};
use super::stage::{Chair, RING_RADIUS, Stage, Table};
use crate::area::Area;
use crate::camera::Camera;

pub const CAMERA_DISTANCE: f32 = 13.0;
/// The felt's radii and the camera's pitch, from wide screens to tall ones.
const SHAPES: [(Vec2, f32); 11] = [
    (vec2(6.2, 2.3), 0.6),
    (vec2(5.0, 2.4), 0.58),
    (vec2(4.1, 2.6), 0.58),
    (vec2(3.3, 2.6), 0.64),
    (vec2(2.8, 2.6), 0.76),
    (vec2(2.3, 2.6), 0.84),
    (vec2(2.2, 3.2), 0.9),
    (vec2(2.1, 3.8), 0.96),
    (vec2(3.0, 3.6), 1.02),
    (vec2(3.6, 3.5), 1.05),
    (vec2(2.9, 4.3), 1.08),
];
const SCALES: [f32; 11] = [1.3, 1.1, 0.97, 0.85, 0.74, 0.64, 0.57, 0.51, 0.45, 0.39, 0.32];
/// How far round the table the chairs reach, as a share of what looks best.
const SPREADS: [f32; 7] = [1.0, 0.85, 0.7, 1.18, 1.36, 1.52, 1.66];
pub const NARROWEST_PLATE: f32 = 92.0;
/// The top card always tips a little toward the player, and more if it would look lower than this.
const READABLE_CARD: f32 = 62.0;
const WIDEST_PLATE: f32 = 172.0;

pub struct Seating<'a> {
    pub screen: Vec2,
    pub area: Area,
    pub obstacles: &'a [Area],
    pub seats: usize,
    /// Those that are shown, from left to right.
    pub order: Vec<Seat>,
    /// Whether the table's near side may be out of the picture, as behind a hand.
    pub is_cropped: bool,
    /// Whether the ring and the piles matter.
    pub has_ring: bool,
    /// The least, or 0 for no plates.
    pub plate_width: f32,
    pub emphasis: f32,
}

pub fn for_play(request: &Request, controls: &Controls) -> Stage {
    let has_hand = controls.hand.is_some();
    let clockwise =
        (usize::from(has_hand)..request.seats).map(|step| (request.near_seat + step) % request.seats);
    let seating = Seating {
        screen: request.screen,
        area: controls.free,
        obstacles: &controls.obstacles,
        seats: request.seats,
        order: clockwise.filter(|_| !request.hand_only).collect(),
        is_cropped: has_hand,
        has_ring: true,
        plate_width: NARROWEST_PLATE,
        emphasis: request.emphasis,
    };
    seating.best()
}

struct Attempt {
    stage: Stage,
    places: Vec<SeatPlace>,
    clashes: usize,
}

impl Seating<'_> {
    pub fn best(&self) -> Stage {
        let mut best: Option<(f32, Attempt)> = None;
        for (shape, spread) in SHAPES.into_iter().flat_map(|shape| SPREADS.map(|spread| (shape, spread))) {
            // The largest is only for a small company.
            for scale in SCALES.into_iter().skip(usize::from(self.order.len() > 2)) {
                let mut attempt = self.attempt(shape, spread, scale);
                if attempt.clashes > 0
                    && best.as_ref().is_some_and(|(_, best)| best.clashes < attempt.clashes)
                {
                    continue;
                }
                let card_points = self.place_ring(&mut attempt);
                let worth = self.worth(&attempt, card_points, spread);
                if best.as_ref().is_none_or(|(best, _)| worth > *best) {
                    best = Some((worth, attempt));
                }
            }
        }
        let (_, mut attempt) = best.expect("there are shapes to try");
        if self.plate_width > 0.0 {
            self.widen_plates(&mut attempt);
        }
        let Stage { table, camera, .. } = attempt.stage;
        let height = camera.scale_at(table.ring_center) * table.card_length * camera.pitch.sin();
        let needed = (0.5 * (1.0 - height / READABLE_CARD)).max(0.07) * f32::from(self.has_ring);
        Stage { top_card_emphasis: needed + (1.0 - needed) * self.emphasis, ..attempt.stage }
    }

    fn worth(&self, Attempt { stage, places, clashes }: &Attempt, card_points: f32, spread: f32) -> f32 {
        let face_points = places.iter().map(|place| place.face.size().y).reduce(f32::min).unwrap_or(1.0);
        let cards = if self.has_ring { 0.9 + 1.5 * self.emphasis } else { 0.2 };
        // A table that leaves much of the screen empty looks lost in it.
        let seen = Area::holding(stage.table.outline().map(|point| stage.camera.project(point)));
        let hat_of = |place: &SeatPlace| Area::around(place.above, 0.4 * place.face.size());
        let covered_hats =
            places.iter().filter(|it| places.iter().any(|other| other.plate.overlaps(hat_of(it)))).count();
        let filled = (seen.size().x / self.area.size().x).min(0.86);
        cards * card_points.ln() + 0.75 * face_points.ln() + 0.8 * filled.ln()
            - 0.4 * (spread - 1.0).abs()
            - 0.07 * covered_hats as f32
            - stage.camera.pitch * if self.has_ring { 0.15 } else { 1.3 }
            - 10.0 * *clashes as f32
    }

    fn attempt(&self, (radii, pitch): (Vec2, f32), spread: f32, scale: f32) -> Attempt {
        let camera = Camera::new(self.screen, 0.0, pitch + 0.16 * self.emphasis, CAMERA_DISTANCE);
        let (table, gaps) = (Table::new(radii, scale), self.order.len().saturating_sub(1) as f32);
        let mut chairs = vec![Chair::unseen(table); self.seats];
        let is_upright = self.screen.x < self.screen.y;
        let reach = spread * 1.8 * gaps / (gaps + 2.4);
        // The lens isn't chosen yet, so this is a guess at how large a character will be.
        let size = scale * (self.area.size() / (radii * vec2(2.0, 1.5) + 2.4)).min_element();
        let footprint = vec2(self.plate_width.max(1.5 * size), PLATE_HEIGHT + 1.3 * size);
        for (&seat, angle) in
            self.order.iter().zip(angles(table, &camera, reach, self.order.len(), footprint))
        {
            // The far end of a long table has room to spare, and perspective would make its people specks.
            let distance = camera.eye.distance(table.edge(angle, 1.0)) / CAMERA_DISTANCE;
            let growth = if is_upright && radii.y > 3.0 { distance.max(1.0).powi(2) } else { 1.0 };
            chairs[seat] = table.chair(angle, scale * growth, camera.eye);
        }
        // On an upright phone the table is wider than the screen.
        let width = if is_upright { 0.88 * radii.x } else { radii.x + RAIL_WIDTH * table.rail };
        let near = if self.is_cropped { 0.74 * radii.y } else { radii.y + 0.3 };
        let bounds = [vec3(-width, 0.0, 0.5), vec3(width, 0.0, 0.5), Vec3::Z * near, Vec3::NEG_Z * radii.y];
        let (unfitted, seats) = (camera, &chairs);
        let seated = self.order.iter().flat_map(move |&seat| seats[seat].extremes(&unfitted));
        let mut camera = camera.fitted(seated.clone().chain(bounds), self.area);
        // The nearest plate hangs under its seat by a height that is known only in points.
        if let Some(grip) = self.order.first().map(|&seat| chairs[seat].grip(&camera).origin) {
            let hang = camera.world_from_view * Vec3::NEG_Y * (PLATE_HEIGHT + 12.0) / camera.scale_at(grip);
            camera = camera.fitted(seated.chain(bounds).chain([grip + hang]), self.area);
        }

        let width = self.plate_width;
        let place = |&seat: &Seat| SeatPlace::new(chairs[seat], width, &camera, self.area);
        let places: Vec<_> = self.order.iter().map(place).collect();
        let clashes = (0..places.len()).map(|index| self.clashes(&places, index)).sum();
        let plate_widths = vec![width; self.seats];
        Attempt {
            stage: Stage {
                table,
                chairs,
                plate_widths,
                camera,
                top_card_emphasis: 0.0,
                is_crowded: clashes > 0,
                area: self.area,
            },
            places,
            clashes,
        }
    }

    fn clashes(&self, places: &[SeatPlace], index: usize) -> usize {
        let SeatPlace { plate, face, .. } = places[index];
        let others = places.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, other)| other);
        if self.plate_width == 0.0 {
            return others.filter(|other| other.face.overlaps(face)).count();
        }
        // Where something must give, a chin may be covered, but no count and no eyes.
        let eyes_of = |face: Area| Area::around(face.center(), 0.5 * face.size());
        let harm = |(whole, vital): (Area, Area)| match plate.overlaps(vital) || eyes_of(face).overlaps(vital)
        {
            true => 10,
            false => usize::from(plate.grown(2.0).overlaps(whole) || face.overlaps(whole)),
        };
        let taken = others.flat_map(|other| [(other.plate, other.plate), (other.face, eyes_of(other.face))]);
        let taken = taken.chain(self.obstacles.iter().map(|&area| (area, area)));
        taken.map(harm).sum::<usize>() + 10 * usize::from(plate.overlaps(eyes_of(face)))
    }

    /// Makes the ring as large as the felt and the plates allow. Gives how large a card in it looks.
    fn place_ring(&self, Attempt { stage, places, .. }: &mut Attempt) -> f32 {
        let (camera, radii) = (stage.camera, stage.table.radii);
        let floor = Area { min: vec2(0.0, self.area.max.y), max: vec2(self.screen.x, f32::MAX) };
        let plates = places.iter().map(|place| place.plate);
        let taken = plates.chain(self.obstacles.iter().copied()).chain([floor]);
        let try_at = |z: f32| {
            let center = Vec3::Z * z;
            let (middle, scale) = (camera.project(center), camera.scale_at(center));
            let squash = (camera.project(center + Vec3::Z * 0.01).y - middle.y) / (0.01 * scale);
            // Perspective makes the near half larger.
            let room = taken.clone().map(|area| {
                let gap = middle.clamp(area.min - 3.0, area.max + 3.0) - middle;
                (gap / vec2(1.06, squash * if gap.y > 0.0 { 1.14 } else { 0.99 })).length() / scale
            });
            let radius = room.fold((0.8 * radii.x).min(radii.y - z.abs() - 0.1), f32::min);
            let length = (radius / RING_RADIUS).min(0.195 * self.screen.y / scale).clamp(0.1, 1.55);
            (length * scale * squash.sqrt() * (1.0 - 0.06 * z.abs()), center, length)
        };
        let tries = (-2..=6).map(|step| try_at(0.08 * radii.y * step as f32));
        let (card_points, center, length) =
            tries.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are tries");
        (stage.table.ring_center, stage.table.card_length) = (center, length);
        card_points
    }

    /// Gives names all the room that is left, in turns.
    fn widen_plates(&self, Attempt { stage, places, .. }: &mut Attempt) {
        let ring: Vec<_> = stage.table.ring_outline().map(|point| stage.camera.project(point)).collect();
        for _ in 0..((WIDEST_PLATE - NARROWEST_PLATE) / 4.0) as usize {
            for (index, &seat) in self.order.iter().enumerate() {
                let (width, clashes) = (stage.plate_widths[seat] + 4.0, self.clashes(places, index));
                let wider = SeatPlace::new(stage.chairs[seat], width, &stage.camera, self.area);
                let before = std::mem::replace(&mut places[index], wider);
                let meets_ring =
                    ring.iter().any(|&point| wider.plate.overlaps(Area::around(point, Vec2::splat(8.0))));
                if self.clashes(places, index) > clashes || meets_ring && self.has_ring {
                    places[index] = before;
                } else {
                    stage.plate_widths[seat] = width;
                }
            }
        }
    }
}

/// Angles from `-reach` to `reach`, at which chairs look evenly spaced. Two are clear of each other
/// once they are a whole `footprint` apart either way.
fn angles(
    table: Table,
    camera: &Camera,
    reach: f32,
    count: usize,
    footprint: Vec2,
) -> impl Iterator<Item = f32> {
    const STEPS: usize = 16;
    let on_screen = |step: usize| camera.project(table.edge(reach * step as f32 / STEPS as f32, 1.0));
    let mut travelled = [0.0; STEPS + 1];
    for step in 1..=STEPS {
        let way = (on_screen(step) - on_screen(step - 1)) / footprint * footprint.y;
        travelled[step] = travelled[step - 1] + way.abs().max_element();
    }
    (0..count).map(move |index| {
        let share = if count == 1 { 0.0 } else { 2.0 * index as f32 / (count - 1) as f32 - 1.0 };
        let wanted = travelled[STEPS] * share.abs();
        let step = travelled.partition_point(|&length| length < wanted).clamp(1, STEPS);
        let within = (wanted - travelled[step - 1]) / (travelled[step] - travelled[step - 1]).max(1e-6);
        share.signum() * reach * (step as f32 - 1.0 + within) / STEPS as f32
    })
}
