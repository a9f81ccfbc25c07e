//! A host's orders about people: `seat 2 Zoe`, or `{"do":"seat","seat":2,"name":"Zoe"}`.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use wildstack_game::Rules;
use wildstack_protocol::{
    Contact, Hindrance, HostCommand, Latecomer, PeopleCommand, PlayerId, Role, TableState, clean_name,
};

struct Order {
    verb: String,
    seat: Option<u64>,
    /// A name, or an option with its value.
    text: Option<String>,
}

impl Order {
    fn read(line: &str) -> Option<Self> {
        if let Ok(json) = line.parse::<Value>() {
            let text = json["name"].as_str().or(json["rule"].as_str()).map(str::to_owned);
            return Some(Self { verb: json["do"].as_str()?.to_owned(), seat: json["seat"].as_u64(), text });
        }
        let (verb, mut rest) = first_word(line);
        let mut seat = None;
        if matches!(verb, "seat" | "nudge" | "more-time" | "bot-move") {
            let (number, after) = first_word(rest);
            (seat, rest) = (number.parse().ok(), after);
        }
        Some(Self { verb: verb.to_owned(), seat, text: (!rest.is_empty()).then(|| rest.to_owned()) })
    }

    /// The one of that name, or else the first who asks to be let in, or else the first of all.
    fn latecomer<'a>(&self, state: &'a TableState) -> Result<&'a Latecomer> {
        let Some(name) = self.text.as_deref().map(clean_name) else {
            let asking = state.latecomers.iter().find(|it| asks_approval(it, state));
            return asking.or(state.latecomers.first()).context("nobody is asking to join");
        };
        let named = state.latecomers.iter().find(|it| it.name == name);
        named.with_context(|| format!("nobody called {name} is waiting"))
    }
}

/// The number is a place in the roster, which a player has in the lobby too.
pub fn player_in(seat: Option<u64>, verb: &str, state: &TableState) -> Result<PlayerId> {
    let seat = seat.with_context(|| format!("{verb} needs a seat's number"))?;
    let place = usize::try_from(seat)?;
    let player = state.roster.as_ref().and_then(|roster| roster.players.get(place));
    Ok(player.with_context(|| format!("there is no seat {seat}"))?.id)
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

pub fn asks_approval(latecomer: &Latecomer, state: &TableState) -> bool {
    state.roster.iter().flat_map(|roster| &roster.join_requests).any(|&(link, _)| link == latecomer.link)
}

/// Gives `None` for a line that is no such order.
pub fn parse(line: &str, state: &TableState) -> Option<Result<HostCommand>> {
    let order = Order::read(line)?;
    let (player, link) =
        (|| player_in(order.seat, &order.verb, state), || order.latecomer(state).map(|it| it.link));
    let decision = state.game.as_ref().map_or(0, |game| game.view().decision());
    let command = match &*order.verb {
        "admit" => return Some(order.latecomer(state).and_then(|latecomer| admit(latecomer, state))),
        "turn-away" => return Some(link().map(|link| HostCommand::AnswerJoinRequest(link, false))),
        "set" => return Some(set_rule(order.text.as_deref())),
        "seat" => player().and_then(|holder| Ok(PeopleCommand::GiveSeat(link()?, holder))),
        "deal-in" => link().map(PeopleCommand::DealIn),
        "nudge" => player().map(PeopleCommand::Nudge),
        "more-time" => player().map(PeopleCommand::GiveTime),
        "bot-move" => player().map(|player| PeopleCommand::MoveFor(player, decision)),
        "play-on" => Ok(PeopleCommand::DeclinePause),
        "shuffle-seats" => Ok(PeopleCommand::ShuffleSeats),
        "end-match" => Ok(PeopleCommand::EndMatch),
        _ => return None,
    };
    Some(command.map(HostCommand::People))
}

/// The likeliest way in: their own seat, the table, a bot's seat, or the next round.
fn admit(latecomer: &Latecomer, state: &TableState) -> Result<HostCommand> {
    let (link, name) = (latecomer.link, &latecomer.name);
    let mut holders = latecomer.seats.iter().filter_map(|&id| state.player(id));
    let own =
        holders.clone().find(|it| Some(it.id) == latecomer.namesake && it.contact != Contact::Connected);
    let bot = holders.find(|it| matches!(it.role, Role::Bot(_)));
    Ok(match (own, bot, latecomer.no_next_round) {
        (None, ..) if asks_approval(latecomer, state) => HostCommand::AnswerJoinRequest(link, true),
        (Some(holder), ..) | (None, Some(holder), _) => PeopleCommand::GiveSeat(link, holder.id).into(),
        (None, None, _) if latecomer.namesake.is_some() => {
            bail!(
                "a player called {name} is still connected; `seat SEAT {name}` moves that seat all the same"
            )
        }
        (None, None, None) => PeopleCommand::DealIn(link).into(),
        (None, None, Some(_)) if latecomer.knows_a_hand => bail!(Hindrance::KnowsAHand),
        (None, None, Some(why)) => bail!("no bot has a seat for {name}, and {why}"),
    })
}

fn set_rule(pair: Option<&str>) -> Result<HostCommand> {
    let (option, value) = pair.and_then(|pair| pair.split_once('=')).context("write set OPTION=VALUE")?;
    let (option, value) = (option.trim(), value.trim());
    ensure!(!value.contains('='), "write one set OPTION=VALUE for each rule");
    Rules::default().set(option, value)?;
    Ok(HostCommand::SetRule(option.to_owned(), value.to_owned()))
}
