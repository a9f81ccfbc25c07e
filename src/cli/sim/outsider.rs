//! A program in a simulated seat. It is told of the others' moves when its own turn comes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use wildstack_game::{Action, Game, Refusal, Seat, Side, Step, Viewer};

use crate::cli::exec::BotProgram;
use crate::cli::json::{events_json, parse_action, view_line};

const PATIENCE: Duration = Duration::from_secs(30);
const MOST_REFUSALS_IN_A_ROW: u32 = 100;

pub struct Outsider {
    program: BotProgram,
    lines: Receiver<Result<Value>>,
    steps_told: usize,
    side: Side,
    refusals: u32,
}

impl Outsider {
    pub fn start(command: &str) -> Result<Self> {
        let (sender, lines) = mpsc::sync_channel(256);
        let program = BotProgram::start(command, move |line| sender.send(line).ok())?;
        Ok(Self { program, lines, steps_told: 0, side: Side::Light, refusals: 0 })
    }

    fn catch_up(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Result<()> {
        let (viewer, untold) =
            (Viewer::Seat(seat), &steps[std::mem::replace(&mut self.steps_told, steps.len())..]);
        let events =
            untold.iter().flat_map(|step| events_json(&step.seen_by(viewer), viewer, &mut self.side));
        events
            .chain((!untold.is_empty()).then(|| view_line(&game.view(viewer))))
            .try_for_each(|line| self.program.tell(&line))
    }

    pub fn see_the_end(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Result<()> {
        self.catch_up(game, seat, steps).map(|()| self.steps_told = 0)
    }

    /// `refusal` is what came of its last choice, if that was turned down.
    pub fn choose(
        &mut self,
        game: &Game,
        seat: Seat,
        steps: &[Step],
        refusal: Option<Refusal>,
    ) -> Result<Action> {
        match refusal {
            Some(refusal) => self.refuse(refusal.to_string())?,
            None => self.refusals = 0,
        }
        self.catch_up(game, seat, steps)?;
        if let Some(forced) = game.forced() {
            return Ok(forced);
        }
        loop {
            let line = self.lines.recv_timeout(PATIENCE).map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    self.program.failure("made no move in 30 s; does it flush its output?")
                }
                RecvTimeoutError::Disconnected => self.program.failure("has exited"),
            })?;
            match line.and_then(|json| parse_action(&json, self.side)) {
                Ok(action) if action.is_turn_action() || matches!(action, Action::Uno | Action::Catch) => {
                    return Ok(action);
                }
                Ok(_) => self.refuse("a simulated seat can't do that".into())?,
                Err(why) => self.refuse(format!("{why:#}"))?,
            }
        }
    }

    fn refuse(&mut self, why: String) -> Result<()> {
        self.refusals += 1;
        if self.refusals >= MOST_REFUSALS_IN_A_ROW {
            return Err(self
                .program
                .failure(&format!("was refused {MOST_REFUSALS_IN_A_ROW} times in a row: {why}")));
        }
        self.program.tell(&json!({ "refused": why }))
    }
}
