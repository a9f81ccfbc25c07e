//! The review: a sheet beside the replay, with one seat's summary, its choices and the cards.

mod cards;
mod choices;
mod summary;

use egui::{Key, Ui};
use wildstack_game::{Seat, View};

use crate::intent::ReplayIntent;
use crate::output::Output;
use crate::playback::Playback;
use crate::state::{AppState, ReplayModel, ReviewSoFar};
use crate::theme::{EDGE, GOOD, MUTED, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, Stage, button, cells, note, paragraph, pressed, scrolled, segments, sheet, stepper,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Summary,
    Choices,
    Cards,
}

const TABS: [Tab; 3] = [Tab::Summary, Tab::Choices, Tab::Cards];

/// Whose review of which round is on show, and the table as it stands.
#[derive(Clone, Copy)]
struct Subject<'a> {
    replay: &'a ReplayModel,
    /// Of the players who are judged, whoever has their seats at this position.
    names: &'a [String],
    round: usize,
    seat: Seat,
    position: usize,
    view: &'a View,
}

impl<'a> Subject<'a> {
    fn so_far(self) -> Option<&'a ReviewSoFar> {
        self.replay.review.made.get(&(self.round, self.seat))
    }

    /// Says why there are no choices to show, or that more are to come.
    fn explain_what_is_missing(self, ui: &mut Ui) {
        let name = &self.names[self.seat];
        let sat_out = || {
            let deal = self.replay.timeline.view_at(self.replay.position_in(self.round, 1));
            !deal.is_in_round(self.seat)
        };
        match self.so_far().map(|it| (it.review.choices.len(), it.choices_left)) {
            _ if self.replay.opened.has_unknown_rule() => note(ui, &tr!("review-unknown-rule")),
            None if sat_out() => note(ui, &tr!("review-sat-out", name = name)),
            None if !self.replay.opened.replay.can_review(self.round, self.seat) => {
                note(ui, &tr!("review-no-cards", name = name))
            }
            None => progress(ui, &tr!("review-starting"), 0.0),
            Some((0, 0)) => note(ui, &tr!("review-no-choices", name = name)),
            Some((_, 0)) => {}
            Some((done, left)) => {
                let words = tr!("review-progress", done = done, total = done + left);
                progress(ui, &words, done as f32 / (done + left) as f32);
            }
        }
    }
}

fn progress(ui: &mut Ui, words: &str, share: f32) {
    paragraph(ui, words, Type::Caption, MUTED);
    let [bar] = cells(ui, 6.0, [1.0]);
    ui.painter().rect_filled(bar, 3, EDGE);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + share * bar.width()), 3, GOOD);
}

#[derive(Default)]
pub struct ReviewSheet {
    tab: Tab,
}

impl ReviewSheet {
    /// For a moment that has been clicked.
    pub fn turn_to_the_choices(&mut self) {
        self.tab = Tab::Choices;
    }

    /// `has_chart` is whether the chart is its to show.
    pub fn show(
        &mut self,
        ui: &Ui,
        app: AppState,
        (replay, seat): (&ReplayModel, Seat),
        (stage, has_chart): (Stage, bool),
        out: &mut Output,
    ) {
        let (position, view) = (app.presenter.position(), app.presenter.view());
        let round = replay.round_at(position).0;
        let subject =
            Subject { replay, names: &replay.opened.reviewed_names(round), round, seat, position, view };
        sheet(ui, "review", stage, |ui| {
            header(ui, subject, out);
            let names = [tr!("review-tab-summary"), tr!("review-tab-choices"), tr!("review-tab-cards")];
            let [row] = cells(ui, 44.0, [1.0]);
            let clicked = segments(ui, row, "", &names, Some(self.tab as usize), true);
            match self.tab {
                Tab::Summary => {
                    let wanted = scrolled(ui, 0, |ui| summary::show(ui, subject, has_chart));
                    if let Some((position, is_a_moment)) = wanted {
                        out.push(Playback::Seek(position));
                        self.tab =
                            if is_a_moment && subject.so_far().is_some() { Tab::Choices } else { self.tab };
                    }
                }
                Tab::Choices => choices::show(ui, subject, out),
                Tab::Cards => scrolled(ui, 2, |ui| cards::show(ui, subject, out)),
            }
            self.tab = clicked.map_or(self.tab, |index| TABS[index]);
            // The table goes to the choice that comes up.
            let choice = choices::current(subject).filter(|_| clicked.is_some() && self.tab == Tab::Choices);
            choice.into_iter().filter(|it| it.1 != position).for_each(|it| out.push(Playback::Seek(it.1)));
        });
    }
}

fn header(ui: &mut Ui, subject: Subject, out: &mut Output) {
    let Subject { replay, round, seat, .. } = subject;
    let others: Vec<_> = replay.seats_to_review(round).into_iter().filter(|&it| it != seat).collect();
    let [player, close] = cells(ui, ROW, [1.0, ROW]);
    let steps = [&*tr!("review-previous-player"), &tr!("review-next-player")];
    let next = match stepper(ui, "reviewed", player, &subject.names[seat], steps, [!others.is_empty(); 2]) {
        1 => others.iter().find(|&&it| it > seat).or(others.first()),
        -1 => others.iter().rfind(|&&it| it < seat).or(others.last()),
        _ => None,
    };
    next.into_iter().for_each(|&next| out.push(ReplayIntent::Review(Some(next))));
    if button("close review", &tr!("review-close")).icon(Icon::Cross).glass().at(ui, close).clicked()
        | pressed(ui, Key::Escape)
    {
        out.push(ReplayIntent::LeaveReview);
    }
}
