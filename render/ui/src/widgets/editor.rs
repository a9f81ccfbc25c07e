//! The inside of a native text field. egui edits the text and talks to the input method. It takes all
//! text to run from left to right, one `char` at a time, so in other scripts the caret is set right here.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{Align2, Direction, Event, Id, Key, Layout, Rect, Response, TextBuffer, TextEdit, Ui, UiBuilder};
use unicode_segmentation::UnicodeSegmentation;

use super::text::paint_text;
use crate::lettering::{editable, is_built_in, reads_leftward};
use crate::theme::{PAPER, Type};

/// Says whether Enter was pressed.
pub fn edit(
    ui: &mut Ui,
    rect: Rect,
    id: Id,
    text: &mut String,
    hint: &str,
    is_secret: bool,
) -> (Response, bool) {
    let (font, room) = (Type::Body.font(), rect.shrink2(egui::vec2(14.0, 0.0)));
    let is_leftward = match text.is_empty() {
        true => reads_leftward(hint),
        false => !is_secret && wildstack_text::reads_leftward(text, false),
    };
    let align = if is_leftward { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let is_shaped = |ui: &Ui, text: &str| !is_secret && !is_built_in(ui, text, &font);
    let before = TextEditState::load(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    if ui.memory(|memory| memory.has_focus(id)) && is_shaped(ui, text) {
        if is_leftward {
            swap_arrows(ui);
        }
        select_what_is_deleted(ui, id, text);
    }
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let text = text.as_str();
        let visible = if is_secret { "•".repeat(text.chars().count()) } else { text.to_owned() };
        let job = LayoutJob::simple_singleline(visible, font.clone(), PAPER);
        if is_shaped(ui, text) { editable(ui, job) } else { ui.painter().layout_job(job) }
    };
    let inside = UiBuilder::new().max_rect(room).layout(Layout::centered_and_justified(Direction::TopDown));
    let edit =
        TextEdit::singleline(text).id(id).password(is_secret).font(font.clone()).layouter(&mut layouter);
    let output = edit.frame(egui::Frame::NONE).align(align).show(&mut ui.new_child(inside));
    let response = Response::clone(&output.response);
    if text.is_empty() {
        paint_text(ui, room, align, hint, font.clone(), ui.visuals().weak_text_color());
    } else if is_shaped(ui, text) && !response.changed() {
        mend_caret(ui, id, output, before);
    }
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (response, is_entered)
}

/// Where a caret may stand, counted in `char`s: between what a reader sees as letters.
fn stops(text: &str) -> Vec<usize> {
    let mut end = 0;
    let ends = text.graphemes(true).map(|letter| {
        end += letter.chars().count();
        end
    });
    std::iter::once(0).chain(ends).collect()
}

fn swap_arrows(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            match event {
                Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
                Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
                _ => {}
            }
        }
    });
}

/// Delete takes a whole letter. So does Backspace with an emoji, though it takes a mark off any other.
fn select_what_is_deleted(ui: &Ui, id: Id, text: &str) -> Option<()> {
    let is_pressed = |key| ui.input(|input| input.key_pressed(key) && input.modifiers.is_none());
    let mut state = TextEditState::load(ui.ctx(), id)?;
    let (caret, stops) = (state.cursor.char_range()?.single()?, stops(text));
    let at = stops.binary_search(&caret.index.0).ok()?;
    let other = if is_pressed(Key::Delete) {
        at + 1
    } else {
        let last = at.checked_sub(1).filter(|_| is_pressed(Key::Backspace))?;
        egui::epaint::text::has_emoji_presentation(text.graphemes(true).nth(last)?).then_some(last)?
    };
    state.cursor.set_char_range(Some(CCursorRange::two(caret, CCursor::new(*stops.get(other)?))));
    state.store(ui.ctx(), id);
    Some(())
}

/// Puts the caret where the pointer is, or takes it on to the end of the letter that a key has moved it into.
fn mend_caret(ui: &Ui, id: Id, output: TextEditOutput, before: Option<CCursorRange>) -> Option<()> {
    let TextEditOutput { response, galley, galley_pos, mut state, .. } = output;
    let (range, stops) = (state.cursor.char_range()?, stops(galley.text()));
    let (is_new, is_down, extends) =
        ui.input(|it| (it.pointer.any_pressed(), it.pointer.any_down(), it.modifiers.shift));
    let (stop, keeps_anchor) = match response.interact_pointer_pos() {
        Some(_) if response.double_clicked() || response.triple_clicked() => (None, false),
        Some(pointer) if is_new || is_down => {
            let x_of = |stop: usize| galley_pos.x + galley.pos_from_cursor(CCursor::new(stop)).left();
            (stops.iter().min_by_key(|&&stop| (x_of(stop) - pointer.x).abs() as u32), extends || !is_new)
        }
        _ => {
            let last = before.filter(|&before| before != range)?.primary.index;
            let next = stops.binary_search(&range.primary.index.0).err()?;
            (stops.get(next - usize::from(range.primary.index < last)), !range.is_empty())
        }
    };
    let mended = match stop.map(|&stop| CCursor::new(stop)) {
        Some(caret) if keeps_anchor => CCursorRange::two(range.secondary, caret),
        Some(caret) => CCursorRange::one(caret),
        None => CCursorRange::select_all(&galley),
    };
    state.cursor.set_char_range(Some(mended));
    state.store(ui.ctx(), id);
    if mended != range {
        ui.ctx().request_repaint();
    }
    Some(())
}
