//! How the scene follows a game: its views and steps, and the cues that come of them.

use glam::Vec3;
use hecs::Entity;
use wildstack_assets::Sound;
use wildstack_game::{Event, Glimpse, Seat, Step, View};

use super::{FOREVER_SECS, Scene};
use crate::ambience::Settled;
use crate::backlog::{self, Backlog};
use crate::beats::{self, Beat, Interlude};
use crate::characters::{self, Gesture};
use crate::components::{Slot, Zone};
use crate::cues::{Cue, Place, Timeline};
use crate::flourishes::Flourishes;
use crate::offer::CardId;
use crate::reconcile::{self, Pacing};
use crate::rig::CameraMode;
use crate::script::{self, READING_SECS, RIFFLE_SECS, WHIRL_SECS};
use crate::{confetti, motion};

/// The least time between one step's start and the next one's.
const BEAT_SECS: f32 = 0.16;
const STACK_SECS: f32 = 0.4;
const JOLT_SECS: f32 = 0.5;

impl Scene {
    /// The view that the cards show now, which may be a few steps behind the game.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// As of the last card that has landed.
    pub fn seat_on_turn(&self) -> Option<Seat> {
        self.ambience.settled.turn
    }

    /// How many cards the stack shows.
    pub fn stack(&self) -> u8 {
        self.ambience.settled.stack.min(self.view.pending())
    }

    /// Whether the cards are being gathered, shuffled or dealt.
    pub fn is_dealing(&self) -> bool {
        self.deal_left_secs > 0.0 || self.backlog.holds_a_deal()
    }

    /// Sends every card to where `view` has it, as after a rejoin or a scrub.
    pub fn show(&mut self, view: &View) {
        self.forget_what_waits();
        self.become_view(view.clone(), Pacing::AtOnce);
        self.perform(Cue::Settle);
    }

    /// Plays out `step`, which led to `view`, once the steps before it have had their moment.
    pub fn follow(&mut self, view: &View, step: &Step<Glimpse>) {
        self.backlog.push(view, step);
    }

    /// Follows the first step of another game. The cards on show are gathered at once, so that they
    /// are never taken for that game's.
    pub fn begin(&mut self, view: &View, step: &Step<Glimpse>) {
        self.forget_what_waits();
        self.follow(view, step);
        self.follow_backlog(0.0);
    }

    /// Shows the hands that were left when the round on show ended. `all` is that round's last view
    /// with nothing hidden.
    pub fn turn_up(&mut self, all: View) {
        let has_same_hands = |seat| all.hand(seat).len() == self.view.hand(seat).len();
        if self.awaits_hands() && all.seats() == self.view.seats() && (0..all.seats()).all(has_same_hands) {
            self.turned_up = Some(all);
            self.become_view(self.view.clone(), Pacing::AtOnce);
        }
    }

    pub fn awaits_hands(&self) -> bool {
        self.view.winner().is_some() && self.ambience.settled.turn.is_none() && self.turned_up.is_none()
    }

    /// Sends one of the player's cards to the discards without waiting for the host.
    pub fn play_ahead(&mut self, card: CardId) {
        let Some(face) = self.world.get::<&Glimpse>(card).ok().and_then(|card| card.front()) else { return };
        self.follow_backlog(FOREVER_SECS);
        self.ahead = Some((face, self.view.decision()));
        // Of two alike, the one that was clicked must be the one that goes.
        let count = self.view.discard_count() + 1;
        if let Ok((slot, glimpse)) = self.world.query_one_mut::<(&mut Slot, &Glimpse)>(card)
            && glimpse.front() == Some(face)
        {
            let from = std::mem::replace(slot, Slot { zone: Zone::Discards, index: count - 1, count }).zone;
            reconcile::launch(&mut self.world, card, 0.0, |flight| flight.heard_from = Some(from));
        }
        self.become_view(self.view.clone(), Pacing::AtOnce);
    }

    /// Flies a card that was played ahead back to the hand.
    pub fn take_back(&mut self) {
        if self.ahead.take().is_some() {
            self.become_view(self.view.clone(), Pacing::AtOnce);
        }
    }

    /// Has a seat's character act something out.
    pub fn gesture(&mut self, seat: Seat, gesture: Gesture) {
        self.timeline.at(0.0, Cue::Gesture(seat, gesture, Place::Discards));
    }

    /// Rushes through whatever is going on.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
        self.rig.move_out();
    }

    /// Gets to the end of it at once, for a window that nobody sees.
    pub fn skip_ahead(&mut self) {
        let was_reduced = std::mem::replace(&mut self.reduced_motion, true);
        self.update(FOREVER_SECS);
        self.reduced_motion = was_reduced;
    }

    fn forget_what_waits(&mut self) {
        (self.ahead, self.turned_up, self.deal_left_secs) = (None, None, 0.0);
        (self.backlog, self.timeline) = (Backlog::default(), Timeline::default());
        (self.interlude, self.drawn_face_up, self.flourishes) = (None, Vec::new(), Flourishes::default());
        self.rig.move_out();
    }

    fn become_view(&mut self, view: View, pacing: Pacing) -> f32 {
        self.view = view;
        self.refit();
        self.ahead.take_if(|&mut (_, decision)| decision != self.view.decision());
        self.turned_up.take_if(|_| self.view.winner().is_none());
        let (shown, ahead) =
            (self.turned_up.as_ref().unwrap_or(&self.view), self.ahead.map(|(face, _)| face));
        reconcile::reconcile(&mut self.world, (shown, self.interlude.as_ref()), self.table, ahead, pacing)
    }

    pub(super) fn follow_backlog(&mut self, secs: f32) {
        self.backlog.pass(secs);
        self.deal_left_secs = (self.deal_left_secs - secs).max(0.0);
        while let Some(beat) = self.backlog.take_due(&self.view) {
            self.start_beat(beat, secs);
        }
        self.timeline.pass(secs).into_iter().for_each(|cue| self.perform(cue));
    }

    /// `secs` are about to pass.
    fn start_beat(&mut self, beat: Beat, secs: f32) {
        for event in &beat.events {
            reconcile::pass_hands(&mut self.world, event, &beat.view);
            reconcile::keep_on_top(&mut self.world, event);
            if matches!(event, Event::Began { .. } | Event::Played { .. } | Event::Drew { .. }) {
                self.drawn_face_up = beats::drawn_face_up(event).unwrap_or_default().to_vec();
            }
        }
        let is_read = beat.count_played() > 1 || matches!(beat.interlude, Some(Interlude::Shown(_)));
        self.interlude.clone_from(&beat.interlude);
        let stagger_secs =
            self.become_view(beat.view.clone(), if is_read { Pacing::OneByOne } else { Pacing::InTurn });
        let arrivals = motion::arrivals(&mut self.world);
        script::write(&mut self.timeline, &beat, &arrivals);
        self.backlog.hold(match (&beat.events[..], &beat.interlude) {
            (_, Some(Interlude::Shown(_))) => arrivals.last + READING_SECS,
            (_, Some(Interlude::Gathered)) => arrivals.last + WHIRL_SECS,
            _ if self.backlog.is_within_a_step() => arrivals.last + 0.5 * BEAT_SECS,
            ([Event::Discarded { .. } | Event::Redealt { .. } | Event::WentOut { .. }, ..], _) => {
                arrivals.last
            }
            ([Event::Began { .. }], _) => arrivals.last + RIFFLE_SECS,
            // A stack is seen to grow before it falls on someone.
            ([Event::Played { .. }, ..], _) if self.view.pending() > 0 => arrivals.last + STACK_SECS,
            _ => stagger_secs + BEAT_SECS,
        });
        if beat.events.iter().any(backlog::is_a_deal) {
            self.deal_left_secs = arrivals.last - secs;
        }
    }

    pub(super) fn perform(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(effect, place) => {
                let across = self.rig.camera.project(self.position_of(place)).x / self.layout.screen.x;
                if self.sounds.iter().all(|sound| sound.effect != effect) {
                    self.sounds.push(Sound { effect, pan: (1.7 * (across - 0.5)).clamp(-0.85, 0.85) });
                }
            }
            Cue::Gesture(seat, gesture, toward) => {
                let toward = self.position_of(toward);
                characters::start(&mut self.world, seat, gesture, toward)
            }
            Cue::Settle => self.ambience.settled = Settled::of(&self.view),
            Cue::Spin(quarters) => self.ambience.spin(quarters),
            Cue::Ripple => self.ambience.ripple(),
            Cue::Wash(color) => self.ambience.wash(color),
            Cue::Riffle => self.ambience.riffle(),
            Cue::Flourish(flourish) => self.flourishes.start(flourish),
            Cue::Jolt(seat) => self.jolts[seat] = JOLT_SECS,
            Cue::Twirl => self.twirl(),
            Cue::Sparks(Place::Seat(seat), _) if !self.chairs()[seat].is_shown() => {}
            Cue::Sparks(place, color) => {
                let from = self.position_of(place) + Vec3::Y * 0.3;
                confetti::burst(&mut self.world, from, color)
            }
            Cue::Confetti => confetti::shower(&mut self.world),
            Cue::CloseUp { seat, secs, is_for_everyone } => {
                let place = if self.chairs()[seat].is_shown() { Place::Seat(seat) } else { Place::Discards };
                if is_for_everyone || self.rig.mode() == CameraMode::Director {
                    self.rig.move_in_on(self.position_of(place), secs);
                }
            }
            Cue::Announce(event) => self.announcements.push(event),
        }
    }

    fn twirl(&mut self) {
        let cards = self.world.query_mut::<(Entity, &Slot)>().into_iter();
        let held = cards.filter(|(_, slot)| matches!(slot.zone, Zone::Hand(_)));
        for (card, index) in held.map(|(card, slot)| (card, slot.index)).collect::<Vec<_>>() {
            reconcile::launch(&mut self.world, card, 0.02 * index as f32, |flight| flight.twirls = true);
        }
    }
}
