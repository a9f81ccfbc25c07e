//! The ways to ask friends in: the code, the QR code and the links.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::qr;
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::theme::{self, GOLD, MUTED, PAPER};
use crate::widgets::{are_hidden, button, cells, describe, finding, line, note, paint_text};
use crate::wording::sentence;

pub fn show(ui: &mut Ui, app: AppState, table: &TableModel, qr_side: f32, out: &mut Output) {
    let invite = &table.state.invite;
    if let (Some(code), Some(link)) = (&invite.code, &invite.link) {
        let [text, qr] = cells(ui, qr_side, [1.0, qr_side]);
        let at = |y: f32| Rect::from_center_size(text.center() + vec2(0.0, y), vec2(text.width(), 50.0));
        paint_text(ui, at(-42.0), Align2::CENTER_CENTER, "Room code", theme::regular(16.0), MUTED);
        let font = font_for_code(ui, &code.to_string(), text.width());
        describe(
            ui,
            paint_text(ui, at(-4.0), Align2::CENTER_CENTER, &code.to_string(), font, PAPER),
            "code",
            &format!("Room code {code}"),
        );
        paint_text(ui, at(36.0), Align2::CENTER_CENTER, "or scan to join", theme::regular(15.0), MUTED);
        if are_hidden(ui) {
            ui.painter().rect_filled(qr, 12, theme::WELL);
            paint_text(ui, qr, Align2::CENTER_CENTER, "Hidden", theme::regular(16.0), MUTED);
        } else {
            qr::paint(ui, qr, link);
        }
        let [address] = cells(ui, 20.0, [1.0]);
        describe(
            ui,
            paint_text(ui, address, Align2::CENTER_CENTER, link, theme::regular(14.0), MUTED),
            "link",
            link,
        );
    } else if table.is_host() && table.warning.is_none() {
        note(ui, "Registering the table, and checking the connection…");
    }
    table.warning.iter().for_each(|warning| note(ui, &sentence(&warning.to_string())));
    if let Some(link) = &invite.link
        && app.abilities.has_share_sheet
    {
        if button("share", "Share invite").wide(ui) {
            out.push(Intent::Share(link.clone()));
        }
        if table.is_host() {
            finding(
                ui,
                GOLD,
                "Come back here once it is sent: friends get in only while this tab is in front.",
            );
        }
    }

    let may_watch = table.state.roster.as_ref().is_some_and(|roster| roster.spectator_delay_secs.is_some());
    let links = [
        ("Copy invite", Copied::InviteLink, invite.link.as_ref()),
        ("Copy watch link", Copied::WatchLink, invite.watch_link.as_ref().filter(|_| may_watch)),
    ];
    let row = cells(ui, 44.0, links.map(|(.., link)| f32::from(link.is_some())));
    for ((name, what, link), cell) in links.into_iter().zip(row) {
        if let Some(link) = link.filter(|_| button(what, name).at(ui, cell).clicked()) {
            out.push(Intent::Copy { text: link.clone(), what });
        }
    }
}

/// As large as fits: a code that is cut short is of no use, and letters differ much in width.
fn font_for_code(ui: &Ui, code: &str, width: f32) -> FontId {
    const LARGEST: f32 = 48.0;
    let full = line(ui, code, theme::bold(LARGEST), PAPER, f32::INFINITY).size().x;
    theme::bold((LARGEST * 0.92 * width / full).floor().clamp(1.0, LARGEST))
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
