//! A program in a simulated seat. It is told of the others' moves when its own turn comes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use wildstack_game::{Action, Game, Refusal, Seat, Side, Step, Viewer};

use crate::cli::bot_program::BotProgram;
use crate::cli::input::{Line, parse_json};
use crate::cli::json::{events_json, parse_action, view_line};

const PATIENCE: Duration = Duration::from_secs(30);
/// A bot that has not answered a refusal by then is taken to answer only views.
const PATIENCE_AFTER_REFUSAL: Duration = Duration::from_secs(3);
const MOST_REFUSALS_IN_A_ROW: u32 = 100;

pub struct ExternalBot {
    program: BotProgram,
    lines: Receiver<Line>,
    steps_told: usize,
    side: Side,
    refusals: u32,
    /// Whether it needs the view again after a refusal, to try another move.
    answers_only_views: bool,
}

impl ExternalBot {
    pub fn start(command: &str) -> Result<Self> {
        let (sender, lines) = mpsc::sync_channel(256);
        let program = BotProgram::start(command, move |line| sender.send(line).ok())?;
        Ok(Self { program, lines, steps_told: 0, side: Side::Light, refusals: 0, answers_only_views: false })
    }

    fn catch_up(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Result<()> {
        let (viewer, untold) =
            (Viewer::Seat(seat), &steps[std::mem::replace(&mut self.steps_told, steps.len())..]);
        let events =
            untold.iter().flat_map(|step| events_json(&step.seen_by(viewer), viewer, &mut self.side));
        events
            .chain((!untold.is_empty()).then(|| view_line(&game.view(viewer), false)))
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
        let mut refusal = refusal.map(|refusal| refusal.to_string());
        if refusal.is_none() {
            self.refusals = 0;
        }
        self.catch_up(game, seat, steps)?;
        if let Some(forced) = game.forced() {
            return Ok(forced);
        }
        loop {
            let line = match refusal.take() {
                Some(why) => self.refuse(&why, game, seat)?,
                None => self.hear("made no move in 30 s; does it flush its output?")?,
            };
            match line.and_then(|line| parse_action(&parse_json(&line)?, self.side)) {
                Ok(action) if action.is_turn_action() || matches!(action, Action::Uno | Action::Catch) => {
                    return Ok(action);
                }
                Ok(_) => refusal = Some("a simulated seat can't do that".into()),
                Err(why) => refusal = Some(format!("{why:#}")),
            }
        }
    }

    fn hear(&self, if_silent: &str) -> Result<Line> {
        self.lines.recv_timeout(PATIENCE).map_err(|error| {
            self.program.failure(if error == RecvTimeoutError::Timeout { if_silent } else { "has exited" })
        })
    }

    /// Gives what the bot says next.
    fn refuse(&mut self, why: &str, game: &Game, seat: Seat) -> Result<Line> {
        self.refusals += 1;
        if self.refusals >= MOST_REFUSALS_IN_A_ROW {
            return Err(self
                .program
                .failure(&format!("was refused {MOST_REFUSALS_IN_A_ROW} times in a row: {why}")));
        }
        self.program.tell(&json!({ "refused": why }))?;
        if !self.answers_only_views
            && let Ok(line) = self.lines.recv_timeout(PATIENCE_AFTER_REFUSAL)
        {
            return Ok(line);
        }
        self.answers_only_views = true;
        self.program.tell(&view_line(&game.view(Viewer::Seat(seat)), false))?;
        self.hear(&format!("made no other move after one was refused: {why}"))
    }
}
