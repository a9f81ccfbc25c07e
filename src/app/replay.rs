use egui::Ui;
use wildstack_game::{Seat, Viewer};
use wildstack_platform::now;
use wildstack_replay::Replay;
use wildstack_scene::Cast;
use wildstack_table::{SavedTable, TableSettings};
use wildstack_ui::screens::ReplayScreen;
use wildstack_ui::state::{Moment, OpenedReplay, ReplayModel};
use wildstack_ui::{Copied, Fault, Message, Output, Playback, ReplayIntent, cast};

use super::analysis::Analysis;
use super::context::Context;
use super::launch::{Launch, table_setup};
use crate::{platform, replay_link};

pub struct ReplayController {
    screen: ReplayScreen,
    model: ReplayModel,
    analysis: Analysis,
    /// Where a reload would return to.
    remembered: Option<Moment>,
}

impl ReplayController {
    pub fn new(opened: OpenedReplay, is_at_a_table: bool, context: &mut Context) -> Result<Self, Fault> {
        let model = ReplayModel { is_at_a_table, ..ReplayModel::new(opened)? };
        context
            .presenter
            .jump(&model.timeline, model.opened.moment.map_or(1, |moment| moment.position.max(1)));
        if let Some(damage) = model.opened.damage {
            context.notify(Message::ReplayDamaged(damage));
        }
        if model.opened.has_unknown_rule() {
            context.notify(Message::ReplayHasUnknownRule);
        }
        let analysis = Analysis::start(&model.timeline, &context.waker);
        Ok(Self { screen: ReplayScreen::new(&model, now()), model, analysis, remembered: None })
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
        self.model.chances.extend(self.analysis.new_points());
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
                let moment = Moment { position, viewer: self.model.viewer };
                ui.ctx().copy_text(replay_link::link_to(&site, &self.model.opened.replay, round, moment));
                context.notify(Message::Copied(Copied::ReplayLink));
            }
            ReplayIntent::PlayFromHere(seat) => match self.branch(position, seat, context) {
                Some(table) => context.next = Some(Launch::Resume(Box::new(table))),
                None => context.notify(Fault::UnplayableReplay),
            },
            ReplayIntent::Save => context.save_replay(&self.model.opened.replay),
            ReplayIntent::Close => context.next = Some(Launch::Library),
        }
    }

    fn remember(&mut self, context: &Context) {
        let moment = Some(Moment { position: context.presenter.position(), viewer: self.model.viewer });
        if std::mem::replace(&mut self.remembered, moment) != moment {
            platform::remember_moment(moment);
        }
    }

    fn see_as(&mut self, viewer: Viewer, context: &mut Context) {
        let Ok(timeline) = self.model.opened.replay.timeline(viewer) else { return };
        context.presenter.jump(&timeline, context.presenter.position());
        self.analysis = Analysis::start(&timeline, &context.waker);
        (self.model.viewer, self.model.timeline, self.model.chances) = (viewer, timeline, Vec::new());
    }

    fn branch(&self, position: usize, seat: Seat, context: &Context) -> Option<SavedTable> {
        let (round, _) = self.model.round_at(position);
        let header = self.model.opened.replay.excerpt(round)?.header().clone();
        let settings = TableSettings {
            rules: header.rules,
            capacity: self.model.names.len(),
            turn_timer_secs: None,
            ..context.settings.clone()
        };
        let steps: Vec<_> = self.model.round_so_far(position)?.collect();
        SavedTable::branch(
            table_setup(settings, None, Vec::new()),
            header,
            &steps,
            seat,
            context.prefs.level(),
        )
    }
}
