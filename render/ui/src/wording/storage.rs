use super::fault::of_replay;
use super::text::counted;
use crate::storage_news::{ImportReport, NotSaved, Unsaved};

pub fn imported(report: &ImportReport) -> String {
    let mut clauses = vec![match report.added {
        0 => "no replays added".to_owned(),
        added => format!("{} added", counted(added, "replay", "replays")),
    }];
    clauses
        .extend((report.known > 0).then(|| format!("{} here already", counted(report.known, "was", "were"))));
    if let Some((name, cause)) = &report.first_unreadable {
        let cause = of_replay(cause);
        clauses.push(match report.unreadable {
            1 => format!("can't open {name}: {}", cause.what),
            count => format!("can't open {count} files, such as {name}: {}", cause.what),
        });
        clauses.extend(cause.advice);
    }
    clauses.extend(report.stopped_by.iter().map(|fault| format!("the rest are left out: {fault}")));
    clauses.join("; ")
}

pub fn not_saved(NotSaved { what, place, cause }: &NotSaved) -> String {
    let Unsaved { game, seat, replay } = *what;
    let things = [(game, "this game"), (seat, "your seat"), (replay, "the replay")];
    let things: Vec<_> = things.into_iter().filter_map(|(has_failed, it)| has_failed.then_some(it)).collect();
    let outlook = match game || seat {
        true => "play goes on, but keep this window open",
        false => "play goes on",
    };
    format!("can't save {} in {place}: {cause}; {outlook}", things.join(" or "))
}
