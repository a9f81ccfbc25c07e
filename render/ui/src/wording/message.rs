use super::callout::emote;
use super::catalog::{for_terminal, within};
use super::fairness::fairness;
use super::fault::{damage, fault};
use super::notice::notice;
use super::refusal::{halt, refusal};
use super::{narration, people, storage};
use crate::message::{Copied, Message};
use crate::tr;

/// As the terminal prints it.
pub fn clause_of(message: &Message) -> Option<String> {
    for_terminal(|| sentence_of(message))
}

/// For a toast or a screen reader. Some events are worth no words.
pub fn sentence_of(message: &Message) -> Option<String> {
    Some(match message {
        Message::Event { event, names } => narration::event(event, names)?,
        Message::Upshot { upshot, names } => narration::upshot(*upshot, names),
        Message::YourTurn => tr!("your-turn"),
        Message::Picked { color, has_more } => narration::picked(*color, *has_more),
        Message::NearLimit { held, limit } => narration::near_limit(*held, *limit),
        Message::TeamWonMatch { winners: [one, other], total } => {
            tr!("news-team-won-match", name = one, other = other, points = total)
        }
        Message::Advice { advice, names } => super::hints::advice(advice, names)?,
        Message::Unplayable(it) => super::hints::why_not(it),
        Message::Lesson(say) => super::tutorial::said(*say),
        Message::NotThatMove(say) => tr!("tutorial-not-that", task = super::tutorial::said(*say)),
        Message::Copied(Copied::DailyResult) => tr!("daily-copied"),
        Message::MatchWon { winner, total } => tr!("news-match-won", name = winner, points = total),
        Message::GameMissed { winner: Some(winner) } => tr!("news-missed-win", name = winner),
        Message::GameMissed { winner: None } => tr!("news-missed-abandoned"),
        Message::Judged(it) => fairness(it),
        Message::Emote { from, emote: it } => tr!("emote-said", name = from, emote = emote(*it)),
        Message::Joined { name } => tr!("news-joined", name = name),
        Message::Departed { name } => tr!("news-departed", name = name),
        Message::NewHost { name } => tr!("news-new-host", name = name),
        Message::WantsAgain { name } => super::evening::wishes_to_play_again(&[name]),
        Message::Waits { name } => tr!("people-waits", name = name),
        Message::News(news) => people::news(news),
        Message::RulesChanged { before, after } => people::new_rules(before, after),
        Message::NewPartner { name } => tr!("pairs-yours", name = name),
        Message::EndedEarly => tr!("people-news-ended"),
        Message::Halted(it) => halt(*it),
        Message::Resumed => tr!("news-resumed"),
        Message::Delay(Some(delay)) => tr!("news-delay", seconds = delay.as_secs()),
        Message::Delay(None) => tr!("news-live"),
        Message::InviteReplaced => tr!("news-invite-replaced"),
        Message::ChatSwitched(true) => tr!("chat-switched-on"),
        Message::ChatSwitched(false) => tr!("chat-off"),
        Message::ChatRefused(why) => super::chat::refusal(*why),
        Message::Early => tr!("group-early"),
        Message::RulesArrived => tr!("saved-rules-arrived"),
        Message::Copied(Copied::RulesLink) => tr!("saved-rules-copied"),
        Message::Refused(it) => refusal(*it),
        Message::Notice(it) => notice(it),
        Message::Fault(it) => fault(it),
        Message::Prefs(faults) => storage::prefs_faults(faults)?,
        Message::NoFont(writing) => super::fonts::lacking(*writing),
        Message::Copied(Copied::InviteLink) => tr!("copied-invite"),
        Message::Copied(Copied::WatchLink) => tr!("copied-watch-link"),
        Message::Copied(Copied::Diagnostics) => tr!("copied-diagnostics"),
        Message::Copied(Copied::ReplayLink) => tr!("copied-link"),
        Message::Copied(Copied::ConnectionDetails) => tr!("copied-details"),
        Message::Saved { path } => tr!("file-saved", path = path),
        Message::NotSaved(failure) => storage::not_saved(failure),
        Message::Clip(news) => super::clips::news(*news),
        Message::Importing => tr!("import-running"),
        Message::Imported(report) => storage::imported(report),
        Message::LeftOut { count, cause } => {
            tr!("export-lacks", count = count, cause = storage::store_cause(cause))
        }
        Message::ReplayDamaged(it) => tr!("replay-damaged", cause = within(|| damage(*it))),
        Message::ReplayHasUnknownRule => tr!("replay-unknown-rule"),
        Message::LeaveTableFirst => tr!("replay-leave-table"),
    })
}
