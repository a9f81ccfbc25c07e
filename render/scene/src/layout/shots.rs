//! The stages behind the menus and the results.

use glam::{Vec2, vec2, vec3};
use wildstack_assets::BodyShape;
use wildstack_game::{MAX_SEATS, Seat};

use super::Request;
use super::seating::{CAMERA_DISTANCE, NARROWEST_PLATE, Seating};
use super::stage::{Chair, Stage, Table};
use crate::area::Area;
use crate::camera::Camera;
use crate::furniture::PLINTHS;
use crate::shot::Shot;

/// In a lobby, a plate has no count.
const NARROWEST_NAME: f32 = 64.0;

pub fn stage(shot: Shot, request: &Request) -> Stage {
    let screen = Area { min: Vec2::ZERO, max: request.screen - vec2(0.0, request.footer) };
    let clear = request.framing.clear.unwrap_or(screen);
    let area = clear.grown(-0.02 * clear.size().min_element());
    let below = |top| Area { min: area.min.max(vec2(0.0, top)), ..area };
    // The winner's name is written across the top.
    let under_the_banner = below(if request.screen.min_element() < 640.0 { 108.0 } else { 150.0 });
    match shot {
        Shot::Title => title(request, below(72.0)),
        Shot::Wardrobe => wardrobe(request, area),
        Shot::Podium(ranking) => podium(request, under_the_banner, ranking),
        Shot::Lobby => {
            let chairs = (request.seats + 1).min(MAX_SEATS);
            seated(request, below(52.0), (0..chairs).collect(), false)
        }
        Shot::Tally | Shot::Play => {
            let order = (0..request.seats).map(|step| (request.near_seat + step) % request.seats);
            seated(request, under_the_banner, order.collect(), true)
        }
    }
}

fn seated(request: &Request, area: Area, order: Vec<Seat>, has_ring: bool) -> Stage {
    let (screen, is_cropped) = (request.screen, area.size().y < 360.0);
    let plate_width = if has_ring { NARROWEST_PLATE } else { NARROWEST_NAME };
    let seats = order.len();
    let seating = Seating {
        screen,
        area,
        obstacles: &[],
        seats,
        order,
        is_cropped,
        has_ring,
        plate_width,
        emphasis: 0.0,
    };
    // The panel beside it has the names too.
    Some(seating.best())
        .filter(|stage| !stage.is_crowded)
        .unwrap_or_else(|| Seating { plate_width: 0.0, ..seating }.best())
}

/// With every chair out of sight, and no plates.
fn empty(request: &Request, area: Area, radii: Vec2, yaw: f32, pitch: f32) -> Stage {
    let table = Table::new(radii, 1.0);
    Stage {
        table,
        chairs: vec![Chair::unseen(table); request.seats],
        plate_widths: vec![0.0; request.seats],
        camera: Camera::new(request.screen, yaw, pitch, CAMERA_DISTANCE),
        top_card_emphasis: 0.0,
        is_crowded: false,
        area,
    }
}

fn title(request: &Request, area: Area) -> Stage {
    let is_wide = area.size().x > 1.25 * area.size().y;
    let mut stage = empty(request, area, vec2(if is_wide { 3.6 } else { 2.8 }, 2.5), 0.16, 0.36);
    let mut in_sight = vec![vec3(0.0, 0.0, 2.5), vec3(0.0, 2.4, -3.6)];
    for step in 1..request.seats.min(4) {
        let chair = stage.table.chair(0.56 * (step as f32 - 2.0) - 0.1, 1.1, stage.camera.eye);
        stage.chairs[(request.near_seat + step) % request.seats] = chair;
        in_sight.extend(chair.extremes(&stage.camera));
    }
    in_sight.extend([vec3(-2.4, 0.0, 1.4), vec3(2.8, 0.0, 1.4)]);
    Stage { camera: stage.camera.fitted(in_sight, area), ..stage }
}

fn standing(x: f32, height: f32, scale: f32) -> Chair {
    Chair {
        position: vec3(x, height - BodyShape::BOTTOM * scale, 0.3),
        yaw: -0.09 * x,
        scale,
        furniture: 0.0,
    }
}

fn wardrobe(request: &Request, area: Area) -> Stage {
    let mut stage = empty(request, area, vec2(3.0, 2.4), 0.0, 0.24);
    stage.chairs.get_mut(request.near_seat).into_iter().for_each(|chair| *chair = standing(0.0, 0.0, 1.1));
    let in_sight = [vec3(-1.7, 0.0, 1.8), vec3(1.7, 3.9, 0.0)];
    Stage { camera: stage.camera.fitted(in_sight, area), ..stage }
}

fn podium(request: &Request, area: Area, ranking: [Option<Seat>; 3]) -> Stage {
    let mut stage = empty(request, area, vec2(3.9, 2.5), 0.0, 0.25);
    for (seat, (x, height)) in ranking.into_iter().zip(PLINTHS) {
        let Some(seat) = seat.filter(|&seat| seat < request.seats) else { continue };
        if request.has_teams {
            stage.chairs[seat] = standing(x - 0.48, height, 0.62);
            stage.chairs[(seat + request.seats / 2) % request.seats] = standing(x + 0.48, height, 0.62);
        } else {
            stage.chairs[seat] = standing(x, height, 0.95);
        }
    }
    let in_sight = [vec3(-3.2, 0.0, 1.0), vec3(3.2, 0.0, 1.0), vec3(0.0, 0.0, 2.2), vec3(0.0, 4.05, 0.3)];
    Stage { camera: stage.camera.fitted(in_sight, area), ..stage }
}
