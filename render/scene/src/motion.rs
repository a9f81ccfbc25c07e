//! The systems that move things. Each says whether anything is still moving.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3, vec3};
use hecs::{Entity, World};
use wildstack_game::Glimpse;

use crate::components::{Art, Confetti, Flight, Goal, Highlight, Jolt, Layer, Pose, Sides, Slot, scatter};

pub const FLIGHT_SECS: f32 = 0.42;
/// How quickly a card that is not in flight closes on its goal, per second.
const GLIDE_RATE: f32 = 15.0;
const CONFETTI_PIECES: usize = 90;

/// How much of the way to its goal something gets in `secs`.
pub fn approach(rate: f32, secs: f32) -> f32 {
    1.0 - (-rate * secs).exp()
}

pub fn fly(world: &mut World, secs: f32) -> bool {
    let (mut landed, mut moving) = (Vec::new(), false);
    for (entity, flight, goal, slot, pose, layer) in
        world.query_mut::<(Entity, &mut Flight, &Goal, &Slot, &mut Pose, &mut Layer)>()
    {
        flight.elapsed_secs += secs;
        let time = (flight.elapsed_secs / FLIGHT_SECS).clamp(0.0, 1.0);
        // It leaves briskly and settles softly.
        let way = 1.0 - (1.0 - time * time * (3.0 - 2.0 * time)).powf(1.5);
        *pose = flight.from.lerp(goal.pose, way);
        let height = (PI * way).sin();
        let distance = flight.from.position.distance(goal.pose.position);
        pose.position.y += height * if flight.twirls { 0.15 } else { (0.35 + 0.14 * distance).min(1.0) };
        // It banks into the flight, and so catches the light.
        let heading = (goal.pose.position - flight.from.position).with_y(0.0).normalize_or_zero();
        pose.rotation = Quat::from_scaled_axis(heading.cross(Vec3::Y) * 0.3 * height) * pose.rotation;
        if flight.twirls {
            pose.rotation *= Quat::from_rotation_y(TAU * way);
        }
        let is_held = |layer| matches!(layer, Layer::OwnHand(_) | Layer::Fan(..));
        *layer = match goal.layer {
            _ if time == 0.0 || way < 0.15 && is_held(flight.from_layer) => flight.from_layer,
            layer if is_held(layer) && (way > 0.7 || flight.twirls) => layer,
            _ => Layer::Air(slot.index),
        };
        moving = true;
        if time >= 1.0 {
            landed.push(entity);
        }
    }
    landed.into_iter().for_each(|entity| drop(world.remove_one::<Flight>(entity)));
    moving
}

pub fn glide(world: &mut World, secs: f32) -> bool {
    let (amount, mut moving) = (approach(GLIDE_RATE, secs), false);
    for (goal, card, pose, layer, sides) in
        world.query_mut::<(&Goal, &Glimpse, &mut Pose, &mut Layer, &mut Sides)>().without::<&Flight>()
    {
        *pose = pose.lerp(goal.pose, amount);
        *layer = goal.layer;
        if !pose.is_near(goal.pose) {
            moving = true;
            continue;
        }
        *pose = goal.pose;
        if card.front().is_none() {
            sides.front = Art::BACK;
        }
    }
    for (goal, highlight) in world.query_mut::<(&Goal, &mut Highlight)>() {
        moving |= ease(&mut highlight.dim, goal.highlight.dim, amount)
            | ease(&mut highlight.glow, goal.highlight.glow, amount);
    }
    moving
}

/// Moves `value` by `amount` of the way to `goal`, and says whether it has further to go.
pub fn ease(value: &mut f32, goal: f32, amount: f32) -> bool {
    *value += (goal - *value) * amount;
    if (goal - *value).abs() < 0.004 {
        *value = goal;
    }
    *value != goal
}

pub fn settle_jolts(world: &mut World, secs: f32) -> bool {
    let mut moving = false;
    for jolt in world.query_mut::<&mut Jolt>() {
        moving |= jolt.secs_left > 0.0;
        jolt.secs_left = (jolt.secs_left - secs).max(0.0);
    }
    moving
}

pub fn throw_confetti(world: &mut World) {
    world.extend((0..CONFETTI_PIECES).map(|piece| {
        let random = |salt| vec3(scatter(piece, salt), scatter(piece, salt + 1), scatter(piece, salt + 2));
        let pose = Pose {
            position: vec3(0.45, 0.2, 0.0),
            rotation: Quat::from_scaled_axis(random(10) * PI),
            scale: 0.15,
        };
        let velocity = random(20) * vec3(6.0, 2.0, 4.0) + Vec3::Y * 6.5;
        let art = Art::plain(piece % 4);
        (
            pose,
            Sides { front: art, back: art },
            Confetti { velocity, spin: random(30) * 9.0, secs_left: 2.2 + 0.5 * scatter(piece, 40) },
        )
    }));
}

pub fn drop_confetti(world: &mut World, secs: f32) -> bool {
    let (mut spent, mut moving) = (Vec::new(), false);
    for (entity, piece, pose) in world.query_mut::<(Entity, &mut Confetti, &mut Pose)>() {
        piece.secs_left -= secs;
        piece.velocity = piece.velocity.lerp(Vec3::NEG_Y * 1.6, approach(2.2, secs));
        pose.position = (pose.position + piece.velocity * secs).max(vec3(f32::MIN, 0.02, f32::MIN));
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
