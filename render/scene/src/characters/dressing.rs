//! The system that turns characters into props, with their breathing, blinking and talking added.

use glam::{EulerRot, Quat, Vec3, vec3, vec4};
use hecs::World;
use wildstack_assets::{BodyShape, Costume, Mesh};
use wildstack_game::Seat;

use super::posture::{Posture, Springs};
use super::{Actor, SeatMarker, hats};
use crate::camera::Camera;
use crate::components::scatter;
use crate::layout::Chair;
use crate::props::{Builder, Pattern, Props, linear_of};

/// With no event for this long, the characters keep still, and no more frames are needed.
const IDLE_SECS: f32 = 30.0;

/// The clock of idle motion.
#[derive(Clone, Copy, Debug, Default)]
pub struct Idling {
    secs: f32,
    quiet_secs: f32,
}

impl Idling {
    pub fn pass(&mut self, secs: f32) {
        (self.secs, self.quiet_secs) = ((self.secs + secs) % 3600.0, self.quiet_secs + secs);
    }

    pub fn stir(&mut self) {
        self.quiet_secs = 0.0;
    }

    pub fn stop(&mut self) {
        self.quiet_secs = IDLE_SECS;
    }

    /// It fades out, so the picture that stays is always the same.
    pub fn strength(self) -> f32 {
        (IDLE_SECS - self.quiet_secs).clamp(0.0, 1.0)
    }

    /// A slow wave that is out of step with every other's.
    pub fn sway(self, index: usize, rate: f32) -> f32 {
        self.strength()
            * (self.secs * rate * (1.0 + 0.15 * scatter(index, 11)) + 3.0 * scatter(index, 12)).sin()
    }

    fn enliven(self, seat: Seat, is_speaking: bool, mut posture: Posture) -> Posture {
        let breath = self.sway(seat, 2.1);
        posture.stretch += 0.02 * breath;
        posture.tilt += 0.018 * self.sway(seat + 20, 0.8);
        posture.free.y += 0.025 * breath;
        // Each seat has a moment of its own in every round of blinks, and lets some pass.
        let (round, into) = ((self.secs / 2.6) as usize, self.secs % 2.6 - 0.26 * (seat * 3 % 10) as f32);
        if (0.0..0.15).contains(&into) && scatter(round, seat as u32) > -0.3 && self.strength() == 1.0 {
            posture.face.eyes_open = 0.0;
        }
        if is_speaking {
            posture.face.mouth_open = 0.45 + 0.25 * self.sway(seat, 17.0) + 0.15 * self.sway(seat + 40, 7.0);
        }
        posture
    }
}

/// `is_there` is false for a seat whose player has left, and a seat that `is_crowned` wears a crown.
pub fn dress(
    world: &mut World,
    props: &mut Props,
    (idling, camera): (Idling, &Camera),
    is_there: impl Fn(Seat) -> bool,
    is_crowned: impl Fn(Seat) -> bool,
) {
    for (&SeatMarker(seat), actor, chair, springs) in
        world.query_mut::<(&SeatMarker, &Actor, &Chair, &Springs)>()
    {
        if !chair.is_shown() || !is_there(seat) {
            continue;
        }
        let posture = idling.enliven(seat, actor.is_speaking, springs.posture);
        let (shape, skin) = (actor.costume.shape, skin_of(actor.costume));
        let lift = Vec3::Y * posture.hop.max(0.0);
        let mut parts = props.within(chair.frame().moved(lift, Quat::IDENTITY, Vec3::ONE));
        parts.light = 0.92 * posture.light;
        [posture.holding, posture.free].into_iter().for_each(|at| mitten(&mut parts, at, skin));

        // It leans about its hips, and stretches up from what it sits on.
        let lean = Quat::from_euler(EulerRot::YXZ, posture.turn, posture.bow, posture.tilt);
        let squash = 1.0 + posture.stretch * vec3(-0.5, 1.0, -0.5);
        parts.frame.rotation = chair.leaning(camera).rotation;
        parts.frame = parts.frame.moved(Vec3::NEG_Y * BodyShape::BOTTOM * posture.stretch, lean, squash);
        let face = posture.face;
        let details = [
            vec4(face.gaze.x, face.gaze.y, face.eyes_open, face.eye_arch),
            vec4(face.brow_slant, face.brow_lift, face.mouth_open, face.smile),
            vec4(face.pupil, shape.face(), posture.light.min(1.0), 0.0),
        ];
        parts
            .add(Mesh::Body(shape), [0.0; 3], [1.0; 3], skin)
            .painted(Pattern::Face, details)
            .glossy(0.16)
            .shining(0.05);
        // A hat lags behind the head under it.
        let flop = 1.5 * posture.tilt - 0.5 * posture.turn;
        hats::add(&mut parts, actor.costume, is_crowned(seat), flop);
    }
}

/// Light washes a color out, so it starts deeper than it is to look.
pub fn skin_of(costume: Costume) -> Vec3 {
    linear_of(costume.skin()).powf(1.3)
}

fn mitten(parts: &mut Builder, at: Vec3, skin: Vec3) {
    let thumb = at + vec3(-0.13 * at.x.signum(), 0.08, 0.04);
    parts.add(Mesh::Ball, at.into(), [0.18, 0.165, 0.145], skin).glossy(0.16).shining(0.05);
    parts.add(Mesh::Ball, thumb.into(), [0.075, 0.09, 0.075], skin).shining(0.05);
}
