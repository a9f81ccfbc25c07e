use anyhow::{Context, Result};
use serde_json::{Value, json};
use wildstack_protocol::{ChatLine, PHRASES, Words};

/// Gives `None` for a line that is not about chat.
pub fn parse_chat(json: &Value) -> Option<Result<Words>> {
    if let Some(text) = json.get("chat") {
        let text = text.as_str().context(r#"a message must be a string, as in {"chat":"hello"}"#);
        return Some(text.map(|text| Words::Text(text.to_owned())));
    }
    let number = json.get("phrase")?.as_u64().filter(|&number| number < PHRASES.len() as u64);
    let number = number.with_context(|| format!("a phrase must be a number from 0 to {}", PHRASES.len() - 1));
    Some(number.map(|number| Words::Phrase(number as u16)))
}

pub fn chat_json(line: &ChatLine) -> Value {
    let mut json = json!({ "from": line.name, "text": line.words.to_string() });
    if let Words::Phrase(number) = line.words {
        json["phrase"] = number.into();
    }
    json!({ "chat": json })
}
