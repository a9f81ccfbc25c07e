//! Where things are at this moment, on screen and in the world.

use glam::{Vec2, Vec3, vec3};
use wildstack_game::{MAX_SEATS, Seat};

use super::Scene;
use crate::area::Area;
use crate::characters;
use crate::cues::Place;
use crate::layout::{self, Chair, Layout, RING_RADIUS, SeatPlace};
use crate::offer::{CardId, Target};
use crate::pick::{HandCard, Picker};
use crate::poses::{DISCARDS, DRAW_PILE};

impl Scene {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// By seat, with `None` for those that have no plate. In a lobby, the last may be the empty chair.
    pub fn places(&self) -> Vec<Option<SeatPlace>> {
        let stage = &self.layout.stage;
        let seats = self.chairs().into_iter().zip(stage.plate_widths.iter().copied());
        layout::places(seats, &self.rig.camera, stage.area)
    }

    /// Where what a seat says pops up, also if it has no plate. `None` while it is out of sight.
    pub fn above_the_head(&self, seat: Seat) -> Option<Vec2> {
        let chair = self.chairs().get(seat).copied().filter(|chair| chair.is_shown())?;
        Some(SeatPlace::new(chair, 0.0, &self.rig.camera, self.layout.stage.area).above)
    }

    /// The seat whose cards are spread out, if any are.
    pub fn seat_with_the_hand(&self) -> Option<Seat> {
        self.layout.hand.map(|_| self.request.near_seat)
    }

    /// Points all round the ring's outer edge.
    pub fn ring_outline(&self) -> impl Iterator<Item = Vec2> {
        self.table.ring_outline().map(|point| self.rig.camera.project(point))
    }

    /// Where the size of a stack is shown, and how large a card looks there.
    pub fn stack_badge(&self) -> (Vec2, f32) {
        let (camera, place) = (&self.rig.camera, self.table.in_ring(DRAW_PILE + Vec3::Y * 0.42));
        (camera.project(place), camera.scale_at(place) * self.table.card_length)
    }

    /// Where what concerns the whole table pops up.
    pub fn above_the_piles(&self) -> Vec2 {
        self.rig.camera.project(self.table.in_ring(vec3(0.0, 0.0, -0.85 * RING_RADIUS)))
    }

    /// The player's cards in reading order.
    pub fn hand(&self) -> Vec<HandCard> {
        self.picker().hand()
    }

    /// The top of the draw pile.
    pub fn draw_pile(&self) -> Area {
        self.picker().draw_pile()
    }

    /// The top discard, or its place.
    pub fn top_card(&self) -> Area {
        self.picker().top_card()
    }

    /// Where a card is at this moment, in flight or not.
    pub fn card_area(&self, card: CardId) -> Option<Area> {
        self.picker().card_area(card)
    }

    /// What is under `point`. Cards count where they are going, so a flight never makes a click miss.
    pub fn pick(&self, point: Vec2) -> Option<Target> {
        self.picker().pick(point)
    }

    pub(super) fn picker(&self) -> Picker<'_> {
        Picker {
            world: &self.world,
            hand: self.layout.hand,
            camera: &self.rig.camera,
            table: self.table,
            offer: &self.offer,
            near_seat: self.request.near_seat,
            draw_count: self.view.draw_count(),
            finger: self.finger,
        }
    }

    pub(super) fn chairs(&self) -> [Chair; MAX_SEATS] {
        characters::chairs(&self.world, &self.layout.stage)
    }

    pub(super) fn position_of(&self, place: Place) -> Vec3 {
        match place {
            Place::Seat(seat) => {
                let chair = characters::chair_of(seat, &self.layout.stage);
                chair.position + Vec3::Y * if chair.is_shown() { chair.scale } else { 1.2 }
            }
            Place::DrawPile => self.table.in_ring(DRAW_PILE),
            Place::Discards => self.table.in_ring(DISCARDS),
        }
    }
}
