//! How a character holds itself, and the springs that take it there.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, vec3};

/// `face.wgsl` explains these.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Face {
    pub gaze: Vec2,
    pub eyes_open: f32,
    pub eye_arch: f32,
    pub brow_slant: f32,
    pub brow_lift: f32,
    pub mouth_open: f32,
    pub smile: f32,
    pub pupil: f32,
}

/// Places are in the character's own frame, and angles in radians.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Posture {
    /// Forward, sideways and round.
    pub bow: f32,
    pub tilt: f32,
    pub turn: f32,
    /// Taller and thinner above 0, and squashed below.
    pub stretch: f32,
    pub hop: f32,
    /// The mitten that holds the cards, and the one that is free.
    pub holding: Vec3,
    pub free: Vec3,
    /// How brightly it is lit.
    pub light: f32,
    pub face: Face,
}

const VALUES: usize = size_of::<Posture>() / size_of::<f32>();

impl Posture {
    pub const AT_EASE: Self = Self {
        bow: 0.0,
        tilt: 0.0,
        turn: 0.0,
        stretch: 0.0,
        hop: 0.0,
        holding: vec3(-0.66, 0.3, 0.82),
        free: vec3(0.68, 0.3, 0.82),
        light: 1.0,
        face: Face {
            gaze: Vec2::ZERO,
            eyes_open: 1.0,
            eye_arch: -0.4,
            brow_slant: 0.15,
            brow_lift: 0.2,
            mouth_open: 0.0,
            smile: 0.8,
            pupil: 1.0,
        },
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Springs {
    pub posture: Posture,
    speeds: [f32; VALUES],
}

impl Default for Springs {
    fn default() -> Self {
        Self { posture: Posture::AT_EASE, speeds: [0.0; VALUES] }
    }
}

impl Springs {
    /// Says whether it is still moving. The formula is exact, so a long frame can't make it wobble.
    pub fn pull_toward(&mut self, goal: Posture, secs: f32) -> bool {
        let values: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut self.posture));
        let goals: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&goal));
        let mut is_moving = false;
        for (index, ((value, speed), goal)) in values.iter_mut().zip(&mut self.speeds).zip(goals).enumerate()
        {
            // The eyes lead, the mittens follow, and the body comes last and overshoots.
            let (decay, swing): (f32, f32) = match index {
                0..5 => (8.0, 14.0),
                5..12 => (13.0, 16.0),
                _ => (26.0, 12.0),
            };
            let (off, (sin, cos), fade) = (*value - goal, (swing * secs).sin_cos(), (-decay * secs).exp());
            let sideways = (*speed + decay * off) / swing;
            let next = fade * (off * cos + sideways * sin);
            (*value, *speed) = (goal + next, fade * swing * (sideways * cos - off * sin) - decay * next);
            is_moving |= next.abs() > 0.006 || speed.abs() > 0.08;
        }
        if !is_moving {
            *self = Self { posture: goal, speeds: [0.0; VALUES] };
        }
        is_moving
    }
}
