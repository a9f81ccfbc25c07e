use serde_json::{Value, json};
use wildstack_net::{Command, Mic, VoiceState};

pub fn parse_voice_command(json: &Value) -> Option<Command> {
    let mute = |field: &str, muted| json[field].as_str().map(|name| Command::Mute(name.to_owned(), muted));
    json["mic"].as_bool().map(Command::Mic).or(mute("mute", true)).or(mute("unmute", false))
}

pub fn voice_line(voice: &VoiceState) -> Value {
    let VoiceState { mic, speaking, muted, connected } = voice;
    json!({ "voice": { "mic": *mic == Mic::On, "connected": connected, "speaking": speaking, "muted": muted } })
}
