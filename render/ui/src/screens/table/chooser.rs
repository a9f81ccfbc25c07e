//! Asking for a color, or for whom to swap with. The digit keys and the arrows choose too.

use egui::{Align2, Color32, Key, Rect, Stroke, Ui, vec2};
use wildstack_game::{Action, Color};

use crate::theme::{self, EDGE, PANEL, PAPER};
use crate::widgets::{
    Icon, ROW, Shown, button, card_frame, cells, describe_as, paint_shape, paint_text, pressed,
};
use crate::wording::sentence;

#[derive(Clone, Copy)]
pub enum Picked {
    Action(Action),
    Cancel,
}

fn color_of(action: Action) -> Option<Color> {
    match action {
        Action::Play(play) => play.color(),
        Action::Color(color) => Some(color),
        _ => None,
    }
}

/// It stands on `room`, the prompt's place. There must be at least one choice.
pub fn show(ui: &Ui, room: Rect, choices: &[Action], can_cancel: bool, names: &[String]) -> Option<Picked> {
    let area = egui::Area::new(egui::Id::unique("chooser")).order(egui::Order::Foreground).fade_in(false);
    let content = |ui: &mut Ui| {
        ui.set_width((room.width() - 30.0).min(380.0));
        let [title, close] = cells(ui, 44.0, [1.0, 44.0]);
        let question = if color_of(choices[0]).is_some() { "Choose a color" } else { "Swap hands with" };
        describe_as(ui, "prompt", title, "question", question);
        paint_text(
            ui,
            title.shrink2(vec2(6.0, 0.0)),
            Align2::LEFT_CENTER,
            question,
            theme::bold(20.0),
            PAPER,
        );
        let mut responses = Vec::new();
        for row in choices.chunks(if color_of(choices[0]).is_some() { 4 } else { 3 }) {
            let height = if color_of(row[0]).is_some() { 84.0 } else { ROW };
            let cells =
                cells(ui, height, std::array::from_fn::<_, 4, _>(|index| f32::from(index < row.len())));
            responses.extend(row.iter().zip(cells).map(|(&action, cell)| option(ui, cell, action, names)));
        }
        let cancelled = can_cancel
            && (button("cancel", "Cancel").icon(Icon::Cross).plain_class("move").at(ui, close).clicked()
                || pressed(ui, Key::Escape));
        let wants_focus = [Key::ArrowLeft, Key::ArrowRight, Key::Enter]
            .into_iter()
            .any(|key| ui.input(|input| input.key_pressed(key)));
        if wants_focus && ui.memory(|memory| memory.focused().is_none()) {
            responses[0].request_focus();
        }
        let digits = [
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
        ];
        let picked = responses
            .iter()
            .zip(digits)
            .position(|(response, digit)| response.clicked() || pressed(ui, digit));
        picked.map(|index| Picked::Action(choices[index])).or(cancelled.then_some(Picked::Cancel))
    };
    let frame = card_frame(14).stroke(Stroke::new(1.5, EDGE));
    area.pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(room.center_bottom() - vec2(0.0, 14.0))
        .show(ui.ctx(), |ui| frame.show(ui, content).inner)
        .inner
}

fn option(ui: &Ui, cell: Rect, action: Action, names: &[String]) -> Shown {
    let Some(color) = color_of(action) else {
        let swap = if let Action::Play(play) = action { play.swap() } else { None };
        let name = swap.and_then(|seat| names.get(seat)).map_or("", String::as_str);
        return button(("swap", swap), &format!("Swap with {name}"))
            .caption(name)
            .plain_class("play")
            .at(ui, cell);
    };
    let fill = theme::of_card(color);
    let response =
        button(color, &format!("Choose {color}")).caption("").fill(fill).plain_class("play").at(ui, cell);
    let ink = if fill.intensity() > 0.6 { PANEL } else { Color32::WHITE };
    paint_shape(ui.painter(), color, cell.center() - vec2(0.0, 11.0), 20.0, ink);
    paint_text(
        ui,
        cell.shrink2(vec2(2.0, 8.0)),
        Align2::CENTER_BOTTOM,
        &sentence(color.name()),
        theme::bold(15.0),
        ink,
    );
    response
}
