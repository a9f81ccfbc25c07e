use serde_json::{Value, json};
use wildstack_protocol::{Roster, ScoreSheet, Standing, Standings};

pub fn standings_json(standings: &Standings) -> Value {
    let row = |row: &Standing| json!({ "name": row.name, "games": row.games, "wins": row.wins, "points": row.points });
    standings.rows().iter().map(row).collect()
}

/// Gives `{"standings": …}` once for each game that has ended.
#[derive(Default)]
pub struct StandingsLines {
    told: Option<ScoreSheet>,
}

impl StandingsLines {
    pub fn news(&mut self, roster: &Roster) -> Option<Value> {
        let sheet = roster.score_sheet.as_ref()?;
        // A new name is no news, but an election can give the same game another result.
        let figures = |sheet: &ScoreSheet| {
            let rows = sheet.standings.rows().iter().map(|row| (row.games, row.wins, row.points));
            (sheet.last_game, Vec::from_iter(rows))
        };
        let is_news = self.told.replace(sheet.clone()).is_none_or(|told| figures(&told) != figures(sheet));
        is_news.then(|| json!({ "standings": standings_json(&sheet.standings) }))
    }
}
