//! The moments of a round that can be clicked: a review's, or else the chart's turning points.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2};
use wildstack_game::coach::{Choice, Weighed};

use crate::state::{ReplayModel, WinChances};
use crate::theme::{self, ALARM, GOLD, GOOD, MUTED, PANEL, PAPER};
use crate::tr;
use crate::widgets::paint_text;
use crate::wording::{self, clock, review};

const TURNING_POINTS: usize = 3;
/// A smaller step in any seat's chance is no turning point.
const LEAST_SWING: f32 = 0.1;

pub struct Marker {
    pub position: usize,
    pub name: String,
    pub color: Color32,
    sign: String,
}

pub fn color_of(played: &Weighed) -> Color32 {
    match played.is_mistake() {
        true => ALARM.lerp_to_gamma(PAPER, 0.3),
        false if played.loss > 0.0 => MUTED,
        false => GOOD.lerp_to_gamma(PAPER, 0.2),
    }
}

impl Marker {
    /// The review's moment with this `number`, from 1.
    pub fn of_choice(replay: &ReplayModel, round: usize, number: usize, choice: &Choice) -> Self {
        let (played, verdict) =
            (review::action(choice.played.action, &replay.names), review::verdict(&choice.played));
        Self {
            position: replay.position_in(round, choice.position),
            name: tr!(
                "review-moment",
                number = number,
                time = clock(choice.time),
                action = played,
                verdict = verdict
            ),
            color: color_of(&choice.played),
            sign: number.to_string(),
        }
    }

    pub fn paint(&self, ui: &Ui, center: Pos2, radius: f32, color: Color32) {
        ui.painter().circle_filled(center, radius, color);
        let room = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
        paint_text(ui, room, Align2::CENTER_CENTER, &self.sign, theme::heavy(1.35 * radius), PANEL);
    }
}

/// The weightiest first. There are none until all are known.
pub fn of_round(replay: &ReplayModel, round: usize) -> Vec<Marker> {
    match replay.review.seat.filter(|&seat| replay.opened.replay.can_review(round, seat)) {
        Some(seat) => {
            let moments = replay.review.finished(round, seat).map(|it| it.moments()).unwrap_or_default();
            (1..).zip(moments).map(|(number, it)| Marker::of_choice(replay, round, number, it)).collect()
        }
        None => turning_points(replay, round),
    }
}

fn turning_points(replay: &ReplayModel, round: usize) -> Vec<Marker> {
    let positions = replay.positions_of(round);
    let points: Vec<_> = replay.chances.iter().filter(|it| positions.contains(&it.position)).collect();
    if points.last().is_none_or(|last| last.position < *positions.end()) {
        return Vec::new();
    }
    let swing = |from: &WinChances, to: &WinChances| {
        from.by_seat.iter().zip(&to.by_seat).map(|(from, to)| (to - from).abs()).fold(0.0, f32::max)
    };
    let mut swings: Vec<_> = points.windows(2).map(|it| (swing(it[0], it[1]), it[1].position)).collect();
    swings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mark = |&(_, position): &(f32, usize)| {
        let step = replay.timeline.step_before(position)?;
        let event = step.events().iter().find_map(|event| wording::event(event, &replay.names))?;
        let name = tr!("chart-turning-point", time = clock(step.time()), event = event);
        Some(Marker { position, name, color: GOLD, sign: "!".into() })
    };
    swings.iter().take_while(|it| it.0 >= LEAST_SWING).filter_map(mark).take(TURNING_POINTS).collect()
}
