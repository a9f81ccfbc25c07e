//! The system that gives every card its goal: a pose in its pile, fan or hand.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, vec2, vec3};
use hecs::{Entity, World};
use wildstack_game::{Glimpse, MAX_SEATS, Seat};

use crate::components::{Goal, Highlight, Jolt, Layer, Pose, SeatMarker, Slot, Zone, scatter};
use crate::hand::HandSpot;
use crate::layout::{Layout, SeatPlace};
use crate::offer::{Offer, Target};

/// How much each card adds to a pile's height.
pub const PILE_STEP: f32 = 0.0024;

pub fn lay_out(world: &mut World, layout: &Layout, bottom_seat: Seat, hand: &[HandSpot], offer: &Offer) {
    let mut seats = [(true, 0.0); MAX_SEATS];
    for (marker, jolt) in world.query_mut::<(&SeatMarker, &Jolt)>() {
        seats[marker.seat] = (marker.present, (jolt.secs_left * 38.0).sin() * jolt.secs_left * 0.9);
    }
    for (entity, slot, card, goal) in world.query_mut::<(Entity, &Slot, &Glimpse, &mut Goal)>() {
        *goal = match slot.zone {
            Zone::Draw => in_draw_pile(*slot, offer),
            Zone::Discards => in_discards(*slot),
            Zone::Hand(seat) => {
                let (present, shake) = seats[seat];
                let place = (seat + layout.places.len() - bottom_seat) % layout.places.len();
                match hand.get(slot.index).filter(|_| place == 0) {
                    Some(spot) => {
                        in_own_hand(layout, spot, *slot, CardOffer::of(entity, *card, offer), shake)
                    }
                    None => in_fan(layout, layout.places[place], *slot, present, shake),
                }
            }
        };
        if card.front().is_none() {
            goal.pose.rotation *= Quat::from_rotation_y(PI);
        }
    }
}

pub fn flat(x: f32, z: f32, level: usize, turn: f32) -> Pose {
    let rotation = Quat::from_rotation_y(turn) * Quat::from_rotation_x(-FRAC_PI_2);
    Pose { position: vec3(x, 0.004 + PILE_STEP * level as f32, z), rotation, scale: 1.0 }
}

pub fn in_draw_pile(slot: Slot, offer: &Offer) -> Goal {
    let on_offer = offer.draw && slot.index + 1 == slot.count;
    let mut pose =
        flat(-0.48 + 0.004 * scatter(slot.index, 1), 0.06, slot.index, 0.03 + 0.012 * scatter(slot.index, 2));
    let lifted = on_offer && offer.lifted == Some(Target::DrawPile);
    pose.position.y += if lifted { 0.09 } else { 0.0 };
    let beckons = on_offer && offer.playable.as_ref().is_some_and(Vec::is_empty);
    Goal {
        pose,
        layer: Layer::Draw(slot.index),
        highlight: Highlight { dim: 0.0, glow: f32::from(lifted || beckons) },
    }
}

fn in_discards(slot: Slot) -> Goal {
    let askew = |salt| scatter(slot.index, salt);
    // Turning each the other way from the last keeps the one below in sight.
    let turn = if slot.index.is_multiple_of(2) { 1.0 } else { -1.0 } * (0.17 + 0.13 * askew(5));
    let pose = flat(0.46 + 0.045 * askew(3), 0.02 + 0.04 * askew(4), slot.index, turn);
    Goal { pose, layer: Layer::Discards(slot.index), highlight: Highlight::default() }
}

/// From -0.5 for the first of `count` to 0.5 for the last.
fn spread(index: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { index as f32 / (count - 1) as f32 - 0.5 }
}

fn in_fan(layout: &Layout, place: SeatPlace, slot: Slot, present: bool, shake: f32) -> Goal {
    let (length, gaps) = (place.card_length, slot.count as f32 - 1.0);
    let along = spread(slot.index, slot.count);
    let roll = along * (gaps * 0.11).min(0.8) + 0.3 * shake;
    let width = (gaps * 0.24 * length).min(place.area.size().x - 1.05 * length);
    let center = vec2(
        place.area.center().x + along * width,
        place.area.min.y + length * (0.52 + 0.75 * (1.0 - roll.cos())),
    );
    let camera = &layout.camera;
    let height = 0.5 * camera.held_up(center, length, roll, 0.0).scale;
    let mut pose = camera.held_up(center, length, roll, height);
    // Each player turns a little toward the middle of the table.
    let toward_middle = 0.55 * (0.5 - place.area.center().x / layout.screen.x);
    pose.rotation =
        camera.world_from_view * Quat::from_rotation_y(toward_middle) * Quat::from_rotation_z(-roll);
    let highlight = Highlight { dim: if present { 0.0 } else { 1.3 }, glow: 0.0 };
    Goal { pose, layer: Layer::Fan(place.area.min.y as u32, slot.index), highlight }
}

#[derive(Clone, Copy)]
struct CardOffer {
    /// `None` while the player has no choice to make.
    playable: Option<bool>,
    lifted: bool,
    dragged: Vec2,
}

impl CardOffer {
    fn of(entity: Entity, card: Glimpse, offer: &Offer) -> Self {
        let playable =
            offer.playable.as_ref().map(|faces| card.front().is_some_and(|face| faces.contains(&face)));
        let lifted = offer.lifted == Some(Target::Card(entity));
        Self { playable, lifted, dragged: if lifted { offer.dragged } else { Vec2::ZERO } }
    }
}

fn in_own_hand(layout: &Layout, spot: &HandSpot, slot: Slot, offered: CardOffer, shake: f32) -> Goal {
    let rise =
        spot.rise[0] * f32::from(offered.playable == Some(true)) + spot.rise[1] * f32::from(offered.lifted);
    let center =
        spot.center + offered.dragged + Vec2::from_angle(spot.roll).rotate(vec2(24.0 * shake, -rise));
    // Growing by points, a small card shows it as clearly as a large one.
    let length = spot.length + 6.0 * f32::from(offered.lifted);
    let pose = layout.camera.held_up(center, length, spot.roll, 0.14 * layout.camera.eye.y);
    let highlight = match (offered.playable, offered.lifted) {
        (Some(false), lifted) => Highlight { dim: if lifted { 0.6 } else { 1.0 }, glow: 0.0 },
        (Some(true), lifted) => Highlight { dim: 0.0, glow: if lifted { 1.0 } else { 0.5 } },
        (None, _) => Highlight::default(),
    };
    let level = if offered.dragged == Vec2::ZERO { slot.index } else { slot.count };
    Goal { pose, layer: Layer::OwnHand(level), highlight }
}
