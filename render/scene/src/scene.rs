//! The table as a hecs world: every card and every seat is an entity, and [`Scene::update`] runs
//! the systems over them.

use std::collections::VecDeque;

use glam::{Vec2, Vec3Swizzles, vec2};
use hecs::{Entity, World};
use wildstack_game::{Event, Face, Glimpse, Rules, Seat, Step, View, Viewer};

use crate::ambience::Ambience;
use crate::area::Area;
use crate::components::{Jolt, SeatMarker, Slot, Zone};
use crate::draw_list::DrawList;
use crate::layout::{Layout, SeatPlace};
use crate::offer::{CardId, Offer, Target};
use crate::pick::{HandCard, Picker};
use crate::{collect, motion, poses, reconcile};

/// With more steps than this waiting to be shown, the oldest are passed over.
const MAX_BACKLOG: usize = 8;
/// The least time between one step's start and the next one's.
const BEAT_SECS: f32 = 0.16;
const JOLT_SECS: f32 = 0.5;

pub struct Scene {
    world: World,
    /// The view that the world agrees with, and those that wait for their turn.
    view: View,
    backlog: VecDeque<(View, Vec<Event<Glimpse>>)>,
    next_step_in_secs: f32,
    /// A card that the player has played, until the decision that it answered is over.
    ahead: Option<(Face, u32)>,
    offer: Offer,
    layout: Layout,
    /// What the layout was made for: the screen, the footer, the seats, and whether a hand is open.
    fitted_to: (Vec2, f32, usize, bool),
    ambience: Ambience,
    reduced_motion: bool,
    hand_only: bool,
    finger: f32,
    list: DrawList,
}

impl Default for Scene {
    fn default() -> Self {
        let screen = vec2(1280.0, 800.0);
        Self {
            world: World::new(),
            view: View::new(Rules::default(), Viewer::Public),
            backlog: VecDeque::new(),
            next_step_in_secs: 0.0,
            ahead: None,
            offer: Offer::default(),
            layout: Layout::new(screen, 0, false, 0.0),
            fitted_to: (screen, 0.0, 0, false),
            ambience: Ambience::default(),
            reduced_motion: false,
            hand_only: false,
            finger: 0.0,
            list: DrawList::default(),
        }
    }
}

impl Scene {
    /// Moves everything on by `secs`, and says whether another frame is needed.
    pub fn update(&mut self, secs: f32) -> bool {
        // Animation speeds up when it falls behind.
        let secs = if self.reduced_motion {
            60.0
        } else {
            secs * (1.0 + 0.5 * self.backlog.len().saturating_sub(1) as f32)
        };
        // What is written over the table follows the view a frame later.
        let had_backlog = !self.backlog.is_empty();
        self.follow_backlog(secs);
        let (bottom_seat, spot, hand) = (self.bottom_seat(), self.spot(), self.picker().spots());
        poses::lay_out(&mut self.world, &self.layout, bottom_seat, &hand, &self.offer);
        let moving = motion::fly(&mut self.world, secs)
            | motion::glide(&mut self.world, secs)
            | motion::settle_jolts(&mut self.world, secs)
            | motion::drop_confetti(&mut self.world, secs)
            | self.ambience.update(&self.view, spot, secs);
        collect::collect(&mut self.world, &mut self.list);
        self.list.globals = self.ambience.globals(&self.layout);
        if !moving && self.backlog.is_empty() {
            self.next_step_in_secs = 0.0;
        }
        moving || had_backlog
    }

    pub fn draw_list(&self) -> &DrawList {
        &self.list
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The view that the cards show now, which may be a few steps behind the game.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn place_of(&self, seat: Seat) -> SeatPlace {
        let places = &self.layout.places;
        places[(seat + places.len() - self.bottom_seat()) % places.len()]
    }

    /// The player's cards in reading order.
    pub fn hand(&self) -> Vec<HandCard> {
        self.picker().hand()
    }

    /// The top of the draw pile.
    pub fn draw_pile(&self) -> Area {
        self.picker().draw_pile()
    }

    /// Where a card is at this moment, in flight or not.
    pub fn card_area(&self, card: CardId) -> Option<Area> {
        self.picker().card_area(card)
    }

    /// What is under `point`. Cards count where they are going, so a flight never makes a click miss.
    pub fn pick(&self, point: Vec2) -> Option<Target> {
        self.picker().pick(point)
    }

    /// `footer` is the height of a bar at the bottom of the screen, if there is one.
    pub fn resize(&mut self, screen: Vec2, footer: f32) {
        let open_hand = self.view.viewer() != Viewer::Public;
        let wanted = (screen, footer, self.view.seats(), open_hand);
        if std::mem::replace(&mut self.fitted_to, wanted) != wanted {
            self.layout = match self.hand_only && open_hand && footer == 0.0 {
                true => Layout::for_the_hand(screen, self.view.seats()),
                false => Layout::new(screen, self.view.seats(), open_hand, footer),
            };
        }
    }

    /// Gives the screen to the player's own hand.
    pub fn set_hand_only(&mut self, hand_only: bool) {
        if std::mem::replace(&mut self.hand_only, hand_only) != hand_only {
            let screen = std::mem::take(&mut self.fitted_to.0);
            self.resize(screen, self.fitted_to.1);
        }
    }

    /// The room that a card to play should have each way, in points. A hand that is only looked at
    /// needs none.
    pub fn set_finger(&mut self, points: f32) {
        self.finger = points;
    }

    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    pub fn set_offer(&mut self, offer: Offer) {
        self.offer = offer;
    }

    /// Cards jump instead of flying, and no step waits for its turn.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
        if reduced {
            self.follow_backlog(f32::INFINITY);
        }
    }

    /// Sends every card to where `view` has it, as after a rejoin or a scrub.
    pub fn show(&mut self, view: &View) {
        (self.ahead, self.next_step_in_secs) = (None, 0.0);
        self.backlog.clear();
        self.become_view(view.clone(), false);
    }

    /// Plays out `step`, which led to `view`, once the steps before it have had their moment.
    pub fn follow(&mut self, view: &View, step: &Step<Glimpse>) {
        if let Some(began) = step.events().iter().find(|event| matches!(event, Event::Began { .. })) {
            // The cards are gathered before they are dealt.
            let mut gathered = View::new(*view.rules(), view.viewer());
            if gathered.apply(&Step::new(0, vec![began.clone()])).is_ok() {
                self.backlog.push_back((gathered, vec![began.clone()]));
            }
        }
        let moments = step.events().iter().filter(|event| !matches!(event, Event::Began { .. }));
        self.backlog.push_back((view.clone(), moments.cloned().collect()));
        self.backlog.drain(..self.backlog.len().saturating_sub(MAX_BACKLOG));
    }

    /// Follows the first step of another game. The cards on show are gathered at once, so that they
    /// are never taken for that game's.
    pub fn begin(&mut self, view: &View, step: &Step<Glimpse>) {
        (self.ahead, self.next_step_in_secs) = (None, 0.0);
        self.backlog.clear();
        self.follow(view, step);
        self.follow_backlog(0.0);
    }

    /// Sends one of the player's cards to the discards without waiting for the host.
    pub fn play_ahead(&mut self, card: CardId) {
        let Some(face) = self.world.get::<&Glimpse>(card).ok().and_then(|card| card.front()) else { return };
        self.follow_backlog(f32::INFINITY);
        self.ahead = Some((face, self.view.decision()));
        // Of two alike, the one that was clicked must be the one that goes.
        let count = self.view.discard_count() + 1;
        if let Ok((slot, glimpse)) = self.world.query_one_mut::<(&mut Slot, &Glimpse)>(card)
            && glimpse.front() == Some(face)
        {
            *slot = Slot { zone: Zone::Discards, index: count - 1, count };
            reconcile::launch(&mut self.world, card, 0.0, false);
        }
        self.become_view(self.view.clone(), false);
    }

    /// Flies a card that was played ahead back to the hand.
    pub fn take_back(&mut self) {
        if self.ahead.take().is_some() {
            self.become_view(self.view.clone(), false);
        }
    }

    fn picker(&self) -> Picker<'_> {
        Picker {
            world: &self.world,
            layout: &self.layout,
            offer: &self.offer,
            bottom_seat: self.bottom_seat(),
            draw_count: self.view.draw_count(),
            finger: self.finger,
        }
    }

    fn bottom_seat(&self) -> Seat {
        self.view.viewer().seat().filter(|&seat| seat < self.view.seats()).unwrap_or(0)
    }

    /// The point of the table in front of the seat on turn.
    fn spot(&self) -> Vec2 {
        let plate = self.place_of(self.view.turn()).plate.center();
        self.layout.camera.unproject(plate, 0.0).0.xz() * 0.92
    }

    fn become_view(&mut self, view: View, stagger: bool) -> f32 {
        self.view = view;
        self.resize(self.fitted_to.0, self.fitted_to.1);
        self.ahead.take_if(|&mut (_, decision)| decision != self.view.decision());
        reconcile::reconcile(&mut self.world, &self.view, self.ahead.map(|(face, _)| face), stagger)
    }

    fn follow_backlog(&mut self, secs: f32) {
        self.next_step_in_secs -= secs;
        while self.next_step_in_secs <= 0.0
            && let Some((view, events)) = self.backlog.pop_front()
        {
            let stagger_secs = self.become_view(view, true);
            let gathering = stagger_secs > 0.0 && matches!(events[..], [Event::Began { .. }]);
            self.next_step_in_secs = self.next_step_in_secs.max(-secs)
                + stagger_secs
                + if gathering { motion::FLIGHT_SECS } else { BEAT_SECS };
            events.iter().for_each(|event| self.mark_moment(event));
        }
        self.next_step_in_secs = self.next_step_in_secs.max(0.0);
    }

    /// Events add only effects; where the cards go follows from the view.
    fn mark_moment(&mut self, event: &Event<Glimpse>) {
        match *event {
            Event::Played { card, .. } => {
                self.ambience.turn(&self.view, 1.0);
                if card.front().is_some_and(|face| face.is_wild() || face.is_draw_card()) {
                    self.ambience.ripple();
                }
            }
            Event::Reversed => {
                self.ambience.turn(&self.view, 3.0);
                self.ambience.ripple();
            }
            Event::Named { .. } | Event::Reshuffled => self.ambience.ripple(),
            Event::Skipped { seat } | Event::Caught { victim: seat, .. } => {
                let markers = self.world.query_mut::<(&SeatMarker, &mut Jolt)>().into_iter();
                markers
                    .filter(|(marker, _)| marker.seat == seat)
                    .for_each(|(_, jolt)| jolt.secs_left = JOLT_SECS);
            }
            Event::Flipped { .. } => {
                let cards = self.world.query_mut::<(Entity, &Slot)>().into_iter();
                let held: Vec<_> = cards
                    .filter(|(_, slot)| matches!(slot.zone, Zone::Hand(_)))
                    .map(|(card, slot)| (card, slot.index))
                    .collect();
                held.into_iter().for_each(|(card, index)| {
                    reconcile::launch(&mut self.world, card, 0.02 * index as f32, true)
                });
                self.ambience.ripple();
            }
            Event::Won { .. } => motion::throw_confetti(&mut self.world),
            _ => {}
        }
    }
}
