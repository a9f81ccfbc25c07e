use std::time::Duration;

use wildstack_net_types::limits::MAX_STRANGERS;
use wildstack_net_types::{ChannelBinding, JoinRoute, LinkId, LongId, RoomCode, Secrets};
use wildstack_protocol::limits::MAX_SPECTATORS;
use wildstack_protocol::{Denial, HostCommand, Latecomer, Look, Nonce, Proof, Refusal, Roster};

use super::table::Table;
use super::{
    admission, blitz, commands, group, latecomers, messages, mixes, outside_bots, rosters, standings,
    succession, timers,
};
use crate::parts::{Election, ElectionEvent, HostOutput, RunningMatch, Term};
use crate::pass::SeatPass;
use crate::saved::{SavedTable, Saver, TableRecord};
use crate::settings::{TableSettings, TableSetup};

/// Bots at a pace of 0 would otherwise keep the driver from its links.
const TIMERS_PER_CALL: usize = 32;

#[derive(Debug)]
pub struct Host {
    table: Table,
    saver: Saver,
    secrets: Secrets,
}

impl Host {
    /// Brings every part in line with what just changed, saves it, and only then lets it out.
    fn settle(&mut self) {
        let table = &mut self.table;
        review_election(table);
        if !table.is_closed() {
            table.clock.set_halted(table.stands_still());
            table.members.iter_mut().for_each(|player| player.change_look_if_due(table.clock.time()));
            if table.halt().is_none() {
                table.deal_what_is_due();
            }
            if table.is_live() {
                admission::seat_those_waiting(table);
                table.run_match(|runner, context| runner.follow_members(context.members, context.now));
            }
            super::partners::keep_together(table);
            outside_bots::feed(table);
            standings::update(table);
            blitz::save_clock(table);
            table.distribute_failover_keys();
            group::follow(table);
            table.feed_spectators();
            rosters::announce(table);
            latecomers::announce(table);
            mixes::announce(table);
            table.feed_spectators();
        }
        self.save(true);
    }

    fn save(&mut self, retry: bool) {
        self.saver.hold(self.table.outputs.drain(..).chain(self.table.links.take_outgoing()));
        // A candidate that fails leaves nothing behind.
        match self.is_candidate() {
            true => self.saver.release_unsaved(),
            false => self.saver.save(self.table.record(), self.table.runner.game(), retry),
        }
    }

    /// Has `change` happen at `now`.
    fn at(&mut self, now: Duration, change: impl FnOnce(&mut Table, &mut Secrets)) {
        let time = timers::time_at(&mut self.table, now);
        self.table.clock.advance_to(time);
        if blitz::end_round_if_due(&mut self.table) {
            self.settle();
        }
        change(&mut self.table, &mut self.secrets);
        self.settle();
    }

    /// Opens a table in its lobby.
    pub fn new(mut setup: TableSetup, now: Duration) -> Self {
        let (secrets, date) = (setup.secrets.fork(), setup.date);
        let saved = SavedTable::new(TableRecord::new(setup), None, date);
        Self::with_table(Table::new(saved, |term, _| Election::of_new_table(term), now), secrets)
    }

    /// Goes on with a table. Everyone has the usual grace to come back.
    pub fn resume(saved: SavedTable, secrets: Secrets, now: Duration) -> Self {
        Self::resume_as(saved, |term, _| Election::of_resumed_table(term), secrets, now)
    }

    /// Stands for host of a table that has lost its own.
    pub fn stand_for_election(saved: SavedTable, secrets: Secrets, now: Duration) -> Self {
        Self::resume_as(saved, Election::of_candidate, secrets, now)
    }

    fn resume_as(
        saved: SavedTable,
        election: fn(Term, Duration) -> Election,
        secrets: Secrets,
        now: Duration,
    ) -> Self {
        let loss = saved.loss();
        let mut table = Table::new(saved, election, now);
        table.await_players();
        table.outputs.extend(loss.map(HostOutput::Notice));
        // A crash can come between saving a round's end and recording it.
        table.record_finished_round();
        Self::with_table(table, secrets)
    }

    fn with_table(table: Table, secrets: Secrets) -> Self {
        let mut host = Self { table, saver: Saver::default(), secrets };
        host.settle();
        host
    }

    /// A link has opened. `round_trip` is a first guess, until a pong measures it.
    pub fn handle_open(&mut self, link: LinkId, route: JoinRoute, round_trip: Duration, now: Duration) {
        self.at(now, |table, secrets| {
            let strangers = table.links.iter().filter(|(_, peer)| peer.is_stranger()).count();
            table.links.open(link, route, round_trip, table.clock.time());
            group::challenge(table, link, secrets);
            if table.info.closed {
                table.deny(link, Denial::Closed);
            } else if table.is_closed() || strangers >= MAX_STRANGERS {
                table.hang_up(link);
            }
        });
    }

    /// The link that has just opened is a tunnel with these keys.
    pub fn handle_binding(&mut self, link: LinkId, binding: ChannelBinding) {
        self.table.links.get_mut(link).into_iter().for_each(|peer| peer.binding = Some(binding));
    }

    pub fn handle_message(&mut self, link: LinkId, message: &[u8], now: Duration) {
        if self.table.links.get(link).is_some() {
            self.at(now, |table, _| messages::handle(table, link, message));
        }
    }

    /// The link's transport has stopped hearing from the other end (`false`), or hears it again.
    pub fn handle_reachable(&mut self, link: LinkId, is_reachable: bool, now: Duration) {
        self.at(now, |table, _| table.set_reachable(link, is_reachable));
    }

    pub fn handle_close(&mut self, link: LinkId, now: Duration) {
        self.at(now, |table, _| table.forget_link(link));
    }

    pub fn handle_command(&mut self, command: HostCommand, now: Duration) {
        if !self.is_closed() {
            self.at(now, |table, secrets| commands::obey(table, command, secrets));
        }
    }

    /// The signalling server has given this host the table's code, or may have taken it away.
    pub fn handle_lease(&mut self, is_held: bool, now: Duration) {
        self.at(now, |table, _| {
            let event = table.election.handle_lease(is_held);
            act_on(table, event);
        });
    }

    /// A code that nobody had been given has turned out to be taken, and `code` replaces it.
    pub fn handle_new_code(&mut self, code: RoomCode, now: Duration) {
        self.at(now, |table, _| table.info.code = code);
    }

    /// Whoever holds the code instead has answered a probe with `vouchers`.
    pub fn handle_rival(&mut self, nonce: Nonce, vouchers: &[Proof], now: Duration) {
        self.at(now, |table, _| succession::meet_rival(table, nonce, vouchers));
    }

    /// Of the seats that have moved, for a probe to show.
    pub fn revocations(&self) -> &[Proof] {
        self.table.members.revocations()
    }

    /// Answers [`HostOutput::Save`].
    pub fn handle_saved(&mut self, has_worked: bool) {
        self.saver.handle_saved(has_worked);
        self.save(false);
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        let time = timers::time_at(&mut self.table, now);
        for _ in 0..TIMERS_PER_CALL {
            let Some((due, timer)) = timers::next(&self.table).filter(|&(due, _)| due <= time) else {
                return;
            };
            // Firing at the deadline itself keeps a seeded game the same however late the driver is.
            self.table.clock.advance_to(due);
            timers::fire(&mut self.table, timer);
            self.settle();
            // A tab draws its frames between the slices of a bot's search.
            if self.game().is_some_and(RunningMatch::is_thinking) {
                return;
            }
        }
    }

    /// When [`handle_timeout`](Self::handle_timeout) is next needed.
    pub fn poll_timeout(&self) -> Option<Duration> {
        timers::next(&self.table).map(|(due, _)| self.table.clock.driver_time(due))
    }

    pub fn poll_output(&mut self) -> Option<HostOutput> {
        self.saver.poll_output()
    }

    /// Saves what the host's own seat must remember after a restart.
    pub fn keep_own_pass(&mut self, pass: SeatPass) {
        self.table.info.keep_own_pass(pass);
        self.settle();
    }

    /// A group's link is kept, to be passed on between its evenings.
    pub fn keep_link(&mut self, link: Option<String>) {
        if let Some(group) = &mut self.table.info.group {
            group.link = link;
            self.settle();
        }
    }

    /// For a new table, which may deal before the host's own guest has had its say.
    pub fn set_own_look(&mut self, look: Look) {
        self.table.members.iter_mut().filter(|it| it.is_host()).for_each(|host| host.set_look(Some(look)));
        self.settle();
    }

    /// Lowers the limit on spectators to what this machine can carry.
    pub fn limit_spectators(&mut self, room: usize) {
        self.table.spectator_room = room.min(MAX_SPECTATORS);
    }

    pub fn id(&self) -> LongId {
        self.table.info.id
    }

    /// It rises with each change of host.
    pub fn term(&self) -> u32 {
        self.table.election.term().number
    }

    pub fn code(&self) -> &RoomCode {
        &self.table.info.code
    }

    /// The code before the invite was replaced, by which only players come back.
    pub fn former_code(&self) -> Option<&RoomCode> {
        self.table.info.former_code.as_ref()
    }

    pub fn watch_id(&self) -> LongId {
        self.table.info.watch
    }

    pub fn settings(&self) -> &TableSettings {
        &self.table.info.settings
    }

    /// The name and pass of the host's own seat, if it has one.
    pub fn own_seat(&self) -> Option<(String, SeatPass)> {
        self.table.record().own_seat()
    }

    /// The name of the player on a link.
    pub fn name_on(&self, link: LinkId) -> Option<&str> {
        Some(self.table.members.get(self.table.links.player_on(link)?)?.name())
    }

    /// As anyone may know it.
    pub fn roster(&self) -> Roster {
        rosters::public(&self.table, self.table.clock.play())
    }

    pub fn latecomers(&self) -> Vec<Latecomer> {
        latecomers::list(&self.table)
    }

    /// The game on the table, finished or not. There is none in the lobby.
    pub fn game(&self) -> Option<&RunningMatch> {
        self.table.runner.game()
    }

    /// Whether a game is about to be dealt, or is on the table and undecided.
    pub fn is_playing(&self) -> bool {
        self.table.runner.is_playing()
    }

    /// Whether a [`HostOutput::Save`] has yet to be answered.
    pub fn is_saving(&self) -> bool {
        self.saver.is_saving()
    }

    pub fn is_closed(&self) -> bool {
        self.table.is_closed()
    }

    /// Whether it would host, and has no majority yet.
    pub fn is_candidate(&self) -> bool {
        self.table.election.is_candidate()
    }

    /// Whether another program has become the table's host.
    pub fn is_retired(&self) -> bool {
        self.table.election.term().is_over
    }

    /// Whether no other host can be playing this table.
    pub fn is_live(&self) -> bool {
        self.table.is_live()
    }

    /// Whether the guests who are missing could choose another host.
    pub fn misses_a_majority(&self) -> bool {
        Election::misses_a_majority(&self.table.members, &self.table.links)
    }
}

/// For tests of what guests make of a host that cheats, and of set positions.
#[cfg(feature = "rigging")]
impl Host {
    /// Gives up the deal that is being shuffled, and has `lead` lead the next game.
    pub fn forget_shuffle(&mut self, lead: wildstack_game::Seat) {
        self.table.runner.forget_shuffle(lead);
    }

    /// Begins a game with a round that has been dealt elsewhere.
    pub fn rig(
        &mut self,
        deal: (wildstack_game::Game, wildstack_game::Step),
        seed: wildstack_game::Seed,
        shares: Option<wildstack_game::Shares>,
        now: Duration,
    ) {
        self.at(now, |table, _| table.run_match(|runner, context| runner.rig(deal, seed, shares, context)));
    }
}

fn review_election(table: &mut Table) {
    if !table.is_closed() {
        let event = table.election.review(&table.members, &table.links, table.clock.time());
        act_on(table, event);
    }
}

fn act_on(table: &mut Table, event: Option<ElectionEvent>) {
    match event {
        Some(ElectionEvent::Won) => admission::seat_voters(table),
        Some(ElectionEvent::Lost) => table.step_down(),
        Some(ElectionEvent::OfferLapsed) => table.refuse_command(Refusal::SuccessorSilent),
        None => {}
    }
}
