//! Why the table stands still, and what its host can do about it.

use egui::Ui;
use wildstack_protocol::{Contact, Halt, HostCommand};

use super::page::{Navigation, Page};
use super::{join_request, latecomers};
use crate::output::Output;
use crate::state::TableModel;
use crate::tr;
use crate::widgets::{button, heading, note, panel, scrolled};
use crate::wording;

pub fn show(ui: &Ui, table: &TableModel, halt: Halt, out: &mut Output) -> Option<Navigation> {
    panel(ui, "halt", 380.0, |ui| {
        let page = scrolled(ui, 0, |ui| {
            explain(ui, table, halt, out);
            join_request::show(ui, table, out);
            latecomers::list(ui, table)
        });
        if halt == Halt::Paused && table.is_host() && button("resume", &tr!("halt-resume")).primary().wide(ui)
        {
            out.push(HostCommand::SetPaused(false));
        }
        button(Page::Main, &tr!("menu")).wide(ui).then_some(Page::Main).or(page).map(Navigation::Open)
    })
}

fn explain(ui: &mut Ui, table: &TableModel, halt: Halt, out: &mut Output) {
    heading(ui, &if halt == Halt::Paused { tr!("halt-heading-paused") } else { tr!("halt-heading") });
    note(ui, &tr!("halt-no-timer", reason = wording::halt(halt)));
    if halt == Halt::AwaitingGuests && table.is_host() {
        note(ui, &tr!("halt-guests-elsewhere"));
        if button("cover", &tr!("halt-cover")).wide(ui) {
            let players = table.state.roster.iter().flat_map(|roster| &roster.players);
            let missing = players.filter(|player| player.contact != Contact::Connected);
            missing.for_each(|player| out.push(HostCommand::Cover(player.id)));
        }
    }
}
