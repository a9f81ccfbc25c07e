use serde_json::{Value, json};
use wildstack_game::{Card, DrawCause, Event, Glimpse, Presence, Side, Step, Viewer};
use wildstack_protocol::clean_name;
use wildstack_replay::Header;

/// One object for each event of a step. `side` is the side in play, and is kept up to date.
pub fn events_json(step: &Step<Glimpse>, viewer: Viewer, side: &mut Side) -> Vec<Value> {
    let line = |event: &Event<Glimpse>| {
        match *event {
            Event::Began { side: first, .. } => *side = first,
            Event::Flipped { .. } => *side = side.other(),
            _ => {}
        }
        let (name, Value::Object(fields)) =
            describe(event, Names { side: *side, whole: viewer == Viewer::All })
        else {
            return None;
        };
        let mut line = json!({ "event": name });
        fields.into_iter().filter(|(_, value)| !value.is_null()).for_each(|(key, value)| line[key] = value);
        line["ms"] = (step.time().as_millis() as u64).into();
        Some(line)
    };
    step.events().iter().filter_map(line).collect()
}

/// The same, with the names and the rules of its game in `began`. A line of their own might trip an
/// older script.
pub fn stream_json(step: &Step<Glimpse>, viewer: Viewer, side: &mut Side, header: &Header) -> Vec<Value> {
    let mut lines = events_json(step, viewer, side);
    if let Some(began) = lines.first_mut().filter(|line| line["event"] == "began") {
        let known = header.rules.options().into_iter().map(|(option, value)| (option.to_owned(), value));
        let typed = |(option, text): (String, String)| (option, text.parse().unwrap_or(Value::String(text)));
        began["names"] = header.names.iter().map(|name| clean_name(name)).collect();
        began["rules"] = known.chain(header.unknown_rules().cloned()).map(typed).collect();
    }
    lines
}

/// Names cards: in whole for a viewer who sees everything, else by their face in play.
#[derive(Clone, Copy)]
struct Names {
    side: Side,
    whole: bool,
}

impl Names {
    fn card(self, card: Glimpse) -> Option<String> {
        Some(Card::new(card.front()?, card.back().filter(|_| self.whole)).name(self.side))
    }

    fn cards(self, cards: &[Glimpse]) -> Option<Vec<String>> {
        cards.iter().map(|&card| self.card(card)).collect()
    }

    fn gained(self, seat: usize, cards: &[Glimpse]) -> Value {
        let backs = cards
            .iter()
            .map(|card| card.back().filter(|_| card.front().is_none()).map(|face| face.to_string()));
        let backs = backs.collect::<Option<Vec<_>>>().filter(|backs| !backs.is_empty());
        json!({ "seat": seat, "count": cards.len(), "cards": self.cards(cards), "backs": backs })
    }

    fn hands(self, hands: &[Vec<Glimpse>]) -> Value {
        let hand = |(seat, hand): (usize, &Vec<Glimpse>)| {
            let mut json = self.gained(seat, hand);
            json.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
            json
        };
        hands.iter().enumerate().map(hand).collect()
    }
}

fn hex(bytes: &[u8; 16]) -> String {
    format!("{:032x}", u128::from_be_bytes(*bytes))
}

/// The event's name and its fields, of which the null ones are left out.
fn describe(event: &Event<Glimpse>, names: Names) -> (&'static str, Value) {
    let by = |seat: usize| json!({ "seat": seat });
    let secrets = |host, seats: &[Option<[u8; 16]>]| json!({ "host": hex(host), "seats": seats.iter().map(|it| it.as_ref().map(hex)).collect::<Value>() });
    match *event {
        Event::Began { ref seats, cards, side, direction } => {
            let with = |wanted| (0..seats.len()).filter(|&seat| seats[seat] == wanted).collect::<Value>();
            let (away, left) = (with(Presence::Away), with(Presence::Left));
            (
                "began",
                json!({ "seats": seats.len(), "away": away, "left": left, "deck": cards, "side": side.to_string(), "direction": direction.sign() }),
            )
        }
        Event::Dealt { seat, ref cards } => ("dealt", names.gained(seat, cards)),
        Event::Drew { seat, ref cards, cause } => {
            let mut json = names.gained(seat, cards);
            json["cause"] = match cause {
                DrawCause::Stack => "stack",
                DrawCause::Caught => "caught",
                DrawCause::Challenge => "challenge",
                DrawCause::Timeout => "timeout",
                DrawCause::Roulette => "roulette",
                _ => "choice",
            }
            .into();
            ("drew", json)
        }
        Event::Opened { card } => ("opened", json!({ "card": names.card(card) })),
        Event::Turn { seat, phase, pending } => {
            ("turn", json!({ "seat": seat, "phase": phase.to_string(), "pending": pending }))
        }
        Event::Played { seat, card, color } => {
            ("played", json!({ "seat": seat, "card": names.card(card), "color": color.map(|it| it.name()) }))
        }
        Event::Named { seat, color } => ("named", json!({ "seat": seat, "color": color.name() })),
        Event::Kept { seat } => ("kept", by(seat)),
        Event::Passed { seat } => ("passed", by(seat)),
        Event::Skipped { seat } => ("skipped", by(seat)),
        Event::Reversed => ("reversed", json!({})),
        Event::Reshuffled => ("reshuffled", json!({})),
        Event::Flipped { top, ref hands } => (
            "flipped",
            json!({ "side": names.side.to_string(), "top": names.card(top), "hands": names.hands(hands) }),
        ),
        Event::Swapped { seat, with, ref hands } => {
            ("swapped", json!({ "seat": seat, "with": with, "hands": names.hands(hands) }))
        }
        Event::Rotated { ref hands } => ("rotated", json!({ "hands": names.hands(hands) })),
        Event::Redealt { seat, ref hands } => {
            ("redealt", json!({ "seat": seat, "hands": names.hands(hands) }))
        }
        Event::Discarded { seat, ref cards } => ("discarded", names.gained(seat, cards)),
        Event::WentOut { seat } => ("out", by(seat)),
        // It only tells how to cut a log down.
        Event::PartnersSaw { .. } => ("", Value::Null),
        Event::Challenged { seat, accused, guilty } => {
            ("challenged", json!({ "seat": seat, "accused": accused, "guilty": guilty }))
        }
        Event::Called { seat } => ("called", by(seat)),
        Event::Hinted => ("hint", json!({})),
        Event::Caught { seat, victim } => ("caught", json!({ "seat": victim, "by": seat })),
        Event::TimedOut { seat } => ("timed_out", by(seat)),
        Event::WentAway { seat } => ("away", by(seat)),
        Event::CameBack { seat } => ("back", by(seat)),
        Event::Left { seat } => ("left", by(seat)),
        Event::Won { seat, points } => ("won", json!({ "seat": seat, "points": points })),
        Event::Abandoned => ("abandoned", json!({})),
        Event::TimeUp => ("time_up", json!({})),
        Event::KnockedOut { seat, points } => ("knocked_out", json!({ "seat": seat, "points": points })),
        Event::Committed { ref host, ref seats } => ("committed", secrets(host, seats)),
        Event::Revealed { ref host, ref seats } => ("revealed", secrets(host, seats)),
        _ => ("unknown", json!({})),
    }
}
