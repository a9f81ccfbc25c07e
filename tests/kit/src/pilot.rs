use std::time::Duration;

use wildstack_game::{Action, Level, Seed};
use wildstack_protocol::limits::DEFAULT_PACE;
use wildstack_protocol::{TableState, Update};
use wildstack_table::Autopilot;

/// Plays a guest's seat in game after game, as a person would.
pub struct Pilot {
    /// Without one, the test makes the moves.
    level: Option<Level>,
    seed: Seed,
    autopilot: Option<Autopilot>,
}

impl Pilot {
    pub fn new(level: Option<Level>, seed: Seed) -> Self {
        Self { level, seed, autopilot: None }
    }

    /// Until it is next told of a game.
    pub fn stop(&mut self) {
        self.autopilot = None;
    }

    /// `update` has led to `state`.
    pub fn follow(&mut self, update: &Update, state: &TableState, now: Duration) {
        match (update, &mut self.autopilot, &state.game) {
            (&Update::Game { number, seat, .. }, autopilot, _) => {
                let seed = self.seed.child(number);
                *autopilot =
                    self.level.zip(seat).map(|(level, seat)| Autopilot::new(level, seed, seat, DEFAULT_PACE));
            }
            (Update::Lobby | Update::Ended(_), ..) => self.stop(),
            (Update::Steps { steps, live: true }, Some(autopilot), Some(game)) => {
                steps.iter().for_each(|step| autopilot.notice(game.view(), step, now));
            }
            (Update::Roster(roster), Some(autopilot), Some(game)) => {
                autopilot.set_halted(roster.halt.is_some(), game, now)
            }
            (Update::Steps { .. } | Update::Refused(_), Some(autopilot), Some(game)) => {
                autopilot.look(game.view(), game.round_so_far(), now)
            }
            _ => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        self.autopilot.as_ref()?.poll_timeout()
    }

    /// An action, and the decision that it answers.
    pub fn handle_timeout(&mut self, state: &TableState, now: Duration) -> Option<(Action, u32)> {
        let view = state.game.as_ref()?.view();
        Some((self.autopilot.as_mut()?.handle_timeout(view, now)?, view.decision()))
    }
}
