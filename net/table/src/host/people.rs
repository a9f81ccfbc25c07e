//! What the host does for the people at its table, at its own command or at their request.

use wildstack_game::Seed;
use wildstack_net_types::{LinkId, Secrets};
use wildstack_protocol::{Halt, Hindrance, NewsKind, PeopleCommand, PlayerId, Refusal, TableNews, ToGuest};

use super::table::Table;
use super::{latecomers, partners, slow_players};
use crate::parts::Request;

pub(super) type Outcome = Result<(), Hindrance>;

pub(super) fn obey(table: &mut Table, command: PeopleCommand, secrets: &mut Secrets) {
    let outcome = match command {
        PeopleCommand::GiveSeat(link, holder) => latecomers::give_seat(table, link, holder),
        PeopleCommand::DealIn(link) => latecomers::deal_in(table, link),
        PeopleCommand::Nudge(player) => slow_players::nudge(table, player),
        PeopleCommand::GiveTime(player) => slow_players::give_time(table, player),
        PeopleCommand::MoveFor(player, decision) => slow_players::move_for(table, player, decision),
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
    let outcome = table.take_request(player, Request::Rename).map(|()| {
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
        _ => table.take_request(player, Request::Pause),
    };
    if outcome.is_ok() {
        table.tell_players(TableNews::new(NewsKind::PauseAsked, &table.name_of(player)));
    }
    answer(table, link, outcome);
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
