//! Gamepads on Windows and macOS.

use anyhow::{Result, anyhow};
use gilrs::ff::{BaseEffect, BaseEffectType, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs};
use glam::vec2;

use super::{Pads, RUMBLE_MILLIS, RUMBLE_STRENGTH, Rumble};
use crate::platform::{PadButton, PadState};

pub fn watch(pads: &Pads) -> Result<()> {
    let mut system = Gilrs::new().map_err(|error| anyhow!("{error}"))?;
    for id in system.gamepads().map(|(id, _)| id).collect::<Vec<_>>() {
        pads.connect(&id.to_string(), rumble_of(&mut system, id));
    }
    while let Some(event) = system.next_event_blocking(None) {
        let name = event.id.to_string();
        match event.event {
            EventType::Connected => pads.connect(&name, rumble_of(&mut system, event.id)),
            EventType::Disconnected => pads.disconnect(&name),
            _ => pads.report(&name, state_of(&system.gamepad(event.id))),
        }
    }
    Ok(())
}

fn state_of(pad: &Gamepad) -> PadState {
    let is_down = |button| {
        pad.is_pressed(match button {
            PadButton::A => Button::South,
            PadButton::B => Button::East,
            PadButton::X => Button::West,
            PadButton::Y => Button::North,
            PadButton::LeftShoulder => Button::LeftTrigger,
            PadButton::RightShoulder => Button::RightTrigger,
            PadButton::LeftTrigger => Button::LeftTrigger2,
            PadButton::RightTrigger => Button::RightTrigger2,
            PadButton::Select => Button::Select,
            PadButton::Start => Button::Start,
            PadButton::Up => Button::DPadUp,
            PadButton::Down => Button::DPadDown,
            PadButton::Left => Button::DPadLeft,
            PadButton::Right => Button::DPadRight,
        })
    };
    let sticks = [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)];
    PadState::new(is_down, sticks.map(|(across, up)| vec2(pad.value(across), -pad.value(up))))
}

fn rumble_of(system: &mut Gilrs, id: GamepadId) -> Option<Rumble> {
    let kind = BaseEffectType::Weak { magnitude: RUMBLE_STRENGTH };
    let effect = EffectBuilder::new()
        .add_effect(BaseEffect { kind, ..BaseEffect::default() })
        .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLIS.into())))
        .gamepads(&[id])
        .finish(system)
        .ok()?;
    Some(Box::new(move || _ = effect.play()))
}
