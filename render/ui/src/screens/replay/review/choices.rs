//! One choice: the position, the verdict, and each move with its chance.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use wildstack_game::coach::{Choice, Weighed};
use wildstack_game::{Action, View};

use super::{Subject, cards};
use crate::intent::ReplayIntent;
use crate::output::Output;
use crate::parts::pictures;
use crate::playback::Playback;
use crate::screens::replay::marker::color_of;
use crate::theme::{self, EDGE, MUTED, PAPER, RAISED, TILE, Type};
use crate::tr;
use crate::widgets::{
    Icon, RADIUS, ROW, button, cells, describe, divide, fitted, is_low, mirrored, mirrored_in, paint_shape,
    paint_text, paragraph, place_text, scrolled, stepper,
};
use crate::wording::{self, Form, clock, dotted, labelled, list, review};

/// The choice that the replay has reached or is coming to, or else the last, and its position.
pub(super) fn current(subject: Subject) -> Option<(usize, usize)> {
    let choices = &subject.so_far()?.review.choices;
    let place = |choice: &Choice| subject.replay.position_in(subject.round, choice.position);
    let index = choices.partition_point(|it| place(it) < subject.position).min(choices.len().checked_sub(1)?);
    Some((index, place(&choices[index])))
}

pub(super) fn show(ui: &mut Ui, subject: Subject, out: &mut Output) {
    let Subject { replay, round, position, .. } = subject;
    let choices = subject.so_far().map_or(&[][..], |it| &it.review.choices);
    let place = |choice: &Choice| replay.position_in(round, choice.position);
    let Some((index, _)) = current(subject) else {
        return scrolled(ui, 1, |ui| subject.explain_what_is_missing(ui));
    };
    let (choice, total) = (&choices[index], choices.len() + subject.so_far().map_or(0, |it| it.choices_left));
    let obstacle = match replay.round_so_far(position) {
        None => Some(tr!("review-try-needs-cards")),
        Some(_) => replay.is_at_a_table.then(|| tr!("review-try-at-table")),
    };
    scrolled(ui, 1, |ui| {
        let title = dotted([tr!("review-choice", number = index + 1, total = total), clock(choice.time)]);
        let ([row], steps) =
            (cells(ui, ROW, [1.0]), [&*tr!("review-previous-choice"), &tr!("review-next-choice")]);
        let step = stepper(ui, "choice", row, &title, steps, [index > 0, index + 1 < choices.len()]);
        if step != 0 {
            out.push(Playback::Seek(place(&choices[index.saturating_add_signed(step.into())])));
        }
        show_position(ui, subject, &replay.timeline.view_at(place(choice)));
        paragraph(ui, &review::verdict(&choice.played), Type::Label, color_of(&choice.played));
        ui.add_space(3.0 - ui.spacing().item_spacing.y);
        paragraph(ui, &review::reason(&choice.played), Type::Caption, MUTED);
        ui.spacing_mut().item_spacing.y = 6.0;
        choice
            .moves
            .iter()
            .enumerate()
            .for_each(|(rank, weighed)| show_move(ui, subject, choice, rank, weighed));
        obstacle.iter().for_each(|obstacle| _ = paragraph(ui, obstacle, Type::Caption, MUTED));
    });
    if obstacle.is_none() {
        let ([row], name) = (cells(ui, if is_low(ui) { ROW } else { 52.0 }, [1.0]), tr!("review-try-again"));
        if button("try again", &name).with_icon(Icon::Restart).primary().at(ui, row).clicked() {
            out.push(ReplayIntent::TryAgain(place(choice)));
        }
    }
}

/// What the seat had to go by: the top card, its hand, and how many cards the others held.
fn show_position(ui: &mut Ui, Subject { replay, seat, .. }: Subject, view: &View) {
    let hand = cards::fronts(view, seat);
    let (whole, beside) = (ui.available_width(), 72.0);
    let [row] = cells(ui, 20.0 + cards::height_of(hand.len().max(1), whole - beside - 8.0), [1.0]);
    let [top, held] = divide(ui, row, [beside, 1.0]);
    for (room, title) in [(top, tr!("review-top-card")), (held, tr!("review-hand"))] {
        paint_text(ui, room, mirrored(Align2::LEFT_TOP), &title, Type::Caption.font(), MUTED);
    }
    let [top, held] = [top, held].map(|it| it.with_min_y(it.top() + 20.0));
    cards::paint(ui, held, &hand, view.side());
    describe(
        ui,
        held,
        "held",
        &labelled(&tr!("review-hand"), &list(hand.iter().copied().map(wording::spoken))),
    );
    if let Some(face) = view.top() {
        cards::paint(ui, top, &[face], view.side());
        let (named, pending) = (view.color().filter(|_| face.is_wild()), view.pending());
        let side = mirrored_in(
            top,
            top.with_min_x(top.left() + cards::SIZE.x).with_max_y(top.top() + cards::SIZE.y),
        );
        named.into_iter().for_each(|it| {
            paint_shape(ui.painter(), it, side.center_top() + vec2(0.0, 14.0), 9.0, theme::of_card(it))
        });
        let stack = (pending > 0).then(|| format!("+{pending}"));
        stack.iter().for_each(|it| {
            _ = paint_text(ui, side, Align2::CENTER_BOTTOM, it, Type::Tag.font(), theme::GOLD)
        });
        let facts = [Some(wording::spoken(face)), named.map(|it| wording::color(it, Form::Plain)), stack];
        describe(ui, top, "top", &labelled(&tr!("review-top-card"), &list(facts.into_iter().flatten())));
    }
    // In the order in which they were to play.
    let seats = view.seats();
    let step =
        if view.direction() == wildstack_game::Direction::Rising { 1 } else { seats.saturating_sub(1) };
    let others = (1..seats).map(|turns| (seat + turns * step) % seats).filter(|&it| view.is_in_round(it));
    let counts =
        others.filter_map(|it| Some(labelled(replay.names.get(it)?, &wording::cards(view.hand(it).len()))));
    paragraph(ui, &dotted(counts), Type::Caption, MUTED);
}

pub(super) fn paint_action(ui: &Ui, room: Rect, action: Action) {
    let (painter, center) = (ui.painter(), room.center());
    match action {
        Action::Play(play) => {
            pictures::card(painter, room, play.also().last().unwrap_or(play.face()));
            if let Some(color) = play.color() {
                let corner = center + vec2(11.0, 0.36 * room.height());
                painter.circle_filled(corner, 9.0, TILE);
                paint_shape(painter, color, corner, 6.5, theme::of_card(color));
            }
        }
        Action::Color(color) => paint_shape(painter, color, center, 12.0, theme::of_card(color)),
        Action::Keep => Icon::Check.paint(painter, center, 9.0, MUTED),
        _ => Icon::Cards.paint(painter, center, 10.0, MUTED),
    }
}

fn show_move(ui: &mut Ui, subject: Subject, choice: &Choice, rank: usize, weighed: &Weighed) {
    let ([row], is_played) = (cells(ui, 52.0, [1.0]), *weighed == choice.played);
    let color = if is_played || rank == 0 { color_of(weighed) } else { EDGE.lerp_to_gamma(MUTED, 0.4) };
    let (fill, edge) = if is_played { (RAISED, Stroke::new(1.5, color)) } else { (TILE, Stroke::NONE) };
    ui.painter().rect(row, RADIUS, fill, edge, StrokeKind::Inside);
    let inner = row.shrink2(vec2(10.0, 6.0));
    let [picture, words, figures] = divide(ui, inner, [34.0, 1.0, 84.0]);
    paint_action(ui, picture, weighed.action);

    let (name, chance) = (review::action(weighed.action, &subject.replay.names), review::chance(weighed));
    place_text(
        ui,
        words,
        mirrored(Align2::LEFT_TOP),
        fitted(ui, &name, &[Type::Body, Type::Caption], PAPER, words.width(), 1),
    );
    paint_bar(ui, words.with_min_y(words.bottom() - 12.0).with_max_y(words.bottom() - 4.0), weighed, color);
    paint_text(ui, figures, mirrored(Align2::RIGHT_TOP), &chance, theme::bold(16.0), PAPER);
    let tag = if is_played { Some(tr!("review-played")) } else { (rank == 0).then(|| tr!("review-best")) };
    tag.iter().for_each(|tag| {
        _ = paint_text(ui, figures, mirrored(Align2::RIGHT_BOTTOM), tag, Type::Tag.font(), color)
    });
    let spoken = [tr!("review-move", action = name, chance = chance)].into_iter().chain(tag);
    describe(ui, row, ("weighed", rank), &dotted(spoken));
}

/// The chance, with a whisker for its margin.
fn paint_bar(ui: &Ui, bar: Rect, weighed: &Weighed, color: egui::Color32) {
    let part = |from: f32, to: f32| {
        let [from, to] = [from, to].map(|share| bar.left() + bar.width() * share.clamp(0.0, 1.0));
        mirrored_in(bar, Rect::from_x_y_ranges(from..=to, bar.y_range()))
    };
    let (painter, stroke) = (ui.painter(), Stroke::new(1.5, PAPER));
    painter.rect_filled(bar, 4, theme::WELL);
    painter.rect_filled(part(0.0, weighed.chance), 4, color);
    let whisker = part(weighed.chance - weighed.margin, weighed.chance + weighed.margin);
    painter.hline(whisker.x_range(), bar.center().y, stroke);
    for x in [whisker.left(), whisker.right()] {
        painter.vline(x, bar.y_range(), stroke);
    }
}
