//! The ways to ask friends in: the code, the QR code and the links.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, FontId, Rect, Ui};
use wildstack_net_types::RoomCode;

use super::page::Page;
use super::{group, qr};
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::theme::{self, GOLD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, are_hidden, button, cells, describe, dialog_in_parts, divide, finding, is_upright, line, mirrored,
    mirrored_in, note, paint_text, place_text, scrolled, shown,
};
use crate::wording::notice;

/// The top of the lobby's panel. Says whether the page with the QR code is asked for.
pub fn header(ui: &mut Ui, app: AppState, table: &TableModel, is_roomy: bool, out: &mut Output) -> bool {
    let invite = &table.state.invite;
    if table.is_solo() {
        return false;
    }
    table.warning.iter().for_each(|warning| note(ui, &notice(warning)));
    let (Some(code), Some(link)) = (&invite.code, &invite.link) else {
        if table.is_host() && table.warning.is_none() {
            note(ui, &tr!("invite-registering"));
        }
        return false;
    };
    if !is_roomy && !table.is_shared_screen() {
        let [text, to_qr, send] = cells(ui, 48.0, [1.0, 48.0, 136.0]);
        paint_code(ui, text, table, code);
        let is_asked_for =
            button(Page::Invite, &tr!("invite-show-qr")).icon(Icon::Qr).at(ui, to_qr).clicked();
        send_button(ui, send, app, link, out);
        return is_asked_for;
    }
    // A phone on the sofa must be able to read a shared screen's QR code.
    let side = if table.is_shared_screen() && ui.available_height() > 520.0 { 212.0 } else { 132.0 };
    let [text, picture] = cells(ui, side, [1.0, side]);
    paint_code(ui, text.with_max_y(text.top() + 72.0), table, code);
    let send = text.with_min_y(text.bottom() - 46.0).with_max_x(text.right().min(text.left() + 176.0));
    send_button(ui, mirrored_in(text, send), app, link, out);
    if side > 200.0 {
        let between = text.with_min_y(text.top() + 76.0);
        paint_text(ui, between, mirrored(Align2::LEFT_TOP), &tr!("invite-scan"), Type::Body.font(), MUTED);
    }
    paint_qr(ui, picture, link);
    false
}

/// Says whether it should close.
pub fn show(ui: &Ui, app: AppState, table: &TableModel, out: &mut Output) -> bool {
    let invite = &table.state.invite;
    dialog_in_parts(
        ui,
        Page::Invite,
        &tr!("invite"),
        (if is_upright(ui) { 400.0 } else { 460.0 }, None),
        |ui| {
            scrolled(ui, 0, |ui| {
                if let (Some(code), Some(link)) = (&invite.code, &invite.link) {
                    let side = (0.52 * ui.available_width()).min(200.0);
                    let [text, picture] = cells(ui, side, [1.0, side]);
                    paint_code(
                        ui,
                        Rect::from_center_size(text.center(), egui::vec2(text.width(), 72.0)),
                        table,
                        code,
                    );
                    paint_qr(ui, picture, link);
                }
                table.warning.iter().for_each(|warning| note(ui, &notice(warning)));
                link(ui, table);
            });
            buttons(ui, app, table, true, out);
        },
    )
}

fn paint_code(ui: &Ui, room: Rect, table: &TableModel, code: &RoomCode) {
    if let Some(name) = group::name_of(table) {
        return group::paint_name(ui, room, &name);
    }
    let code = &code.to_string();
    let is_tall = room.height() > 60.0;
    paint_text(ui, room, mirrored(Align2::LEFT_TOP), &tr!("invite-code"), Type::Caption.font(), MUTED);
    let font = if is_tall { font_for_code(ui, code, room.width()) } else { Type::Title.font() };
    // Spaced out, so that no two letters run together.
    let format = TextFormat { extra_letter_spacing: 0.04 * font.size, ..TextFormat::simple(font, PAPER) };
    let letters = ui.painter().layout_job(LayoutJob::single_section(shown(ui, code).into(), format));
    describe(
        ui,
        place_text(ui, room, mirrored(Align2::LEFT_BOTTOM), letters),
        "code",
        &tr!("invite-code-spoken", code = code),
    );
}

fn paint_qr(ui: &Ui, room: Rect, link: &str) {
    if are_hidden(ui) {
        ui.painter().rect_filled(room, 12, theme::WELL);
        paint_text(ui, room, Align2::CENTER_CENTER, &tr!("hidden"), Type::Body.font(), MUTED);
    } else {
        qr::paint(ui, room, link);
    }
}

/// The best way that this device has to pass the invite on.
fn send_button(ui: &Ui, cell: Rect, app: AppState, link: &str, out: &mut Output) {
    let shares = app.abilities.has_share_sheet;
    if button("send", &if shares { tr!("invite-share") } else { tr!("invite-copy") })
        .with_icon(Icon::Link)
        .at(ui, cell)
        .clicked()
    {
        let text = link.to_owned();
        out.push(if shares { Intent::Share(text) } else { Intent::Copy { text, what: Copied::InviteLink } });
    }
}

pub fn link(ui: &mut Ui, table: &TableModel) {
    if let Some(link) = table.state.invite.link.as_ref().filter(|_| table.state.invite.code.is_some()) {
        let [row] = cells(ui, 20.0, [1.0]);
        describe(
            ui,
            paint_text(ui, row, Align2::CENTER_CENTER, link, Type::Caption.font(), MUTED),
            "link",
            link,
        );
    }
}

/// Without `with_the_best`, only those that the lobby's header lacks.
pub fn buttons(ui: &mut Ui, app: AppState, table: &TableModel, with_the_best: bool, out: &mut Output) {
    let (invite, shares) = (&table.state.invite, app.abilities.has_share_sheet);
    if shares && invite.link.is_some() && table.is_host() {
        finding(ui, GOLD, &tr!("invite-come-back"));
    }
    if let Some(link) = invite.link.as_ref().filter(|_| with_the_best) {
        let [row] = cells(ui, 46.0, [1.0]);
        send_button(ui, row, app, link, out);
    }
    let may_watch = table.state.roster.as_ref().is_some_and(|roster| roster.spectator_delay_secs.is_some());
    let links = [
        (tr!("invite-copy"), Icon::Link, Copied::InviteLink, invite.link.as_ref().filter(|_| shares)),
        (
            tr!("invite-copy-watch-link"),
            Icon::Eye,
            Copied::WatchLink,
            invite.watch_link.as_ref().filter(|_| may_watch),
        ),
    ];
    if links.iter().all(|(.., link)| link.is_none()) {
        return;
    }
    let [row] = cells(ui, 44.0, [1.0]);
    let places = divide(ui, row, links.each_ref().map(|it| f32::from(it.3.is_some())));
    for ((name, icon, what, link), cell) in links.into_iter().zip(places) {
        if let Some(link) =
            link.filter(|_| button(what, &name).with_icon(icon).glass().at(ui, cell).clicked())
        {
            out.push(Intent::Copy { text: link.clone(), what });
        }
    }
}

/// As large as fits: a code that is cut short is of no use, and letters differ much in width.
fn font_for_code(ui: &Ui, code: &str, width: f32) -> FontId {
    let largest = Type::Hero.font();
    let full = line(ui, code, largest.clone(), PAPER, f32::INFINITY).size().x;
    theme::heavy((largest.size * 0.92 * width / full).floor().clamp(1.0, largest.size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_code_is_cut_short_however_narrow_the_screen() {
        let context = egui::Context::default();
        theme::install(&context);
        let mut cut_short = Vec::new();
        let mut output = context.run_ui(egui::RawInput::default(), |ui| {
            for (code, width) in
                ["WWWW", "WKWW", "2J87"].into_iter().flat_map(|it| (60..260).map(move |w| (it, w)))
            {
                let font = font_for_code(ui, code, width as f32);
                cut_short.extend(line(ui, code, font, PAPER, width as f32).elided.then_some((code, width)));
            }
        });
        output.textures_delta.clear();
        assert_eq!(cut_short, []);
    }
}
