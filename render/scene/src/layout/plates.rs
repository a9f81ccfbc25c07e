//! Where each seat is on screen, and where its name plate goes.

use glam::{Vec2, vec2};

use super::stage::Chair;
use crate::area::Area;
use crate::camera::Camera;

pub const PLATE_HEIGHT: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatPlace {
    /// The room for its name and count, under its cards.
    pub plate: Area,
    pub face: Area,
    /// Where what it says pops up.
    pub above: Vec2,
}

impl SeatPlace {
    pub(crate) fn new(chair: Chair, plate_width: f32, camera: &Camera, bounds: Area) -> Self {
        let size = camera.scale_at(chair.position) * chair.scale;
        let [grip, seat] = [chair.grip(camera).origin, chair.position].map(|at| camera.project(at));
        // From behind, it is under the character itself.
        let foot = if grip.y + 0.2 * size > seat.y {
            grip + vec2(0.0, 0.14 * size)
        } else {
            seat + vec2(0.0, 0.3 * size)
        };
        let plate = Area::around(foot + vec2(0.0, PLATE_HEIGHT / 2.0 + 2.0), vec2(plate_width, PLATE_HEIGHT));
        let face = camera.project(chair.on_body(1.05, camera)) + vec2(0.0, 0.18 * size);
        Self {
            plate: plate.kept_within(bounds),
            face: Area::around(face, vec2(1.66, 1.1) * size),
            above: camera.project(chair.on_body(1.95, camera)),
        }
    }
}

/// By seat, for any camera. Plates that a moved camera would pile up are pushed apart.
pub fn places(
    seats: impl Iterator<Item = (Chair, f32)>,
    camera: &Camera,
    bounds: Area,
) -> Vec<Option<SeatPlace>> {
    let place = |(chair, width): (Chair, f32)| {
        (chair.is_shown() && width > 0.0).then(|| SeatPlace::new(chair, width, camera, bounds))
    };
    let mut places: Vec<_> = seats.map(place).collect();
    let mut plates: Vec<_> = places.iter_mut().flatten().map(|place| &mut place.plate).collect();
    for _ in 0..16 {
        for later in 1..plates.len() {
            for earlier in 0..later {
                let (one, other) = (*plates[earlier], *plates[later]);
                let overlap = one.max.min(other.max) - one.min.max(other.min);
                if overlap.min_element() > 0.0 {
                    let axis = if overlap.x < overlap.y { Vec2::X } else { Vec2::Y };
                    let push = axis * (0.5 * overlap + 0.5) * (other.center() - one.center()).signum();
                    *plates[earlier] = one.moved(-push).kept_within(bounds);
                    *plates[later] = other.moved(push).kept_within(bounds);
                }
            }
        }
    }
    places
}
