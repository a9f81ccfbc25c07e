use egui::Ui;

use crate::output::Output;
use crate::state::{AppState, AudioDevice, PrefChange};
use crate::tr;
use crate::widgets::{Notches, setting};
use crate::wording;

const VOLUMES: Notches = Notches { least: 0, most: 100, step: 5 };

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let prefs = app.prefs;
    if setting(&tr!("sounds"), &tr!("sounds-meaning")).switch(ui, prefs.sounds) {
        out.push(PrefChange::Sounds(!prefs.sounds));
    }
    let mut volume = |title: &str, meaning: &str, percent: u8, is_heard, change: fn(u8) -> PrefChange| {
        let row = setting(title, meaning).enabled(is_heard);
        if let Some(percent) = row.slider(ui, VOLUMES, percent.into(), &wording::percent(percent.into())) {
            out.push(change(percent as u8));
        }
    };
    volume(&tr!("music"), &tr!("music-meaning"), prefs.music_volume, prefs.sounds, PrefChange::MusicVolume);
    volume(
        &tr!("effects"),
        &tr!("effects-meaning"),
        prefs.effects_volume,
        prefs.sounds,
        PrefChange::EffectsVolume,
    );
    volume(&tr!("voices"), &tr!("voices-meaning"), prefs.voice_volume, true, PrefChange::VoiceVolume);

    let (devices, names) = (app.audio_devices, [tr!("microphone-previous"), tr!("microphone-next")]);
    if let Some(id) = device(
        ui,
        [&tr!("microphone"), &tr!("microphone-meaning")],
        names,
        &devices.microphones,
        &prefs.microphone,
    ) {
        out.push(PrefChange::Microphone(id));
    }
    let names = [tr!("speakers-previous"), tr!("speakers-next")];
    if let Some(id) =
        device(ui, [&tr!("speakers"), &tr!("speakers-meaning")], names, &devices.speakers, &prefs.speakers)
    {
        out.push(PrefChange::Speakers(id));
    }
}

/// Gives the id of another device, if one was asked for.
fn device(
    ui: &mut Ui,
    [title, meaning]: [&str; 2],
    [previous, next]: [String; 2],
    devices: &[AudioDevice],
    chosen: &str,
) -> Option<String> {
    let (system, gone) = (tr!("device-system"), tr!("device-gone"));
    let (mut ids, mut captions) = (vec![""], vec![system.as_str()]);
    for device in devices {
        ids.push(&device.id);
        captions.push(&device.name);
    }
    // It stays chosen for when it is plugged in again.
    if !ids.contains(&chosen) {
        ids.push(chosen);
        captions.push(&gone);
    }
    let index = ids.iter().position(|&id| id == chosen)?;
    setting(title, meaning)
        .wide_stepper(ui, &captions, index, [&previous, &next])
        .map(|index| ids[index].to_owned())
}
