//! The JSON that scripts rely on, as docs/scripting.md describes it. Names here never change.

mod action;
mod chat;
mod event;
mod group;
mod people;
mod standings;
mod voice;

use serde_json::{Value, json};
use wildstack_game::{Face, Glimpse, Teams, View};
use wildstack_protocol::Fairness;

pub use self::action::{action_json, parse_action};
pub use self::chat::{chat_json, parse_chat};
pub use self::event::{events_json, stream_json};
pub use self::group::{GroupLines, group_json};
pub use self::people::PeopleLines;
pub use self::standings::StandingsLines;
pub use self::voice::VoiceLines;

/// `{"view": …, "legal": …}`
pub fn view_line(view: &View, is_paused: bool) -> Value {
    let legal = if is_paused || view.forced().is_some() { Vec::new() } else { view.legal() };
    json!({ "view": view_json(view, is_paused), "legal": legal.into_iter().map(action_json).collect::<Value>() })
}

pub fn view_json(view: &View, is_paused: bool) -> Value {
    let (seat, seats) = (view.viewer().seat(), 0..view.seats());
    let mut json = json!({ "seat": seat });
    if let Some(seat) = seat {
        json["hand"] = faces(view.hand(seat), Glimpse::front);
        if let Some(partner) = view.partner(seat) {
            json["partner"] = partner.into();
            if view.rules().teams() == Teams::Open {
                json["partner_hand"] = faces(view.hand(partner), Glimpse::front);
            }
        }
    }
    json["counts"] = seats.clone().map(|seat| view.hand(seat).len()).collect();
    json["top"] = view.top().map(|face| face.to_string()).into();
    add_turn(&mut json, view);
    json["called"] = seats.clone().map(|seat| view.has_called(seat)).collect();
    json["paused"] = is_paused.into();
    if seats.clone().any(|seat| view.hand(seat).iter().any(|card| card.back().is_some())) {
        json["backs"] = seats.map(|seat| faces(view.hand(seat), Glimpse::back)).collect();
    }
    json
}

/// The fields that a view and the referee's state share.
pub fn add_turn(json: &mut Value, view: &View) {
    json["color"] = view.color().map(|color| color.name()).into();
    json["side"] = view.side().to_string().into();
    json["turn"] = view.turn().into();
    json["direction"] = view.direction().sign().into();
    json["phase"] = view.phase().to_string().into();
    json["pending"] = view.pending().into();
    json["winner"] = view.winner().into();
    json["winners"] = view.winners().into();
    json["out"] = (0..view.seats()).filter(|&seat| view.is_out(seat)).collect();
}

fn faces(cards: &[Glimpse], side: fn(Glimpse) -> Option<Face>) -> Value {
    cards.iter().filter_map(|&card| side(card)).map(|face| face.to_string()).collect()
}

pub fn fairness_json(fairness: &Fairness) -> Value {
    match fairness {
        Fairness::Verified => json!({ "verdict": "verified" }),
        Fairness::Seeded => json!({ "verdict": "seeded" }),
        Fairness::Unchecked => json!({ "verdict": "unchecked" }),
        Fairness::Doubted(why) => json!({ "verdict": "warning", "why": why.to_string() }),
    }
}
