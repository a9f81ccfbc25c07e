//! Scraps of colored paper: a burst of a few, or a shower for a winner.

use std::f32::consts::PI;

use glam::{Quat, Vec3, vec3};
use hecs::{Entity, World};
use wildstack_game::Color;

use crate::components::{Art, Confetti, Pose, Sides, scatter};
use crate::motion::approach;

const MAX_PIECES: usize = 260;

fn random(piece: usize, salt: u32) -> Vec3 {
    vec3(scatter(piece, salt), scatter(piece, salt + 1), scatter(piece, salt + 2))
}

fn throw(
    world: &mut World,
    pieces: impl Iterator<Item = (Vec3, Vec3, f32)>,
    scale: f32,
    color: Option<Color>,
) {
    let room = MAX_PIECES.saturating_sub(world.query_mut::<&Confetti>().into_iter().count());
    world.extend(pieces.take(room).enumerate().map(|(piece, (position, velocity, secs_left))| {
        let art = Art::plain(color.map_or(piece % 4, |color| color as usize));
        (
            Pose { position, rotation: Quat::from_scaled_axis(random(piece, 10) * PI), scale },
            Sides { front: art, back: art },
            Confetti { velocity, spin: random(piece, 30) * 9.0, secs_left },
        )
    }));
}

pub fn burst(world: &mut World, from: Vec3, color: Option<Color>) {
    let piece = |piece| {
        (from, random(piece, 20) * vec3(4.0, 1.0, 3.0) + Vec3::Y * 3.0, 0.7 + 0.15 * scatter(piece, 40))
    };
    throw(world, (0..18).map(piece), 0.12, color);
}

/// From both sides, across all of the table.
pub fn shower(world: &mut World) {
    let piece = |piece: usize| {
        let side = if piece % 8 < 4 { 1.0 } else { -1.0 };
        let velocity = random(piece, 20) * vec3(7.0, 4.0, 5.0) + vec3(-6.0 * side, 11.0, -1.5);
        (vec3(2.6 * side, 0.2, 0.8), velocity, 2.3 + 0.4 * scatter(piece, 40))
    };
    throw(world, (0..130).map(piece), 0.16, None);
}

/// The system that lets them fall. Says whether there are any.
pub fn flutter(world: &mut World, secs: f32) -> bool {
    let (mut spent, mut moving) = (Vec::new(), false);
    for (entity, piece, pose) in world.query_mut::<(Entity, &mut Confetti, &mut Pose)>() {
        piece.secs_left -= secs;
        let before = piece.velocity;
        piece.velocity = before.lerp(Vec3::NEG_Y * 1.6, approach(2.2, secs));
        pose.position += (before + piece.velocity) * 0.5 * secs;
        pose.position.y = pose.position.y.max(0.08);
        pose.rotation = (Quat::from_scaled_axis(piece.spin * secs) * pose.rotation).normalize();
        pose.scale = pose.scale.min(0.4 * piece.secs_left);
        moving = true;
        if piece.secs_left <= 0.0 {
            spent.push(entity);
        }
    }
    spent.into_iter().for_each(|entity| drop(world.despawn(entity)));
    moving
}
