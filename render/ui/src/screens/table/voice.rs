//! The microphone's switch, and the switches that silence others.

use egui::{Key, Rect, Ui, Vec2, vec2};
use wildstack_protocol::{Command, Mic, PlayerInfo, TableState, VoiceState};

use crate::output::Output;
use crate::state::TableModel;
use crate::theme::{GOLD, GOOD, PAPER, RAISED};
use crate::tr;
use crate::widgets::{Icon, ROW, button, pressed};

pub fn mic_button(ui: &Ui, rect: Rect, state: &TableState, out: &mut Output) {
    let is_speaking = state.me().is_some_and(|me| state.voice.speaking.contains(&me.id));
    let (name, icon, fill) = match state.voice.mic {
        Mic::Off => (tr!("mic-turn-on"), Icon::MicOff, RAISED),
        Mic::Opening => (tr!("mic-opening"), Icon::Mic, GOLD),
        Mic::On => (tr!("mic-turn-off"), Icon::Mic, if is_speaking { GOOD } else { PAPER }),
    };
    let switch = button("microphone", &name).icon(icon).plain_class("aside").fill(fill);
    if if state.voice.mic == Mic::Off { switch.glass() } else { switch }.at(ui, rect).clicked()
        | pressed(ui, Key::M)
    {
        out.push(Command::Mic(state.voice.mic == Mic::Off));
    }
}

/// Beside the menu's button, and over any panel: an open microphone is never out of sight or reach.
pub fn corner_button(ui: &Ui, table: &TableModel, is_covered: bool, out: &mut Output) {
    if table.has_voice() && (!is_covered || table.state.voice.mic != Mic::Off) {
        // On a phone, a dialog's own button is in the corner.
        let corner =
            ui.ctx().content_rect().right_top() + vec2(if is_covered { -124.0 } else { -108.0 }, 8.0);
        let area = egui::Area::new(egui::Id::unique("microphone")).order(egui::Order::Tooltip).fade_in(false);
        area.fixed_pos(corner).show(ui.ctx(), |ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(ROW));
            mic_button(ui, rect, &table.state, out);
        });
    }
}

pub fn mute_button(ui: &Ui, rect: Rect, voice: &VoiceState, player: &PlayerInfo, out: &mut Output) {
    let muted = voice.muted.contains(&player.id);
    let (name, icon) = match muted {
        true => (tr!("player-unmute", name = &player.name), Icon::SoundOff),
        false => (tr!("player-mute", name = &player.name), Icon::Sound),
    };
    let (switch, is_heard) =
        (button(("mute", player.id), &name).icon(icon), voice.speaking.contains(&player.id) && !muted);
    if if is_heard { switch.fill(GOOD) } else { switch.bare() }.at(ui, rect).clicked() {
        out.push(Command::Mute(player.id, !muted));
    }
}
