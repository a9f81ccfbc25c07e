//! The system that decides each character's posture, from its mood and what it is doing.

use glam::{Vec2, Vec3, vec2, vec3};
use hecs::World;
use wildstack_game::Seat;

use super::posture::{Face, Posture, Springs};
use super::{Actor, SeatMarker};
use crate::camera::Camera;
use crate::components::scatter;
use crate::layout::Chair;

/// What lasts for as long as the table stays as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Watching,
    Thinking,
    /// On turn with a stack to answer.
    Worried,
    Asleep,
    Triumphant,
    Content,
    Dejected,
    /// Out of the round, and watching the rest of it.
    Slumped,
}

/// What is over in a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Throw,
    Reach,
    Wince,
    Shout,
    Point,
    Shrug,
    Gloat,
    Cheer,
    Wave,
    Clap,
    Ponder,
    Bow,
    /// Dropping into a chair.
    Arrive,
    /// Showing off a new look.
    Preen,
    /// Throwing a card that takes the whole body.
    Hurl,
    /// Batting a stack away.
    Swat,
    /// Going down under a full hand.
    Collapse,
}

impl Gesture {
    fn secs(self) -> f32 {
        match self {
            Self::Throw | Self::Reach => 0.45,
            Self::Arrive | Self::Preen | Self::Hurl | Self::Swat => 0.6,
            Self::Wince | Self::Shout | Self::Shrug | Self::Gloat | Self::Bow => 0.85,
            Self::Point | Self::Wave | Self::Clap | Self::Ponder | Self::Collapse => 1.1,
            Self::Cheer => 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Act {
    gesture: Option<Gesture>,
    elapsed_secs: f32,
    /// What it reaches for or points at, in the world.
    toward: Vec3,
}

impl Act {
    pub fn of(gesture: Gesture) -> Self {
        Self { gesture: Some(gesture), ..Self::default() }
    }

    pub fn toward(self, toward: Vec3) -> Self {
        Self { toward, ..self }
    }
}

/// `moods` also says whether a seat holds cards, and `focus` is what everyone is looking at.
pub fn act(
    world: &mut World,
    moods: impl Fn(Seat) -> (Mood, bool),
    focus: Vec3,
    camera: &Camera,
    secs: f32,
) -> bool {
    let mut moving = false;
    for (marker, actor, chair, act, springs) in
        world.query_mut::<(&SeatMarker, &Actor, &Chair, &mut Act, &mut Springs)>()
    {
        let way_to = |place: Vec3| {
            (chair.frame().rotation.inverse() * (place - chair.point(Vec3::Y))).normalize_or(Vec3::Z)
        };
        let (mood, holds_cards) = moods(marker.0);
        let mut goal = in_mood(mood, with_temper(actor, looking(way_to(focus))));
        if act.elapsed_secs == 0.0 && act.gesture == Some(Gesture::Arrive) {
            springs.posture.hop = 2.2;
        }
        act.elapsed_secs += secs;
        act.gesture.take_if(|gesture| {
            act.elapsed_secs > gesture.secs()
                || !chair.is_shown() && secs > 0.0 && *gesture != Gesture::Arrive
        });
        if let Some(gesture) = act.gesture {
            goal = gesturing(gesture, act.elapsed_secs, way_to(act.toward), goal);
        }
        if holds_cards && chair.is_shown() {
            let thumb = chair.grip(camera).point(vec3(-0.05, -0.02, 0.1)) - chair.position;
            goal.holding = chair.frame().rotation.inverse() * thumb / chair.scale;
        } else if chair.furniture < 0.5
            && matches!(mood, Mood::Watching | Mood::Content)
            && act.gesture.is_none()
        {
            (goal.holding, goal.free) = (vec3(-0.92, 0.2, 0.35), vec3(0.92, 0.2, 0.35));
        }
        let is_moving = springs
            .pull_toward(goal, if chair.is_shown() { secs } else { f32::from(act.gesture.is_none()) * 60.0 });
        moving |= chair.is_shown() && (is_moving || act.gesture.is_some());
    }
    moving
}

fn looking(way: Vec3) -> Posture {
    let (angle, rest) = (way.x.atan2(way.z.max(0.05)), Posture::AT_EASE);
    let gaze = vec2(1.3 * angle, 1.3 * way.y).clamp_length_max(1.0);
    Posture { turn: 0.17 * angle, face: Face { gaze, ..rest.face }, ..rest }
}

/// No two sit or smile quite alike.
fn with_temper(actor: &Actor, rest: Posture) -> Posture {
    let temper = |salt| scatter(actor.costume.color.into(), salt);
    let face = Face {
        eyes_open: 0.93 + 0.12 * temper(21),
        brow_slant: 0.25 + 0.38 * temper(22),
        brow_lift: 0.3 + 0.4 * temper(23),
        smile: 0.8 + 0.35 * temper(24),
        ..rest.face
    };
    Posture { tilt: 0.055 * temper(25), face, ..rest }
}

fn in_mood(mood: Mood, rest: Posture) -> Posture {
    let face = rest.face;
    match mood {
        Mood::Watching => rest,
        Mood::Thinking => Posture {
            bow: 0.07,
            tilt: -0.06,
            turn: 0.0,
            stretch: 0.05,
            free: vec3(0.45, 0.62, 0.78),
            light: 1.28,
            face: Face { gaze: vec2(-0.15, -0.85), brow_slant: -0.15, brow_lift: 0.45, smile: 0.3, ..face },
            ..rest
        },
        Mood::Worried => Posture {
            bow: -0.1,
            stretch: 0.03,
            free: vec3(0.62, 0.78, 0.62),
            light: 1.28,
            face: Face {
                eyes_open: 1.12,
                brow_slant: 1.0,
                brow_lift: 0.7,
                mouth_open: 0.32,
                smile: -0.1,
                pupil: 0.72,
                ..face
            },
            ..rest
        },
        Mood::Asleep => Posture {
            bow: 0.12,
            tilt: 0.2,
            turn: 0.0,
            stretch: -0.08,
            light: 0.55,
            face: Face {
                gaze: Vec2::ZERO,
                eyes_open: 0.0,
                eye_arch: -1.0,
                brow_lift: -0.5,
                mouth_open: 0.25,
                smile: 0.0,
                ..face
            },
            ..rest
        },
        Mood::Triumphant => Posture {
            turn: 0.0,
            stretch: 0.07,
            holding: vec3(-1.02, 1.55, 0.25),
            free: vec3(1.02, 1.65, 0.25),
            light: 1.2,
            face: beaming(Face { mouth_open: 1.0, ..face }),
            ..rest
        },
        Mood::Content => Posture { face: Face { smile: 1.0, brow_lift: 0.6, ..face }, ..rest },
        Mood::Dejected => Posture {
            bow: 0.13,
            tilt: 0.07,
            stretch: -0.11,
            free: vec3(0.8, 0.2, 0.7),
            face: Face { eyes_open: 0.85, brow_slant: 1.0, brow_lift: 0.1, smile: -0.9, ..face },
            ..rest
        },
        Mood::Slumped => Posture {
            bow: 0.2,
            tilt: -0.2,
            stretch: -0.22,
            holding: vec3(-0.6, 0.16, 1.05),
            free: vec3(0.66, 0.5, 0.72),
            light: 0.68,
            face: Face { eyes_open: 0.62, brow_slant: 1.0, brow_lift: -0.2, smile: -0.7, ..face },
            ..rest
        },
    }
}

fn beaming(face: Face) -> Face {
    Face {
        gaze: Vec2::ZERO,
        eyes_open: 0.0,
        eye_arch: 1.0,
        brow_slant: 0.3,
        brow_lift: 0.5,
        smile: 1.0,
        ..face
    }
}

/// `secs` into a gesture whose object lies along `way`.
fn gesturing(gesture: Gesture, secs: f32, way: Vec3, mood: Posture) -> Posture {
    let rest = Posture { light: mood.light.max(1.0), holding: mood.holding, ..looking(way) };
    let (face, swing) = (rest.face, |rate: f32| (rate * secs).sin());
    let stretched_out = |reach: f32, height: f32| (vec3(0.35, 0.0, 0.3) + way * reach).with_y(height);
    let ahead = Posture { turn: 0.0, face: Face { gaze: Vec2::ZERO, ..face }, ..rest };
    match gesture {
        Gesture::Throw if secs < 0.13 => Posture {
            bow: -0.28,
            stretch: -0.07,
            free: vec3(0.35, 0.95, 0.95),
            face: Face { brow_slant: -0.6, ..face },
            ..rest
        },
        Gesture::Throw => Posture { bow: 0.26, stretch: 0.09, free: stretched_out(1.9, 0.8), ..rest },
        Gesture::Hurl => {
            let fierce = Face { brow_slant: -1.0, brow_lift: -0.4, mouth_open: 0.8, smile: 0.7, ..face };
            match secs < 0.2 {
                true => Posture { bow: -0.35, hop: 0.4, free: vec3(0.6, 2.0, 0.2), face: fierce, ..rest },
                false => {
                    Posture { bow: 0.42, stretch: -0.14, free: stretched_out(2.0, 0.3), face: fierce, ..rest }
                }
            }
        }
        Gesture::Swat => {
            let side = way.x.signum() * if secs < 0.14 { -1.0 } else { 1.0 };
            Posture {
                tilt: -0.2 * side,
                turn: 0.4 * side,
                free: vec3(1.25 * side, 1.15, 1.1),
                face: Face { eyes_open: 0.7, brow_slant: -0.8, smile: 1.1, ..face },
                ..rest
            }
        }
        Gesture::Collapse if secs < 0.35 => Posture {
            bow: -0.2,
            stretch: 0.16,
            holding: vec3(-1.0, 1.6, 0.4),
            free: vec3(1.0, 1.6, 0.4),
            face: Face {
                eyes_open: 1.15,
                brow_slant: 1.0,
                mouth_open: 1.0,
                smile: -1.0,
                pupil: 0.55,
                ..ahead.face
            },
            ..ahead
        },
        Gesture::Collapse => {
            let slumped = in_mood(Mood::Slumped, ahead);
            Posture { bow: 0.45, stretch: -0.32, face: Face { eyes_open: 0.0, ..slumped.face }, ..slumped }
        }
        Gesture::Reach => {
            Posture { bow: 0.22, free: stretched_out(1.8, 0.4), face: Face { smile: 0.0, ..face }, ..rest }
        }
        Gesture::Wince => Posture {
            bow: -0.25,
            tilt: 0.1 * swing(24.0),
            stretch: -0.2,
            free: vec3(0.5, 1.3, 0.7),
            face: Face {
                eyes_open: 0.0,
                eye_arch: 0.25,
                brow_slant: 1.0,
                brow_lift: -0.6,
                mouth_open: 0.6,
                smile: -1.0,
                ..ahead.face
            },
            ..ahead
        },
        Gesture::Shout => Posture {
            bow: -0.08,
            stretch: 0.15,
            hop: 0.16,
            free: vec3(1.0, 1.6, 0.4),
            face: Face { eyes_open: 1.1, brow_lift: 1.0, mouth_open: 1.15, smile: 0.4, ..ahead.face },
            ..ahead
        },
        Gesture::Point => Posture {
            bow: 0.16,
            turn: 2.2 * rest.turn,
            stretch: 0.08,
            free: (vec3(0.0, 0.0, 0.65) + way * (1.5 + 0.15 * swing(20.0))).with_y(1.0),
            face: Face { brow_slant: -1.0, mouth_open: 0.8, smile: 0.6, ..face },
            ..rest
        },
        Gesture::Shrug => Posture {
            tilt: 0.16,
            stretch: -0.1,
            free: vec3(1.05, 0.85, 0.45),
            face: Face {
                gaze: vec2(0.7 * swing(7.0), 0.8),
                eyes_open: 0.75,
                brow_slant: 0.5,
                smile: -0.45,
                ..face
            },
            ..ahead
        },
        Gesture::Gloat => Posture {
            bow: 0.1,
            tilt: -0.1,
            hop: 0.05 * swing(22.0).abs(),
            free: vec3(0.5, 0.7, 0.8),
            face: Face { eyes_open: 0.7, brow_slant: -1.0, brow_lift: -0.5, smile: 1.2, ..face },
            ..rest
        },
        Gesture::Cheer => {
            let jump = swing(7.5).abs();
            Posture {
                hop: 0.55 * jump,
                stretch: 0.25 * jump - 0.1,
                tilt: 0.09 * swing(7.5),
                ..in_mood(Mood::Triumphant, ahead)
            }
        }
        Gesture::Wave => Posture {
            tilt: 0.1,
            free: vec3(1.05 + 0.35 * swing(15.0), 1.45, 0.45),
            face: Face { mouth_open: 0.5, smile: 1.0, brow_lift: 0.8, ..ahead.face },
            ..ahead
        },
        Gesture::Clap => {
            let apart = 0.42 + 0.35 * swing(19.0);
            let (holding, free) = (vec3(-apart, 0.55, 1.05), vec3(apart, 0.55, 1.15));
            Posture { hop: 0.08 * swing(9.5).abs(), holding, free, face: beaming(face), ..ahead }
        }
        Gesture::Ponder => Posture {
            tilt: -0.16,
            free: vec3(0.3, 0.6 + 0.04 * swing(16.0), 0.85),
            face: Face { gaze: vec2(0.7, 0.7), brow_slant: -0.5, brow_lift: 0.7, smile: -0.2, ..face },
            ..ahead
        },
        Gesture::Bow => Posture { bow: 0.5, free: vec3(1.05, 0.7, 0.5), face: beaming(face), ..ahead },
        Gesture::Arrive | Gesture::Preen => {
            let stretch = if secs < 0.14 {
                0.2
            } else if secs < 0.26 {
                -0.22
            } else {
                0.0
            };
            Posture {
                stretch,
                free: vec3(1.0, 1.3, 0.4),
                face: beaming(Face { mouth_open: 0.6, ..face }),
                ..ahead
            }
        }
    }
}
