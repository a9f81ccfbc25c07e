//! Lines of input, from stdin or from a bot.

use std::io::{BufRead, Read};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const MAX_LINE_BYTES: u64 = 64 << 10;

/// A line of input without its byte order mark, or what is wrong with it.
pub type Line = Result<Vec<u8>>;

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
