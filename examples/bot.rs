//! A bot that holds on to its wilds. docs/bots.md says how to seat it.

use serde_json::{Value, json};

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let line: Value = serde_json::from_str(&line).expect("every line is JSON");
        if let Some(action) = choose(&line["view"], &line["legal"]) {
            println!("{action}");
        } else if line["offer"].is_string() {
            println!("{}", json!({ "do": "pass" }));
        }
    }
}

/// Lines other than views have no `legal`, and off turn it is empty.
fn choose(view: &Value, legal: &Value) -> Option<Value> {
    let (legal, hand, seat) = (legal.as_array()?, view["hand"].as_array()?, view["seat"].as_u64()?);
    let held =
        |color: &str| hand.iter().filter_map(Value::as_str).filter(|card| card.starts_with(color)).count();
    let score = |action: &&Value| match (action["color"].as_str(), action["card"].as_str()) {
        (Some(named), _) => 100 + held(named),
        (None, Some(card)) => 200 + held(&card[..3]),
        (None, None) => usize::from(action["do"] != "challenge"),
    };
    let best = legal.iter().max_by_key(score)?;
    // The call brings a new view, and the card is played in answer to that.
    let must_call = best["do"] == "play" && hand.len() == 2 && view["called"][seat as usize] == false;
    Some(if must_call { json!({ "do": "uno" }) } else { best.clone() })
}
