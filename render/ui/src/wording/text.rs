//! What many screens show: counts, times, dates and lists.

use std::time::Duration;

use chrono::{Datelike, Timelike};
use wildstack_game::Level;

use super::catalog::{isolated, within};
use crate::tr;

pub fn cards(count: usize) -> String {
    tr!("card-count", count = count)
}

pub fn percent(number: u16) -> String {
    tr!("percent", number = number)
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { tr!("on") } else { tr!("off") }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Random => tr!("level-random"),
        Level::Easy => tr!("level-easy"),
        Level::Normal => tr!("level-normal"),
        Level::Hard => tr!("level-hard"),
        Level::Expert => tr!("level-expert"),
        newer => newer.to_string(),
    }
}

/// "Quality: Low".
pub fn labelled(label: &str, value: &str) -> String {
    tr!("labelled", label = label, value = value)
}

/// Names or cards, with the language's commas between them.
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(items, &tr!("list-separator"))
}

/// Facts that each stand by themselves, in one line.
pub fn dotted(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(items, " · ")
}

fn joined(items: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let mut all = String::new();
    for item in items {
        all.extend([if all.is_empty() { "" } else { separator }, &isolated(item.as_ref())]);
    }
    all
}

/// `first`, and the sentence that follows from it, if there is one.
pub(super) fn followed(first: String, second: impl FnOnce() -> Option<String>) -> String {
    match within(second) {
        Some(second) => tr!("one-then-another", first = first, second = second),
        None => first,
    }
}

/// A time as `1:05`. A countdown reads 0:00 only when it has run out.
pub fn clock(time: Duration) -> String {
    let secs = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// The local date and time of `secs` since 1970, unless that is unknown.
pub fn date(secs: u64) -> Option<String> {
    let secs = i64::try_from(secs).ok().filter(|&secs| secs > 0)?;
    let local = chrono::DateTime::from_timestamp_secs(secs)?.with_timezone(&chrono::Local);
    let time = format!("{:02}:{:02}", local.hour(), local.minute());
    Some(tr!("date", day = local.day(), month = local.month(), year = local.year(), time = time))
}
