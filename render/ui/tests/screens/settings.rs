use egui::Key;
use wildstack_scene::{QualityLevel, Room};
use wildstack_ui::Intent;
use wildstack_ui::state::{AudioDevice, PrefChange};

use crate::menu::menu;
use crate::rig::Rig;

fn settings(tab: &str) -> Rig {
    let mut rig = menu(Vec::new(), Vec::new());
    assert_eq!(rig.click("Settings"), [Intent::ListAudioDevices]);
    rig.open(tab);
    rig
}

#[test]
fn the_display_has_rooms_levels_and_sizes() {
    let mut rig = settings("Display");
    assert_eq!(rig.click("Room: Cabin"), [PrefChange::Room(Room::Cabin).into()]);
    assert_eq!(rig.click("Quality: Low"), [PrefChange::Quality(Some(QualityLevel::Low)).into()]);
    assert_eq!(rig.click("Motion: Reduced"), [PrefChange::ReducedMotion(Some(true)).into()]);
    assert_eq!(rig.click("Full screen: Off"), [PrefChange::FullScreen(true).into()]);
    rig.change(|program| program.prefs.scale_percent = 190);
    assert_eq!(rig.click("Larger interface"), [PrefChange::ScalePercent(200).into()]);
    assert_eq!(rig.click("Smaller interface"), [PrefChange::ScalePercent(175).into()]);
}

#[test]
fn a_volume_stops_at_its_notches_and_follows_the_arrows() {
    let mut rig = settings("Sound");
    assert_eq!(rig.slide("Music", 32.0), [PrefChange::MusicVolume(30).into()]);
    assert_eq!(rig.slide("Music", 900.0), [PrefChange::MusicVolume(100).into()]);
    (0..4).for_each(|_| assert_eq!(rig.press(Key::ArrowDown), []));
    assert_eq!(rig.focused().as_deref(), Some("Music"));
    assert_eq!(rig.press(Key::ArrowLeft), [PrefChange::MusicVolume(45).into()]);
    assert_eq!(rig.click("Sounds: On"), [PrefChange::Sounds(false).into()]);
}

#[test]
fn devices_are_listed_at_each_opening_and_one_that_is_gone_stays_chosen() {
    let mut rig = settings("Sound");
    let headset = AudioDevice { id: "usb".into(), name: "Headset".into() };
    rig.change(|program| program.audio_devices.microphones.push(headset));
    assert_eq!(rig.click("Next microphone"), [PrefChange::Microphone("usb".into()).into()]);
    rig.change(|program| program.prefs.speakers = "gone".into());
    assert!(rig.shows("Not connected"));
    assert_eq!(rig.click("Previous speakers"), [PrefChange::Speakers(String::new()).into()]);
    rig.open("Close");
    assert_eq!(rig.click("Settings"), [Intent::ListAudioDevices]);
}

#[test]
fn vibration_is_offered_only_where_there_is_any() {
    let mut rig = settings("Game");
    assert_eq!(rig.slide("Game speed", 160.0), [PrefChange::SpeedPercent(150).into()]);
    assert!(!rig.shows("Vibration: On"));
    rig.change(|program| program.can_vibrate = true);
    assert_eq!(rig.click("Vibration: On"), [PrefChange::Vibration(false).into()]);
}

#[test]
fn a_relay_can_be_tested_once_there_is_one() {
    let mut rig = settings("Internet");
    assert_eq!(rig.fill("STUN", "stun:a.test"), [PrefChange::Stun("stun:a.test".into()).into()]);
    assert_eq!(rig.click("Test the relay"), []);
    rig.change(|program| program.prefs.relay = "turn:u:p@a.test".into());
    assert_eq!(rig.click("Test the relay"), [Intent::TestRelay]);
}
