//! Telling the player of people who come and go, and of rules that change.

use wildstack_net_types::LinkId;
use wildstack_platform::now;
use wildstack_protocol::{NewsKind, Update};
use wildstack_ui::state::TableModel;
use wildstack_ui::{Message, RuleAnnouncer};

use super::context::Context;

#[derive(Default)]
pub struct NewsDesk {
    rules: RuleAnnouncer,
    waiting: Vec<LinkId>,
    has_ended_early: bool,
}

impl NewsDesk {
    /// `update` has led to `model`.
    pub fn follow(&mut self, update: &Update, model: &TableModel, context: &mut Context) {
        let (state, presenter) = (&model.state, &mut context.presenter);
        match update {
            // The host has a card for it.
            Update::News(news) if news.kind == NewsKind::PauseAsked && model.is_host() => {
                presenter.chime();
                presenter.narrate(Message::News(news.clone()));
            }
            Update::News(news) if news.kind == NewsKind::PauseDeclined && model.is_host() => {}
            Update::News(news) => {
                if news.kind == NewsKind::Nudged && !model.is_host() {
                    presenter.chime();
                }
                presenter.notify(Message::News(news.clone()), now());
            }
            Update::Latecomers(latecomers) => {
                for new in latecomers.iter().filter(|it| !self.waiting.contains(&it.link)) {
                    presenter.chime();
                    presenter.narrate(Message::Waits { name: new.name.clone() });
                }
                self.waiting = latecomers.iter().map(|it| it.link).collect();
            }
            Update::Roster(roster) => {
                let change = self.rules.follow(roster.rules(), now()).filter(|_| !model.is_host());
                let partner = (!model.is_playing()).then(|| self.rules.follow_partner(roster)).flatten();
                partner.into_iter().chain(change).for_each(|news| presenter.notify(news, now()));
            }
            Update::Amended(header)
                if model.is_following && presenter.view().seats() != header.names.len() =>
            {
                state.game.iter().for_each(|game| presenter.jump(&game.timeline, game.timeline.len()))
            }
            _ => {}
        }
        let has_ended_early = state.game.as_ref().is_some_and(|game| game.has_ended_early());
        if !std::mem::replace(&mut self.has_ended_early, has_ended_early) && has_ended_early {
            presenter.narrate(Message::EndedEarly);
        }
    }
}
