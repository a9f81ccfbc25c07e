//! Bots that are programs: they read what `join --json` prints, and print what it reads.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use wildstack_protocol::BotFailure;

use super::input::{Line, lines};

/// How long a move may take, where no table's turn timer sees to that.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// A bot that has not answered a refusal by then is taken to answer only views.
pub const PATIENCE_AFTER_REFUSAL: Duration = Duration::from_secs(3);
pub const MOST_REFUSALS_IN_A_ROW: u32 = 100;
/// Room for all of a very long match, which a bot that rejoins is told at once.
const MOST_UNREAD_LINES: usize = 100_000;

/// Dropping it ends the program.
pub struct BotProgram {
    child: Child,
    command: String,
    /// To a thread that writes them, so that a program which doesn't read holds nothing up.
    unread: Option<SyncSender<String>>,
}

impl BotProgram {
    /// `hear` gets each line that the program prints, on a thread of its own, until it gives `None`.
    pub fn start(command: &str, hear: impl FnMut(Line) -> Option<()> + Send + 'static) -> Result<Self> {
        let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        let spawned =
            Command::new(shell).args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("can't run the bot `{command}`"))?;
        let output = child.stdout.take().expect("it was piped");
        std::thread::spawn(move || lines(BufReader::new(output)).try_for_each(hear));
        let (mut input, (unread, waiting)) =
            (child.stdin.take().expect("it was piped"), mpsc::sync_channel::<String>(MOST_UNREAD_LINES));
        std::thread::spawn(move || waiting.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        Ok(Self { child, command: command.to_owned(), unread: Some(unread) })
    }

    pub fn send(&self, line: &Value) -> Result<(), BotFailure> {
        match self.unread.as_ref().map(|unread| unread.try_send(format!("{line}\n"))) {
            Some(Ok(())) => Ok(()),
            Some(Err(TrySendError::Full(_))) => Err(BotFailure::Silent),
            _ => Err(BotFailure::Exited),
        }
    }

    /// As [`send`](Self::send), with an error that names the program.
    pub fn tell(&self, line: &Value) -> Result<()> {
        self.send(line).map_err(|failure| match failure {
            BotFailure::Silent => self.failure("doesn't read its input"),
            other => self.failure(&other.to_string()),
        })
    }

    pub fn failure(&self, what: &str) -> anyhow::Error {
        anyhow!("the bot `{}` {what}", self.command)
    }
}

impl Drop for BotProgram {
    fn drop(&mut self) {
        // The end of its input asks it to stop, and it gets a moment to save what it has learned.
        self.unread = None;
        let is_running = |_: &u32| matches!(self.child.try_wait(), Ok(None));
        (0..100).take_while(is_running).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
