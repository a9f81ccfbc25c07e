//! `referee`: the engine of a table, as one reply to each line.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use wildstack_game::{Bot, Card, Direction, Game, Level, Position, Rules, Seat, Seed, Side, Step, Viewer};
use wildstack_table::TableSettings;

use super::args::GlobalArgs;
use super::input::json_lines;
use super::json::{action_json, add_turn, events_json, parse_action, view_json};
use super::output::print;
use super::seed::seed_or_random;

/// The value of a `new` request.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewRound {
    rules: Option<String>,
    #[serde(default)]
    set: Map<String, Value>,
    players: Option<usize>,
    seed: Option<u64>,
    hands: Option<Vec<Vec<String>>>,
    #[serde(default)]
    draw: Vec<String>,
    #[serde(default)]
    discard: Vec<String>,
    color: Option<String>,
    #[serde(default)]
    turn: Seat,
    direction: Option<i8>,
    side: Option<String>,
}

struct Round {
    game: Game,
    seed: Seed,
    clock: Duration,
    side: Side,
    steps: Vec<Step>,
    /// Each `bot` request gets a stream of its own.
    bot_moves: u32,
}

pub fn referee(global: &GlobalArgs) -> Result<ExitCode> {
    let (defaults, mut round) = (global.settings(), None);
    for request in json_lines(std::io::stdin().lock()) {
        let request = request.and_then(|request| Ok((answer(&request, &mut round, &defaults)?, request)));
        let mut reply = match &request {
            Ok((step, _)) => {
                json!({ "ok": true, "events": round.as_mut().zip(step.as_ref()).map_or_else(Vec::new, |(round, step)| round.events(step)) })
            }
            Err(why) => json!({ "ok": false, "why": format!("{why:#}"), "events": [] }),
        };
        if let Some(round) = &round {
            reply["state"] = round.state();
            reply["legal"] = round.game.legal().into_iter().map(action_json).collect();
            if let Some(seat) = request.ok().and_then(|(_, request)| round.seat(&request, "look").ok()) {
                reply["view"] = view_json(&round.game.view(Viewer::Seat(seat)), false);
            }
        }
        print(reply)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn answer(request: &Value, round: &mut Option<Round>, defaults: &TableSettings) -> Result<Option<Step>> {
    let has = |field| request.get(field).is_some();
    if has("new") {
        let (new, step) =
            NewRound::deserialize(&request["new"]).context("\"new\" is wrong")?.begin(defaults)?;
        *round = Some(new);
        return Ok(Some(step));
    }
    ensure!(
        ["do", "bot", "wait", "look"].into_iter().any(has),
        "a request has \"new\", \"do\", \"bot\", \"wait\" or \"look\""
    );
    let round = round.as_mut().context("there is no round yet; start one with \"new\"")?;
    if has("look") {
        round.seat(request, "look")?;
    }
    if has("do") || has("bot") {
        return round.act(request).map(Some);
    }
    if has("wait") {
        let ms =
            request["wait"].as_u64().context("\"wait\" takes a whole number of milliseconds, 0 or more")?;
        round.clock = round.clock.saturating_add(Duration::from_millis(ms));
        if round.game.view(Viewer::Public).rules().blitz().is_some_and(|length| round.clock >= length) {
            return Ok(round.game.call_time(round.clock));
        }
    }
    Ok(None)
}

impl NewRound {
    fn begin(self, defaults: &TableSettings) -> Result<(Round, Step)> {
        let mut rules = self.rules.as_deref().map_or(Ok(defaults.rules), Rules::preset)?;
        for (option, value) in &self.set {
            rules.set(option, &value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
        }
        let seed = seed_or_random(self.seed.or(defaults.seed));
        let (game, step) = match (&self.hands, self.players) {
            (Some(hands), players) if players.is_none_or(|players| players == hands.len()) => {
                Game::from_position(rules, &self.position(hands)?, seed)?
            }
            (None, Some(players)) => Game::new(rules, players, seed)?,
            _ => bail!("\"new\" takes either \"players\" or \"hands\""),
        };
        Ok((
            Round { game, seed, clock: Duration::ZERO, side: Side::Light, steps: Vec::new(), bot_moves: 0 },
            step,
        ))
    }

    fn position(&self, hands: &[Vec<String>]) -> Result<Position> {
        let mut position = Position::default();
        let side = self.side.as_deref().map_or(Ok(Side::Light), str::parse)?;
        let cards = |names: &Vec<String>| {
            names.iter().map(|name| Card::parse(name, side)).collect::<Result<Vec<_>, _>>()
        };
        position.hands = hands.iter().map(cards).collect::<Result<_, _>>()?;
        (position.draw, position.discards) = (cards(&self.draw)?, cards(&self.discard)?);
        position.color = self.color.as_deref().map(str::parse).transpose()?;
        (position.turn, position.side) = (self.turn, side);
        position.direction = match self.direction {
            None | Some(1) => Direction::Rising,
            Some(-1) => Direction::Falling,
            Some(other) => bail!("\"direction\" is 1 or -1, not {other}"),
        };
        Ok(position)
    }
}

impl Round {
    fn seat(&self, request: &Value, field: &str) -> Result<Seat> {
        let seats = self.game.hands().len();
        let seat =
            request[field].as_u64().and_then(|seat| Seat::try_from(seat).ok()).filter(|&seat| seat < seats);
        seat.with_context(|| format!("{field:?} takes a seat from 0 to {}", seats - 1))
    }

    fn act(&mut self, request: &Value) -> Result<Step> {
        let seat = self.seat(request, "seat")?;
        let action = match request.get("bot") {
            Some(level) => {
                let level: Level = level.as_str().context("\"bot\" takes a level's name")?.parse()?;
                let mut bot = Bot::new(level, self.seed.child(self.bot_moves), seat);
                let action =
                    bot.choose_in(&self.game, seat, &self.steps).context("that seat has no move to make")?;
                self.bot_moves = self.bot_moves.wrapping_add(1);
                action
            }
            None => parse_action(request, self.side)?,
        };
        Ok(self.game.apply(seat, action, self.clock)?)
    }

    fn events(&mut self, step: &Step) -> Vec<Value> {
        self.steps.push(step.clone());
        let mut events = events_json(&step.seen_by(Viewer::All), Viewer::All, &mut self.side);
        // This clock is finer than a log's.
        events
            .iter_mut()
            .for_each(|event| event["ms"] = u64::try_from(self.clock.as_millis()).unwrap_or(u64::MAX).into());
        events
    }

    fn state(&self) -> Value {
        let names = |cards: &[Card]| cards.iter().map(|card| card.name(self.side)).collect::<Value>();
        let view = self.game.view(Viewer::Public);
        let mut state = json!({
            "hands": self.game.hands().map(names).collect::<Value>(),
            "draw": names(&self.game.draw_pile().collect::<Vec<_>>()),
            "discard": names(self.game.discard_pile()),
            "aside": names(self.game.aside()),
        });
        add_turn(&mut state, &view);
        state["points"] = view.points().into();
        state
    }
}
