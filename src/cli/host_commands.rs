//! What a host with no window is told to do: `remove 2`, or `{"do":"remove","seat":2}`.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wildstack_protocol::{HostCommand, Refusal, TableState};

use super::people_orders;

pub const HELP: &str = "write pause, resume, start, hand-over SEAT, remove SEAT, cover SEAT, chat-off, chat-on, admit, turn-away, \
    seat SEAT, deal-in, nudge SEAT, more-time SEAT, bot-move SEAT, play-on, same-person SEAT, shuffle-seats, end-match or set OPTION=VALUE";

/// Gives `None` for a line that is no order.
pub fn parse(line: &[u8], state: &TableState) -> Option<Result<HostCommand>> {
    let text = String::from_utf8_lossy(line);
    if let Some(command) = people_orders::parse(&text, state) {
        return Some(only_for_a_host(state).and(command));
    }
    let (verb, seat) = match text.parse::<Value>() {
        Ok(json) => (json["do"].as_str()?.to_owned(), json["seat"].as_u64()),
        Err(_) => match text.split_whitespace().collect::<Vec<_>>()[..] {
            [verb] => (verb.to_owned(), None),
            [verb, seat] => (verb.to_owned(), Some(seat.parse().ok()?)),
            _ => return None,
        },
    };
    let player = || people_orders::player_in(seat, &verb, state);
    let command = match &*verb {
        "pause" => Ok(HostCommand::SetPaused(true)),
        "resume" => Ok(HostCommand::SetPaused(false)),
        "chat-off" => Ok(HostCommand::SetChat(false)),
        "chat-on" => Ok(HostCommand::SetChat(true)),
        "start" => Ok(HostCommand::Start),
        "hand-over" => player().map(|to| HostCommand::HandOver { to, bot_stays: true }),
        "remove" => player().map(HostCommand::Remove),
        "cover" => player().map(HostCommand::Cover),
        "same-person" => player().and_then(|player| {
            let namesake = state.group.as_ref().and_then(|group| group.namesake_of(player));
            namesake.context("the group knows nobody else of that name who is absent")?;
            Ok(HostCommand::MergeWithNamesake(player))
        }),
        _ => return None,
    };
    Some(only_for_a_host(state).and(command))
}

fn only_for_a_host(state: &TableState) -> Result<()> {
    ensure!(state.is_host, Refusal::HostOnly);
    Ok(())
}
