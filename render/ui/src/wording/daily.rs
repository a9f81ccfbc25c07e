use crate::state::DailyRecord;
use crate::tr;

pub fn streak(days: u32) -> String {
    tr!("daily-streak", count = days)
}

pub fn result(record: &DailyRecord) -> String {
    match record.cards_left {
        0 => tr!("daily-deal-won", turns = record.turns),
        count => tr!("daily-deal-lost", count = count),
    }
}

/// For friends who have yet to play that deal, so it names no card.
pub fn line_to_share(record: &DailyRecord) -> String {
    let (day, streak) = (record.day.to_string(), streak(record.streak));
    match record.cards_left {
        0 => tr!("daily-line-won", day = day, turns = record.turns, streak = streak),
        count => tr!("daily-line-lost", day = day, count = count, streak = streak),
    }
}
