//! Dragging the room round, and the choice of camera for those who watch.

use egui::{Align2, Id, Key, Rect, Response, Sense, Ui, Vec2, vec2};
use wildstack_scene::CameraMode;

use crate::intent::Intent;
use crate::output::Output;
use crate::state::AppState;
use crate::tr;
use crate::widgets::{Icon, ROW, button, card_frame, gap, is_plain, pressed};

fn modes() -> [(CameraMode, String); 3] {
    [
        (CameraMode::Director, tr!("camera-director")),
        (CameraMode::Orbit, tr!("camera-orbit")),
        (CameraMode::Top, tr!("camera-top")),
    ]
}

/// All of the screen, under every control.
pub fn surface(ui: &Ui) -> Response {
    ui.interact(ui.ctx().content_rect(), Id::unique("table"), Sense::CLICK | Sense::DRAG)
}

pub fn follow_drag(surface: &Response, out: &mut Output) {
    let by = surface.drag_delta();
    out.look = surface.dragged().then(|| glam::vec2(by.x, by.y));
}

/// For one who watches, a drag starts a free orbit. It must come before the screen's controls.
pub fn orbit_on_drag(ui: &Ui, out: &mut Output) {
    let surface = surface(ui);
    follow_drag(&surface, out);
    if surface.drag_started() {
        out.push(Intent::SetCamera(CameraMode::Orbit));
    }
}

/// Its button is so many places left of the menu's.
pub fn show_choice(ui: &Ui, app: AppState, place: u8, out: &mut Output) {
    if is_plain(ui.ctx()) {
        return;
    }
    let chosen = app.presenter.camera_choice();
    let id = Id::unique("camera");
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false) && out.look.is_none();
    let corner =
        ui.ctx().content_rect().right_top() + vec2(-54.0 - (ROW + gap(ui, 8.0)) * f32::from(place), 8.0);
    let cell = Rect::from_min_size(corner, Vec2::splat(ROW));
    is_open ^=
        button("camera", &tr!("camera")).icon(Icon::Eye).glass().pressed(is_open).at(ui, cell).clicked();
    if is_open {
        let content = |ui: &mut Ui| {
            ui.set_width(190.0);
            ui.spacing_mut().item_spacing.y = gap(ui, 4.0);
            modes()
                .into_iter()
                .filter(|&(mode, ref name)| button(mode, name).pressed(mode == chosen).wide(ui))
                .last()
        };
        let area = egui::Area::new(id).order(egui::Order::Foreground).fade_in(false).pivot(Align2::RIGHT_TOP);
        let area = area.fixed_pos(cell.right_bottom() + vec2(0.0, 6.0));
        let picked = area.show(ui.ctx(), |ui| card_frame(8).show(ui, content).inner).inner;
        picked.iter().for_each(|&(mode, _)| out.push(Intent::SetCamera(mode)));
        is_open = picked.is_none() && !pressed(ui, Key::Escape);
    }
    ui.data_mut(|data| data.insert_temp(id, is_open));
}
