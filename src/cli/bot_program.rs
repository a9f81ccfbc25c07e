//! Bots that are programs: they read what `join --json` prints, and print what it reads.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::input::{Line, lines};

/// How long a move may take, where no table's turn timer sees to that.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// A bot that has not answered a refusal by then is taken to answer only views.
pub const PATIENCE_AFTER_REFUSAL: Duration = Duration::from_secs(3);
pub const MOST_REFUSALS_IN_A_ROW: u32 = 100;

/// Dropping it ends the program.
pub struct BotProgram {
    child: Child,
    command: String,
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
        Ok(Self { child, command: command.to_owned() })
    }

    pub fn tell(&mut self, line: &Value) -> Result<()> {
        let written =
            self.child.stdin.as_mut().and_then(|input| input.write_all(format!("{line}\n").as_bytes()).ok());
        written.ok_or_else(|| self.failure("has exited"))
    }

    pub fn failure(&self, what: &str) -> anyhow::Error {
        anyhow!("the bot `{}` {what}", self.command)
    }
}

impl Drop for BotProgram {
    fn drop(&mut self) {
        // The end of its input asks it to stop, and it gets a moment to save what it has learned.
        self.child.stdin = None;
        let is_running = |_: &u32| matches!(self.child.try_wait(), Ok(None));
        (0..100).take_while(is_running).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
