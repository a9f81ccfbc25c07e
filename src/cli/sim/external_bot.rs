//! A program in a simulated seat. It is told of the others' moves when it has something to decide.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use wildstack_game::{Action, Game, Refusal, Rules, Seat, Side, Step, Viewer};
use wildstack_replay::Header;

use crate::cli::bot_program::{BotProgram, MOST_REFUSALS_IN_A_ROW, PATIENCE, PATIENCE_AFTER_REFUSAL};
use crate::cli::input::{Line, parse_json};
use crate::cli::json::{parse_action, stream_json, view_line};
use crate::cli::output::note;

/// A bot that has not answered its first offer of a kind by then gets no more of those.
const PATIENCE_FOR_OFFER: Duration = Duration::from_secs(2);
/// The same for one that has yet to say anything, and may still be starting.
const PATIENCE_FOR_FIRST_OFFER: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = 256;

/// A chance that at a table is a race. Virtual time has none, so the game waits for the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Catch,
    /// After a play of several cards.
    Call,
    JumpIn,
}

impl Offer {
    fn name(self) -> &'static str {
        match self {
            Self::Catch => "catch",
            Self::Call => "uno",
            Self::JumpIn => "jump-in",
        }
    }

    fn admits(self, action: Action) -> bool {
        matches!(
            (self, action),
            (Self::Catch, Action::Catch)
                | (Self::Call | Self::JumpIn, Action::Uno)
                | (Self::JumpIn, Action::Play(_))
        )
    }
}

pub struct ExternalBot {
    program: BotProgram,
    lines: Receiver<Line>,
    header: Header,
    steps_told: usize,
    /// How many steps there were when it last got a view to move by.
    steps_shown: usize,
    side: Side,
    refusals: u32,
    /// Whether it needs the view again after a refusal, to try another move.
    answers_only_views: bool,
    has_spoken: bool,
    answered_offers: Vec<Offer>,
    ignored_offers: Vec<Offer>,
}

impl ExternalBot {
    pub fn start(command: &str) -> Result<Self> {
        let (sender, lines) = mpsc::sync_channel(MOST_WAITING);
        Ok(Self {
            program: BotProgram::start(command, move |line| sender.send(line).ok())?,
            lines,
            header: Header::new(Rules::default(), Vec::new()),
            steps_told: 0,
            steps_shown: 0,
            side: Side::Light,
            refusals: 0,
            answers_only_views: false,
            has_spoken: false,
            answered_offers: Vec::new(),
            ignored_offers: Vec::new(),
        })
    }

    pub fn begin(&mut self, header: Header) {
        (self.header, self.steps_told, self.steps_shown) = (header, 0, 0);
    }

    /// Tells the events that it lacks, and then `view`.
    fn tell(&mut self, seat: Seat, steps: &[Step], view: Value) -> Result<()> {
        // A late answer to an offer would put every later answer out of step.
        if !self.ignored_offers.is_empty() {
            self.lines.try_iter().take(MOST_WAITING).for_each(drop);
        }
        let (viewer, untold) =
            (Viewer::Seat(seat), &steps[std::mem::replace(&mut self.steps_told, steps.len())..]);
        let events = untold.iter().map(|step| step.seen_by(viewer));
        let events = events.flat_map(|step| stream_json(&step, viewer, &mut self.side, &self.header));
        events.chain([view]).try_for_each(|line| self.program.tell(&line))
    }

    pub fn catch_up(&mut self, game: &Game, seat: Seat, steps: &[Step]) -> Result<()> {
        if std::mem::replace(&mut self.steps_shown, steps.len()) == steps.len() {
            return Ok(());
        }
        self.tell(seat, steps, view_line(&game.view(Viewer::Seat(seat)), false))
    }

    /// Gives its answer, if that takes the offer and is allowed.
    pub fn offer(&mut self, offer: Offer, game: &Game, seat: Seat, steps: &[Step]) -> Result<Option<Action>> {
        if self.ignored_offers.contains(&offer) {
            return Ok(None);
        }
        let view = game.view(Viewer::Seat(seat));
        let mut line = view_line(&view, false);
        line["offer"] = offer.name().into();
        if offer != Offer::JumpIn {
            line["legal"] = json!([]);
        }
        self.tell(seat, steps, line)?;
        let is_known = self.answered_offers.contains(&offer);
        let patience = match self.has_spoken {
            _ if is_known => PATIENCE,
            true => PATIENCE_FOR_OFFER,
            false => PATIENCE_FOR_FIRST_OFFER,
        };
        let line = match self.lines.recv_timeout(patience) {
            Ok(line) => line,
            Err(RecvTimeoutError::Disconnected) => return Err(self.program.failure("has exited")),
            Err(RecvTimeoutError::Timeout) => {
                let (name, secs) = (offer.name(), patience.as_secs());
                note(
                    self.program
                        .failure(&format!("left the offer {name:?} open for {secs} s, so it gets no more")),
                );
                self.ignored_offers.push(offer);
                return Ok(None);
            }
        };
        self.answered_offers.extend((!is_known).then_some(offer));
        Ok(self.read(line).ok().filter(|&action| offer.admits(action) && view.check(action).is_ok()))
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
            match self.read(line) {
                Ok(action) if action.is_turn_action() || matches!(action, Action::Uno | Action::Catch) => {
                    return Ok(action);
                }
                Ok(_) => refusal = Some("a simulated seat can't do that".into()),
                Err(why) => refusal = Some(format!("{why:#}")),
            }
        }
    }

    fn read(&mut self, line: Line) -> Result<Action> {
        self.has_spoken = true;
        parse_action(&parse_json(&line?)?, self.side)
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
