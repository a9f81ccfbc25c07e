//! How a screen is shared between a menu and the room behind it. It goes by the screen's size alone,
//! so the camera stands still whatever the menu holds.

use egui::{Rect, Ui, vec2};
use wildstack_scene::{Framing, Shot};

use super::layout::area_of;

/// How much of an upright screen stays clear above a sheet, and above the title's buttons.
const ABOVE_A_SHEET: f32 = 0.36;
const ABOVE_THE_TITLE: f32 = 0.44;

#[derive(Clone, Copy)]
pub struct Stage {
    pub menu: Rect,
    pub clear: Rect,
}

pub fn is_upright(ui: &Ui) -> bool {
    ui.ctx().content_rect().aspect_ratio() < 1.0
}

/// Whether a menu must make do with little height.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < if is_upright(ui) { 780.0 } else { 640.0 }
}

impl Stage {
    /// A panel at the right, or a sheet at the bottom, between bars of these heights.
    pub fn beside_a_sheet(ui: &Ui, [top_bar, footer]: [f32; 2]) -> Self {
        let screen = ui.ctx().content_rect();
        let free = screen.with_max_y(screen.bottom() - footer);
        if is_upright(ui) {
            let (clear, menu) = free.split_top_bottom_at_y((screen.height() * ABOVE_A_SHEET).round());
            let side = ((screen.width() - 560.0) / 2.0).max(6.0);
            return Self { menu: menu.shrink2(vec2(side, 0.0)).with_max_y(free.bottom() - 6.0), clear };
        }
        let (margin, width) = if is_low(ui) { (8.0, 384.0) } else { (20.0, 420.0) };
        let menu = free.shrink(margin).with_min_x(screen.right() - margin - width);
        Self { menu: menu.with_min_y(margin.max(top_bar)), clear: free.with_max_x(menu.left()) }
    }

    /// A column at the left, or at the bottom.
    pub fn of_the_title(ui: &Ui) -> Self {
        let screen = ui.ctx().content_rect();
        if is_upright(ui) {
            let side = ((screen.width() - 440.0) / 2.0).max(16.0);
            let menu = screen.shrink2(vec2(side, 16.0)).with_min_y(64.0);
            return Self { menu, clear: screen.with_max_y((screen.height() * ABOVE_THE_TITLE).round()) };
        }
        let (left, width) =
            ((screen.width() * 0.1 - 56.0).clamp(20.0, 96.0).round(), if is_low(ui) { 360.0 } else { 400.0 });
        let menu = Rect::from_x_y_ranges(left..=left + width, screen.shrink(8.0).y_range());
        Self { menu, clear: screen.with_min_x(menu.right()) }
    }

    pub fn framing(self, shot: Shot) -> Framing {
        Framing { shot, clear: Some(area_of(self.clear)) }
    }

    /// For a screen that has no table.
    pub fn title_framing(ui: &Ui) -> Framing {
        Self::of_the_title(ui).framing(Shot::Title)
    }
}
