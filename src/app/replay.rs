use egui::Ui;
use wildstack_game::{Seat, Viewer};
use wildstack_platform::now;
use wildstack_replay::Replay;
use wildstack_scene::Cast;
use wildstack_ui::screens::ReplayScreen;
use wildstack_ui::state::{Moment, OpenedReplay, ReplayModel};
use wildstack_ui::{Copied, Fault, Message, Output, Playback, ReplayIntent, cast};

use super::analysis::Analysis;
use super::context::Context;
use super::launch::Launch;
use super::retry::{Retry, branch};
use super::reviewing::Reviewing;
use crate::{platform, replay_link};

pub struct ReplayController {
    screen: ReplayScreen,
    model: ReplayModel,
    /// Of the round on show, from the first frame on.
    analysis: Option<Analysis>,
    reviewing: Option<Reviewing>,
    /// Where a reload would return to.
    remembered: Option<Moment>,
}

impl ReplayController {
    pub fn new(opened: OpenedReplay, is_at_a_table: bool, context: &mut Context) -> Result<Self, Fault> {
        let mut model = ReplayModel { is_at_a_table, ..ReplayModel::new(opened)? };
        let reviewed = model.opened.moment.and_then(|moment| moment.reviewed);
        model.review.seat = reviewed.filter(|&seat| seat < model.names.len());
        context
            .presenter
            .jump(&model.timeline, model.opened.moment.map_or(1, |moment| moment.position.max(1)));
        if let Some(damage) = model.opened.damage {
            context.notify(Message::ReplayDamaged(damage));
        }
        if model.opened.has_unknown_rule() {
            context.notify(Message::ReplayHasUnknownRule);
        }
        let screen = ReplayScreen::new(&model, now());
        Ok(Self { screen, model, analysis: None, reviewing: None, remembered: None })
    }

    /// Opens the review of the viewpoint's seat, or else of the first that has one.
    pub fn with_review(mut self, context: &Context) -> Self {
        let seats = self.model.seats_to_review(self.model.round_at(context.presenter.position()).0);
        self.model.review.seat = self.model.viewer.seat().or(seats.first().copied()).or(Some(0));
        self
    }

    /// Turns its review to the choice at its position.
    pub fn at_a_choice(mut self) -> Self {
        self.screen.turn_to_the_choices();
        self
    }

    pub fn cast(&self) -> Cast {
        cast::of_replay(&self.model)
    }

    pub fn on_show(&self) -> (&Replay, Viewer) {
        (&self.model.opened.replay, self.model.viewer)
    }

    pub fn has_dialog(&self) -> bool {
        self.screen.has_dialog()
    }

    pub fn show(&mut self, ui: &Ui, context: &Context) -> Output {
        let (round, _) = self.model.round_at(context.presenter.position());
        self.follow_the_chances(round, context);
        self.follow_the_review(round, context);
        self.model.name_seats_at(context.presenter.position());
        self.remember(context);
        self.screen.show(ui, context.state(), &self.model)
    }

    pub fn play_back(&mut self, playback: Playback, context: &mut Context) {
        context.presenter.play_back(playback, &self.model.timeline, &self.model.names, now());
        self.remember(context);
    }

    pub fn carry_out(&mut self, intent: ReplayIntent, ui: &Ui, context: &mut Context) {
        let position = context.presenter.position();
        match intent {
            ReplayIntent::SeeAs(viewer) => self.see_as(viewer, context),
            ReplayIntent::ShareMoment => {
                let (site, (round, position)) =
                    (context.network.link_site(context.prefs.site.as_deref()), self.model.round_at(position));
                let moment = Moment::new(position, self.model.viewer);
                ui.ctx().copy_text(replay_link::link_to(&site, &self.model.opened.replay, round, moment));
                context.notify(Message::Copied(Copied::ReplayLink));
            }
            ReplayIntent::PlayFromHere(seat) => match branch(&self.model, position, seat, context) {
                Some(table) => context.next = Some(Launch::Resume(Box::new(table))),
                None => context.notify(Fault::UnplayableReplay),
            },
            ReplayIntent::Review(seat) => {
                self.model.review.seat = seat;
                // The review shows the hand that it judges.
                let is_held = |&seat: &Seat| self.model.opened.viewpoints().contains(&Viewer::Seat(seat));
                if let Some(seat) = seat.filter(is_held).filter(|_| self.model.viewer != Viewer::All) {
                    self.see_as(Viewer::Seat(seat), context);
                }
            }
            ReplayIntent::LeaveReview => self.model.review.seat = None,
            ReplayIntent::TryAgain(position) => {
                let retry = |seat| Retry { opened: self.model.opened.clone(), position, seat };
                self.model.review.seat.map(retry).into_iter().for_each(|retry| retry.begin(context));
            }
            ReplayIntent::Save => context.save_replay(&self.model.opened.replay),
            ReplayIntent::Close => context.next = Some(Launch::Library),
        }
    }

    fn remember(&mut self, context: &Context) {
        let (viewer, reviewed) = (self.model.viewer, self.model.review.seat);
        let moment = Some(Moment { position: context.presenter.position(), viewer, reviewed });
        if std::mem::replace(&mut self.remembered, moment) != moment {
            platform::remember_moment(moment);
        }
    }

    fn see_as(&mut self, viewer: Viewer, context: &mut Context) {
        let Ok(timeline) = self.model.opened.replay.timeline(viewer) else { return };
        context.presenter.jump(&timeline, context.presenter.position());
        (self.model.viewer, self.model.timeline, self.analysis) = (viewer, timeline, None);
        self.model.review.seat = self.model.review.seat.map(|seat| viewer.seat().unwrap_or(seat));
    }

    fn follow_the_chances(&mut self, round: usize, context: &Context) {
        let positions = self.model.positions_of(round);
        self.analysis.take_if(|analysis| analysis.positions != positions);
        let analysis = self.analysis.get_or_insert_with(|| {
            self.model.chances.clear();
            Analysis::start(&self.model.timeline, positions, &context.waker)
        });
        self.model.chances.extend(analysis.new_points());
    }

    /// The work goes on while the review is hidden.
    fn follow_the_review(&mut self, round: usize, context: &Context) {
        let review = &mut self.model.review;
        if let Some(reviewing) = &mut self.reviewing {
            let round = reviewing.round;
            review.made.extend(reviewing.news().map(|(seat, so_far)| ((round, seat), so_far)));
        }
        let Some(seat) = review.seat else { return };
        let is_seen_to =
            |it: &Reviewing| it.round == round && (it.seat == seat || review.finished(round, seat).is_some());
        if !self.reviewing.as_ref().is_some_and(is_seen_to) {
            let replay = &self.model.opened.replay;
            self.reviewing = Some(Reviewing::start(replay, round, seat, &context.store, &context.waker));
        }
    }
}
