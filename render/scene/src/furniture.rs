//! Chairs, the teams' flags, and the podium.

use glam::{Quat, Vec3, Vec4, vec3, vec4};
use wildstack_assets::Mesh::{Brick, Cushion, Drum};
use wildstack_assets::{Glyph, palette, team_color};

use crate::camera::Camera;
use crate::layout::Chair;
use crate::props::{Frame, Pattern, Props, linear, linear_of};

/// Where across the table each of the first three stands, and how high.
pub const PLINTHS: [(f32, f32); 3] = [(0.0, 1.25), (-1.95, 0.85), (1.95, 0.6)];
const MEDALS: [u32; 3] = [0xffc23d, 0xd9def0, 0xe58f52];

/// A team's chairs have its color in place of `cloth`, and fly its number.
pub fn add_chair(props: &mut Props, chair: Chair, camera: &Camera, cloth: Vec3, team: Option<usize>) {
    if chair.scale * chair.furniture < 0.02 {
        return;
    }
    team.into_iter().for_each(|team| add_flag(props, chair, camera, team));
    let cloth = team.map_or(cloth, |team| linear_of(team_color(team)));
    let frame = chair.frame().moved(vec3(0.0, -0.6, 0.0), Quat::IDENTITY, Vec3::splat(chair.furniture));
    let mut parts = props.within(frame);
    parts.add(Cushion, [0.0, -0.08, -0.12], [0.84, 0.16, 0.72], cloth);
    parts.add(Drum, [0.0, -0.7, -0.12], [0.12, 0.55, 0.12], linear(0x1c1420));
    parts.frame =
        Frame { origin: frame.point(Vec3::Y * 0.6), rotation: chair.leaning(camera).rotation, ..frame };
    parts.add(Cushion, [0.0, 0.2, -0.98], [0.86, 0.86, 0.16], cloth * 0.75);
}

/// It faces the camera, and flies over its own character: between two, it could be either's.
fn add_flag(props: &mut Props, chair: Chair, camera: &Camera, team: usize) {
    const HALF: [f32; 2] = [0.29, 0.25];
    let (origin, scale) = (chair.on_body(0.6, camera), Vec3::splat(chair.scale * chair.furniture));
    let mut parts = props.within(Frame { origin, rotation: camera.world_from_view, scale });
    parts.add(Drum, [0.95, 0.55, 0.7], [0.022, 0.85, 0.022], linear(MEDALS[0]));
    let numeral = vec4(Glyph::Digit(team as u8 + 1).cell().into(), 1.1 * HALF[0], 1.1 * HALF[1], 0.0);
    (parts.add(Brick, [0.66, 1.13, 0.7], [HALF[0], HALF[1], 0.02], 0.6 * linear_of(team_color(team))))
        .painted(Pattern::Numeral, [numeral, linear_of(palette::PANEL).extend(0.0), Vec4::ZERO])
        .shining(0.7);
}

/// `risen` goes from 0 to 1.
pub fn add_podium(props: &mut Props, places: usize, risen: f32) {
    let mut parts = props.within(Frame::WORLD);
    for (place, (x, height)) in PLINTHS.into_iter().enumerate().take(if risen > 0.01 { places } else { 0 }) {
        let (medal, half) = (linear(MEDALS[place]), 0.5 * height - 0.04);
        let top = height * risen;
        let numeral = vec4(Glyph::Digit(place as u8 + 1).cell().into(), 0.93, half, 0.0);
        (parts.add(
            Brick,
            [x, (top - 0.08) / 2.0, 0.3],
            [0.93 * risen, half * risen, 0.85 * risen],
            linear(0x2c3480),
        ))
        .painted(Pattern::Numeral, [numeral, medal.extend(0.0), Vec4::ZERO])
        .glossy(0.2);
        parts.add(Brick, [x, top - 0.05, 0.3], [0.97 * risen, 0.05, 0.89 * risen], medal * 0.8).glossy(0.35);
    }
}
