//! A round from a chosen position, under chosen rules.

use std::time::Duration;

use wildstack_game::{Action, Card, Game, Play, Position, Rules, Seat, Seed, Side, Step, Viewer};
use wildstack_ui::state::TableModel;
use wildstack_ui::wording::sentence_of;
use wildstack_ui::{Intent, Presenter};

use crate::playing::actions;
use crate::rig::Rig;
use crate::samples::{hosted_lobby, play_among, rules, show};

/// Ana has seat 0 and Ben seat 1; the others are "Guest 2" and so on.
pub struct Round {
    rules: Rules,
    seats: usize,
    game: Game,
    steps: Vec<Step>,
}

/// The first face, and then those that go with it.
pub fn play(faces: &str) -> Play {
    let mut faces = faces.split(' ').map(|face| face.parse().unwrap());
    Play::new(faces.next().unwrap()).with_also(faces)
}

pub fn sent(intents: Vec<Intent>) -> Vec<Action> {
    actions(intents).into_iter().map(|(action, _)| action).collect()
}

impl Round {
    /// It is Ana's turn, on a blue 0. `options` are as in "deck=mercy deflect=true".
    pub fn new(options: &str, hands: &[&str]) -> Self {
        let rules = rules(options);
        let cards =
            |names: &str| names.split(' ').map(|name| Card::parse(name, Side::Light).unwrap()).collect();
        let mut position = Position::default();
        position.hands = hands.iter().copied().map(cards).collect();
        (position.discards, position.draw) =
            (cards("blue-0"), cards("yellow-8 yellow-9 red-9 yellow-8 yellow-9"));
        let (game, deal) = Game::from_position(rules, &position, Seed::from_number(1)).unwrap();
        Self { rules, seats: hands.len(), game, steps: vec![deal] }
    }

    #[track_caller]
    pub fn then(mut self, seat: Seat, action: impl Into<Action>) -> Self {
        self.steps.push(self.game.apply(seat, action.into(), Duration::ZERO).unwrap());
        self
    }

    pub fn table(&self, viewer: Viewer) -> TableModel {
        let mut table = hosted_lobby();
        play_among(self.seats, self.rules, &mut table, &self.steps, viewer);
        table
    }

    pub fn seen_from(&self, seat: Seat) -> Rig {
        let mut rig = show(self.table(Viewer::Seat(seat)));
        rig.fit_the_scene();
        rig
    }

    /// Brings Ana's screen to where the round now is.
    pub fn catch_up(&self, rig: &mut Rig) -> Vec<Intent> {
        let timeline = self.table(Viewer::Seat(0)).state.game.unwrap().timeline;
        rig.change(|program| program.presenter.jump(&timeline, timeline.len()))
    }

    /// What a screen reader is told of the last step.
    pub fn narration(&self, viewer: Viewer) -> Vec<String> {
        let (game, mut presenter) = (self.table(viewer).state.game.unwrap(), Presenter::default());
        presenter.jump(&game.timeline, game.timeline.len() - 1);
        presenter.advance(&game.timeline, &game.replay.header().names, Duration::ZERO);
        presenter.take_narration().iter().filter_map(sentence_of).collect()
    }
}
