//! The small pieces of sentences: counts, times, dates and cards.

use std::time::Duration;

use wildstack_game::Face;

/// A clause, as it is shown by itself.
pub fn sentence(clause: &str) -> String {
    // An address is no word.
    if clause.split(' ').next().is_some_and(|word| word.trim_end_matches(':').contains(':')) {
        return clause.to_owned();
    }
    let mut chars = clause.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn cards(count: usize) -> String {
    counted(count, "card", "cards")
}

/// A face as it is spoken: "red 5", "wild +4".
pub fn spoken(face: Face) -> String {
    face.to_string().replace('-', " ").replace('+', " +").replace("skipall", "skip all")
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

pub fn shown_or_hidden(is_hidden: bool) -> &'static str {
    if is_hidden { "Hidden" } else { "Shown" }
}

/// A time as `1:05`. A countdown reads 0:00 only when it has run out.
pub fn clock(time: Duration) -> String {
    let secs = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", secs / 60, secs % 60)
}

/// ` · ` and the local time of `secs` since 1970, or nothing if that is unknown.
pub fn dated(secs: u64) -> String {
    let date =
        i64::try_from(secs).ok().filter(|&secs| secs > 0).and_then(chrono::DateTime::from_timestamp_secs);
    date.map(|date| date.with_timezone(&chrono::Local).format(" · %-d %b %Y, %H:%M").to_string())
        .unwrap_or_default()
}
