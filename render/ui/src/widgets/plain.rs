//! Where there is no GPU, a page shows the accessibility tree itself, as plain text and buttons. These
//! tell it what each thing is, and its color.

use egui::{Color32, Id, Rect, Sense, Ui, WidgetInfo, accesskit};

use crate::theme::PANEL;

#[derive(Clone, Copy)]
struct IsPlain;

pub fn show_plain_buttons(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, IsPlain));
}

pub fn is_plain(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp::<IsPlain>(Id::NULL)).is_some()
}

/// `class` is one that the page's style sheet knows.
pub fn plain_class(ui: &Ui, widget: Id, class: &str) {
    edit(ui, widget, |node| node.set_class_name(class));
}

pub fn plain_fill(ui: &Ui, widget: Id, fill: Color32) {
    let of = |color: Color32| {
        let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
        accesskit::Color { red, green, blue, alpha }
    };
    // Small white text would be hard to read on any card's color.
    let ink = if fill.intensity() > 0.35 { PANEL } else { Color32::WHITE };
    edit(ui, widget, |node| {
        node.set_background_color(of(fill));
        node.set_foreground_color(of(ink));
    });
}

/// For what a screen reader is told in other words.
pub fn plain_for_the_eye(ui: &Ui, widget: Id) {
    edit(ui, widget, accesskit::Node::set_hidden);
}

/// Puts something in the tree alone. A widget of that size would keep the pointer from the layers under it.
pub fn unseen(ui: &Ui, rect: Rect, id: Id, info: WidgetInfo) {
    ui.interact(Rect::from_pos(rect.min), id, Sense::hover()).widget_info(|| info.clone());
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    ui.ctx().accesskit_node_builder(id, |node| node.set_bounds(accesskit::Rect { x0, y0, x1, y1 }));
}

fn edit(ui: &Ui, widget: Id, change: impl FnOnce(&mut accesskit::Node)) {
    if is_plain(ui.ctx()) {
        ui.ctx().accesskit_node_builder(widget, change);
    }
}
