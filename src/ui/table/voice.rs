//! The microphone's switch, and the switches that silence others.

use egui::{Key, Rect, Ui, Vec2, vec2};
use wildstack_net::{Command, Mic};

use crate::app::Live;
use crate::ui::icons::Icon;
use crate::ui::theme::{GOLD, GOOD, PAPER, RAISED};
use crate::ui::widgets::{ROW, button, pressed};

pub fn mic_button(ui: &Ui, rect: Rect, live: &Live) {
    let voice = &live.state.voice;
    let is_speaking = live.state.me().is_some_and(|me| voice.speaking.contains(&me.name));
    let (name, icon, fill) = match voice.mic {
        Mic::Off => ("Turn microphone on", Icon::MicOff, RAISED),
        Mic::Opening => ("Waiting for the microphone", Icon::Mic, GOLD),
        Mic::On => ("Turn microphone off", Icon::Mic, if is_speaking { GOOD } else { PAPER }),
    };
    if button(name).icon(icon).fill(fill).at(ui, rect).clicked() | pressed(ui, Key::M) {
        live.send(Command::Mic(voice.mic == Mic::Off));
    }
}

/// Beside the menu's button.
pub fn corner_button(ui: &Ui, live: &Live) {
    if live.has_voice() {
        let corner = ui.ctx().content_rect().right_top() + vec2(-108.0, 8.0);
        mic_button(ui, Rect::from_min_size(corner, Vec2::splat(ROW)), live);
    }
}

pub fn mute_button(ui: &Ui, rect: Rect, live: &Live, name: &str) {
    let muted = live.state.voice.muted.contains(name);
    let (verb, icon) = if muted { ("Unmute", Icon::SoundOff) } else { ("Mute", Icon::Sound) };
    let fill = if live.state.voice.speaking.contains(name) && !muted { GOOD } else { RAISED };
    if button(&format!("{verb} {name}")).icon(icon).fill(fill).at(ui, rect).clicked() {
        live.send(Command::Mute(name.to_owned(), !muted));
    }
}
