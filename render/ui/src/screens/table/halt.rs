//! What interrupts a game: a halt, or someone at the door.

use egui::{Align2, Ui, vec2};
use wildstack_net::{Contact, Halt, HostCommand};

use super::{Choice, Page, players};
use crate::app::Live;
use crate::ui::sentence;
use crate::ui::widgets::{button, card_frame, heading, note, panel};

pub fn show(ui: &Ui, live: &Live) -> Option<Choice> {
    let halt = live.state.halt()?;
    panel(ui, "halt", 380.0, |ui| {
        heading(ui, if halt == Halt::Paused { "Paused" } else { "One moment" });
        note(ui, &format!("{}. No timer is running.", sentence(&halt.to_string())));
        if halt == Halt::AwaitingGuests && live.is_host() {
            note(ui, "They may be playing on under another host. If they aren't, bots can hold their seats.");
            if button("Let bots play for them").wide(ui) {
                let players = live.state.roster.iter().flat_map(|roster| &roster.players);
                let missing = players.filter(|player| player.contact != Contact::Connected);
                missing.for_each(|player| live.command(HostCommand::Cover(player.id)));
            }
        }
        if halt == Halt::Paused && live.is_host() && button("Resume").primary().wide(ui) {
            live.command(HostCommand::SetPaused(false));
        }
        players::knock(ui, live);
        button("Menu").wide(ui).then_some(Choice::Open(Page::Main))
    })
}

pub fn knock_over_the_game(ui: &Ui, live: &Live) {
    if live.state.roster.as_ref().is_some_and(|roster| !roster.knocking.is_empty()) {
        let area = egui::Area::new(egui::Id::unique("knock")).anchor(Align2::CENTER_TOP, vec2(0.0, 60.0));
        area.show(ui.ctx(), |ui| {
            card_frame(10).show(ui, |ui| {
                ui.set_width(320.0);
                players::knock(ui, live);
            })
        });
    }
}
