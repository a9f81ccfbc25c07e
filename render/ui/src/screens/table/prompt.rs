//! The panel by the hand: whose turn it is, and the choices that are not cards.

use egui::{Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::{Action, Phase, Play, Presence, Refusal, Stacking, View};
use wildstack_protocol::{Command, TableState};

use crate::output::Output;
use crate::state::AppState;
use crate::theme::{GLASS, GOLD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    button, countdown, describe_as, fitted, line, mirrored, mirrored_in, paint_text, place_text, pressed,
    rect_of, steady_width,
};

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
    let sits_out = state.game.as_ref().is_some_and(|game| game.sits_out(seat));
    if state.me().is_some_and(|me| me.stand_in)
        && view.phase() != Phase::Over
        && !sits_out
        && !view.is_out(seat)
    {
        if bar(
            ui,
            room,
            "",
            (&tr!("prompt-stand-in"), None),
            Some(PAPER),
            &[(Action::Back, tr!("action-back"))],
            0,
        )
        .is_some()
        {
            out.push(Command::Wake);
        }
        return None;
    }

    let can_play = legal.iter().any(|action| matches!(action, Action::Play(_)));
    let mut under_heading = None;
    let text = match view.phase() {
        Phase::Over => return None,
        _ if sits_out => tr!("evening-you-watch"),
        _ if view.presence(seat) == Presence::Left => tr!("prompt-out"),
        _ if view.turn() != seat && can_play => tr!("prompt-jump-in", name = names.get(view.turn())?),
        _ if view.turn() != seat => {
            // It names the seat that is lit, which waits for the last card to land.
            let lit = app.presenter.scene.seat_on_turn().filter(|&lit| lit != seat);
            tr!("prompt-their-turn", name = names.get(lit.unwrap_or(view.turn()))?)
        }
        _ if legal.is_empty() => return None,
        Phase::Stack if can_play => answers_to_a_stack(view, legal),
        Phase::Stack => tr!("prompt-bluff"),
        Phase::Drawn if legal.contains(&Action::Keep) => tr!("prompt-drawn"),
        Phase::Drawn => tr!("prompt-drawn-forced"),

        _ if !legal.contains(&Action::Draw) => tr!("prompt-must-play"),
        _ if !can_play && is_barred_from_finishing(view, seat) => tr!("prompt-finish-on-number"),
        _ if can_play && room.height() < 80.0 && room.width() < 320.0 => tr!("your-turn"),
        _ if can_play => {
            under_heading = Some(tr!("prompt-play-under-heading"));
            tr!("prompt-play")
        }
        _ => {
            under_heading = Some(tr!("prompt-nothing-fits-under-heading"));
            tr!("prompt-nothing-fits")
        }
    };
    let my_turn = view.turn() == seat;
    let time_left =
        state.turn_time_left(app.now).filter(|_| my_turn).map(|time| format!("{}  ·  ", countdown(ui, time)));
    let name = |&action| match action {
        Action::Draw => Some((action, tr!("action-draw"))),
        Action::Keep => Some((action, tr!("action-keep"))),
        Action::Take if view.pending() == 0 => Some((action, tr!("action-take"))),
        Action::Take => Some((action, tr!("action-take-count", count = view.pending()))),
        Action::Challenge => Some((action, tr!("action-challenge"))),
        _ => None,
    };
    let buttons: Vec<_> = legal.iter().filter_map(name).collect();
    let accent = my_turn.then_some(GOLD);
    let words = (text.as_str(), under_heading.as_deref());
    let show_bar = || bar(ui, room, &time_left.unwrap_or_default(), words, accent, &buttons, view.decision());
    let clicked = (!app.presenter.scene.is_dealing()).then(show_bar).flatten();
    clicked.or(buttons.first().map(|&(action, _)| action).filter(|_| pressed(ui, Key::D)))
}

/// Which kinds of card the player has for it.
fn answers_to_a_stack(view: &View, legal: &[Action]) -> String {
    let has = |is_draw_card| {
        legal.iter().any(|it| matches!(it, Action::Play(play) if play.face().is_draw_card() == is_draw_card))
    };
    let least =
        view.to_answer().filter(|_| view.rules().stacking() == Stacking::Rising).map(|it| it.penalty());
    match (has(true), has(false), least) {
        (false, ..) => tr!("prompt-deflect"),
        (true, false, None) => tr!("prompt-stack"),
        (true, true, None) => tr!("prompt-stack-or-deflect"),
        (true, false, Some(count)) => tr!("prompt-stack-rising", count = count),
        (true, true, Some(count)) => tr!("prompt-stack-rising-or-deflect", count = count),
    }
}

/// Whether a card would fit, if it didn't empty the hand.
fn is_barred_from_finishing(view: &View, seat: usize) -> bool {
    let mut faces = view.hand(seat).iter().filter_map(|card| card.front());
    faces.any(|face| view.check(Play::new(face).into()) == Err(Refusal::MustFinishOnNumber))
}

/// A clock, a line of text and buttons; without an `accent` it keeps quiet. The text may have a shorter form
/// for under the heading "Your turn". Gives the button clicked.
fn bar(
    ui: &Ui,
    room: Rect,
    clock: &str,
    (text, under_heading): (&str, Option<&str>),
    accent: Option<Color32>,
    buttons: &[(Action, String)],
    decision: u32,
) -> Option<Action> {
    let font = Type::Label.font();
    let is_stacked = room.height() > 80.0 && !buttons.is_empty();
    let width_of = |name| match is_stacked {
        true => (room.width() - 18.0) / buttons.len() as f32 - 6.0,
        false => line(ui, name, font.clone(), PAPER, 200.0).size().x + 26.0,
    };
    let widths: Vec<_> = buttons.iter().map(|(_, name)| width_of(name)).collect();
    let buttons_width = if is_stacked { 0.0 } else { widths.iter().map(|width| width + 6.0).sum() };
    let clock_width = steady_width(ui, clock, font.clone());
    let padding = clock_width + if buttons.is_empty() || is_stacked { 32.0 } else { 24.0 };
    let (ink, text_room) = (PAPER, room.width() - buttons_width - padding);
    let rest = Some(under_heading.unwrap_or(text)).filter(|_| is_stacked && accent.is_some());
    let fits = |kind: &Type| line(ui, text, kind.font(), ink, f32::INFINITY).size().x <= text_room;
    let label = match rest {
        Some(_) => line(ui, &tr!("your-turn"), Type::Heading.font(), ink, text_room),
        None => {
            fitted(ui, text, &[[Type::Label].into_iter().find(fits).unwrap_or(Type::Tag)], ink, text_room, 2)
        }
    };
    let size = match accent {
        _ if is_stacked => room.size(),
        Some(_) => vec2(label.size().x + buttons_width + padding, 54.0),
        None => vec2(label.size().x + padding, 38.0),
    };
    let is_centered = (room.center().x - ui.ctx().content_rect().center().x).abs() < 1.0;
    let rect = if is_centered { Align2::CENTER_CENTER } else { Align2::RIGHT_BOTTOM }
        .align_size_within_rect(size, room);
    let edge = accent.map_or(Stroke::NONE, |accent| Stroke::new(2.0, accent));
    if let Some(accent) = accent {
        let glow = egui::Shadow { offset: [0, 0], blur: 22, spread: 0, color: accent.gamma_multiply(0.3) };
        ui.painter().add(glow.as_shape(rect, 18));
    }
    ui.painter().rect(rect, 18, GLASS, edge, StrokeKind::Inside);
    let (mut top, bottom) =
        if is_stacked { rect.split_top_bottom_at_y(rect.bottom() - 58.0) } else { (rect, rect) };
    if let Some(rest) = rest {
        let under = top.with_min_y(top.bottom() - 30.0).shrink2(vec2(16.0, 0.0));
        paint_text(ui, under, mirrored(Align2::LEFT_TOP), rest, Type::Body.font(), MUTED);
        top = top.with_min_y(top.top() + 8.0).with_max_y(under.top());
    }
    // The buttons end the sentence, whichever way it runs.
    let (for_clock, for_text) = top.split_left_right_at_x(top.left() + 16.0 + clock_width);
    let text_rect = place_text(ui, mirrored_in(rect, for_text), mirrored(Align2::LEFT_CENTER), label);
    let time = line(ui, clock, font, PAPER, f32::INFINITY);
    place_text(ui, mirrored_in(rect, for_clock), mirrored(Align2::RIGHT_CENTER), time);
    describe_as(ui, "prompt", text_rect, "prompt", &format!("{clock}{text}"));
    let row = if is_stacked { bottom.with_max_y(bottom.bottom() - 12.0) } else { bottom.shrink(5.0) };
    let mut left = if is_stacked { rect.left() + 12.0 } else { rect.right() - buttons_width };
    let mut clicked = None;
    for (&(action, ref name), width) in buttons.iter().zip(widths) {
        let cell = mirrored_in(rect, Rect::from_x_y_ranges(left..=left + width, row.y_range()));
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
