//! Asking for a color, or for whom to swap with. The digit keys and the arrows choose too.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Key, Rect, Ui, vec2};
use wildstack_game::{Action, Color, Seat};
use wildstack_scene::Layout;

use crate::theme::{self, PANEL, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, Shown, button, describe_as, divide, paint_glass, paint_shape, paint_text, pressed, rect_of,
};
use crate::wording::{self, Form};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const PADDING: f32 = 5.0;

#[derive(Clone, Copy)]
pub enum Choice {
    Color(Color),
    /// To swap hands with.
    Seat(Seat),
}

/// An answer to whatever stands in the prompt's place.
#[derive(Clone, Copy)]
pub enum Picked {
    Action(Action),
    Choice(Choice),
    /// No more cards join those that are picked.
    Enough,
    Cancel,
}

/// Colors take the prompt's place, and names that of the hand, which is about to go. So neither covers
/// anything of the table. There must be at least one choice.
pub fn show(
    ui: &Ui,
    layout: &Layout,
    choices: &[Choice],
    can_cancel: bool,
    names: &[String],
) -> Option<Picked> {
    let is_color = matches!(choices[0], Choice::Color(_));
    let room = match layout.hand.map(rect_of) {
        Some(hand) if !is_color => {
            let columns = if hand.width() >= 480.0 { 5 } else { 3 };
            let height = (choices.len().div_ceil(columns) as f32 * (ROW + 4.0) + ROW + PADDING)
                .min(hand.height() + 14.0);
            Align2::CENTER_TOP
                .anchor_size(hand.center_top() - vec2(0.0, 4.0), vec2(hand.width().min(620.0), height))
        }
        _ => rect_of(layout.prompt),
    }
    .round_ui();
    let area = egui::Area::new(egui::Id::unique("chooser")).order(egui::Order::Foreground).fade_in(false);
    let content = |ui: &mut Ui| {
        ui.expand_to_include_rect(room);
        paint_glass(ui.painter(), room, 18);
        let (cells, close) = lay_out(ui, room.shrink(PADDING), choices.len(), is_color, can_cancel);
        let responses: Vec<_> =
            choices.iter().zip(cells).map(|(&choice, cell)| option(ui, cell, choice, names)).collect();
        let name = tr!("cancel");
        let cancel = button("cancel", &name).icon(Icon::Cross).bare().plain_class("move");
        let cancelled = can_cancel && (cancel.at(ui, close).clicked() || pressed(ui, Key::Escape));
        let wants_focus = [Key::ArrowLeft, Key::ArrowRight, Key::Enter]
            .into_iter()
            .any(|key| ui.input(|input| input.key_pressed(key)));
        if wants_focus && ui.memory(|memory| memory.focused().is_none()) {
            responses[0].request_focus();
        }
        let picked = responses
            .iter()
            .zip(DIGITS)
            .position(|(response, digit)| response.clicked() || pressed(ui, digit));
        picked.map(|index| Picked::Choice(choices[index])).or(cancelled.then_some(Picked::Cancel))
    };
    area.constrain(false).fixed_pos(room.min).show(ui.ctx(), content).inner
}

/// Writes the question where there is room for it, and gives the places of the choices and of Cancel.
fn lay_out(ui: &Ui, mut room: Rect, count: usize, is_color: bool, can_cancel: bool) -> (Vec<Rect>, Rect) {
    let question = &if is_color { tr!("prompt-color") } else { tr!("prompt-swap") };
    describe_as(ui, "prompt", room, "question", question);
    let columns = if is_color {
        4
    } else if room.width() >= 470.0 {
        5
    } else {
        3
    }
    .min(count);
    let rows = count.div_ceil(columns);
    let close = Align2::RIGHT_TOP.align_size_within_rect(vec2(44.0, 44.0), room);
    if room.height() >= 44.0 * (rows + 1) as f32 {
        let title = room.with_max_y(close.bottom()).shrink2(vec2(10.0, 0.0));
        paint_text(ui, title, Align2::LEFT_CENTER, question, Type::Label.font(), PAPER);
        room.min.y = close.bottom();
    } else if can_cancel {
        room.max.x = close.left() - 4.0;
    }
    let height = (room.height() + 4.0) / rows as f32;
    let cells = (0..rows).flat_map(|row| {
        let top = room.top() + height * row as f32;
        let widths: [f32; 5] = std::array::from_fn(|column| f32::from(column < columns));
        divide(ui, room.with_min_y(top).with_max_y(top + height - 4.0), widths).into_iter().take(columns)
    });
    (cells.collect(), close)
}

fn option(ui: &Ui, cell: Rect, choice: Choice, names: &[String]) -> Shown {
    let color = match choice {
        Choice::Color(color) => color,
        Choice::Seat(seat) => {
            let name = names.get(seat).map_or("", String::as_str);
            return button(("swap", seat), &tr!("action-swap", name = name))
                .caption(name)
                .plain_class("play")
                .at(ui, cell);
        }
    };
    let (fill, name) = (theme::of_card(color), wording::color(color, Form::Title));
    let response = button(color, &tr!("action-choose", color = wording::color(color, Form::Object)))
        .caption("")
        .hint(&name)
        .fill(fill)
        .plain_class("play")
        .at(ui, cell);
    let ink = if fill.intensity() > 0.6 { PANEL } else { Color32::WHITE };
    paint_shape(ui.painter(), color, cell.center() - vec2(0.0, 2.0), 14.0, ink);
    response
}
