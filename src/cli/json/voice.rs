//! Scripts know players by their names, and the table by their ids.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use wildstack_protocol::{ChatLine, Command, Mic, PlayerId, TableState, VoiceState};

#[derive(Default)]
pub struct VoiceLines {
    /// A script may mute a name before anyone has it.
    muted_names: BTreeSet<String>,
    last_line: Option<Value>,
}

impl VoiceLines {
    /// Gives `None` for a line that is not about voice.
    pub fn parse(&mut self, json: &Value, state: &TableState) -> Option<Vec<Command>> {
        if let Some(is_on) = json["mic"].as_bool() {
            return Some(vec![Command::Mic(is_on)]);
        }
        let (name, is_muted) =
            json["mute"].as_str().zip(Some(true)).or(json["unmute"].as_str().zip(Some(false)))?;
        _ = if is_muted { self.muted_names.insert(name.to_owned()) } else { self.muted_names.remove(name) };
        let players =
            state.roster.iter().flat_map(|roster| &roster.players).filter(|player| player.name == name);
        Some(players.map(|player| Command::Mute(player.id, is_muted)).collect())
    }

    pub fn is_muted(&self, line: &ChatLine, state: &TableState) -> bool {
        state.voice.muted.contains(&line.from) || self.muted_names.contains(&line.name)
    }

    /// For the players who have come under a muted name.
    pub fn mutes_due(&self, state: &TableState) -> impl Iterator<Item = Command> {
        let players = state.roster.iter().flat_map(|roster| &roster.players);
        let due =
            players.filter(|it| self.muted_names.contains(&it.name) && !state.voice.muted.contains(&it.id));
        due.map(|player| Command::Mute(player.id, true))
    }

    /// The line for the present state, if that is news.
    pub fn news(&mut self, state: &TableState) -> Option<Value> {
        if self.last_line.is_none() && state.voice == VoiceState::default() && self.muted_names.is_empty() {
            return None;
        }
        let VoiceState { mic, speaking, muted, connected } = &state.voice;
        let names = |players: &BTreeSet<PlayerId>| -> BTreeSet<_> {
            players.iter().filter_map(|&id| Some(&state.player(id)?.name)).collect()
        };
        let is_absent =
            |name: &&String| state.roster.iter().flat_map(|it| &it.players).all(|it| it.name != **name);
        let muted = &names(muted) | &self.muted_names.iter().filter(is_absent).collect();
        let line = json!({ "voice": {
            "mic": *mic == Mic::On, "connected": names(connected), "speaking": names(speaking), "muted": muted,
        } });
        (self.last_line.replace(line.clone()).as_ref() != Some(&line)).then_some(line)
    }
}
