//! What the program sets: the screen, the shot, the cast, the camera and the player's settings.

use glam::Vec2;
use wildstack_assets::Effect;
use wildstack_game::{Seat, Teams, Viewer};

use super::{FOREVER_SECS, Scene};
use crate::characters::{self, Cast, Gesture};
use crate::cues::{Cue, Place};
use crate::layout::{Layout, Request};
use crate::offer::Offer;
use crate::rig::CameraMode;
use crate::shot::{Framing, Room, Shot};
use crate::{hand, motion};

impl Scene {
    /// `footer` is the height of a bar at the bottom of the screen, if there is one.
    pub fn resize(&mut self, screen: Vec2, footer: f32) {
        (self.request.screen, self.request.footer) = (screen, footer);
        self.refit();
    }

    pub fn shot(&self) -> Shot {
        self.request.framing.shot
    }

    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    pub fn set_stage(&mut self, mut framing: Framing, cast: Cast) {
        if let Shot::Podium(ranking) = &mut framing.shot {
            *ranking = self.one_of_each_team(*ranking);
        }
        let before = std::mem::replace(&mut self.request.framing, framing).shot;
        let is_recast = self.cast != cast;
        self.cast = cast;
        self.refit();
        if is_recast {
            self.seat_the_cast(before == Shot::Lobby);
        }
        if is_recast || self.cast.actors.iter().any(|actor| actor.is_speaking) {
            self.stir();
        }
        if let (Shot::Podium([Some(winner), ..]), false) = (framing.shot, matches!(before, Shot::Podium(_))) {
            let team = [Some(winner), self.view.partner(winner)];
            team.into_iter().flatten().for_each(|seat| self.gesture(seat, Gesture::Cheer));
            self.timeline.at(0.3, Cue::Confetti);
        }
    }

    /// Partners share a plinth.
    fn one_of_each_team(&self, ranking: [Option<Seat>; 3]) -> [Option<Seat>; 3] {
        let follows_partner = |place: usize, seat| {
            self.view.partner(seat).is_some_and(|partner| ranking[..place].contains(&Some(partner)))
        };
        let mut firsts = (0..3).map(|place| (place, ranking[place]));
        std::array::from_fn(|_| {
            firsts.find(|&(place, seat)| seat.is_none_or(|seat| !follows_partner(place, seat)))?.1
        })
    }

    fn seat_the_cast(&mut self, is_in_lobby: bool) {
        for seat in characters::seat(&mut self.world, &self.cast.actors, &self.layout.stage) {
            if is_in_lobby {
                self.gesture(seat, Gesture::Arrive);
                self.timeline.at(0.15, Cue::Sound(Effect::Sit, Place::Seat(seat)));
            }
        }
        if !self.has_been_shown {
            characters::take_places(&mut self.world, &self.layout.stage, 1.0);
        }
    }

    /// Gives the screen to the player's own hand.
    pub fn set_hand_only(&mut self, hand_only: bool) {
        self.request.hand_only = hand_only;
        self.refit();
    }

    /// Above 1, the hand and the top card grow at the cost of the rest.
    pub fn set_interface_scale(&mut self, scale: f32) {
        self.request.emphasis = (scale - 1.0).clamp(0.0, 1.0);
        self.refit();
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

    pub fn set_room(&mut self, room: Room) {
        self.list.room = room;
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn has_reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// 1 is the usual speed.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = speed;
    }

    /// Cards jump instead of flying, no step waits for its turn, and nothing moves by itself.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
        if reduced {
            self.idling.stop();
            self.follow_backlog(FOREVER_SECS);
        }
    }

    pub fn set_camera_mode(&mut self, mode: CameraMode) {
        self.rig.set_mode(mode);
    }

    /// Turns the camera as by a drag of so many points. `None` lets it go.
    pub fn look_around(&mut self, by: Option<Vec2>) {
        self.rig.drag(by.filter(|_| !self.reduced_motion || self.rig.mode() == CameraMode::Orbit));
    }

    /// Makes a new layout if anything that it depends on has changed.
    pub(super) fn refit(&mut self) {
        let (view, request) = (&self.view, &mut self.request);
        (request.seats, request.near_seat) = match request.framing.shot {
            Shot::Lobby | Shot::Wardrobe => (self.cast.actors.len(), self.cast.own.unwrap_or(0)),
            _ => (view.seats(), view.viewer().seat().filter(|&seat| seat < view.seats()).unwrap_or(0)),
        };
        request.has_teams = view.seats() > 0 && view.partner(0).is_some();
        request.sees_hand = view.viewer() != Viewer::Public;
        request.sees_partner = view.viewer().seat().is_some() && view.rules().teams() == Teams::Open;
        request.extra_rows = hand::extra_rows(view.hand(request.near_seat).len());
        let hand_only = request.hand_only && request.sees_hand && request.footer == 0.0;
        let wanted = Request { hand_only: hand_only && request.framing.shot == Shot::Play, ..*request };
        let before = std::mem::replace(&mut self.fitted_to, wanted);
        if before == wanted {
            return;
        }
        self.layout = Layout::new(wanted);
        // Nothing can glide from a screen of another size.
        if !self.has_been_shown || before.screen != wanted.screen {
            let stage = &self.layout.stage;
            motion::carry_hand(&mut self.world, &self.rig.camera, &stage.camera);
            (self.table, self.rig.camera) = (stage.table, stage.camera);
            characters::take_places(&mut self.world, stage, 1.0);
        }
    }
}
