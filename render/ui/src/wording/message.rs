use super::text::{counted, sentence};
use super::{narration, storage};
use crate::message::{Copied, Message};

/// For a toast or a screen reader. Some events are worth no words.
pub fn sentence_of(message: &Message) -> Option<String> {
    let clause = clause_of(message)?;
    // A name keeps its own case.
    let may_start_with_a_name = matches!(
        message,
        Message::Event { .. }
            | Message::MatchWon { .. }
            | Message::Emote { .. }
            | Message::Joined { .. }
            | Message::WantsAgain { .. }
            | Message::Departed { .. }
    );
    Some(if may_start_with_a_name { clause } else { sentence(&clause) })
}

pub fn clause_of(message: &Message) -> Option<String> {
    Some(match message {
        Message::Event { event, names } => narration::event(event, names)?,
        Message::YourTurn => "your turn".to_owned(),
        Message::MatchWon { winner, total } => format!("{winner} takes the match with {total} points"),
        Message::GameMissed { winner: Some(winner) } => format!("{winner} won the last game; it is in your replays"),
        Message::GameMissed { winner: None } => "the last game was abandoned; it is in your replays".to_owned(),
        Message::Judged(fairness) => fairness.to_string(),
        Message::Emote { from, emote } => format!("{from} says: {emote}"),
        Message::Joined { name } => format!("{name} joins the table"),
        Message::Departed { name } => format!("{name} is no longer at the table"),
        Message::NewHost { name } => format!("{name} is now the host, and holds the cards"),
        Message::WantsAgain { name } => super::evening::wishes_to_play_again(&[name]),
        Message::Halted(halt) => halt.to_string(),
        Message::Resumed => "the game goes on".to_owned(),
        Message::Delay(Some(delay)) => format!("the host keeps spectators {} s behind the game", delay.as_secs()),
        Message::Delay(None) => "you see the game live".to_owned(),
        Message::InviteReplaced => "the old invite lets nobody new in".to_owned(),
        Message::Refused(refusal) => refusal.to_string(),
        Message::Notice(notice) => notice.to_string(),
        Message::Fault(fault) => fault.to_string(),
        Message::Prefs(faults) => faults.iter().map(ToString::to_string).collect::<Vec<_>>().join(". "),
        Message::NoFont(writing) => super::fonts::lacking(*writing),
        Message::Copied(Copied::InviteLink) => "invite link copied".to_owned(),
        Message::Copied(Copied::WatchLink) => "watch link copied".to_owned(),
        Message::Copied(Copied::Diagnostics) => "diagnostics copied".to_owned(),
        Message::Copied(Copied::ReplayLink) => "link copied".to_owned(),
        Message::Copied(Copied::ConnectionDetails) => "details copied".to_owned(),
        Message::Saved { path } => format!("saved as {path}"),
        Message::NotSaved(failure) => storage::not_saved(failure),
        Message::Importing => "adding the archive's replays…".to_owned(),
        Message::Imported(report) => storage::imported(report),
        Message::LeftOut { count, cause } => format!("the archive lacks {}: {cause}", counted(*count, "replay", "replays")),
        Message::ReplayDamaged(damage) => format!("this replay is damaged, and only its intact start is shown: {damage}"),
        Message::ReplayHasUnknownRule => "this game has a rule that needs a newer version of Wildstack; it can be watched, but not played on".to_owned(),
        Message::LeaveTableFirst => "leave the table first to open a replay".to_owned(),
    })
}
