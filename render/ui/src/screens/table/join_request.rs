//! Asking the host about the first of those who wait to be let in.

use egui::{Align2, Area, Id, Ui, vec2};
use wildstack_net_types::LinkId;
use wildstack_protocol::HostCommand;

use crate::output::Output;
use crate::state::TableModel;
use crate::theme::{GOLD, GOOD, Type};
use crate::tr;
use crate::widgets::{Icon, button, card_frame, cells, mirrored, paint_text};

fn first(table: &TableModel) -> Option<&(LinkId, String)> {
    table.state.roster.as_ref()?.join_requests.first()
}

pub fn show(ui: &mut Ui, table: &TableModel, out: &mut Output) {
    let Some(&(link, ref name)) = first(table) else { return };
    let [text, admit, refuse] = cells(ui, 44.0, [1.0, 84.0, 44.0]);
    paint_text(
        ui,
        text,
        mirrored(Align2::LEFT_CENTER),
        &tr!("request", name = name),
        Type::Label.font(),
        GOLD,
    );
    if button(("admit", link), &tr!("request-admit", name = name))
        .caption(&tr!("request-admit-short"))
        .fill(GOOD)
        .at(ui, admit)
        .clicked()
    {
        out.push(HostCommand::AnswerJoinRequest(link, true));
    }
    if button(("refuse", link), &tr!("request-refuse", name = name))
        .icon(Icon::Cross)
        .at(ui, refuse)
        .clicked()
    {
        out.push(HostCommand::AnswerJoinRequest(link, false));
    }
    super::latecomers::offer_own_seat(ui, table, link, out);
}

pub fn show_over_the_game(ui: &Ui, table: &TableModel, out: &mut Output) {
    if first(table).is_some() {
        let area = Area::new(Id::unique("join request")).anchor(Align2::CENTER_TOP, vec2(0.0, 60.0));
        area.show(ui.ctx(), |ui| {
            card_frame(10).show(ui, |ui| {
                ui.set_width(320.0);
                show(ui, table, out);
            })
        });
    }
}
