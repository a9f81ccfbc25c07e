//! Which keys a gamepad stands for.

use std::time::Duration;

use egui::{Key, Modifiers};
use glam::Vec2;

use crate::platform::PadButton::{self, *};
use crate::platform::PadState;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(130);
/// How far a stick is tilted to press a direction, and how far it must stay so to hold it.
const PRESSING_TILT: f32 = 0.5;
const HOLDING_TILT: f32 = 0.3;

pub type Stroke = (Key, Modifiers);

const BUTTONS: [(PadButton, Stroke); 10] = [
    (A, (Key::Enter, Modifiers::NONE)),
    (B, (Key::Escape, Modifiers::NONE)),
    (X, (Key::D, Modifiers::NONE)),
    (Y, (Key::U, Modifiers::NONE)),
    (LeftShoulder, (Key::Tab, Modifiers::SHIFT)),
    (RightShoulder, (Key::Tab, Modifiers::NONE)),
    (LeftTrigger, (Key::C, Modifiers::NONE)),
    (RightTrigger, (Key::C, Modifiers::NONE)),
    (Select, (Key::E, Modifiers::NONE)),
    (Start, (Key::Escape, Modifiers::NONE)),
];

const DIRECTIONS: [(PadButton, Vec2, Key); 4] = [
    (Up, Vec2::NEG_Y, Key::ArrowUp),
    (Down, Vec2::Y, Key::ArrowDown),
    (Left, Vec2::NEG_X, Key::ArrowLeft),
    (Right, Vec2::X, Key::ArrowRight),
];

#[derive(Default)]
pub struct PadKeys {
    state: PadState,
    /// The arrow that is held, and when it repeats. Buttons never do.
    held: Option<(Key, Duration)>,
}

impl PadKeys {
    pub fn state(&self) -> PadState {
        self.state
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.held.map(|(_, at)| at)
    }

    /// Gives the keys that the pad has pressed by coming into `state`, or by staying in it.
    pub fn follow(&mut self, state: PadState, now: Duration) -> Vec<Stroke> {
        let before = std::mem::replace(&mut self.state, state);
        let pressed =
            BUTTONS.into_iter().filter(|&(button, _)| state.is_down(button) && !before.is_down(button));
        let mut strokes: Vec<_> = pressed.map(|(_, stroke)| stroke).collect();
        let wait = match (self.arrow(), self.held) {
            (Some(arrow), Some((held, at))) if arrow == held && now < at => return strokes,
            (Some(arrow), Some((held, _))) if arrow == held => NEXT_REPEAT,
            _ => FIRST_REPEAT,
        };
        self.held = self.arrow().map(|arrow| (arrow, now + wait));
        strokes.extend(self.held.map(|(arrow, _)| (arrow, Modifiers::NONE)));
        strokes
    }

    /// One at a time, and a thumb that strays towards a corner keeps the one that it has.
    fn arrow(&self) -> Option<Key> {
        let mut strongest = (None, PRESSING_TILT);
        for (button, way, arrow) in DIRECTIONS {
            let tilt = if self.state.is_down(button) { 1.0 } else { self.state.left_stick.dot(way) };
            if self.held.is_some_and(|(held, _)| held == arrow) && tilt > HOLDING_TILT {
                return Some(arrow);
            }
            strongest = if tilt > strongest.1 { (Some(arrow), tilt) } else { strongest };
        }
        strongest.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(buttons: &[PadButton]) -> PadState {
        PadState::new(|button| buttons.contains(&button), [Vec2::ZERO; 2])
    }

    fn tilted(x: f32, y: f32) -> PadState {
        PadState::new(|_| false, [Vec2::new(x, y), Vec2::ZERO])
    }

    /// Each key, with the index of the state that pressed it. The states are 10 ms apart.
    fn keys_of(states: &[PadState]) -> Vec<(u32, Key)> {
        let (mut keys, mut pressed) = (PadKeys::default(), Vec::new());
        for (&state, index) in states.iter().zip(0..) {
            let strokes = keys.follow(state, Duration::from_millis(10) * index);
            pressed.extend(strokes.into_iter().map(|(key, _)| (index, key)));
        }
        pressed
    }

    #[test]
    fn a_button_counts_once_however_long_it_is_held() {
        let states =
            [vec![holding(&[A]); 200], vec![holding(&[A, Y]), holding(&[]), holding(&[X, RightTrigger])]];
        assert_eq!(keys_of(&states.concat()), [(0, Key::Enter), (200, Key::U), (202, Key::D), (202, Key::C)]);
    }

    #[test]
    fn a_direction_repeats_after_a_pause_until_it_is_let_go() {
        let states = [vec![holding(&[Left]); 70], vec![holding(&[]); 70]];
        assert_eq!(keys_of(&states.concat()), [0, 40, 53, 66].map(|index| (index, Key::ArrowLeft)));
    }

    #[test]
    fn a_stick_that_drifts_trembles_or_strays_presses_nothing_more() {
        assert_eq!([tilted(0.12, -0.1), tilted(f32::NAN, 0.0)], [PadState::default(); 2]);
        let path = [(0.5, 0.0), (0.65, 0.0), (0.55, 0.0), (0.65, 0.0), (0.6, 0.8), (0.1, 1.0), (0.0, -1.0)];
        let pressed = keys_of(&path.map(|(x, y)| tilted(x, y)));
        assert_eq!(pressed, [(1, Key::ArrowRight), (5, Key::ArrowDown), (6, Key::ArrowUp)]);
    }
}
