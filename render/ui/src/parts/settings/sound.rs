use egui::Ui;

use crate::output::Output;
use crate::state::{AppState, AudioDevice, PrefChange};
use crate::widgets::{Notches, setting};

const VOLUMES: Notches = Notches { least: 0, most: 100, step: 5 };

pub fn show(ui: &mut Ui, app: AppState, out: &mut Output) {
    let prefs = app.prefs;
    if setting("Sounds", "Music and effects. Voices stay on.").switch(ui, prefs.sounds) {
        out.push(PrefChange::Sounds(!prefs.sounds));
    }
    let mut volume = |title, meaning, percent: u8, is_heard, change: fn(u8) -> PrefChange| {
        let row = setting(title, meaning).enabled(is_heard);
        if let Some(percent) = row.slider(ui, VOLUMES, percent.into(), &format!("{percent}%")) {
            out.push(change(percent as u8));
        }
    };
    volume("Music", "It dips under speech.", prefs.music_volume, prefs.sounds, PrefChange::MusicVolume);
    volume("Effects", "Cards and calls.", prefs.effects_volume, prefs.sounds, PrefChange::EffectsVolume);
    volume("Voices", "The other players.", prefs.voice_volume, true, PrefChange::VoiceVolume);

    let (devices, names) = (app.audio_devices, ["Previous microphone", "Next microphone"]);
    if let Some(id) =
        device(ui, ["Microphone", "What you speak into."], names, &devices.microphones, &prefs.microphone)
    {
        out.push(PrefChange::Microphone(id));
    }
    let names = ["Previous speakers", "Next speakers"];
    if let Some(id) =
        device(ui, ["Speakers", "Where the sound goes."], names, &devices.speakers, &prefs.speakers)
    {
        out.push(PrefChange::Speakers(id));
    }
}

/// Gives the id of another device, if one was asked for.
fn device(
    ui: &mut Ui,
    [title, meaning]: [&str; 2],
    names: [&str; 2],
    devices: &[AudioDevice],
    chosen: &str,
) -> Option<String> {
    let (mut ids, mut captions) = (vec![""], vec!["As the system"]);
    for device in devices {
        ids.push(&device.id);
        captions.push(&device.name);
    }
    // It stays chosen for when it is plugged in again.
    if !ids.contains(&chosen) {
        ids.push(chosen);
        captions.push("Not connected");
    }
    let index = ids.iter().position(|&id| id == chosen)?;
    setting(title, meaning).wide_stepper(ui, &captions, index, names).map(|index| ids[index].to_owned())
}
