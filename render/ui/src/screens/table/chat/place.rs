//! Where the button and the panel go: clear of the hand, of a sheet where there is room, and of a
//! phone's keyboard.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wildstack_scene::{Framing, Shot};

use super::is_touched;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::widgets::{
    ROW, above_the_keyboard, area_of, gap, is_low, is_upright, rect_of, reserve_top_buttons,
};

const WIDTH: f32 = 350.0;
const MARGIN: f32 = 8.0;
const BELOW_THE_TOP_BAR: f32 = 62.0;
/// The winner's name is written above this.
const BELOW_THE_BANNER: f32 = 160.0;
const LEAST_HEIGHT: f32 = 200.0;
/// The room moves aside for the panel if that leaves it this much.
const LEAST_FOR_THE_ROOM: f32 = 460.0;

/// How many buttons lie between this one and the screen's corner.
fn buttons_before(table: &TableModel) -> u8 {
    1 + u8::from(table.has_voice())
}

fn in_the_top_bar(ui: &Ui, place: u8) -> Rect {
    let offset = vec2(-54.0 - (ROW + gap(ui, 8.0)) * f32::from(place), 8.0);
    Rect::from_min_size(ui.ctx().content_rect().right_top() + offset, Vec2::splat(ROW))
}

/// Keeps the table's name and the hints away from the button, and from a camera's beside it.
pub fn reserve_the_corner(ui: &Ui, table: &TableModel) {
    let has_camera = table.game_on_show().is_some_and(|game| game.viewer.seat().is_none());
    reserve_top_buttons(ui, in_the_top_bar(ui, buttons_before(table) + u8::from(has_camera)).left());
}

pub fn of_the_button(ui: &Ui, table: &TableModel, framing: Framing) -> Rect {
    match framing.clear.filter(|_| framing.shot == Shot::Lobby).map(rect_of) {
        // A lobby's top row is full.
        Some(clear) => {
            let inner = clear.shrink(if is_low(ui) || is_upright(ui) { MARGIN } else { 20.0 });
            Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(ROW), inner)
        }
        None => in_the_top_bar(ui, buttons_before(table)),
    }
}

pub fn of_the_panel(ui: &Ui, app: AppState, button: Rect, out: &mut Output) -> Rect {
    let screen = ui.ctx().content_rect();
    let free = screen.with_max_y(screen.bottom() - out.footer);
    let (layout, clear) = (app.presenter.scene.layout(), out.framing.clear.map(rect_of));
    let above_the_hand =
        layout.hand.filter(|_| clear.is_none()).map(|hand| hand.min.y.min(layout.prompt.min.y));
    let floor = above_the_hand.map_or(free.bottom(), |top| top.min(free.bottom())) - MARGIN;
    let rect = if is_upright(ui) {
        // It takes a sheet's place, and leaves the room in sight.
        let top = clear.map_or(BELOW_THE_TOP_BAR, |clear| clear.bottom());
        let side = ((screen.width() - 560.0) / 2.0).max(6.0);
        screen.shrink2(vec2(side, 0.0)).with_min_y(top).with_max_y((floor + 2.0).max(top + LEAST_HEIGHT))
    } else {
        let room = clear.unwrap_or(free);
        let column =
            room.with_max_x(room.right() - MARGIN).with_min_x((room.right() - MARGIN - WIDTH).max(MARGIN));
        let (top, bottom) = match out.framing.shot {
            // A phone on its side has no height to spare for the hand.
            _ if is_low(ui) && is_touched(ui) => (MARGIN, free.bottom() - MARGIN),
            _ if floor < 330.0 || is_low(ui) && clear.is_some() => (MARGIN, floor),
            Shot::Lobby => (BELOW_THE_TOP_BAR + 16.0, button.top() - MARGIN),
            Shot::Podium(_) | Shot::Tally => (BELOW_THE_BANNER, floor - 12.0),
            _ => (BELOW_THE_TOP_BAR, floor),
        };
        if column.left() >= LEAST_FOR_THE_ROOM {
            out.framing.clear = Some(area_of(room.with_max_x(column.left())));
        }
        column.with_min_y(top).with_max_y(bottom)
    };
    let Some(in_sight) = above_the_keyboard(ui) else { return rect };
    let bottom = rect.bottom().min(in_sight.max - 4.0).max(in_sight.min + ROW + 20.0);
    rect.with_max_y(bottom).with_min_y((bottom - rect.height()).max(in_sight.min))
}
