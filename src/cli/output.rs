//! Stdout and stderr. Nothing here panics when the other end has gone.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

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
