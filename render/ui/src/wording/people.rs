//! The words for people who come and go, and for what a host does about them.

use wildstack_game::{RuleOption, Rules};
use wildstack_protocol::{GameLog, Hindrance, NewsKind, TableNews};

use super::{list, rules};
use crate::tr;

pub fn news(news: &TableNews) -> String {
    let (name, former) = (news.name.as_str(), news.former_name.as_str());
    match news.kind {
        NewsKind::Waiting => tr!("people-news-waiting"),
        NewsKind::TookOver => tr!("people-news-took-over", name = name, bot = former),
        NewsKind::InNextRound => tr!("people-news-next-round", name = name),
        NewsKind::SeatMoved => tr!("people-news-seat-moved", name = name),
        NewsKind::Renamed => tr!("people-news-renamed", name = name, former = former),
        NewsKind::Nudged => tr!("people-news-nudged", name = name),
        NewsKind::MoreTime => tr!("people-news-more-time", name = name),
        NewsKind::BotMoved => tr!("people-news-bot-moved", name = name),
        NewsKind::PauseAsked => tr!("people-news-pause-asked", name = name),
        NewsKind::PauseDeclined => tr!("people-news-pause-declined"),
        NewsKind::SeatsShuffled => tr!("people-news-shuffled"),
    }
}

pub fn hindrance(hindrance: Hindrance) -> String {
    match hindrance {
        Hindrance::NotWaiting => tr!("people-not-waiting"),
        Hindrance::SeatInUse => tr!("people-seat-in-use"),
        Hindrance::KnowsAHand => tr!("people-knows-a-hand"),
        Hindrance::NoNextRound => tr!("people-no-next-round"),
        Hindrance::NoRoom => tr!("people-no-room"),
        Hindrance::OlderPlayer => tr!("people-older-player"),
        Hindrance::OlderHost => tr!("people-older-host"),
        Hindrance::NotNow => tr!("people-not-now"),
        Hindrance::NotTheirTurn => tr!("people-not-their-turn"),
        Hindrance::Offline => tr!("people-offline"),
        Hindrance::NoGame => tr!("people-no-game"),
        Hindrance::GameRunning => tr!("people-game-running"),
        Hindrance::NoTimer => tr!("people-no-timer"),
    }
}

/// More would not be read before their notice has gone.
const MOST_CHANGES_LISTED: usize = 5;

pub fn new_rules(before: &Rules, after: &Rules) -> String {
    let mut changes = Vec::new();
    for option in RuleOption::in_menu_order().into_iter().filter(|it| it.get(before) != it.get(after)) {
        let [former, value] = [before, after].map(|of| rules::value(option, &option.get(of)));
        changes.push(tr!(
            "people-rule-change",
            option = rules::option(option).0,
            value = value,
            former = former
        ));
    }
    if changes.len() > MOST_CHANGES_LISTED {
        return tr!("news-many-rules", preset = rules::preset_of(*after));
    }
    tr!("people-news-rules", changes = list(&changes))
}

/// The heading of the results of a match that was ended early.
pub fn early_result(game: &GameLog) -> String {
    let (winners, names) = (game.standings.winners(), &game.replay.header().names);
    let named: Vec<_> = winners.iter().filter_map(|&seat| names.get(seat).cloned()).collect();
    match &named[..] {
        [] => tr!("people-ended-no-winner"),
        [_] if game.viewer.seat() == winners.first().copied() => tr!("people-ended-you-win"),
        [name] => tr!("people-ended-wins", name = name.as_str()),
        _ => tr!("people-ended-tie", names = list(&named)),
    }
}
