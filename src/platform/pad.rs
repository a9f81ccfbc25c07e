//! A gamepad as every system reports it.

use glam::Vec2;

/// A stick at rest may be this far off its middle.
const DEAD_ZONE: f32 = 0.2;

/// By their places on an Xbox pad, in the order of a browser's standard mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up = 12,
    Down,
    Left,
    Right,
}

/// The sticks go from -1 to 1, to the right and downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    buttons: u16,
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

impl PadState {
    /// A stick that trembles at rest makes no difference to it.
    pub fn new(is_down: impl Fn(PadButton) -> bool, sticks: [Vec2; 2]) -> Self {
        use PadButton::*;
        let all = [
            A,
            B,
            X,
            Y,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            Up,
            Down,
            Left,
            Right,
        ];
        let [left_stick, right_stick] = sticks.map(|stick| {
            let tilt = (stick.length().min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
            stick.normalize_or_zero() * tilt.max(0.0)
        });
        let buttons = all.into_iter().filter(|&button| is_down(button)).map(|button| 1 << button as u8).sum();
        Self { buttons, left_stick, right_stick }
    }

    pub fn is_down(self, button: PadButton) -> bool {
        self.buttons & 1 << button as u8 != 0
    }

    /// Several pads act as one.
    pub fn with(self, other: Self) -> Self {
        let further = |a: Vec2, b: Vec2| if a.length() < b.length() { b } else { a };
        Self {
            buttons: self.buttons | other.buttons,
            left_stick: further(self.left_stick, other.left_stick),
            right_stick: further(self.right_stick, other.right_stick),
        }
    }
}
