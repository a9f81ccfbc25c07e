//! The table during the tutorial: the player's usual hand, and what the teacher says above it.

use egui::{Align2, Id, Key, Order, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use wildstack_game::Action;

use super::hand::Hand;
use crate::intent::{Intent, TutorialIntent};
use crate::output::Output;
use crate::parts::courses;
use crate::parts::plates::{self, Seats};
use crate::state::{AppState, Origin, Prefs, TableModel};
use crate::theme::{GOLD, MUTED, PANEL, PAPER, Type};
use crate::tr;
use crate::tutorial::{Course, Task, Tutor};
use crate::widgets::{
    Icon, RADIUS, ROW, button, describe_as, dialog_in_parts, fitted, is_low, is_plain, mirrored, mirrored_in,
    note, place_text, pressed, rect_of, scrolled,
};
use crate::wording::{dotted, tutorial};

const PADDING: f32 = 12.0;
const WIDEST: f32 = 620.0;

pub struct TutorialScreen {
    hand: Hand,
    /// The hand is that of any table, and this one has no host, clock or other people.
    table: TableModel,
}

impl Default for TutorialScreen {
    fn default() -> Self {
        Self { hand: Hand::default(), table: TableModel::new(Origin::Solo) }
    }
}

impl TutorialScreen {
    pub fn show(&mut self, ui: &Ui, app: AppState, tutor: &Tutor) -> Output {
        let mut out = Output::default();
        // A first game's hints would talk over the teacher.
        let app = AppState { prefs: &Prefs { hints: false, ..app.prefs.clone() }, ..app };
        plates::show(ui, app, &Seats { names: &tutor.names, live: None, scores: &[] }, false);
        match tutor.task() {
            Task::Finished => show_end(ui, tutor.course, &mut out),
            Task::GoOn => show_next(ui, app, &mut out),
            Task::Watch => self.hand.show(ui, app, &self.table, &tutor.names, &mut out),
            Task::Move(wanted) => {
                self.hand.show(ui, app, &self.table, &tutor.names, &mut out);
                point_at(ui, app, wanted, &mut out);
            }
        }
        if tutor.task() != Task::Finished {
            show_lesson(ui, tutor, &mut out);
        }
        tutor
            .poll_timeout()
            .into_iter()
            .for_each(|due| ui.ctx().request_repaint_after(due.saturating_sub(app.now)));
        out
    }
}

/// Raises only the card that is asked for, or rings the button.
fn point_at(ui: &Ui, app: AppState, wanted: Action, out: &mut Output) {
    let face = if let Action::Play(play) = wanted { Some(play.face()) } else { None };
    out.offer.playable.iter_mut().for_each(|faces| faces.retain(|&it| Some(it) == face));
    out.offer.draw &= wanted == Action::Draw;
    let calls = [Action::Catch, Action::Uno].into_iter().zip(app.presenter.scene.layout().buttons);
    for (_, area) in calls.filter(|&(call, _)| call == wanted) {
        ui.painter().rect_stroke(
            rect_of(area).expand(3.0),
            RADIUS + 3,
            Stroke::new(3.0, PAPER),
            StrokeKind::Outside,
        );
    }
}

/// For the moves that a player has yet to make for the first time.
fn how(ui: &Ui, tutor: &Tutor) -> Option<String> {
    let touching = ui.input(egui::InputState::has_touch_screen);
    let by_key = |key: &str| (!touching).then(|| tr!("tutorial-how-key", key = key));
    match tutor.task() {
        _ if is_plain(ui.ctx()) => None,
        Task::Move(Action::Play(_)) if tutor.course == Course::Basics && tutor.progress().0 == 1 => {
            Some(if touching { tr!("tutorial-how-touch") } else { tr!("tutorial-how-card") })
        }
        Task::Move(Action::Draw) => by_key("D"),
        Task::Move(Action::Uno) => by_key("U"),
        Task::Move(Action::Catch) => by_key("C"),
        _ => None,
    }
}

fn show_lesson(ui: &Ui, tutor: &Tutor, out: &mut Output) {
    let screen = ui.ctx().content_rect();
    // On a wide screen it keeps to a corner, as the teacher sits in the middle.
    let width =
        if screen.width() < 760.0 { screen.width() - 16.0 } else { (0.36 * screen.width()).min(WIDEST) };
    let (room, (number, count)) = (width - PADDING - ROW, tutor.progress());
    let progress = (count > 1).then(|| tr!("tutorial-progress", number = number, count = count));
    let title = dotted([tutorial::course(tutor.course)].into_iter().chain(progress));
    let (said, kind) = (tutorial::said(tutor.said()), if is_low(ui) { Type::Caption } else { Type::Label });
    let texts = [
        (Some(title), Type::Caption, GOLD),
        (Some(said), kind, PAPER),
        (how(ui, tutor), Type::Caption, MUTED),
    ];
    let rows =
        texts.map(|(text, kind, ink)| text.map(|text| (fitted(ui, &text, &[kind], ink, room, 5), text)));
    let height =
        rows.iter().flatten().map(|(words, _)| words.size().y + 3.0).sum::<f32>() + 2.0 * PADDING - 6.0;
    let card = mirrored_in(screen, Rect::from_min_size(pos2(8.0, 8.0), vec2(width, height.max(ROW))));

    let area = egui::Area::new(Id::unique("lesson")).order(Order::Middle).fade_in(false).constrain(false);
    area.fixed_pos(card.min).show(ui.ctx(), |ui| {
        ui.set_min_size(card.size());
        ui.painter().rect(card, RADIUS, PANEL, Stroke::new(1.5, GOLD), StrokeKind::Inside);
        let mut corner = card.min + vec2(PADDING, PADDING - 2.0);
        for (index, (words, text)) in rows.into_iter().flatten().enumerate() {
            let row = mirrored_in(card, Rect::from_min_size(corner, vec2(room, words.size().y)));
            corner.y += row.height() + 3.0;
            describe_as(
                ui,
                "aside",
                place_text(ui, row, mirrored(Align2::LEFT_TOP), words),
                ("lesson", index),
                &text,
            );
        }
        let close = mirrored_in(card, Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(ROW), card));
        let name = tr!("tutorial-skip");
        let skips = button("skip", &name).icon(Icon::Cross).bare().hint(&name).at(ui, close).clicked();
        if skips || pressed(ui, Key::Escape) {
            out.push(Intent::ShowMenu);
        }
    });
}

fn show_next(ui: &Ui, app: AppState, out: &mut Output) {
    let prompt = rect_of(app.presenter.scene.layout().prompt);
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(prompt.width().min(240.0), 54.0), prompt);
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let is_pressed = button("next", &tr!("tutorial-next")).primary().at(ui, place).clicked();
    if is_pressed || has_no_focus && pressed(ui, Key::Enter) | pressed(ui, Key::Space) {
        out.push(TutorialIntent::GoOn);
    }
}

fn show_end(ui: &Ui, finished: Course, out: &mut Output) {
    let closed = dialog_in_parts(ui, "learned", &tr!("tutorial-finished"), (400.0, None), |ui| {
        if button("solo", &tr!("title-solo")).with_icon(Icon::Play).primary().wide(ui) {
            out.push(TutorialIntent::Play);
        }
        scrolled(ui, 0, |ui| {
            note(ui, &tr!("tutorial-more"));
            courses::list(ui, Course::ALL[1..].iter().copied().filter(|&course| course != finished), out);
        });
    });
    if closed {
        out.push(Intent::ShowMenu);
    }
}
