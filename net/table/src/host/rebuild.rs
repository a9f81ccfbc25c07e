//! Tables that are put together from a log, where there is no saved one.

use wildstack_game::{Event, Level, Presence, Rules, Seat, Seed, Step};
use wildstack_replay::{Header, Round};

use super::player::Player;
use super::saved::game_of_logs;
use super::setup::TableRecord;
use super::{SavedTable, Settings, TableSetup};
use crate::protocol::FailoverKeys;
use crate::{Contact, PlayerInfo, Role, TableState};

impl SavedTable {
    /// A solo table that goes on from `steps`, the start of a full round, with the host in `seat` and
    /// bots of `level` in the others. The cards that were yet to be drawn are shuffled afresh.
    pub fn branch(
        setup: TableSetup,
        mut header: Header,
        steps: &[Step],
        seat: Seat,
        level: Level,
    ) -> Option<Self> {
        let (seed, date) = (setup.entropy.child(1), setup.date);
        let mut table = TableRecord::new(TableSetup { own_name: header.names.get(seat).cloned(), ..setup });
        let own = table.players.pop()?;
        table.players = header.names.iter().map(|name| Player::bot(crate::clean_name(name), level)).collect();
        (table.players[seat], table.games_dealt) = (own, 1);
        table.identify_players();
        header.rules.set("points_to_win", "0").ok()?;
        (header.began, header.seeded, header.practice) = (date, true, true);

        let uncommitted = |step: &Step| {
            let events = step.events().iter().filter(|event| !matches!(event, Event::Committed { .. }));
            Step::new(step.tick(), events.cloned().collect())
        };
        let game =
            game_of_logs(header, &[steps.iter().map(uncommitted).collect()], seed, table.settings.pace());
        let game = game.filter(|game| !game.round_is_over())?;
        for (seat, player) in table.players.iter_mut().enumerate() {
            player.out = game.dealer.public().presence(seat) == Presence::Left;
        }
        (!table.players[seat].out).then(|| Self::new(table, Some(game)))
    }

    /// The table as one of its guests knows it, with that guest as its host. The round that was
    /// running is left out, since only the old host had its cards.
    pub(crate) fn succeed(
        state: &TableState,
        pass: &crate::SeatPass,
        entropy: Seed,
        date: u64,
    ) -> Option<Self> {
        let (roster, game) = (state.roster.as_ref()?, state.game.as_ref());
        let (token, will) = (pass.token, pass.will.as_ref().filter(|will| will.votes)?);
        let settings = Settings {
            rules: Rules::with_changes(&roster.options),
            capacity: roster.capacity.into(),
            pace_ms: roster.schedule.pace_ms,
            auto_start: roster.schedule.auto_start,
            // Each game that is on the table now is told again under the next number.
            game_limit: roster.schedule.game_limit.map(|limit| limit.saturating_add(game.is_some().into())),
            locked: roster.locked,
            asks_approval: roster.asks_approval,
            relaxed: roster.relaxed,
            turn_timer_secs: roster.turn_timer_secs,
            spectator_delay_secs: roster.spectator_delay_secs,
            endpoint: Some(Default::default()),
            ..Settings::default()
        };
        let mut table =
            TableRecord::new(TableSetup { settings, own_name: None, bots: Vec::new(), entropy, date });
        (table.id, table.watch, table.code) = (state.table?, state.watch?, roster.code.clone()?);
        // An election outranks every hand-over since the last, of which its voters may not have heard.
        table.term = (pass.term | u32::from(u16::MAX)).checked_add(1)?;
        table.players = roster.players.iter().map(|info| heir_of(info, will)).collect();
        table.games_dealt = roster.schedule.games_dealt;
        let own = table.players.get_mut(usize::from(roster.you?))?;
        (own.token, own.is_host, own.out) = (Some(token), true, false);

        let Some(game) = game else { return Some(Self::new(table, None)) };
        let (header, view) = (game.replay.header().clone(), game.view());
        for (seat, player) in table.players.iter_mut().enumerate().take(view.seats()) {
            player.out |= view.presence(seat) == Presence::Left;
        }
        let finished = game.replay.rounds().len().checked_sub((!view.is_over()).into())?;
        let full = |round: &Round| if let Round::Full(steps) = round { Some(steps.to_vec()) } else { None };
        let rounds = game.replay.rounds()[..finished].iter().map(full).collect::<Option<Vec<_>>>()?;
        (table.owes_deal, table.next_lead) = (!view.is_over(), header.lead);
        if rounds.is_empty() {
            (table.games_dealt, table.settings.rules) = (game.number, header.rules);
            return Some(Self::new(table, None));
        }
        // Another number tells the guests that the steps which they hold have changed.
        table.games_dealt = game.number.checked_add(1)?;
        let game = game_of_logs(header, &rounds, entropy.child(1), table.settings.pace());
        let game = game.filter(|it| it.header.names.len() <= table.players.len())?;
        Some(Self::new(table, Some(game)))
    }
}

fn heir_of(info: &PlayerInfo, will: &FailoverKeys) -> Player {
    let entry = will.others.iter().find(|entry| entry.player == info.id && info.contact != Contact::Gone);
    let mut player = match (&info.role, entry) {
        (Role::Bot(level), _) => Player::bot(info.name.clone(), level.parse().unwrap_or_default()),
        (_, Some(entry)) => Player::person(info.name.clone(), entry.key),
        (_, None) => Player::gone(info.name.clone()),
    };
    let voters = will.others.iter().filter(|entry| entry.votes).count();
    (player.former, player.voters_told) =
        (entry.map(|it| it.fingerprint), entry.filter(|it| it.votes).map(|_| voters));
    (player.id, player.wins, player.auto_uno) = (info.id, info.wins, info.auto_uno);
    // A bot that stands in for someone who is there stays until they act; any other until they are back.
    let is_there = info.contact == Contact::Connected;
    (player.resting, player.covered) =
        (info.role == Role::Host || info.stand_in && is_there, info.stand_in && !is_there);
    player
}
