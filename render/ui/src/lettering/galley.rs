//! The galleys that stand in for such text.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::Vertex;
use egui::epaint::text::{PlacedRow, Row, RowVisuals};
use egui::epaint::util::hash;
use egui::text::LayoutJob;
use egui::{Align, FontId, Galley, Mesh, Pos2, Rect, Ui, pos2, vec2};
use wildstack_text::{Han, Paragraph, Style};

use super::cache::Cache;
use crate::theme;
use crate::wording::language;

/// No texture has this point, so it tells a stand-in from a row that egui draws.
const MARK: Pos2 = pos2(-1.0, -1.0);
/// From one row to the next, in ems. Arabic, Hindi and Thai stack marks above and below their letters.
const PITCH: f32 = 1.4;
const PARAGRAPHS_KEPT: usize = 1000;

thread_local! {
    static PARAGRAPHS: RefCell<Cache<Rc<Paragraph>>> = RefCell::default();
}

pub fn is_built_in(ui: &Ui, text: &str, font: &FontId) -> bool {
    text.is_ascii() || ui.fonts_mut(|fonts| text.chars().all(|c| c.is_ascii() || fonts.has_glyph(font, c)))
}

pub fn reads_leftward(text: &str) -> bool {
    wildstack_text::reads_leftward(text, language().is_right_to_left)
}

pub(super) fn style_of(job: &LayoutJob, pixels_per_point: f32) -> Style {
    let font = &job.sections[0].format.font_id;
    Style {
        size: font.size * pixels_per_point,
        weight: theme::weight(font),
        han: Han::of(&job.text, language().tag),
    }
}

/// The two ends of a stand-in's baseline, which have the text's color.
pub(super) fn baseline_of(row: &Row) -> Option<&[Vertex; 2]> {
    row.visuals.mesh.vertices.first_chunk().filter(|[left, _]| left.uv == MARK)
}

/// Lays out text of one font and color, in any script.
pub fn lay_out(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    if job.sections.first().is_none_or(|it| is_built_in(ui, &job.text, &it.format.font_id)) {
        return ui.painter().layout_job(job);
    }
    let scale = ui.pixels_per_point();
    let (style, is_leftward) = (style_of(&job, scale), reads_leftward(&job.text));
    // As in egui, text that has been measured must fit again after its width has been rounded.
    let (room, most_rows) = ((job.wrap.max_width.round() + 0.5) * scale, job.wrap.max_rows);
    let key = hash((
        &job.text,
        style.size.to_bits(),
        style.weight,
        style.han,
        is_leftward,
        room.to_bits(),
        most_rows,
    ));
    let paragraph = PARAGRAPHS.with_borrow_mut(|cache| {
        cache.trim(PARAGRAPHS_KEPT);
        cache.get(key, 1, || Rc::new(Paragraph::new(&job.text, style, is_leftward, room, most_rows))).clone()
    });
    let width = (paragraph.width() / scale).min(job.wrap.max_width);
    let align = if is_leftward && job.halign == Align::LEFT { Align::RIGHT } else { job.halign };
    let (left, pitch) = (-width * job.halign.to_factor(), PITCH * style.size / scale);
    let rows = paragraph.rows.iter().enumerate().map(|(index, row)| {
        let pos = pos2(left + (width - row.width / scale) * align.to_factor(), index as f32 * pitch);
        let row = Arc::new(stand_in(ui, &job, &row.text, row.width / scale));
        PlacedRow { pos: pos.round_to_pixels(scale), row, ends_with_newline: false }
    });
    let rows = rows.collect();
    let mut galley = galley_of(ui, job, rows, left, width);
    galley.elided = paragraph.is_cut;
    Arc::new(galley)
}

/// One row for a text field, in which each `char` stands where the caret before it does.
#[cfg(not(target_arch = "wasm32"))]
pub fn editable(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let (scale, style) = (ui.pixels_per_point(), style_of(&job, ui.pixels_per_point()));
    let (width, carets) =
        (wildstack_text::width(&job.text, style) / scale, wildstack_text::carets(&job.text, style));
    let mut row = stand_in(ui, &job, &job.text, width);
    for (glyph, edges) in row.glyphs.iter_mut().zip(carets.windows(2)) {
        (glyph.pos.x, glyph.advance_width) = (edges[0] / scale, (edges[1] - edges[0]).abs() / scale);
    }
    // That is where egui puts the last caret.
    row.size.x = carets.last().map_or(width, |last| last / scale);
    let row = PlacedRow { pos: Pos2::ZERO, row: Arc::new(row), ends_with_newline: false };
    Arc::new(galley_of(ui, job, vec![row], 0.0, width))
}

/// It has the height and the baseline of a Latin row, so that the two line up.
fn stand_in(ui: &Ui, job: &LayoutJob, text: &str, width: f32) -> Row {
    let format = &job.sections[0].format;
    let model = ui.painter().layout_no_wrap(" ".to_owned(), format.font_id.clone(), format.color);
    let mut row = Row::clone(&model.rows[0].row);
    let space = row.glyphs[0];
    row.glyphs = vec![space; text.chars().count()];
    row.glyphs.iter_mut().zip(text.chars()).for_each(|(glyph, c)| glyph.chr = c);
    row.size.x = width;
    let vertices = [0.0, width].map(|x| Vertex { pos: pos2(x, space.pos.y), uv: MARK, color: format.color });
    row.visuals = RowVisuals {
        mesh: Mesh { vertices: vertices.to_vec(), indices: vec![0, 1, 1], ..Mesh::default() },
        mesh_bounds: Rect::from_min_size(Pos2::ZERO, row.size),
        ..RowVisuals::default()
    };
    row
}

fn galley_of(ui: &Ui, job: LayoutJob, rows: Vec<PlacedRow>, left: f32, width: f32) -> Galley {
    let mut galley = Galley::concat(Arc::new(job), &[], ui.pixels_per_point());
    let height = rows.last().map_or(0.0, PlacedRow::max_y);
    galley.rect = Rect::from_min_size(pos2(left, 0.0), vec2(width, height)).round_ui();
    (galley.mesh_bounds, galley.rows) = (galley.rect, rows);
    galley
}
