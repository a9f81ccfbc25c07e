//! Scripts know players by their names, and the table by their ids.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wildstack_protocol::{Command, Mic, PlayerId, TableState, VoiceState};

/// Gives `None` for a line that is not about voice.
pub fn parse_voice_command(json: &Value, state: &TableState) -> Option<Result<Command>> {
    let mute = |field: &str, muted| {
        let name = json[field].as_str()?;
        let player =
            state.roster.iter().flat_map(|roster| &roster.players).find(|player| player.name == name);
        Some(
            player
                .map(|player| Command::Mute(player.id, muted))
                .with_context(|| format!("nobody at the table is called {name:?}")),
        )
    };
    json["mic"]
        .as_bool()
        .map(|is_on| Ok(Command::Mic(is_on)))
        .or(mute("mute", true))
        .or(mute("unmute", false))
}

pub fn voice_line(state: &TableState) -> Value {
    let VoiceState { mic, speaking, muted, connected } = &state.voice;
    let names = |players: &BTreeSet<PlayerId>| -> BTreeSet<_> {
        players.iter().filter_map(|&id| Some(&state.player(id)?.name)).collect()
    };
    json!({ "voice": { "mic": *mic == Mic::On, "connected": names(connected), "speaking": names(speaking), "muted": names(muted) } })
}
