//! Programs that play against a person in `solo`. Each has a thread, so none can hold up the window.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use wildstack_game::{Action, Side, View, Viewer};
use wildstack_protocol::{BotCommand, BotFailure, BotNews, Command, HostCommand, PlayerId};
use wildstack_replay::Header;
use wildstack_session::Commands;

use super::bot_program::{BotProgram, MOST_REFUSALS_IN_A_ROW, PATIENCE, PATIENCE_AFTER_REFUSAL};
use super::input::{Line, parse_json};
use super::json::{parse_action, stream_json, view_line};
use super::output::note;
use crate::app::Launch;

enum Input {
    News(PlayerId, BotNews, Commands),
    Line(Line),
    Exited,
    TableClosed,
}

/// The way to a program's thread, and the bot that it plays once one is known.
struct Handle(Sender<Input>, Option<PlayerId>);

impl Drop for Handle {
    fn drop(&mut self) {
        self.0.send(Input::TableClosed).ok();
    }
}

pub fn launch(command: &str, copies: usize) -> Result<Launch> {
    let mut handles = (0..copies).map(|_| start(command)).collect::<Result<Vec<_>>>()?;
    let feed = move |bot, news, commands| {
        if let Some(Handle(inbox, played)) = handles.iter_mut().find(|it| it.1.is_none_or(|id| id == bot)) {
            *played = Some(bot);
            inbox.send(Input::News(bot, news, commands)).ok();
        }
    };
    Ok(Launch::SoloOutside(copies, Box::new(feed)))
}

fn start(command: &str) -> Result<Handle> {
    let ((inbox, inputs), (sender, lines)) = (mpsc::channel(), mpsc::sync_channel(256));
    let program = BotProgram::start(command, move |line| sender.send(line).ok())?;
    let handle = Handle(inbox.clone(), None);
    std::thread::spawn(move || {
        // What it prints before the deal waits until it has a seat.
        let Ok(Input::News(id, BotNews::Game { header, seat }, commands)) = inputs.recv() else { return };
        let mut heard = lines.into_iter().map(Input::Line).chain([Input::Exited]);
        std::thread::spawn(move || heard.try_for_each(|input| inbox.send(input).ok()));
        let view = View::new(header.rules, Viewer::Seat(seat));
        let mut bot =
            SoloBot { program, id, commands, header, view, side: Side::Light, wait: None, refusals: 0 };
        if let Err(failure) = bot.attend(&inputs) {
            note(bot.program.failure(&format!("{failure}, so a built-in bot plays on")));
            bot.send(BotCommand::GiveUp(failure));
        }
    });
    Ok(handle)
}

struct SoloBot {
    program: BotProgram,
    id: PlayerId,
    commands: Commands,
    header: Header,
    view: View,
    side: Side,
    /// While the game waits for its move: until when, and what then.
    wait: Option<(Instant, Overdue)>,
    refusals: u32,
}

#[derive(Clone, Copy)]
enum Overdue {
    /// It may be one that answers only views, and not refusals.
    ShowAgain,
    GiveUp,
}

impl SoloBot {
    fn attend(&mut self, inputs: &Receiver<Input>) -> Result<(), BotFailure> {
        loop {
            let patience =
                self.wait.map_or(Duration::MAX, |(end, _)| end.saturating_duration_since(Instant::now()));
            match (inputs.recv_timeout(patience), self.wait) {
                (Ok(Input::News(_, news, _)), _) => self.follow(news)?,
                (Ok(Input::Line(line)), _) => self.hear(line)?,
                (Ok(Input::Exited), _) => return Err(BotFailure::Exited),
                (Ok(Input::TableClosed) | Err(RecvTimeoutError::Disconnected), _) => return Ok(()),
                (Err(RecvTimeoutError::Timeout), Some((_, Overdue::ShowAgain))) => self.show_view()?,
                (Err(RecvTimeoutError::Timeout), _) => return Err(BotFailure::Silent),
            }
        }
    }

    fn follow(&mut self, news: BotNews) -> Result<(), BotFailure> {
        match news {
            BotNews::Game { header, seat } => {
                (self.view, self.header) = (View::new(header.rules, Viewer::Seat(seat)), header);
                Ok(())
            }
            BotNews::Steps(steps) => {
                self.refusals = 0;
                for step in &steps {
                    self.view.apply(step).expect("a game's own steps fit its views");
                    let lines = stream_json(step, self.view.viewer(), &mut self.side, &self.header);
                    lines.iter().try_for_each(|line| self.program.send(line))?;
                }
                self.show_view()
            }
            BotNews::Refused(action, why) => {
                self.refuse(&why.to_string(), action.is_turn_action() || self.wait.is_some())
            }
        }
    }

    fn hear(&mut self, line: Line) -> Result<(), BotFailure> {
        match line.and_then(|line| parse_action(&parse_json(&line)?, self.side)) {
            Ok(action) if action.is_turn_action() || matches!(action, Action::Uno | Action::Catch) => {
                self.wait.take_if(|_| action.is_turn_action());
                self.send(BotCommand::Act { action, decision: self.view.decision() });
                Ok(())
            }
            Ok(_) => self.refuse("a bot's seat can't do that", self.wait.is_some()),
            Err(why) => self.refuse(&format!("{why:#}"), self.wait.is_some()),
        }
    }

    fn refuse(&mut self, why: &str, owes_a_move: bool) -> Result<(), BotFailure> {
        self.refusals += 1;
        if self.refusals >= MOST_REFUSALS_IN_A_ROW {
            return Err(BotFailure::Refused);
        } else if self.refusals == 1 {
            note(format_args!("the bot's move was refused: {why}"));
        }
        if owes_a_move && self.has_a_choice() {
            // Ever sooner, so that one which is always wrong doesn't stall the game for minutes.
            self.wait = Some((Instant::now() + PATIENCE_AFTER_REFUSAL / self.refusals, Overdue::ShowAgain));
        }
        self.program.send(&json!({ "refused": why }))
    }

    fn has_a_choice(&self) -> bool {
        let view = &self.view;
        view.viewer().seat() == Some(view.turn()) && view.forced().is_none() && !view.legal().is_empty()
    }

    fn show_view(&mut self) -> Result<(), BotFailure> {
        self.wait = self.has_a_choice().then(|| (Instant::now() + PATIENCE, Overdue::GiveUp));
        self.program.send(&view_line(&self.view, false))
    }

    fn send(&self, command: BotCommand) {
        self.commands.send(Command::Host(HostCommand::ForBot(self.id, command)));
    }
}
