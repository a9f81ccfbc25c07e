//! What the host is asked during a game, one thing at a time.

use egui::{Align2, Area, Id, Rect, Ui, vec2};
use wildstack_net_types::LinkId;
use wildstack_protocol::{HostCommand, Latecomer, PeopleCommand};

use super::page::{Navigation, Page};
use crate::output::Output;
use crate::state::TableModel;
use crate::theme::{GOLD, GOOD, Type};
use crate::tr;
use crate::widgets::{Icon, button, card_frame, cells, describe, fitted, mirrored, place_text};

#[derive(Default)]
pub struct Requests {
    /// Those whom the host has left waiting, who are then only in the menu.
    put_off: Vec<LinkId>,
}

impl Requests {
    pub fn show(&mut self, ui: &Ui, table: &TableModel, out: &mut Output) -> Option<Navigation> {
        let state = &table.state;
        self.put_off.retain(|&link| state.latecomers.iter().any(|it| it.link == link));
        // One who asks to be let in has that place on the screen.
        state.roster.as_ref().filter(|roster| table.is_host() && roster.join_requests.is_empty())?;
        let latecomer = state.latecomers.iter().find(|it| !self.put_off.contains(&it.link));
        if latecomer.is_none() && state.pause_asked_by.is_none() {
            return None;
        }
        let (area, mut page) = (Area::new(Id::unique("request")), None);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 60.0)).show(ui.ctx(), |ui| {
            card_frame(10).show(ui, |ui| {
                ui.set_width(320.0);
                match &state.pause_asked_by {
                    Some(name) => pause(ui, name, out),
                    None => page = latecomer.and_then(|latecomer| self.seat(ui, latecomer)),
                }
            })
        });
        page.map(Navigation::Open)
    }

    fn seat(&mut self, ui: &mut Ui, Latecomer { link, name, .. }: &Latecomer) -> Option<Page> {
        let ([text, open, later], name) = (cells(ui, 44.0, [1.0, 92.0, 44.0]), name.as_str());
        ask(ui, text, &tr!("people-waits", name = name));
        let (label, caption) = (tr!("people-find-seat", name = name), tr!("people-find-seat-short"));
        let opens = button(("latecomer", link), &label).caption(&caption).fill(GOOD).at(ui, open).clicked();
        let puts_off = button(("put off", link), &tr!("people-later", name = name))
            .icon(Icon::Cross)
            .at(ui, later)
            .clicked();
        self.put_off.extend(puts_off.then_some(*link));
        opens.then_some(Page::Latecomer(*link))
    }
}

fn pause(ui: &mut Ui, name: &str, out: &mut Output) {
    let [text, yes, no] = cells(ui, 44.0, [1.0, 92.0, 44.0]);
    ask(ui, text, &tr!("people-news-pause-asked", name = name));
    if button("grant pause", &tr!("people-pause-yes")).fill(GOOD).at(ui, yes).clicked() {
        out.push(HostCommand::SetPaused(true));
    }
    if button("decline pause", &tr!("people-pause-no")).icon(Icon::Cross).at(ui, no).clicked() {
        out.push(PeopleCommand::DeclinePause);
    }
}

fn ask(ui: &Ui, cell: Rect, text: &str) {
    let words = fitted(ui, text, &[Type::Label, Type::Tag], GOLD, cell.width(), 3);
    describe(ui, place_text(ui, cell, mirrored(Align2::LEFT_CENTER), words), "request", text);
}
