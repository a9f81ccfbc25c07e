use egui::{Color32, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2};
use qrcode::QrCode;

use crate::theme::PANEL;

pub fn paint(ui: &Ui, rect: Rect, link: &str) {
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
