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
    if button(name).id("microphone").icon(icon).fill(fill).at(ui, rect).clicked() | pressed(ui, Key::M) {
        live.send(Command::Mic(voice.mic == Mic::Off));
    }
}

/// Beside the menu's button, and over any panel: an open microphone is never out of sight or reach.
pub fn corner_button(ui: &Ui, live: &Live, is_covered: bool) {
    if live.has_voice() && (!is_covered || live.state.voice.mic != Mic::Off) {
        // On a phone, a dialog's own button is in the corner.
        let corner =
            ui.ctx().content_rect().right_top() + vec2(if is_covered { -124.0 } else { -108.0 }, 8.0);
        let area = egui::Area::new(egui::Id::unique("microphone")).order(egui::Order::Tooltip).fade_in(false);
        area.fixed_pos(corner).show(ui.ctx(), |ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(ROW));
            mic_button(ui, rect, live);
        });
    }
}

pub fn mute_button(ui: &Ui, rect: Rect, live: &Live, name: &str) {
    let muted = live.state.voice.muted.contains(name);
    let (verb, icon) = if muted { ("Unmute", Icon::SoundOff) } else { ("Mute", Icon::Sound) };
    let fill = if live.state.voice.speaking.contains(name) && !muted { GOOD } else { RAISED };
    if button(&format!("{verb} {name}")).id(("mute", name)).icon(icon).fill(fill).at(ui, rect).clicked() {
        live.send(Command::Mute(name.to_owned(), !muted));
    }
}
