//! The lines about people who come and go, and about rules that change.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wildstack_game::{RuleOption, Rules};
use wildstack_protocol::{Command, GameLog, NewsKind, TableNews, TableState, Update};

#[derive(Default)]
pub struct PeopleLines {
    rules: Option<Rules>,
    names: Vec<String>,
    /// The number of the last game whose early end has been told.
    ended: Option<u32>,
}

impl PeopleLines {
    /// Gives `None` for a line that is no such request.
    pub fn parse(json: &Value) -> Option<Result<Command>> {
        let name = json["name"].as_str().filter(|name| !name.trim().is_empty());
        match json["do"].as_str()? {
            "ask-pause" => Some(Ok(Command::AskForPause)),
            "rename" => {
                Some(name.map(|name| Command::Rename(name.to_owned())).context(r#"rename needs a "name""#))
            }
            _ => None,
        }
    }

    /// `update` has led to `state`.
    pub fn follow(&mut self, update: &Update, state: &TableState) -> Vec<Value> {
        let line = match update {
            Update::News(news) => Some(news_line(news)),
            Update::Latecomers(all) => {
                Some(json!({ "waiting": Value::from_iter(all.iter().map(|it| &*it.name)) }))
            }
            Update::Game { header, .. } => {
                self.names.clone_from(&header.names);
                None
            }
            Update::Amended(header) if header.names != self.names => {
                self.names.clone_from(&header.names);
                Some(json!({ "names": header.names }))
            }
            Update::Roster(roster) => {
                self.rules.replace(roster.rules()).and_then(|before| rules_line(&before, &roster.rules()))
            }
            _ => None,
        };
        let ended = state.game.as_ref().filter(|game| game.has_ended_early());
        let ended = ended.filter(|game| self.ended.replace(game.number) != Some(game.number));
        line.into_iter().chain(ended.map(ending_line)).collect()
    }
}

fn news_line(news: &TableNews) -> Value {
    let kind = match news.kind {
        NewsKind::Waiting => "waiting",
        NewsKind::TookOver => "took-over",
        NewsKind::InNextRound => "in-next-round",
        NewsKind::SeatMoved => "seat-moved",
        NewsKind::Renamed => "renamed",
        NewsKind::Nudged => "nudged",
        NewsKind::MoreTime => "more-time",
        NewsKind::BotMoved => "bot-moved",
        NewsKind::PauseAsked => "pause-asked",
        NewsKind::PauseDeclined => "pause-declined",
        NewsKind::SeatsShuffled => "seats-shuffled",
    };
    let mut line = json!({ "news": kind });
    for (field, name) in [("name", &news.name), ("was", &news.former_name)] {
        if !name.is_empty() {
            line[field] = name.as_str().into();
        }
    }
    line
}

fn rules_line(before: &Rules, after: &Rules) -> Option<Value> {
    let changed = RuleOption::ALL.iter().filter(|option| option.get(before) != option.get(after));
    let change = |it: &RuleOption| (it.key(), json!({ "from": it.get(before), "to": it.get(after) }));
    (before != after).then(|| json!({ "news": "rules", "changed": Value::from_iter(changed.map(change)) }))
}

fn ending_line(game: &GameLog) -> Value {
    let (names, standings) = (&game.replay.header().names, &game.standings);
    json!({ "news": "match-ended", "names": names, "scores": standings.scores(), "winners": standings.winners() })
}
