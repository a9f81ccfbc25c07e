//! Room for a finger. On a phone on its side the interface is drawn smaller, and targets are not.

use egui::{Rect, Ui, Vec2};

const FINGER_PIXELS: f32 = 44.0;
/// Only a tiny window shrinks the interface further, and its targets would cover each other.
const LEAST_ZOOM: f32 = 0.78;

/// The least size of a target, in points.
pub fn finger(ui: &Ui) -> f32 {
    FINGER_PIXELS / ui.ctx().zoom_factor().clamp(LEAST_ZOOM, 1.0)
}

/// Where a widget that is painted in `rect` answers.
pub fn reach(ui: &Ui, rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(finger(ui))))
}

/// The space between two widgets: `wanted`, or more if their reaches would overlap.
pub fn gap(ui: &Ui, wanted: f32) -> f32 {
    wanted.max(finger(ui) - FINGER_PIXELS)
}
