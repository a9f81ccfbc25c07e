//! The bar above the hand: whose turn it is, and the choices that are not cards.

use egui::{Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::{Action, Phase, Presence};
use wildstack_protocol::{Command, TableState};

use crate::output::Output;
use crate::state::AppState;
use crate::theme::{self, MUTED, PANEL, PAPER};
use crate::widgets::{button, countdown, describe_as, line, pressed, rect_of, steady_width};

/// `legal` is empty when there is no choice to make. Gives the action that was picked.
pub fn show(
    ui: &Ui,
    app: AppState,
    state: &TableState,
    legal: &[Action],
    names: &[String],
    out: &mut Output,
) -> Option<Action> {
    let view = app.presenter.view();
    let (room, seat) = (rect_of(app.presenter.scene.layout().prompt), view.viewer().seat()?);
    if state.me().is_some_and(|me| me.stand_in) && view.phase() != Phase::Over {
        if bar(
            ui,
            room,
            "",
            "A bot is playing for you",
            Some(PAPER),
            &[(Action::Back, "I'm back".to_owned())],
            0,
        )
        .is_some()
        {
            out.push(Command::Wake);
        }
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
    let time_left =
        state.turn_time_left(app.now).filter(|_| my_turn).map(|time| format!("{}  ·  ", countdown(ui, time)));
    let name = |&action| match action {
        Action::Draw => Some((action, "Draw".to_owned())),
        Action::Keep => Some((action, "Keep".to_owned())),
        Action::Take if view.pending() == 0 => Some((action, "Take".to_owned())),
        Action::Take => Some((action, format!("Take {}", view.pending()))),
        Action::Challenge => Some((action, "Challenge".to_owned())),
        _ => None,
    };
    let buttons: Vec<_> = legal.iter().filter_map(name).collect();
    let accent = my_turn.then(|| view.color().map_or(PAPER, theme::of_card));
    let clicked = bar(ui, room, &time_left.unwrap_or_default(), &text, accent, &buttons, view.decision());
    clicked.or(buttons.first().map(|&(action, _)| action).filter(|_| pressed(ui, Key::D)))
}

/// A clock, a line of text and buttons; without an `accent` it keeps quiet. Gives the button clicked.
fn bar(
    ui: &Ui,
    room: Rect,
    clock: &str,
    text: &str,
    accent: Option<Color32>,
    buttons: &[(Action, String)],
    decision: u32,
) -> Option<Action> {
    let widths: Vec<_> = buttons
        .iter()
        .map(|(_, name)| line(ui, name, theme::bold(17.0), PAPER, 200.0).size().x + 34.0)
        .collect();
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
    describe_as(ui, "prompt", text_rect, "prompt", &format!("{clock}{text}"));
    let mut left = rect.right() - buttons_width;
    let mut clicked = None;
    for (&(action, ref name), width) in buttons.iter().zip(widths) {
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.shrink(5.0).y_range());
        left += width + 6.0;
        clicked = clicked.or(button(action, name)
            .occasion(decision)
            .fill(PAPER)
            .plain_class("move")
            .at(ui, cell)
            .clicked()
            .then_some(action));
    }
    clicked
}
