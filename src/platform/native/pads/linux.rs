//! Gamepads through the kernel's event devices. gilrs would link libudev, and a program that does can't
//! start without it, even to be a server.

use std::path::Path;

use anyhow::Result;
use evdev::{AbsoluteAxisCode as Axis, Device, FFEffectData, FFEffectKind, FFReplay, KeyCode};
use glam::vec2;
use inotify::{Inotify, WatchMask};
use wildstack_sound::lock;

use super::{Pads, RUMBLE_MILLIS, RUMBLE_STRENGTH, Rumble};
use crate::platform::{PadButton, PadState};

const DEVICES: &str = "/dev/input";
/// The drivers for Sony's and Nintendo's pads name the upper two buttons by their places. The others go by
/// an Xbox pad's letters, whose codes are those two the other way round.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

pub fn watch(pads: &Pads) -> Result<()> {
    let mut changes = Inotify::init()?;
    // A new device becomes readable only when its permissions have been set.
    changes.watches().add(DEVICES, WatchMask::CREATE | WatchMask::ATTRIB)?;
    loop {
        std::fs::read_dir(DEVICES)?.flatten().for_each(|entry| adopt(&entry.path(), pads));
        changes.read_events_blocking(&mut [0; 4096])?;
    }
}

/// Follows a device until it is gone, if it is a gamepad and a new one.
fn adopt(path: &Path, pads: &Pads) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !name.starts_with("event") || lock(&pads.shared).connected.contains_key(&name) {
        return;
    }
    let is_pad =
        |device: &Device| device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
    let Some(mut device) = Device::open(path).ok().filter(is_pad) else { return };
    let pads = pads.clone();
    pads.connect(&name, rumble_of(&mut device));
    std::thread::spawn(move || {
        while device.fetch_events().map(Iterator::count).is_ok() {
            let (Ok(keys), Ok(axes)) = (device.get_key_state(), device.get_abs_state()) else { break };
            let axis = |axis: Axis| {
                let axis = axes[usize::from(axis.0)];
                tilt(axis.value, axis.minimum, axis.maximum)
            };
            pads.report(&name, state_of(device.input_id().vendor(), |key| keys.contains(key), axis));
        }
        pads.disconnect(&name);
    });
}

/// From -1 to 1. An axis that the pad lacks has no range.
fn tilt(value: i32, least: i32, most: i32) -> Option<f32> {
    (least < most).then(|| 2.0 * (value as f32 - least as f32) / (most as f32 - least as f32) - 1.0)
}

fn state_of(vendor: u16, key: impl Fn(KeyCode) -> bool, axis: impl Fn(Axis) -> Option<f32>) -> PadState {
    // Over Bluetooth, the right stick often has the axes that otherwise are the triggers'.
    let ([left_trigger, right_trigger], right_stick) = match axis(Axis::ABS_RX) {
        Some(_) => ([Axis::ABS_Z, Axis::ABS_RZ], [Axis::ABS_RX, Axis::ABS_RY]),
        None => ([Axis::ABS_BRAKE, Axis::ABS_GAS], [Axis::ABS_Z, Axis::ABS_RZ]),
    };
    let (at, is_by_place) = (|code| axis(code).unwrap_or_default(), VENDORS_BY_PLACE.contains(&vendor));
    let is_down = |button| match button {
        PadButton::A => key(KeyCode::BTN_SOUTH),
        PadButton::B => key(KeyCode::BTN_EAST),
        PadButton::X => key(if is_by_place { KeyCode::BTN_WEST } else { KeyCode::BTN_NORTH }),
        PadButton::Y => key(if is_by_place { KeyCode::BTN_NORTH } else { KeyCode::BTN_WEST }),
        PadButton::LeftShoulder => key(KeyCode::BTN_TL),
        PadButton::RightShoulder => key(KeyCode::BTN_TR),
        PadButton::LeftTrigger => key(KeyCode::BTN_TL2) || at(left_trigger) > 0.1,
        PadButton::RightTrigger => key(KeyCode::BTN_TR2) || at(right_trigger) > 0.1,
        PadButton::Select => key(KeyCode::BTN_SELECT),
        PadButton::Start => key(KeyCode::BTN_START),
        PadButton::Up => key(KeyCode::BTN_DPAD_UP) || at(Axis::ABS_HAT0Y) < -0.5,
        PadButton::Down => key(KeyCode::BTN_DPAD_DOWN) || at(Axis::ABS_HAT0Y) > 0.5,
        PadButton::Left => key(KeyCode::BTN_DPAD_LEFT) || at(Axis::ABS_HAT0X) < -0.5,
        PadButton::Right => key(KeyCode::BTN_DPAD_RIGHT) || at(Axis::ABS_HAT0X) > 0.5,
    };
    PadState::new(is_down, [[Axis::ABS_X, Axis::ABS_Y], right_stick].map(|[x, y]| vec2(at(x), at(y))))
}

fn rumble_of(device: &mut Device) -> Option<Rumble> {
    let data = FFEffectData {
        direction: 0,
        trigger: Default::default(),
        replay: FFReplay { length: RUMBLE_MILLIS, delay: 0 },
        kind: FFEffectKind::Rumble { strong_magnitude: 0, weak_magnitude: RUMBLE_STRENGTH },
    };
    let mut effect = device.upload_ff_effect(data).ok()?;
    Some(Box::new(move || drop(effect.play(1))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn state(vendor: u16, keys: &[KeyCode], axes: &[(Axis, Option<f32>)]) -> PadState {
        state_of(vendor, |key| keys.contains(&key), |axis| axes.iter().find(|it| it.0 == axis)?.1)
    }

    #[test]
    fn pads_of_three_kinds_report_the_same() {
        use PadButton::*;
        let wanted =
            PadState::new(|it| matches!(it, X | Up | RightTrigger), [vec2(0.0, 0.0), vec2(1.0, 0.0)]);
        let (rest, full, up) = (tilt(0, 0, 255), tilt(255, 0, 255), (Axis::ABS_HAT0Y, tilt(-1, -1, 1)));
        let by_wire =
            [(Axis::ABS_RX, tilt(32_767, -32_768, 32_767)), (Axis::ABS_Z, rest), (Axis::ABS_RZ, full), up];
        let by_radio = [(Axis::ABS_RX, tilt(0, 0, 0)), (Axis::ABS_Z, full), (Axis::ABS_GAS, full), up];
        let sony_keys = [KeyCode::BTN_WEST, KeyCode::BTN_TR2, KeyCode::BTN_DPAD_UP];
        assert_eq!(state(0x045e, &[KeyCode::BTN_NORTH], &by_wire), wanted);
        assert_eq!(state(0x045e, &[KeyCode::BTN_NORTH], &by_radio), wanted);
        assert_eq!(
            state(0x054c, &sony_keys, &[(Axis::ABS_RX, full), (Axis::ABS_X, tilt(131, 0, 255))]),
            wanted
        );
    }
}
