//! What the host can do about one player who keeps the others waiting.

use wildstack_protocol::{Capabilities, Hindrance, NewsKind, PlayerId, TableNews, ToGuest};

use super::people::Outcome;
use super::table::Table;
use crate::parts::{Player, Request, RunningMatch};

pub(super) fn nudge(table: &mut Table, player: PlayerId) -> Outcome {
    let round = table.runner.game().map(RunningMatch::public).filter(|round| !round.is_over());
    if round.zip(table.runner.seat_of(player)).is_some_and(|(round, seat)| round.is_out(seat)) {
        return Err(Hindrance::NotTheirTurn);
    }
    let link = table.members.get(player).and_then(Player::working_link).ok_or(Hindrance::Offline)?;
    if !table.links.can(link, Capabilities::PEOPLE) {
        return Err(Hindrance::OlderPlayer);
    }
    table.take_request(player, Request::Nudge)?;
    let news = ToGuest::News(TableNews::new(NewsKind::Nudged, &table.name_of(player)));
    let own = table.own_link().filter(|&own| own != link);
    own.into_iter().chain([link]).for_each(|link| table.links.send(link, &news));
    Ok(())
}

/// It goes to their turn, and to the wait for them if they are away.
pub(super) fn give_time(table: &mut Table, player: PlayerId) -> Outcome {
    let now = table.clock.play();
    let has_timer = table.is_on_turn(player) && table.turn_deadline().is_some();
    let is_awaited = table.members.get(player).is_some_and(|it| it.removal_at().is_some());
    if !has_timer && !is_awaited {
        return Err(Hindrance::NoTimer);
    }
    table.runner.game_mut().filter(|_| has_timer).into_iter().for_each(|game| game.extend_turn(now));
    table.members.get_mut(player).filter(|_| is_awaited).into_iter().for_each(|it| it.go_away(now));
    // The roster has the countdown.
    table.rosters.repeat();
    table.tell_players(TableNews::new(NewsKind::MoreTime, &table.name_of(player)));
    Ok(())
}

pub(super) fn move_for(table: &mut Table, player: PlayerId, decision: u32) -> Outcome {
    if !table.is_on_turn(player) || table.runner.game().is_some_and(|it| it.public().decision() != decision) {
        return Err(Hindrance::NotTheirTurn);
    } else if table.halt().is_some() {
        return Err(Hindrance::NotNow);
    }
    table.tell_players(TableNews::new(NewsKind::BotMoved, &table.name_of(player)));
    table.run_match(|runner, context| {
        runner.game_mut().into_iter().for_each(|game| game.make_turn_by_bot(context.now))
    });
    Ok(())
}
