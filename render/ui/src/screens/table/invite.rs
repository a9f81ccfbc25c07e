//! The ways to ask friends in: the code, the QR code and the links.

use egui::{Align2, Color32, FontId, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use qrcode::QrCode;

use crate::app::{Env, Live};
use crate::ui::sentence;
use crate::ui::theme::{self, MUTED, PANEL, PAPER};
use crate::ui::widgets::{button, cells, copy, describe, line, note, paint_text};

pub fn show(ui: &mut Ui, live: &Live, env: &mut Env, qr_side: f32) {
    let invite = &live.state.invite;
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
        if crate::ui::secrets::are_hidden(ui) {
            ui.painter().rect_filled(qr, 12, theme::WELL);
            paint_text(ui, qr, Align2::CENTER_CENTER, "Hidden", theme::regular(16.0), MUTED);
        } else {
            paint_qr(ui, qr, link);
        }
        let [address] = cells(ui, 20.0, [1.0]);
        describe(
            ui,
            paint_text(ui, address, Align2::CENTER_CENTER, link, theme::regular(14.0), MUTED),
            "link",
            link,
        );
    } else if live.is_host() && live.warning.is_none() {
        note(ui, "Registering the table, and checking the connection…");
    }
    live.warning.iter().for_each(|warning| note(ui, &sentence(warning)));
    if let Some((share, link)) = crate::platform::sharer().zip(invite.link.as_ref())
        && button("Share invite").wide(ui)
    {
        share(link);
    }
    let may_watch = live.state.roster.as_ref().is_some_and(|roster| roster.spectator_delay_secs.is_some());
    let links = [
        ("Copy invite", "Invite link", invite.link.as_ref()),
        ("Copy watch link", "Watch link", invite.watch_link.as_ref().filter(|_| may_watch)),
    ];
    let row = cells(ui, 44.0, links.map(|(.., link)| f32::from(link.is_some())));
    for ((name, what, link), cell) in links.into_iter().zip(row) {
        if let Some(link) = link.filter(|_| button(name).at(ui, cell).clicked()) {
            copy(ui, &mut env.stage, link, what);
        }
    }
}

/// As large as fits: a code that is cut short is of no use, and letters differ much in width.
fn font_for_code(ui: &Ui, code: &str, width: f32) -> FontId {
    const LARGEST: f32 = 48.0;
    let full = line(ui, code, theme::bold(LARGEST), PAPER, f32::INFINITY).size().x;
    theme::bold((LARGEST * 0.92 * width / full).floor().clamp(1.0, LARGEST))
}

fn paint_qr(ui: &Ui, rect: Rect, link: &str) {
    let id = Id::unique(("qr", link));
    let make = || {
        let code = QrCode::with_error_correction_level(link, qrcode::EcLevel::L).ok()?;
        let pixels =
            code.to_colors().into_iter().map(|module| module.select(PANEL, Color32::WHITE)).collect();
        let texture = ui.ctx().load_texture(
            "qr",
            egui::ColorImage::new([code.width(); 2], pixels),
            TextureOptions::NEAREST,
        );
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    };
    let Some(texture) = ui.data(|data| data.get_temp::<TextureHandle>(id)).or_else(make) else { return };
    ui.painter().rect_filled(rect, 12, Color32::WHITE);
    // Scanners want modules of whole pixels, and a quiet border.
    let (modules, pixels_per_point) = (texture.resolution()[0] as f32, ui.ctx().pixels_per_point());
    let module = (rect.width() * pixels_per_point / (modules + 4.0)).floor().max(1.0) / pixels_per_point;
    let corner =
        ((rect.center() - Vec2::splat(module * modules / 2.0)) * pixels_per_point).round() / pixels_per_point;
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(
        texture.id(),
        Rect::from_min_size(corner, Vec2::splat(module * modules)),
        whole,
        Color32::WHITE,
    );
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
