//! A list of lines that grows at its end: for the eye, and as a log for screen readers.

use egui::accesskit::Live;
use egui::{Align2, Color32, Id, Rect, Role, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::lettering::reads_leftward;
use crate::theme::{MUTED, PAPER, Type};
use crate::widgets::{ROW, button, describe, fitted, line, place_text, shown, unseen, wrapped};
use crate::wording::language;

const MARGIN: f32 = 6.0;
const DOT_ROOM: f32 = 16.0;

#[derive(Default)]
pub struct Row {
    /// It stays the same for as long as the row is listed.
    pub id: (usize, usize),
    /// Who speaks, or which round begins.
    pub heading: Option<(String, Color32)>,
    pub dot: Option<Color32>,
    pub text: String,
    pub spoken: String,
    /// Whether a screen reader is to read it out as it comes.
    pub is_announced: bool,
}

pub struct Shown {
    /// How far the list could be scrolled on.
    pub below: f32,
    pub wants_earlier: bool,
}

/// `below` scrolls it to that far from its end. `earlier` names a button that comes before the first row.
pub fn show(
    ui: &mut Ui,
    room: Rect,
    id: &str,
    rows: &[Row],
    below: Option<f32>,
    earlier: Option<&str>,
) -> Shown {
    let width = room.width() - 2.0 * MARGIN - 4.0;
    let mut height = if earlier.is_some() { ROW + MARGIN } else { 0.0 };
    let (mut texts, mut dots) = (Vec::new(), Vec::new());
    for row in rows {
        let is_leftward = language().is_right_to_left
            || wildstack_text::has_leftward_letters(&row.text) && reads_leftward(&row.text);
        let left_of =
            |indent: f32, taken: f32| MARGIN + if is_leftward { width - indent - taken } else { indent };
        if let Some((heading, color)) = &row.heading {
            let words = line(ui, heading, Type::Tag.font(), *color, width);
            let top = height + MARGIN;
            height = top + words.size().y + 1.0;
            texts.push((pos2(left_of(0.0, words.size().x), top), words));
        }
        let indent = if row.dot.is_some() { DOT_ROOM } else { 0.0 };
        let words = wrapped(ui, &row.text, Type::Body.font(), PAPER, width - indent);
        dots.extend(row.dot.map(|color| (pos2(left_of(5.0, 0.0), height + 10.0), color)));
        let top = height;
        height += words.size().y + 4.0;
        texts.push((pos2(left_of(indent, words.size().x), top), words));
    }
    let height = height.ceil();
    let end = (height - room.height()).max(0.0);
    let mut scroll =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    if let Some(below) = below {
        // It sticks to its end only if no rounding has left it short of that.
        scroll = scroll.vertical_scroll_offset(if below < 1.0 { end + 1.0 } else { (end - below).max(0.0) });
    }
    let mut inside = ui.new_child(UiBuilder::new().id_salt(id).max_rect(room));
    let scrolled = scroll.show(&mut inside, |ui| {
        let (_, list) = ui.allocate_space(vec2(room.width(), height));
        dots.into_iter()
            .for_each(|(at, color)| _ = ui.painter().circle_filled(list.min + at.to_vec2(), 4.5, color));
        for (at, words) in texts {
            let place = Rect::from_min_size(list.min + at.to_vec2(), words.size());
            if ui.is_rect_visible(place) {
                place_text(ui, place, Align2::LEFT_TOP, words);
            }
        }
        let first = list.with_max_y(list.top() + ROW).shrink2(vec2(MARGIN, 0.0));
        earlier
            .is_some_and(|name| button("earlier", name).glass().plain_class("aside").at(ui, first).clicked())
    });
    Shown { below: (end - scrolled.state.clamped_offset().y).max(0.0), wants_earlier: scrolled.inner }
}

/// In the place of a list that is empty.
pub fn placeholder(ui: &Ui, room: Rect, text: &str) {
    let words = fitted(ui, text, &[Type::Caption], MUTED, room.width() - 40.0, 6);
    if words.size().y <= room.height() {
        describe(ui, place_text(ui, room, Align2::CENTER_CENTER, words), "empty list", text);
    }
}

/// A page makes a `role="log"` of it, whose new lines are read out if it `is_live`.
pub fn speak(ui: &mut Ui, rect: Rect, id: &str, name: &str, rows: &[Row], is_live: bool) {
    let log = Id::unique(("log", id));
    unseen(ui, rect, log, WidgetInfo::labeled(Role::Log, true, name));
    if !is_live {
        ui.ctx().accesskit_node_builder(log, |node| node.set_live(Live::Off));
    }
    let inside = ui.new_child(UiBuilder::new().id_salt(log).max_rect(rect).accessibility_parent(log));
    for row in rows {
        unseen(
            &inside,
            rect,
            Id::unique((id, row.id)),
            WidgetInfo::labeled(Role::Label, true, shown(ui, &row.spoken)),
        );
        if row.is_announced {
            ui.ctx().accesskit_node_builder(Id::unique((id, row.id)), |node| node.set_live(Live::Polite));
        }
    }
}
