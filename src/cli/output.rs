//! Stdin, stdout, stderr and signals. Nothing here panics when the other end has gone.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wildstack_net::Invite;

const MAX_LINE_BYTES: u64 = 64 << 10;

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

/// The JSON object on each line that isn't blank, or what is wrong with that line.
pub fn json_lines(mut input: impl BufRead) -> impl Iterator<Item = Result<Value>> {
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        let is_whole = line.ends_with(b"\n") || input.skip_until(b'\n').ok()? == 0;
        Some((line, is_whole))
    });
    lines.filter(|(line, _)| !line.trim_ascii().is_empty()).map(|(line, is_whole)| {
        ensure!(is_whole, "the line is longer than 64 KiB");
        // Windows tools put a byte order mark before the first line.
        let json: Value = serde_json::from_slice(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line))
            .context("the line is not JSON")?;
        ensure!(json.is_object(), "the line is not a JSON object");
        Ok(json)
    })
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
