//! The bar above the hand: whose turn it is, and the choices that are not cards.

use egui::{Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::{Action, Color, Face, Phase, Presence, View};
use wildstack_net::Command;
use wildstack_net::platform::now;
use wildstack_render::Layout;

use crate::app::Live;
use crate::ui::icons::{Icon, paint_shape};
use crate::ui::plates::countdown;
use crate::ui::theme::{self, EDGE, MUTED, PANEL, PAPER};
use crate::ui::widgets::{
    ROW, Shown, button, card_frame, cells, describe, line, paint_text, pressed, steady_width,
};
use crate::ui::{rect_of, sentence};

#[derive(Clone, Copy)]
pub enum Picked {
    Action(Action),
    Cancel,
}

/// `legal` is empty when there is no choice to make. `choosing` is a card that waits for its color or swap.
pub fn show(
    ui: &Ui,
    layout: &Layout,
    live: &Live,
    view: &View,
    legal: &[Action],
    choosing: Option<Face>,
    names: &[String],
) -> Option<Picked> {
    let is_choice = |action: &&Action| match action {
        Action::Play(play) => Some(play.face()) == choosing,
        other => matches!(other, Action::Color(_)),
    };
    let choices: Vec<_> = legal.iter().filter(is_choice).copied().collect();
    if !choices.is_empty() {
        return chooser(ui, layout, &choices, choosing.is_some(), names);
    }
    let (room, seat) = (rect_of(layout.prompt), view.viewer().seat()?);
    if live.state.me().is_some_and(|me| me.stand_in) && view.phase() != Phase::Over {
        bar(ui, room, "", "A bot is playing for you", Some(PAPER), &["I'm back".to_owned()], 0)
            .into_iter()
            .for_each(|_| live.send(Command::Wake));
        return None;
    }
    let can_play = legal.iter().any(|action| matches!(action, Action::Play(_)));
    let text = match view.phase() {
        Phase::Over => return None,
        _ if view.presence(seat) == Presence::Left => "You are out of this game, and in the next".to_owned(),
        _ if view.turn() != seat => {
            format!("{}'s turn{}", names.get(view.turn())?, if can_play { " · you can jump in" } else { "" })
        }
        _ if legal.is_empty() => return None,
        Phase::Stack if can_play => "Stack a + card, or".to_owned(),
        Phase::Stack => "Was it a bluff?".to_owned(),
        Phase::Drawn if legal.contains(&Action::Keep) => "Play it, or".to_owned(),
        Phase::Drawn => "Play the card you drew".to_owned(),
        _ if can_play && room.width() < 400.0 => "Play a card, or".to_owned(),
        _ if can_play => "Your turn: play a card, or".to_owned(),
        _ if room.width() < 400.0 => "Nothing fits".to_owned(),
        _ => "Your turn: nothing fits".to_owned(),
    };
    let my_turn = view.turn() == seat;
    let time_left = live
        .state
        .turn_time_left(now())
        .filter(|_| my_turn)
        .map(|time| format!("{}  ·  ", countdown(ui, time)));
    let name = |&action| match action {
        Action::Draw => Some((action, "Draw".to_owned())),
        Action::Keep => Some((action, "Keep".to_owned())),
        Action::Take if view.pending() == 0 => Some((action, "Take".to_owned())),
        Action::Take => Some((action, format!("Take {}", view.pending()))),
        Action::Challenge => Some((action, "Challenge".to_owned())),
        _ => None,
    };
    let (actions, buttons): (Vec<_>, Vec<_>) = legal.iter().filter_map(name).unzip();
    let accent = my_turn.then(|| view.color().map_or(PAPER, theme::of_card));
    let clicked = bar(ui, room, &time_left.unwrap_or_default(), &text, accent, &buttons, view.decision());
    actions.get(clicked.or(pressed(ui, Key::D).then_some(0))?).map(|&action| Picked::Action(action))
}

/// A clock, a line of text and buttons; without an `accent` it keeps quiet. Gives the button clicked.
fn bar(
    ui: &Ui,
    room: Rect,
    clock: &str,
    text: &str,
    accent: Option<Color32>,
    buttons: &[String],
    decision: u32,
) -> Option<usize> {
    let widths: Vec<_> =
        buttons.iter().map(|name| line(ui, name, theme::bold(17.0), PAPER, 200.0).size().x + 34.0).collect();
    let buttons_width: f32 = widths.iter().map(|width| width + 6.0).sum();
    let clock_width = steady_width(ui, clock, theme::bold(16.0));
    let padding = clock_width + if buttons.is_empty() { 36.0 } else { 30.0 };
    let label = line(
        ui,
        text,
        theme::bold(16.0),
        if accent.is_some() { PAPER } else { MUTED },
        room.width() - buttons_width - padding,
    );
    let height = if accent.is_some() { room.height() } else { 36.0 };
    let rect = Rect::from_center_size(room.center(), vec2(label.size().x + buttons_width + padding, height));
    let fill = PANEL.gamma_multiply(if accent.is_some() { 0.96 } else { 0.6 });
    ui.painter().rect(
        rect,
        19,
        fill,
        accent.map_or(Stroke::NONE, |accent| Stroke::new(2.0, accent)),
        StrokeKind::Inside,
    );
    let text_rect =
        Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(18.0 + clock_width, 0.0), label.size());
    let time = line(ui, clock, theme::bold(16.0), PAPER, f32::INFINITY);
    ui.painter().galley(text_rect.min - vec2(time.size().x, 0.0), time, PAPER);
    ui.painter().galley(text_rect.min, label, PAPER);
    describe(ui, text_rect, "prompt", &format!("{clock}{text}"));
    let mut left = rect.right() - buttons_width;
    let clicks: Vec<_> = buttons
        .iter()
        .zip(widths)
        .map(|(name, width)| {
            let cell = Rect::from_x_y_ranges(left..=left + width, rect.shrink(5.0).y_range());
            left += width + 6.0;
            button(name).occasion(decision).fill(PAPER).at(ui, cell).clicked()
        })
        .collect();
    clicks.iter().position(|&clicked| clicked)
}

fn color_of(action: Action) -> Option<Color> {
    match action {
        Action::Play(play) => play.color(),
        Action::Color(color) => Some(color),
        _ => None,
    }
}

/// Asks for a color, or for whom to swap with. The digit keys and the arrows choose too.
fn chooser(
    ui: &Ui,
    layout: &Layout,
    choices: &[Action],
    can_cancel: bool,
    names: &[String],
) -> Option<Picked> {
    let room = rect_of(layout.prompt);
    let area = egui::Area::new(egui::Id::unique("chooser")).order(egui::Order::Foreground).fade_in(false);
    let content = |ui: &mut Ui| {
        ui.set_width((room.width() - 30.0).min(380.0));
        let [title, close] = cells(ui, 44.0, [1.0, 44.0]);
        let question = if color_of(choices[0]).is_some() { "Choose a color" } else { "Swap hands with" };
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
            && (button("Cancel").icon(Icon::Cross).at(ui, close).clicked() || pressed(ui, Key::Escape));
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
        return button(&format!("Swap with {name}")).caption(name).at(ui, cell);
    };
    let fill = theme::of_card(color);
    let response = button(&format!("Choose {color}")).caption("").fill(fill).at(ui, cell);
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
