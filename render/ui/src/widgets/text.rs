//! Text on its way to the screen, in any script, all of which is masked for streamers.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use egui::emath::GuiRounding;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Id, Layout, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo,
    vec2,
};

use super::plain::plain_class;
use super::secrets::shown;
use super::shrinking::largest_whole;
use crate::lettering::{lay_out, reads_leftward};
use crate::theme::{self, MUTED, PANEL, PAPER, Type};
use crate::wording::{clock, language};

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn line(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(shown(ui, text).into(), font, color);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    lay_out(ui, job)
}

/// One line, in smaller letters if it is then whole.
pub fn shrunk(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    largest_whole(&font, &|font| line(ui, text, font, color, width))
}

/// On as many rows as it takes at `width`.
pub fn wrapped(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    lay_out(ui, LayoutJob::simple(shown(ui, text).into(), font, color, width.max(1.0)))
}

/// In the first of `types` in which it fits on one line, or else in the last on up to `rows` lines, and
/// in smaller letters if it is then whole.
pub fn fitted(ui: &Ui, text: &str, types: &[Type], color: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let mut lines = types.iter().map(|kind| line(ui, text, kind.font(), color, width));
    lines.find(|line| !line.elided).unwrap_or_else(|| {
        largest_whole(&types.last().unwrap_or(&Type::Caption).font(), &|font| {
            let mut job = LayoutJob::simple(shown(ui, text).into(), font, color, width.max(1.0));
            job.wrap.max_rows = rows;
            lay_out(ui, job)
        })
    })
}

/// Wrapped text that stands in the middle has each of its rows there.
fn with_rows_aligned(mut galley: Arc<Galley>, align: Align2) -> Arc<Galley> {
    if align.x() == Align::Center && galley.rows.len() > 1 {
        let Galley { rows, rect, mesh_bounds, pixels_per_point, .. } = Arc::make_mut(&mut galley);
        for row in rows {
            let spaces = row.glyphs.iter().rev().take_while(|glyph| glyph.chr == ' ');
            let width = row.size.x - spaces.map(|glyph| glyph.advance_width).sum::<f32>();
            row.pos.x = (rect.center().x - width / 2.0).round_to_pixels(*pixels_per_point);
        }
        *mesh_bounds = mesh_bounds.union(*rect);
    }
    galley
}

/// Paints `galley` within `room`, and gives where it went.
pub fn place_text(ui: &Ui, room: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let galley = with_rows_aligned(galley, align);
    let rect = align.align_size_within_rect(galley.size(), room);
    ui.painter().galley(rect.min, galley, PAPER);
    rect
}

/// The same for large words that stand over the room, which a shadow sets off from it.
pub fn place_raised_text(ui: &Ui, room: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let galley = with_rows_aligned(galley, align);
    let (corner, depth) = (align.align_size_within_rect(galley.size(), room).min, galley.size().y / 24.0);
    for (offset, alpha) in
        [(vec2(-0.6, 0.2), 60), (vec2(0.6, 0.2), 60), (vec2(0.0, 1.8), 60), (vec2(0.0, 1.0), 150)]
    {
        let shade = Color32::from_black_alpha(alpha);
        ui.painter().galley_with_override_text_color(corner + offset * depth, galley.clone(), shade);
    }
    place_text(ui, room, align, galley)
}

/// The room for a line that stays the same as its digits change, so that nothing trembles beside a clock.
pub fn steady_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    line(ui, &text.replace(|it: char| it.is_ascii_digit(), "0"), font, PAPER, f32::INFINITY).size().x
}

/// Paints one line within `room`, and gives where it went.
pub fn paint_text(ui: &Ui, room: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    place_text(ui, room, align, shrunk(ui, text, font, color, room.width()))
}

/// Gives screen readers the words for something that is painted.
pub fn describe(ui: &Ui, rect: Rect, id: impl Hash + Debug, text: &str) {
    let text = shown(ui, text);
    ui.interact(rect, Id::unique(id), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}

/// The same, with a class for the page's plain buttons. Gives the widget.
pub fn describe_as(ui: &Ui, class: &str, rect: Rect, id: impl Hash + Debug + Copy, text: &str) -> Id {
    describe(ui, rect, id, text);
    plain_class(ui, Id::unique(id), class);
    Id::unique(id)
}

/// Takes the room that it needs in `ui`. Text that reads from the right starts there.
pub fn paragraph(ui: &mut Ui, text: &str, kind: Type, color: Color32) -> Response {
    let halign = ui.layout().horizontal_placement();
    let job = LayoutJob::simple(shown(ui, text).into(), kind.font(), color, ui.available_width());
    let galley = lay_out(ui, LayoutJob { halign, ..job });
    if halign == Align::LEFT && wildstack_text::has_leftward_letters(text) && reads_leftward(text) {
        return ui.with_layout(Layout::top_down(Align::RIGHT), |ui| ui.label(galley)).inner;
    }
    ui.label(galley)
}

/// Says `text` under the pointer, and to a screen reader.
pub fn with_tooltip(response: Response, text: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| {
        if node.description().is_none() {
            node.set_description(text);
        }
    });
    response.on_hover_ui(|ui| {
        ui.label(wrapped(ui, text, Type::Body.font(), PAPER, ui.spacing().tooltip_width));
    })
}

pub fn heading(ui: &mut Ui, text: &str) {
    let label = ui.vertical_centered(|ui| paragraph(ui, text, Type::Title, PAPER));
    plain_class(ui, label.inner.id, "heading");
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.vertical_centered(|ui| paragraph(ui, text, Type::Body, MUTED));
}

/// A subheading with the text that belongs to it.
pub fn passage(ui: &mut Ui, title: &str, text: &str) {
    subheading(ui, title);
    ui.add_space(3.0 - ui.spacing().item_spacing.y);
    paragraph(ui, text, Type::Body, MUTED);
    ui.add_space(4.0);
}

/// A finding in small print, after a dot that says how good it is.
pub fn finding(ui: &mut Ui, dot: Color32, text: &str) {
    let start = if language().is_right_to_left { Layout::right_to_left } else { Layout::left_to_right };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 18.0), start(Align::TOP), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (_, margin) = ui.allocate_space(vec2(10.0, 18.0));
        ui.painter().circle_filled(margin.center(), 4.0, dot);
        paragraph(ui, text, Type::Caption, MUTED);
    });
}

pub fn subheading(ui: &mut Ui, text: &str) {
    let label = paragraph(ui, text, Type::Label, PAPER);
    plain_class(ui, label.id, "subheading");
}

/// A rounded label around `center`, as for bubbles and badges.
pub fn pill(ui: &Ui, center: Pos2, text: &str, size: f32, fill: Color32, opacity: f32) {
    let ink = if fill.intensity() > 0.6 { PANEL } else { Color32::WHITE }.gamma_multiply(opacity);
    let galley = shrunk(ui, text, theme::bold(size), ink, ui.ctx().content_rect().width() - 40.0);
    let rect = Rect::from_center_size(center, galley.size() + vec2(1.0, 0.55) * size);
    let screen = ui.ctx().content_rect().shrink(4.0);
    let rect =
        rect.translate(screen.shrink2((rect.size() / 2.0).min(screen.size() / 2.0)).clamp(center) - center);
    let shadow = egui::Shadow {
        offset: [0, 3],
        blur: 12,
        spread: 0,
        color: Color32::from_black_alpha((90.0 * opacity) as u8),
    };
    ui.painter().add(shadow.as_shape(rect, 0.5 * size));
    ui.painter().rect_filled(rect, 0.5 * size, fill.gamma_multiply(opacity));
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
}

/// A countdown, with the frame that will show its next second.
pub fn countdown(ui: &Ui, time_left: Duration) -> String {
    if !time_left.is_zero() {
        ui.ctx().request_repaint_after(Duration::from_millis(u64::from(time_left.subsec_millis()) + 20));
    }
    clock(time_left)
}
