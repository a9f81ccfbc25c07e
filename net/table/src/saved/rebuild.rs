//! Tables that are put together, mostly from a log, where there is no saved one.

use wildstack_game::{Event, Level, Presence, Seat, Seed, Step};
use wildstack_net_types::Secrets;
use wildstack_protocol::{
    MatchId, MatchInfo, Roster, TableState, Token, clean_name, elections_in, looks_of, term_after_election,
};
use wildstack_replay::{Header, Round};

use super::record::TableRecord;
use super::table::SavedTable;
use crate::parts::{GroupRecord, Members, Player, RunningMatch};
use crate::pass::SeatPass;
use crate::settings::{TableSettings, TableSetup};

impl SavedTable {
    /// A solo table that goes on from `steps`, the start of a full round, with the host in `seat` and
    /// bots of `level` in the others. The cards that were yet to be drawn are shuffled afresh.
    pub fn branch(
        mut setup: TableSetup,
        mut header: Header,
        steps: &[Step],
        seat: Seat,
        level: Level,
    ) -> Option<Self> {
        let (seed, token) = (Seed::from_bytes(setup.secrets.bytes()), Token::random(&mut setup.secrets));
        let date = setup.date;
        let mut record = TableRecord::new(TableSetup { own_name: None, bots: Vec::new(), ..setup });
        let players = header.names.iter().enumerate().map(|(at, name)| match at == seat {
            true => Player::person(clean_name(name), token, true),
            false => Player::bot(clean_name(name), level),
        });
        let seating = players.map(|player| record.members.add(player, 0)).collect();
        record.members.iter_mut().zip(looks_of(&header)).for_each(|(it, look)| it.set_look(Some(look)));
        let info = MatchInfo { id: MatchId::new(record.info.id, 0, 1), seating, elections: 0 };
        record.deals.games_dealt = 1;
        header.rules.set("points_to_win", "0").and(header.rules.set("knockout", "false")).ok()?;
        (header.began, header.seeded, header.practice) = (date, true, true);

        let uncommitted = |step: &Step| {
            let events = step.events().iter().filter(|event| !matches!(event, Event::Committed { .. }));
            Step::new(step.tick(), events.cloned().collect())
        };
        let log = vec![(seed, steps.iter().map(uncommitted).collect())];
        let game = RunningMatch::restore((1, info, header), log, None, record.info.settings.pace())?;
        put_out_those_who_left(&mut record.members, game.info(), game.public(), &[]);
        let can_play = !game.round_is_over() && game.public().is_in_round(seat);
        can_play.then(|| Self::new(record, Some(game), date))
    }

    /// A new table whose bots are other programs. Once it has been saved and resumed, built-in ones play.
    pub fn with_outside_bots(setup: TableSetup) -> Self {
        let (date, mut record) = (setup.date, TableRecord::new(setup));
        record.members.iter_mut().filter(|it| it.is_bot()).for_each(Player::hand_to_outside_bot);
        Self::new(record, None, date)
    }

    /// The table as one of its guests knows it, with that guest as its host. The round that was
    /// running is left out, since only the old host had its cards.
    pub(crate) fn for_candidate(
        state: &TableState,
        pass: &SeatPass,
        mut secrets: Secrets,
        date: u64,
    ) -> Option<Self> {
        let (roster, keys) = (state.roster.as_ref()?, pass.failover_keys.as_ref().filter(|keys| keys.votes)?);
        let (seed, settings) = (Seed::from_bytes(secrets.bytes()), settings_of(roster));
        let mut record =
            TableRecord::new(TableSetup { settings, own_name: None, bots: Vec::new(), secrets, date });
        (record.info.id, record.info.watch, record.info.code) =
            (state.table?, state.watch?, roster.code.clone()?);
        record.info.own_history = pass.history.clone();
        record.info.score_sheet = roster.score_sheet.clone().unwrap_or_default();
        record.info.chat = state.chat.history();
        record.info.group = state.group.clone().map(GroupRecord::taken_over);
        record.term.number = term_after_election(pass.term)?;
        record.deals.games_dealt = roster.schedule.games_dealt;
        let mut players: Vec<_> =
            roster.players.iter().map(|info| Player::after_election(info, keys)).collect();
        players.iter_mut().find(|player| Some(player.id()) == roster.you)?.win_election(pass.token);
        let Some(game) = &state.game else {
            record.members = Members::of(players);
            return Some(Self::new(record, None, date));
        };

        let (header, view, lost) = (game.replay.header().clone(), game.view(), game.info.clone()?);
        // Once the next game is being shuffled, the roster no longer lists all who were in this one.
        for (id, name) in
            lost.seating.players().zip(&header.names).filter(|&(id, _)| roster.player(id).is_none())
        {
            players.push(Player::gone(id, name.clone()));
        }
        record.members = Members::of(players);
        put_out_those_who_left(&mut record.members, &lost, view, game.standings.knocked_out());
        (record.deals.owes_deal, record.deals.next_lead) = (!view.is_over(), header.lead);
        let finished = game.replay.rounds().len().checked_sub((!view.is_over()).into())?;
        if finished == 0 {
            (record.deals.games_dealt, record.info.settings.rules) =
                (game.number.checked_sub(1)?, header.rules);
            record.deals.lost_match = Some((lost, header.began));
            return Some(Self::new(record, None, date));
        }
        // The seeds are lost, so the cards that the logs don't show lie as a new one has them.
        let full =
            |round: &Round| if let Round::Full(steps) = round { Some((seed, steps.to_vec())) } else { None };
        let logs = game.replay.rounds()[..finished].iter().map(full).collect::<Option<_>>()?;
        let info = MatchInfo { elections: elections_in(record.term.number), ..lost };
        record.deals.games_dealt = game.number;
        let game =
            RunningMatch::restore((game.number, info, header), logs, None, record.info.settings.pace())?;
        Some(Self::new(record, Some(game), date))
    }
}

/// Those who are `knocked_out` are dealt no cards either, but are still at the table.
fn put_out_those_who_left(
    members: &mut Members,
    info: &MatchInfo,
    view: &wildstack_game::View,
    knocked_out: &[Seat],
) {
    let left = (0..view.seats())
        .filter(|seat| view.presence(*seat) == Presence::Left && !knocked_out.contains(seat));
    left.filter_map(|seat| info.seating.player_in(seat)).for_each(|id| members.put_out(id));
}

fn settings_of(roster: &Roster) -> TableSettings {
    TableSettings {
        rules: roster.rules(),
        capacity: roster.capacity.into(),
        pace_ms: roster.schedule.pace_ms,
        auto_start: roster.schedule.auto_start,
        game_limit: roster.schedule.game_limit,
        shuffles_seats: roster.schedule.shuffles_seats,
        locked: roster.locked,
        asks_approval: roster.asks_approval,
        relaxed: roster.relaxed,
        has_chat: roster.has_chat != Some(false),
        turn_timer_secs: roster.turn_timer_secs,
        spectator_delay_secs: roster.spectator_delay_secs,
        endpoint: Some(Default::default()),
        ..TableSettings::default()
    }
}
