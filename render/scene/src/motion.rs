//! The systems that move cards. Each says whether any is still moving.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use hecs::{Entity, World};
use wildstack_assets::Effect;
use wildstack_game::Glimpse;

use crate::camera::Camera;
use crate::components::{Art, Flight, Goal, Highlight, Layer, Pose, Sides, Slot, Zone};
use crate::cues::{Cue, Place};
use crate::script::Arrivals;

pub const FLIGHT_SECS: f32 = 0.42;
/// How quickly a card that is not in flight closes on its goal, per second.
const GLIDE_RATE: f32 = 15.0;

/// How much of the way to its goal something gets in `secs`.
pub fn approach(rate: f32, secs: f32) -> f32 {
    1.0 - (-rate * secs).exp()
}

/// Moves `value` by `amount` of the way to `goal`, and says whether it has further to go.
pub fn ease(value: &mut f32, goal: f32, amount: f32) -> bool {
    *value += (goal - *value) * amount;
    if (goal - *value).abs() < 0.004 {
        *value = goal;
    }
    *value != goal
}

/// The pose that looks `way` along from one to the other. The hand is near the eye, and a card that
/// left it at an even pace would cross most of the screen in its first moments.
fn seen_between(camera: &Camera, from: Pose, to: Pose, way: f32) -> Pose {
    let [near, far] = [from, to].map(|pose| camera.depth(pose.position).max(0.1));
    let along = way * near / (way * near + (1.0 - way) * far);
    Pose { rotation: from.rotation.slerp(to.rotation, way), ..from.lerp(to, along) }
}

/// Also gives the sounds of the cards that have just left or landed.
pub fn fly(world: &mut World, camera: &Camera, secs: f32) -> (bool, Vec<Cue>) {
    let (mut landed, mut cues, mut moving) = (Vec::new(), Vec::new(), false);
    for (entity, flight, goal, slot, pose, layer) in
        world.query_mut::<(Entity, &mut Flight, &Goal, &Slot, &mut Pose, &mut Layer)>()
    {
        let was_waiting = flight.elapsed_secs <= 0.0;
        flight.elapsed_secs += secs;
        let time = (flight.elapsed_secs / FLIGHT_SECS).clamp(0.0, 1.0);
        // It leaves briskly and settles softly.
        let way = 1.0 - (1.0 - time * time * (3.0 - 2.0 * time)).powf(1.5);
        *pose = seen_between(camera, flight.from, goal.pose, way);
        let height = (PI * way).sin();
        let distance = flight.from.position.distance(goal.pose.position);
        let arc = if flight.twirls { 0.15 } else { (0.3 + 0.16 * distance).min(0.9) };
        pose.position.y += height * arc * camera.depth(pose.position) / camera.depth(Vec3::ZERO);
        // It banks into the flight, and so catches the light.
        let heading = (goal.pose.position - flight.from.position).with_y(0.0).normalize_or_zero();
        pose.rotation = Quat::from_scaled_axis(heading.cross(Vec3::Y) * 0.3 * height) * pose.rotation;
        if flight.twirls {
            pose.rotation *= Quat::from_rotation_y(TAU * way);
        }
        *layer = match goal.layer {
            _ if time == 0.0 || way < 0.15 && flight.from_layer.is_held() => flight.from_layer,
            layer if layer.is_held() && (way > 0.7 || flight.twirls) => layer,
            _ => Layer::Air(slot.index),
        };
        moving = true;
        let (has_left, has_landed) = (was_waiting && time > 0.0, time >= 1.0);
        cues.extend(match (flight.heard_from, slot.zone) {
            (Some(_), Zone::Discards) if has_landed => Some(Cue::Sound(Effect::Land, Place::Discards)),
            (Some(Zone::Hand(seat)), Zone::Discards) if has_left => {
                Some(Cue::Sound(Effect::Throw, Place::Seat(seat)))
            }
            (Some(_), Zone::Shown) if has_landed => Some(Cue::Sound(Effect::Reveal, Place::DrawPile)),
            (Some(Zone::Draw | Zone::Shown | Zone::Gathered), Zone::Hand(seat)) if has_left => {
                Some(Cue::Sound(Effect::Slide, Place::Seat(seat)))
            }
            _ => None,
        });
        landed.extend(has_landed.then_some(entity));
    }
    landed.into_iter().for_each(|entity| drop(world.remove_one::<Flight>(entity)));
    (moving, cues)
}

/// Cards that `bob` never quite stop, which must not count as moving.
pub fn glide(world: &mut World, camera: &Camera, bob: bool, secs: f32) -> bool {
    let (amount, mut moving) = (approach(GLIDE_RATE, secs), false);
    for (goal, card, pose, layer, sides) in
        world.query_mut::<(&Goal, &Glimpse, &mut Pose, &mut Layer, &mut Sides)>().without::<&Flight>()
    {
        if *pose != goal.pose {
            *pose = seen_between(camera, *pose, goal.pose, amount);
        }
        *layer = goal.layer;
        let is_bobbing = bob && matches!(goal.layer, Layer::Stack(_));
        if !pose.is_near(goal.pose, if is_bobbing { 0.08 } else { 0.002 }) {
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

/// Keeps the player's own cards where they are on screen when the camera moves.
pub fn carry_hand(world: &mut World, before: &Camera, camera: &Camera) {
    if before == camera {
        return;
    }
    for (pose, layer, flight) in world.query_mut::<(&mut Pose, &Layer, Option<&mut Flight>)>() {
        match flight {
            Some(flight) if matches!(flight.from_layer, Layer::OwnHand(_)) => {
                flight.from = camera.carried(before, flight.from)
            }
            None if matches!(layer, Layer::OwnHand(_)) => *pose = camera.carried(before, *pose),
            _ => {}
        }
    }
}

pub fn arrivals(world: &mut World) -> Arrivals {
    let (mut first_in_hand, mut last) = (None::<f32>, 0.0_f32);
    let mut each_on_discards = Vec::new();
    for (flight, slot) in world.query_mut::<(&Flight, &Slot)>() {
        let left = FLIGHT_SECS - flight.elapsed_secs;
        last = last.max(left);
        match slot.zone {
            Zone::Discards => each_on_discards.push(left),
            Zone::Hand(_) if flight.elapsed_secs <= 0.0 => {
                first_in_hand = Some(left.min(first_in_hand.unwrap_or(left)))
            }
            _ => {}
        }
    }
    each_on_discards.sort_by(|a, b| b.total_cmp(a));
    Arrivals { each_on_discards, first_in_hand: first_in_hand.unwrap_or(0.0), last }
}

/// Where a card is that is on its way to the discards.
pub fn played_card(world: &mut World) -> Option<Vec3> {
    let mut flying = world.query_mut::<(&Flight, &Slot, &Pose)>().into_iter();
    flying
        .find(|(flight, slot, _)| slot.zone == Zone::Discards && flight.elapsed_secs > 0.0)
        .map(|(.., pose)| pose.position)
}
