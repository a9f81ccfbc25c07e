//! The system that gives every card its goal: a pose in its pile, fan or hand.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use hecs::{Entity, World};
use wildstack_game::{Glimpse, MAX_SEATS, Seat};

use crate::camera::Camera;
use crate::characters::Idling;
use crate::components::{Goal, Highlight, Layer, Pose, Slot, Zone, scatter};
use crate::flourishes::Flourishes;
use crate::hand::HandSpot;
use crate::layout::{Chair, Table};
use crate::offer::{Offer, Target};
use crate::shot::Shot;
use crate::showcase::Showcase;

/// How much each card adds to a pile's height, in card lengths.
pub const PILE_STEP: f32 = 0.0024;
/// The piles' places in the ring.
pub const DRAW_PILE: Vec3 = vec3(-0.45, 0.0, 0.14);
pub const DISCARDS: Vec3 = vec3(0.41, 0.0, 0.02);
pub const ASIDE: Vec3 = vec3(0.06, 0.0, 0.87);
/// How high a stack can grow over the draw pile.
const TALLEST_STACK: f32 = 0.5;

/// All that decides where a slot is.
pub struct Arrangement<'a> {
    pub shot: Shot,
    pub table: Table,
    pub camera: &'a Camera,
    pub chairs: [Chair; MAX_SEATS],
    /// How far each seat's cards have shaken aside, and whether they are dimmed.
    pub seats: [(f32, bool); MAX_SEATS],
    pub near_seat: Seat,
    /// Empty if the near seat's cards are not spread out.
    pub hand: &'a [HandSpot],
    pub offer: &'a Offer,
    pub stack: usize,
    /// Which way the stack leans, and how much, up to 1.
    pub aim: Vec3,
    pub flourishes: Flourishes,
    pub showcase: Showcase,
    pub riffle: Option<f32>,
    pub emphasis: f32,
    pub idling: Idling,
}

pub fn lay_out(world: &mut World, arrangement: &Arrangement) {
    for (entity, slot, card, goal) in world.query_mut::<(Entity, &Slot, &Glimpse, &mut Goal)>() {
        *goal = arrangement.goal(entity, *slot, *card);
        if card.front().is_none() {
            goal.pose.rotation *= Quat::from_rotation_y(PI);
        }
    }
}

fn flat(table: Table, at: Vec3, level: usize, turn: f32) -> Pose {
    let rotation = Quat::from_rotation_y(turn) * Quat::from_rotation_x(-FRAC_PI_2);
    let position = table.in_ring(at + Vec3::Y * (0.006 + PILE_STEP * level as f32));
    Pose { position, rotation, scale: table.card_length }
}

pub fn in_draw_pile(table: Table, level: usize) -> Pose {
    flat(table, DRAW_PILE + Vec3::X * 0.004 * scatter(level, 1), level, 0.03 + 0.012 * scatter(level, 2))
}

/// From -0.5 for the first of `count` to 0.5 for the last.
fn spread(index: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { index as f32 / (count - 1) as f32 - 0.5 }
}

impl Arrangement<'_> {
    fn goal(&self, entity: Entity, slot: Slot, card: Glimpse) -> Goal {
        let mut goal = match slot.zone {
            Zone::Draw => self.in_draw_pile(slot),
            Zone::Discards => self.in_discards(slot),
            Zone::Aside => self.aside(slot),
            Zone::Shown => self.on_show(slot),
            Zone::Gathered => self.in_whirl(slot),
            Zone::Hand(seat) if seat == self.near_seat && self.shot == Shot::Title => self.on_display(slot),
            Zone::Hand(seat) => match self.hand.get(slot.index).filter(|_| seat == self.near_seat) {
                Some(spot) => self.in_own_hand(spot, slot, CardOffer::of(entity, card, self.offer)),
                None => self.in_fan(seat, slot, card),
            },
        };
        if matches!(slot.zone, Zone::Draw | Zone::Discards) {
            // The higher a card lies, the higher it is thrown.
            let share = (slot.index + 1) as f32 / slot.count as f32;
            goal.pose.position.y += self.flourishes.quake() * share * self.table.card_length;
        }
        match self.shot {
            Shot::Wardrobe | Shot::Podium(_) => goal.pose.scale = 0.0,
            Shot::Lobby if slot.zone == Zone::Draw => {
                goal.pose.position.x -= DRAW_PILE.x * self.table.card_length
            }
            Shot::Lobby => goal.pose.scale = 0.0,
            Shot::Title if !matches!(slot.zone, Zone::Hand(_)) => goal.pose.scale = 0.0,
            _ => {}
        }
        goal
    }

    fn in_draw_pile(&self, slot: Slot) -> Goal {
        let (mut pose, length) = (in_draw_pile(self.table, slot.index), self.table.card_length);
        let on_offer = self.offer.draw && slot.index + 1 == slot.count;
        let lifted = on_offer && self.offer.lifted == Some(Target::DrawPile);
        let beckons = on_offer && self.offer.playable.as_ref().is_some_and(Vec::is_empty);
        let mut glow = f32::from(lifted || beckons);
        let mut layer = Layer::Draw(slot.index);
        pose.position.y += if lifted { 0.09 * length } else { 0.0 };
        if let Some(floor) = (slot.index + self.stack).checked_sub(slot.count) {
            // The cards that somebody will have to take hover over the pile.
            let step = (TALLEST_STACK / self.stack as f32).min(0.085);
            pose.position += vec3(0.05 * scatter(floor, 6), 0.05 + step * (floor + 1) as f32, 0.0) * length;
            pose.rotation = Quat::from_rotation_y(0.3 * scatter(floor, 7)) * pose.rotation;
            let lean = (0.3 + 1.1 * self.flourishes.lunge()) * (floor + 1) as f32 / self.stack as f32;
            pose.position += self.aim * lean * length;
            (glow, layer) = (0.45, Layer::Stack(slot.index));
        } else if let Some(progress) = self.riffle {
            // Two halves part and tip up, and their cards fall back together from the bottom.
            let side = if slot.index % 8 < 4 { -1.0 } else { 1.0 };
            let apart =
                ((0.3 + 0.55 * slot.index as f32 / slot.count as f32 - progress) * 12.0).clamp(0.0, 1.0);
            pose.position += vec3(0.48 * side - DRAW_PILE.x, 0.2, 0.0) * apart * length;
            pose.rotation = Quat::from_rotation_z(-0.5 * side * apart) * pose.rotation;
        }
        Goal { pose, layer, highlight: Highlight { dim: 0.0, glow } }
    }

    fn in_discards(&self, slot: Slot) -> Goal {
        let askew = |salt| scatter(slot.index, salt);
        // Turning each the other way from the last keeps the one below in sight.
        let turn = if slot.index.is_multiple_of(2) { 1.0 } else { -1.0 } * (0.17 + 0.13 * askew(5));
        let mut pose =
            flat(self.table, DISCARDS + vec3(0.045 * askew(3), 0.0, 0.04 * askew(4)), slot.index, turn);
        if slot.index + 1 == slot.count && self.emphasis > 0.0 {
            // It grows, and props itself up to face the player.
            let (tip, grown) =
                ((FRAC_PI_2 - self.camera.pitch) * self.emphasis.sqrt(), 1.0 + 0.55 * self.emphasis);
            let axis = self.camera.world_from_view * Vec3::X;
            pose.scale *= grown;
            pose.rotation = Quat::from_axis_angle(axis, tip) * pose.rotation;
            pose.position += self.camera.eye / self.camera.eye.y * 0.62 * pose.scale * tip.sin();
        }
        if slot.index + 1 == slot.count && self.flourishes.is_top_raised() {
            pose.position.y += 0.7 * self.table.card_length;
            return Goal { pose, layer: Layer::Raised, highlight: Highlight { dim: 0.0, glow: 1.0 } };
        }
        Goal { pose, layer: Layer::Discards(slot.index), highlight: Highlight::default() }
    }

    /// Small, dim and crosswise, so that nobody takes it for the draw pile.
    fn aside(&self, slot: Slot) -> Goal {
        let mut pose = flat(self.table, ASIDE, slot.index / 2, FRAC_PI_2 + 0.16 * scatter(slot.index, 8));
        pose.scale *= 0.55;
        Goal { pose, layer: Layer::Aside(slot.index), highlight: Highlight { dim: 1.0, glow: 0.0 } }
    }

    /// The last is the one that ends the drawing.
    fn on_show(&self, slot: Slot) -> Goal {
        let highlight = Highlight { dim: 0.0, glow: f32::from(slot.index + 1 == slot.count) };
        Goal { pose: self.showcase.pose(slot.index, slot.count), layer: Layer::Shown(slot.index), highlight }
    }

    fn in_whirl(&self, slot: Slot) -> Goal {
        let angle = TAU * slot.index as f32 / slot.count as f32 + self.flourishes.whirl_angle();
        let at = Quat::from_rotation_y(angle) * vec3(0.0, 0.5, 0.72 + 0.08 * scatter(slot.index, 9));
        let mut pose = flat(self.table, at, slot.index, angle + 0.5);
        pose.scale *= 0.7;
        Goal { pose, layer: Layer::Stack(slot.index), highlight: Highlight::default() }
    }

    fn in_fan(&self, seat: Seat, slot: Slot, card: Glimpse) -> Goal {
        let (chair, (shake, is_dimmed)) = (self.chairs[seat], self.seats[seat]);
        // Faces that can be read get more room than backs.
        let (length, gap, widest) = match card.front().or(card.back()) {
            Some(_) => (0.8, 0.19, 1.2),
            None => (0.64, 0.075, 0.62),
        };
        // From low down, a fan of the usual size would hide the mouth.
        let length = length * (0.5 + 0.8 * self.camera.pitch).min(1.0);
        let (along, gaps) = (spread(slot.index, slot.count), slot.count as f32 - 1.0);
        let roll = along * (gaps * 0.13).min(0.85) + 0.3 * shake;
        let grip = chair.grip(self.camera);
        let position = grip.point(vec3(
            along * (gaps * gap).min(widest),
            length * (0.5 - 0.7 * (1.0 - roll.cos())),
            0.0,
        ));
        let rotation = grip.rotation * Quat::from_rotation_z(-roll);
        let nearness = (1000.0 / self.camera.depth(chair.position)) as u32 * MAX_SEATS as u32 + seat as u32;
        Goal {
            pose: Pose { position, rotation, scale: length * chair.scale },
            layer: Layer::Fan(nearness, slot.index),
            highlight: Highlight { dim: if is_dimmed { 1.3 } else { 0.0 }, glow: 0.0 },
        }
    }

    /// Floating in an arc over the table.
    fn on_display(&self, slot: Slot) -> Goal {
        let (along, bob) = (spread(slot.index, slot.count), self.idling.sway(slot.index, 1.3));
        let position = vec3(0.25 + 3.5 * along, 0.86 - 0.55 * along * along + 0.04 * bob, 2.1);
        let rotation = self.camera.world_from_view * Quat::from_rotation_z(0.03 * bob - 0.8 * along);
        Goal {
            pose: Pose { position, rotation, scale: 0.95 },
            layer: Layer::Stack(slot.index),
            highlight: Highlight::default(),
        }
    }

    fn in_own_hand(&self, spot: &HandSpot, slot: Slot, offered: CardOffer) -> Goal {
        let rise = spot.rise[0] * f32::from(offered.playable == Some(true) || offered.picked)
            + spot.rise[1] * f32::from(offered.lifted || offered.picked);
        let shake = self.seats[self.near_seat].0;
        let center =
            spot.center + offered.dragged + Vec2::from_angle(spot.roll).rotate(vec2(24.0 * shake, -rise));
        // Growing by points, a small card shows it as clearly as a large one.
        let length = spot.length + 6.0 * f32::from(offered.lifted);
        let highlight = match (offered.playable, offered.lifted) {
            _ if offered.picked => Highlight { dim: 0.0, glow: 1.0 },
            (Some(false), lifted) => Highlight { dim: if lifted { 0.6 } else { 1.0 }, glow: 0.0 },
            (Some(true), lifted) => Highlight { dim: 0.0, glow: if lifted { 1.0 } else { 0.5 } },
            (None, _) => Highlight::default(),
        };
        let level = if offered.lifted { slot.count } else { slot.index };
        Goal { pose: self.camera.held_up(center, length, spot.roll), layer: Layer::OwnHand(level), highlight }
    }
}

#[derive(Clone, Copy)]
struct CardOffer {
    /// `None` while the player has no choice to make.
    playable: Option<bool>,
    picked: bool,
    lifted: bool,
    dragged: Vec2,
}

impl CardOffer {
    fn of(entity: Entity, card: Glimpse, offer: &Offer) -> Self {
        let playable =
            offer.playable.as_ref().map(|faces| card.front().is_some_and(|face| faces.contains(&face)));
        let lifted = offer.lifted == Some(Target::Card(entity));
        let picked = offer.picked.contains(&entity);
        Self { playable, picked, lifted, dragged: if lifted { offer.dragged } else { Vec2::ZERO } }
    }
}
