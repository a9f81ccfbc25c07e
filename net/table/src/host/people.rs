//! What the host does for the people at its table, at its own command or at their request.

use wildstack_game::Seed;
use wildstack_net_types::{LinkId, Secrets};
use wildstack_protocol::{
    Capabilities, Halt, Hindrance, NewsKind, PeopleCommand, PlayerId, Refusal, TableNews, ToGuest,
};

use super::table::Table;
use super::{latecomers, partners};
use crate::parts::{Members, News, Player, Request, RunningMatch};

type Outcome = Result<(), Hindrance>;

pub(super) fn obey(table: &mut Table, command: PeopleCommand, secrets: &mut Secrets) {
    let outcome = match command {
        PeopleCommand::GiveSeat(link, holder) => latecomers::give_seat(table, link, holder),
        PeopleCommand::DealIn(link) => latecomers::deal_in(table, link),
        PeopleCommand::Nudge(player) => nudge(table, player),
        PeopleCommand::GiveTime(player) => give_time(table, player),
        PeopleCommand::MoveFor(player, decision) => move_for(table, player, decision),
        PeopleCommand::ShuffleSeats => shuffle_seats(table, partners::shuffle, secrets),
        PeopleCommand::DrawTeams => shuffle_seats(table, partners::draw_teams, secrets),
        PeopleCommand::Pair(one, other) => partners::pair(table, one, other),
        PeopleCommand::EndMatch => end_match(table),
        PeopleCommand::DeclinePause => {
            return table.tell_players(TableNews::new(NewsKind::PauseDeclined, ""));
        }
        PeopleCommand::SetShufflesSeats(shuffles) => return table.info.settings.shuffles_seats = shuffles,
    };
    outcome.unwrap_or_else(|why| table.refuse_command(Refusal::Hindered(why)));
}

fn take_request(table: &mut Table, player: PlayerId, request: Request) -> Outcome {
    let is_due = table.members.get_mut(player).is_some_and(|it| it.take_request(request, table.clock.time()));
    is_due.then_some(()).ok_or(Hindrance::NotNow)
}

fn answer(table: &mut Table, link: LinkId, outcome: Outcome) {
    outcome.unwrap_or_else(|why| {
        table.links.send(link, &ToGuest::Refused { id: 0, why: Refusal::Hindered(why) })
    });
}

pub(super) fn rename(table: &mut Table, link: LinkId, player: PlayerId, name: &str) {
    let (former_name, name) = (table.name_of(player), table.members.free_name_for(player, name));
    if name == former_name {
        return;
    }
    let outcome = take_request(table, player, Request::Rename).map(|()| {
        table.members.change(player, |player| player.set_name(name.clone()));
        if let Some(seat) = table.runner.seat_of(player) {
            table.amend_game(|game, _| game.rename(seat, &name));
        }
        table.tell_players(TableNews { kind: NewsKind::Renamed, name, former_name });
    });
    answer(table, link, outcome);
}

pub(super) fn ask_for_pause(table: &mut Table, link: LinkId, player: PlayerId) {
    let outcome = match table.halt() {
        Some(Halt::Paused) => return,
        _ if !table.runner.is_playing() => Err(Hindrance::NoGame),
        _ => take_request(table, player, Request::Pause),
    };
    if outcome.is_ok() {
        table.tell_players(TableNews::new(NewsKind::PauseAsked, &table.name_of(player)));
    }
    answer(table, link, outcome);
}

fn nudge(table: &mut Table, player: PlayerId) -> Outcome {
    let link = table.members.get(player).and_then(Player::working_link).ok_or(Hindrance::Offline)?;
    if !table.links.get(link).is_some_and(|peer| peer.capabilities.contains(Capabilities::PEOPLE)) {
        return Err(Hindrance::OlderPlayer);
    }
    take_request(table, player, Request::Nudge)?;
    let news = ToGuest::News(TableNews::new(NewsKind::Nudged, &table.name_of(player)));
    let own = table.own_link().filter(|&own| own != link);
    own.into_iter().chain([link]).for_each(|link| table.links.send(link, &news));
    Ok(())
}

/// It goes to their turn, and to the wait for them if they are away.
fn give_time(table: &mut Table, player: PlayerId) -> Outcome {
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

fn move_for(table: &mut Table, player: PlayerId, decision: u32) -> Outcome {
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

fn shuffle_seats(table: &mut Table, shuffle: fn(&mut Table, Seed), secrets: &mut Secrets) -> Outcome {
    partners::check_between_games(table)?;
    shuffle(table, Seed::from_bytes(secrets.bytes()));
    table.tell_players(TableNews::new(NewsKind::SeatsShuffled, ""));
    Ok(())
}

/// Before a game, at a table that does so. A seeded table always comes to the same order.
pub(super) fn shuffle_seats_if_set(table: &mut Table) {
    partners::keep_together(table);
    if table.info.settings.shuffles_seats {
        let deals = table.runner.record();
        // Games are counted from 1, so no deal has this seed.
        let seed = Seed::from_bytes(deals.deals).child(0).child(deals.games_dealt);
        partners::shuffle(table, seed);
    }
}

fn end_match(table: &mut Table) -> Outcome {
    if !table.is_live() || table.runner.shuffle_deadline().is_some() {
        return Err(Hindrance::NotNow);
    }
    let game = table.runner.game().filter(|game| !game.standings().is_over()).ok_or(Hindrance::NoGame)?;
    let is_between_rounds = game.round_is_over();
    (table.info.paused, table.ended_early_at) = (false, table.clock.play());
    table.amend_game(|game, _| game.end_with_this_round());
    table.run_match(|runner, context| runner.finish_early(is_between_rounds, context.now));
    Ok(())
}

impl Table {
    /// That of the host's own screen, once it has been let in.
    pub fn own_link(&self) -> Option<LinkId> {
        self.links.iter().find(|(_, peer)| peer.is_own() && !peer.is_stranger()).map(|(link, _)| link)
    }

    pub fn name_of(&self, player: PlayerId) -> String {
        self.members.get(player).map(|player| player.name().to_owned()).unwrap_or_default()
    }

    pub fn is_on_turn(&self, player: PlayerId) -> bool {
        let game = self.runner.game().filter(|game| !game.round_is_over());
        game.is_some_and(|game| game.seat_of(player) == Some(game.public().turn()))
    }

    pub fn tell_players(&mut self, news: TableNews) {
        let news = ToGuest::News(news);
        self.players.audience().for_each(|link| self.links.send(link, &news));
    }

    /// Has `change` work on the game's header, and tells everyone.
    pub fn amend_game(&mut self, change: impl FnOnce(&mut RunningMatch, &Members)) {
        let Some(game) = self.runner.game_mut() else { return };
        change(game, &self.members);
        self.players.amend(game, &mut self.links);
        self.spectators.push(self.clock.time(), News::Amended(game.header().clone()));
        // A record is written at the roster that follows.
        self.rosters.repeat();
    }
}
