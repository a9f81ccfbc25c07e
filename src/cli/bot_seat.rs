use std::time::Duration;

use wildstack_game::{Level, Seed};
use wildstack_platform::now;
use wildstack_protocol::{Command, TableState, Update};
use wildstack_table::Autopilot;

/// A built-in bot that plays a guest's seat, game after game.
pub struct BotSeat {
    level: Level,
    seed: Seed,
    pace: Duration,
    pilot: Option<Autopilot>,
}

impl BotSeat {
    pub fn new(level: Level, seed: Seed, pace: Duration) -> Self {
        Self { level, seed, pace, pilot: None }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        self.pilot.as_ref()?.poll_timeout()
    }

    pub fn handle_timeout(&mut self, state: &TableState) -> Option<Command> {
        let view = state.game.as_ref()?.view();
        Some(Command::Act {
            action: self.pilot.as_mut()?.handle_timeout(view, now())?,
            decision: view.decision(),
        })
    }

    /// `update` has led to `state`.
    pub fn follow(&mut self, update: &Update, state: &TableState) {
        match (update, &mut self.pilot, &state.game) {
            (&Update::Game { number, seat, .. }, pilot, _) => {
                *pilot =
                    seat.map(|seat| Autopilot::new(self.level, self.seed.child(number), seat, self.pace));
            }
            (Update::Lobby, pilot, _) => *pilot = None,
            (Update::Roster(roster), Some(pilot), Some(game)) => {
                pilot.set_halted(roster.halt.is_some(), game, now())
            }
            (Update::Steps { steps, live: true }, Some(pilot), Some(game)) => {
                steps.iter().for_each(|step| pilot.notice(game.view(), step, now()))
            }
            (Update::Steps { .. } | Update::Refused(_), Some(pilot), Some(game)) => {
                pilot.look(game.view(), game.round_so_far(), now())
            }
            _ => {}
        }
    }
}
