//! What is where on screen, for pointers, keys and screen readers.

use glam::{Vec2, vec2};
use hecs::{Entity, World};
use wildstack_game::{Face, Glimpse, Seat};

use crate::area::Area;
use crate::camera::Camera;
use crate::components::{CARD_WIDTH, Goal, Layer, Pose, Slot, Zone};
use crate::hand::{self, HandSpot};
use crate::layout::Table;
use crate::offer::{CardId, Offer, Target};
use crate::poses::{DISCARDS, in_draw_pile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandCard {
    pub id: CardId,
    pub face: Face,
    /// The part of it that no other card covers, once it is at rest.
    pub strip: Area,
}

pub struct Picker<'a> {
    pub world: &'a World,
    pub hand: Option<Area>,
    pub camera: &'a Camera,
    pub table: Table,
    pub offer: &'a Offer,
    pub near_seat: Seat,
    pub draw_count: usize,
    pub finger: f32,
}

impl Picker<'_> {
    /// The cards of the open hand, in the order of their slots.
    fn held(&self) -> Vec<(CardId, Option<Face>)> {
        let mut query = self.world.query::<(Entity, &Slot, &Glimpse)>();
        let mut held: Vec<_> =
            query.iter().filter(|(_, slot, _)| slot.zone == Zone::Hand(self.near_seat)).collect();
        held.sort_by_key(|(_, slot, _)| slot.index);
        held.into_iter().map(|(id, _, card)| (id, card.front())).collect()
    }

    pub fn spots(&self) -> Vec<HandSpot> {
        let (Some(area), held) = (self.hand, self.held()) else { return Vec::new() };
        // Of cards that are alike, the last is the one to aim at, unless several can go.
        let is_target = held.iter().enumerate().map(|(index, &(_, face))| {
            self.offer.playable.iter().flatten().any(|&playable| Some(playable) == face)
                && (!self.offer.picked.is_empty() || held.get(index + 1).is_none_or(|next| next.1 != face))
        });
        hand::spots(area, &is_target.collect::<Vec<_>>(), self.finger)
    }

    fn hand_spots(&self) -> Vec<(HandCard, HandSpot)> {
        let card = |((id, face), spot): ((CardId, Option<Face>), HandSpot)| {
            Some((HandCard { id, face: face?, strip: spot.strip }, spot))
        };
        self.held().into_iter().zip(self.spots()).filter_map(card).collect()
    }

    pub fn hand(&self) -> Vec<HandCard> {
        self.hand_spots().into_iter().map(|(card, _)| card).collect()
    }

    pub fn draw_pile(&self) -> Area {
        self.area_of(in_draw_pile(self.table, self.draw_count.saturating_sub(1)))
    }

    pub fn top_card(&self) -> Area {
        let mut cards = self.world.query::<(&Slot, &Goal)>();
        let top = cards.iter().find(|(slot, goal)| {
            slot.zone == Zone::Discards
                && matches!(goal.layer, Layer::Discards(level) if level + 1 == slot.count)
        });
        let position = self.table.in_ring(DISCARDS);
        self.area_of(top.map_or(Pose { position, ..in_draw_pile(self.table, 0) }, |(_, goal)| goal.pose))
    }

    pub fn card_area(&self, card: CardId) -> Option<Area> {
        self.world.get::<&Pose>(card).ok().map(|pose| self.area_of(*pose))
    }

    fn area_of(&self, pose: Pose) -> Area {
        let corners = [vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(1.0, 1.0)];
        Area::holding(
            corners.map(|corner| self.camera.project(pose.point(corner * vec2(CARD_WIDTH, 1.0) / 2.0))),
        )
    }

    pub fn pick(&self, point: Vec2) -> Option<Target> {
        let is_risen = |card: &HandCard| {
            self.offer.lifted == Some(Target::Card(card.id))
                || self.offer.playable.iter().flatten().any(|&face| face == card.face)
        };
        let card = self.hand_spots().into_iter().rfind(|(card, spot)| spot.contains(point, is_risen(card)));
        let pile = self.draw_pile();
        let reach = Area::around(pile.center(), pile.size().max(Vec2::splat(self.finger)));
        let on_pile = reach.overlaps(Area::around(point, Vec2::ONE));
        card.map(|(card, _)| Target::Card(card.id)).or(on_pile.then_some(Target::DrawPile))
    }
}
