//! `stats`: the player's record, from the replays of the data folder.

use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};
use wildstack_platform::runtime;
use wildstack_record::{LeftOut, Record, Rival, Score};

use super::args::GlobalArgs;
use super::output::print;

pub fn stats(as_json: bool, global: &GlobalArgs) -> Result<ExitCode> {
    let name = global.name.clone().unwrap_or_else(|| global.prefs().name);
    let record = runtime().block_on(global.store()?.record(&name));
    print(if as_json { to_json(&record).to_string() } else { lines(&record).join("\n") })?;
    Ok(ExitCode::SUCCESS)
}

/// A sum of thirds doesn't end in 9999.
fn tidy(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

fn to_json(record: &Record) -> Value {
    let rivals = |rivals: &[Rival], key: &str| -> Vec<_> {
        let of = |Rival { name, score, their_wins }: &Rival| {
            json!({
                key: Some(name).filter(|name| !name.is_empty()), "games": score.games, "wins": score.wins,
                "expected_wins": tidy(score.expected_wins), "their_wins": their_wins,
            })
        };
        rivals.iter().map(of).collect()
    };
    let (score, LeftOut { unfinished, abandoned, practice, watched, unreadable }) =
        (record.score, record.left_out);
    let [win_rate, expected_win_rate] = score.rates().map(tidy);
    json!({
        "games": score.games, "wins": score.wins, "expected_wins": tidy(score.expected_wins),
        "win_rate": win_rate, "expected_win_rate": expected_win_rate,
        "streak": record.streak,
        "most_wins_in_a_row": record.most_wins_in_a_row, "most_losses_in_a_row": record.most_losses_in_a_row,
        "friends": rivals(&record.friends, "name"), "bots": rivals(&record.bots, "level"),
        "left_out": {
            "unfinished": unfinished, "abandoned": abandoned, "practice": practice, "watched": watched,
            "unreadable": unreadable,
        },
    })
}

fn lines(record: &Record) -> Vec<String> {
    let mut lines = if record.score.games == 0 {
        vec!["No finished game of yours is recorded here yet.".to_owned()]
    } else {
        totals(record)
    };
    for (title, rivals) in [("friend", &record.friends), ("bot level", &record.bots)] {
        if !rivals.is_empty() {
            lines.extend([String::new(), format!("games  you won  by chance  they won  {title}")]);
        }
        // The name comes last, as no padding would line up every script.
        lines.extend(rivals.iter().map(|Rival { name, score, their_wins }| {
            let (Score { games, wins, expected_wins }, name) =
                (score, if name.is_empty() { "not recorded" } else { name });
            format!("{games:>5}  {wins:>7}  {expected_wins:>9.1}  {their_wins:>8}  {name}")
        }));
    }
    let LeftOut { unfinished, abandoned, practice, watched, unreadable } = record.left_out;
    let reasons = [
        (unfinished, "unfinished"),
        (abandoned, "abandoned"),
        (practice, "practice"),
        (watched, "watched or played by others"),
        (unreadable, "unreadable"),
    ];
    let reasons: Vec<_> =
        reasons.iter().filter(|it| it.0 > 0).map(|(count, why)| format!("{count} {why}")).collect();
    if !reasons.is_empty() {
        lines.extend([String::new(), format!("Not counted: {}", reasons.join(", "))]);
    }
    lines
}

fn totals(record: &Record) -> Vec<String> {
    let (Score { games, wins, expected_wins }, [rate, by_chance]) =
        (record.score, record.score.rates().map(|it| 100.0 * it));
    let kind = if record.streak > 0 { "won" } else { "lost" };
    vec![
        format!("Games   {games}"),
        format!("Wins    {wins} ({rate:.0}%); chance would give {expected_wins:.1} ({by_chance:.0}%)"),
        format!(
            "Streak  {} {kind}; the longest are {} won and {} lost",
            record.streak.abs(),
            record.most_wins_in_a_row,
            record.most_losses_in_a_row
        ),
    ]
}
