//! The time that a blitz round has left, in the top left corner.

use std::time::Duration;

use egui::{Align2, Rect, Ui, pos2, vec2};

use crate::theme::{ALARM, GOLD, PAPER, Type};
use crate::tr;
use crate::widgets::{Icon, RADIUS, countdown, describe_as, paint_glass, paint_text, steady_width};
use crate::wording::clock;

const LAST_SECONDS: Duration = Duration::from_secs(10);

/// Gives the width that it takes of the top bar.
pub fn show(ui: &Ui, time_left: Option<Duration>, is_running: bool) -> f32 {
    let Some(left) = time_left else { return 0.0 };
    let (time, font) = (if is_running { countdown(ui, left) } else { clock(left) }, Type::Heading.font());
    let rect = Rect::from_min_size(pos2(8.0, 11.0), vec2(46.0 + steady_width(ui, &time, font.clone()), 40.0));
    let ink = if left <= LAST_SECONDS {
        ui.painter().rect_filled(rect, RADIUS, ALARM);
        PAPER
    } else {
        paint_glass(ui.painter(), rect, RADIUS);
        GOLD
    };
    Icon::Clock.paint(ui.painter(), rect.left_center() + vec2(19.0, 0.0), 7.5, ink);
    paint_text(ui, rect.with_min_x(rect.left() + 34.0), Align2::LEFT_CENTER, &time, font, ink);
    describe_as(ui, "title", rect, "blitz clock", &tr!("evening-blitz-clock", time = time));
    rect.width() + 6.0
}
