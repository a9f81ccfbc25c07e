use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};
use wildstack_game::{Action, Card, Play, Side};

const PLAIN_ACTIONS: [(&str, Action); 10] = [
    ("draw", Action::Draw),
    ("keep", Action::Keep),
    ("take", Action::Take),
    ("challenge", Action::Challenge),
    ("uno", Action::Uno),
    ("catch", Action::Catch),
    ("leave", Action::Leave),
    ("away", Action::Away),
    ("back", Action::Back),
    ("timeout", Action::Timeout),
];

/// `side` says which half of a flip card's whole name is the face in play.
pub fn parse_action(json: &Value, side: Side) -> Result<Action> {
    let text =
        |field: &str| json[field].as_str().with_context(|| format!("the action needs a string {field:?}"));
    match text("do")? {
        "play" => {
            let card = Card::parse(text("card")?, side)?;
            // A choice that the card doesn't need is ignored, and the rules refuse a missing one.
            let color = json["color"].as_str().and_then(|color| color.parse().ok());
            let swap = json["swap"].as_u64().and_then(|seat| seat.try_into().ok());
            let play = Play::new(card.front()).with_back(card.back()).with_color(color).with_swap(swap);
            let also = Option::<Vec<String>>::deserialize(&json["also"])
                .context("\"also\" takes a list of cards")?;
            let also = also.iter().flatten().map(|name| Card::parse(name, side));
            Ok(play.with_also_cards(also.collect::<Result<Vec<_>, _>>()?).into())
        }
        "color" => Ok(Action::Color(text("color")?.parse()?)),
        name => match PLAIN_ACTIONS.iter().find(|(known, _)| *known == name) {
            Some(&(_, action)) => Ok(action),
            None => bail!("{name:?} is not an action"),
        },
    }
}

pub fn action_json(action: Action) -> Value {
    match action {
        Action::Play(play) => {
            let mut json = json!({ "do": "play", "card": play.face().to_string() });
            play.color().into_iter().for_each(|color| json["color"] = color.name().into());
            play.swap().into_iter().for_each(|seat| json["swap"] = seat.into());
            if play.is_several() {
                json["also"] = play.also().map(|face| face.to_string()).collect();
            }
            json
        }
        Action::Color(color) => json!({ "do": "color", "color": color.name() }),
        plain => {
            json!({ "do": PLAIN_ACTIONS.iter().find(|(_, known)| *known == plain).map(|(name, _)| name) })
        }
    }
}
