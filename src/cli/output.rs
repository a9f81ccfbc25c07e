//! Stdin, stdout, stderr and signals. Nothing here panics when the other end has gone.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wildstack_net::platform::runtime;
use wildstack_net::{Command, Invite, Session};

const MAX_LINE_BYTES: u64 = 64 << 10;
/// Longer than a session's last messages take to go out.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// A line of input without its byte order mark, or what is wrong with it.
pub type Line = Result<Vec<u8>>;

/// Whoever read stdout has stopped, which is no failure.
#[derive(Debug)]
pub struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("stdout is closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// Prints one line of data, at once.
pub fn print(line: impl Display) -> Result<()> {
    match io::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        written => written.context("can't write to stdout"),
    }
}

pub fn note(message: impl Display) {
    writeln!(io::stderr(), "wildstack: {message}").ok();
}

/// A table goes on when nobody reads its links, as under `| head -1`.
pub fn print_invite(invite: &Invite) {
    let links: Vec<_> =
        [&invite.link, &invite.watch_link].into_iter().flatten().map(String::as_str).collect();
    print(links.join("\n")).ok();
}

/// Each line that isn't blank. One that is too long takes no more memory than one that fits.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Line> {
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        let is_whole = line.ends_with(b"\n") || input.skip_until(b'\n').ok()? == 0;
        Some((line, is_whole))
    });
    lines.filter(|(line, _)| !line.trim_ascii().is_empty()).map(|(line, is_whole)| {
        ensure!(is_whole, "the line is longer than 64 KiB");
        // Windows tools put a byte order mark before the first line.
        Ok(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line).to_vec())
    })
}

pub fn parse_json(line: &[u8]) -> Result<Value> {
    let json: Value = serde_json::from_slice(line).context("the line is not JSON")?;
    ensure!(json.is_object(), "the line is not a JSON object");
    Ok(json)
}

/// The JSON object on each line that isn't blank, or what is wrong with that line.
pub fn json_lines(input: impl BufRead) -> impl Iterator<Item = Result<Value>> {
    lines(input).map(|line| parse_json(&line?))
}

/// Has a [`stop_signal`] end `session` with `command`, and then the program, even if that is stuck
/// writing to a pipe which nobody reads.
pub fn stop_on_signal(session: &Session, command: Command) {
    let (commands, mut stop) = (session.commands(), Box::pin(stop_signal()));
    // The first poll is what starts listening.
    let has_come = runtime().block_on(async { futures::poll!(&mut stop).is_ready() });
    runtime().spawn(async move {
        if !has_come {
            stop.await;
        }
        commands.send(command);
        tokio::time::sleep(TIME_TO_STOP).await;
        std::process::exit(0);
    });
}

/// Ctrl-C, or the system's request to stop.
pub async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    tokio::signal::ctrl_c().await.ok();
}
