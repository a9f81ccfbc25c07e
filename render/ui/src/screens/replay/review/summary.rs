//! A seat's accuracy, its luck, and the moments that mattered most.

use egui::{Align2, Color32, Sense, Ui};
use wildstack_game::coach::{Choice, Review};

use super::{Subject, choices};
use crate::screens::replay::chart;
use crate::screens::replay::marker::{self, Marker};
use crate::theme::{ALARM, GOLD, GOOD, MUTED, PAPER, TILE, Type};
use crate::tr;
use crate::widgets::{
    RADIUS, ROW, button, cells, describe, divide, fitted, mirrored, paint_text, paragraph, place_text,
    share_out, stepper, subheading,
};
use crate::wording::{clock, dotted, labelled, review};

const PLOT: f32 = 150.0;

/// Gives the position that was asked for, and whether that is one of the moments.
pub(super) fn show(ui: &mut Ui, subject: Subject, has_chart: bool) -> Option<(usize, bool)> {
    let Subject { replay, round, seat, position, .. } = subject;
    let mut wanted = choose_round(ui, subject).map(|position| (position, false));
    let (finished, markers) = (replay.review.finished(round, seat), marker::of_round(replay, round));
    if replay.opened.replay.can_review(round, seat) {
        let so_far = subject.so_far().map(|it| &it.review).filter(|it| !it.choices.is_empty());
        figures(ui, so_far, finished.is_some());
    }
    if has_chart {
        let [room] = cells(ui, chart::height(replay, ui.available_width(), PLOT), [1.0]);
        // A drag here scrolls.
        wanted = wanted.or(chart::show(ui, room, (replay, position), &markers, Sense::CLICK));
    }
    subject.explain_what_is_missing(ui);
    let Some(review) = finished.filter(|it| !it.choices.is_empty()) else { return wanted };
    subheading(ui, &tr!("review-moments"));
    for (number, (marker, choice)) in (1..).zip(markers.iter().zip(review.moments())) {
        wanted = wanted.or(moment(ui, subject, (number, marker), choice).then_some((marker.position, true)));
    }
    if let Some(luck) = review.luck() {
        small_print(ui, &tr!("review-luck"), &review::luck(luck));
    }
    let accuracy = |(seat, name): (_, &String)| {
        let review = replay.review.finished(round, seat).filter(|it| !it.choices.is_empty())?;
        Some(labelled(name, &review::share(review.accuracy())))
    };
    let everyone: Vec<_> = subject.names.iter().enumerate().filter_map(accuracy).collect();
    if everyone.len() > 1 {
        small_print(ui, &tr!("review-everyone"), &[dotted(everyone)]);
    }
    small_print(ui, &tr!("review-method-title"), &[tr!("review-method")]);
    wanted
}

fn small_print(ui: &mut Ui, title: &str, lines: &[String]) {
    subheading(ui, title);
    for line in lines {
        ui.add_space(3.0 - ui.spacing().item_spacing.y);
        paragraph(ui, line, Type::Caption, MUTED);
    }
}

/// Gives the position at which the round that was asked for begins.
fn choose_round(ui: &mut Ui, Subject { replay, round, .. }: Subject) -> Option<usize> {
    let rounds = Some(replay.timeline.round_starts().len()).filter(|&rounds| rounds > 1)?;
    let ([row], name) = (cells(ui, ROW, [1.0]), tr!("round-number", number = round + 1));
    let steps = [&*tr!("review-previous-round"), &tr!("review-next-round")];
    let step = stepper(ui, "reviewed round", row, &name, steps, [round > 0, round + 1 < rounds]);
    (step != 0).then(|| replay.position_in(round.saturating_add_signed(step.into()), 1))
}

fn figures(ui: &mut Ui, review: Option<&Review>, is_finished: bool) {
    let mistakes = review.map(|it| it.choices.iter().filter(|choice| choice.played.is_mistake()).count());
    let luck = review.filter(|_| is_finished).and_then(Review::luck);
    let alarm = if mistakes == Some(0) { PAPER } else { ALARM };
    let tiles: [(_, _, Color32); 3] = [
        (tr!("review-accuracy"), review.map(|it| review::share(it.accuracy())), GOOD),
        (tr!("review-mistakes"), mistakes.map(|count| count.to_string()), alarm),
        (tr!("review-luck"), luck.map(|luck| review::share(luck.share())), GOLD),
    ];
    let [row] = cells(ui, 68.0, [1.0]);
    for (index, ((title, figure, color), cell)) in tiles.iter().zip(share_out(row, 3, 8.0)).enumerate() {
        ui.painter().rect_filled(cell, RADIUS, TILE);
        let (text, color) =
            (cell.shrink(6.0), figure.as_ref().map_or(MUTED, |_| color.lerp_to_gamma(PAPER, 0.25)));
        paint_text(ui, text, Align2::CENTER_TOP, figure.as_deref().unwrap_or("–"), Type::Title.font(), color);
        paint_text(ui, text, Align2::CENTER_BOTTOM, title, Type::Tag.font(), PAPER);
        figure.iter().for_each(|figure| describe(ui, cell, ("figure", index), &labelled(title, figure)));
    }
}

/// Says whether it was clicked.
fn moment(ui: &mut Ui, subject: Subject, (number, marker): (usize, &Marker), choice: &Choice) -> bool {
    let ([row], at) = (cells(ui, 56.0, [1.0]), clock(choice.time));
    let (played, verdict) =
        (review::action(choice.played.action, &subject.replay.names), review::verdict(&choice.played));
    let name = tr!("review-moment-listed", number = number, action = &played, time = &at, verdict = &verdict);
    let shown = button(("moment", marker.position), &name).unpainted(ui, row);
    ui.painter().rect_filled(row, RADIUS, shown.lit(TILE));
    let inner = row.shrink2(egui::vec2(10.0, 7.0));
    let [number, picture, words, time] = divide(ui, inner, [24.0, 34.0, 1.0, 40.0]);
    marker.paint(ui, number.center(), 12.0, marker.color);
    choices::paint_action(ui, picture, choice.played.action);
    place_text(
        ui,
        words,
        mirrored(Align2::LEFT_TOP),
        fitted(ui, &played, &[Type::Label, Type::Tag], PAPER, words.width(), 1),
    );
    paint_text(ui, words, mirrored(Align2::LEFT_BOTTOM), &verdict, Type::Tag.font(), marker.color);
    paint_text(ui, time, mirrored(Align2::RIGHT_CENTER), &at, Type::Caption.font(), MUTED);
    shown.mark_focus(ui, row, RADIUS);
    shown.clicked()
}
