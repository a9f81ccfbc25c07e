use std::time::Duration;

use wildstack_game::{BadMix, MIN_SEATS, Presence};
use wildstack_net_types::LinkId;
use wildstack_protocol::limits::{MAX_SPECTATORS, ticks};
use wildstack_protocol::{
    Capabilities, Denial, Halt, Hindrance, Latecomer, PlayerId, Proof, Refusal, TableNews, ToGuest,
};

use super::group::GroupFeed;
use super::outside_bots::OutsideBots;
use super::{blitz, latecomers, mixes, older_peers, people};
use crate::parts::{
    Clock, DealContext, Election, Endings, FailoverKeyring, HostOutput, Links, MatchEvent, MatchRunner,
    Members, News, Player, PlayerFeed, Request, RosterFeed, RunningMatch, SpectatorFeed, SpectatorTerms,
    Term,
};
use crate::saved::{RecordRef, SavedTable, TableInfo};

/// The parts of a host.
#[derive(Debug)]
pub(super) struct Table {
    pub info: TableInfo,
    pub clock: Clock,
    pub links: Links,
    pub members: Members,
    pub election: Election,
    pub keyring: FailoverKeyring,
    pub runner: MatchRunner,
    pub players: PlayerFeed,
    pub spectators: SpectatorFeed,
    pub rosters: RosterFeed,
    pub group_feed: GroupFeed,
    pub endings: Endings,
    pub outside_bots: OutsideBots,
    /// To the hosts before this one. They need no saving, as the players bring them back.
    pub farewells: Vec<Proof>,
    /// As the host's own screen last heard of them.
    pub latecomers_told: Vec<Latecomer>,
    /// Why no game starts by itself, as that screen last heard.
    pub mix_told: Option<BadMix>,
    /// When the host last ended a match early, which may be long after its last move.
    pub ended_early_at: Duration,
    /// How many spectators there may be.
    pub spectator_room: usize,
    pub next_ping: Duration,
    /// Whether the host has been told that its guests saw moves which it lacks.
    pub has_told_of_loss: bool,
    /// Whether a solo game waits behind its menu.
    pub is_held: bool,
    /// Those that are for no link.
    pub outputs: Vec<HostOutput>,
}

impl Table {
    /// `election` is given the table's time.
    pub fn new(saved: SavedTable, election: fn(Term, Duration) -> Election, now: Duration) -> Self {
        let SavedTable { record, game, date, .. } = saved;
        let time =
            game.as_ref().map_or(Duration::ZERO, |game| blitz::saved_time(game, record.info.blitz_clock));
        Self {
            clock: Clock::new(time, now, date),
            links: Links::default(),
            members: record.members,
            election: election(record.term, time),
            keyring: FailoverKeyring::default(),
            players: PlayerFeed::default(),
            spectators: game.as_ref().map(SpectatorFeed::resuming).unwrap_or_default(),
            runner: MatchRunner::new(record.deals, game, record.info.settings.pace()),
            rosters: RosterFeed::default(),
            group_feed: GroupFeed::default(),
            endings: Endings::new(record.endings),
            info: TableInfo { closed: false, ..record.info },
            farewells: Vec::new(),
            outside_bots: OutsideBots::default(),
            latecomers_told: Vec::new(),
            mix_told: None,
            ended_early_at: Duration::ZERO,
            spectator_room: MAX_SPECTATORS,
            next_ping: time,
            has_told_of_loss: false,
            is_held: false,
            outputs: Vec::new(),
        }
    }

    /// Gives everyone the usual grace to come back.
    pub fn await_players(&mut self) {
        let game = self.runner.game();
        for player in self.members.iter_mut() {
            let presence = game.and_then(|game| Some(game.public().presence(game.seat_of(player.id())?)));
            player.await_return(presence == Some(Presence::Away), self.clock.play());
        }
        self.runner.restart_turn(self.clock.play());
    }

    pub fn record(&self) -> RecordRef<'_> {
        let (term, deals, endings) = (self.election.term(), self.runner.record(), self.endings.owed());
        RecordRef { info: &self.info, members: &self.members, term, deals, endings }
    }

    pub fn is_closed(&self) -> bool {
        self.info.closed || self.election.term().is_over
    }

    pub fn halt(&self) -> Option<Halt> {
        self.election.halt(&self.members, &self.links).or(self.info.paused.then_some(Halt::Paused))
    }

    /// Whether the time of play does.
    pub fn stands_still(&self) -> bool {
        self.is_held || self.halt().is_some()
    }

    pub fn is_solo(&self) -> bool {
        self.info.settings.endpoint.is_none()
    }

    /// Whether no other host can be playing this table.
    pub fn is_live(&self) -> bool {
        !self.is_closed() && matches!(self.halt(), None | Some(Halt::Paused))
    }

    pub fn is_full(&self) -> bool {
        self.members.is_full(self.info.settings.capacity)
    }

    pub fn turn_deadline(&self) -> Option<Duration> {
        self.runner.turn_deadline(&self.members, self.info.settings.turn_timer())
    }

    pub fn turn_ticks_left(&self) -> Option<u32> {
        let deadline = self.turn_deadline().filter(|_| !self.stands_still())?;
        Some(ticks(deadline.saturating_sub(self.clock.play())))
    }

    pub fn spectator_terms(&self) -> SpectatorTerms {
        SpectatorTerms {
            now: self.clock.time(),
            delay_secs: self.info.settings.spectator_delay_secs,
            watching: self.rosters.watching(),
            turn_ticks_left: self.turn_ticks_left(),
        }
    }

    /// Has the match runner do `work`, and passes what comes of it on to the other parts.
    pub fn run_match<T>(&mut self, work: impl FnOnce(&mut MatchRunner, &mut DealContext) -> T) -> T {
        let mut context = DealContext {
            members: &self.members,
            links: &mut self.links,
            settings: &self.info.settings,
            table: self.info.id,
            term: self.election.term().number,
            date: self.clock.date(),
            now: self.clock.play(),
        };
        let outcome = work(&mut self.runner, &mut context);
        self.pass_on_match_events();
        outcome
    }

    fn pass_on_match_events(&mut self) {
        for event in self.runner.take_events() {
            match event {
                MatchEvent::Began => self.announce_stage(),
                MatchEvent::Step(step) => self.spectators.push(self.clock.time(), News::Step(step)),
                MatchEvent::RoundEnded(winners) => {
                    winners.into_iter().for_each(|winner| self.members.change(winner, Player::add_win));
                    self.record_finished_round();
                }
            }
        }
        self.runner.game().into_iter().for_each(|game| self.players.send_news(game, &mut self.links));
    }

    pub fn record_finished_round(&mut self) {
        let game = self.runner.game().filter(|game| game.round_is_over());
        self.outputs.extend(game.map(|game| HostOutput::Record(game.number(), game.replay())));
    }

    /// Tells everyone of a new game, or of the lobby.
    fn announce_stage(&mut self) {
        let game = self.runner.game();
        self.players.announce(game, &mut self.links);
        let news = game.map_or(News::Lobby, |game| News::Game(game.number(), game.header().clone()));
        self.spectators.push(self.clock.time(), news);
        self.rosters.repeat();
    }

    /// Begins a game, or the next round of a match.
    pub fn start(&mut self) {
        if !self.runner.is_playing() {
            // Nobody is turned away from a game that can't be dealt, and their going can make it one.
            if mixes::refuse_start(self) {
                return;
            }
            older_peers::turn_away(self);
            if mixes::refuse_start(self) {
                return;
            }
            if self.members.staying().count() < MIN_SEATS {
                return self.return_to_lobby();
            }
            let is_dealt_afresh = self.runner.record().owes_deal;
            self.clear_game();
            if !is_dealt_afresh {
                people::shuffle_seats_if_set(self);
            }
        }
        latecomers::add_seats(self);
        self.run_match(MatchRunner::shuffle);
    }

    /// Drops the game where it is, with no ending to keep for anyone, and begins the next.
    pub fn restart(&mut self) {
        self.info.paused = false;
        self.runner.clear(&self.members);
        self.start();
    }

    /// The round that an election has voided, or one whose shares are in.
    pub fn deal_what_is_due(&mut self) {
        if self.runner.record().owes_deal {
            self.start();
        }
        self.run_match(MatchRunner::go_on_shuffling);
    }

    pub fn feed_spectators(&mut self) {
        if self.spectators.oldest_news().is_some() {
            self.spectators.release_due(self.spectator_terms(), &mut self.links);
        }
    }

    /// A table whose server is part of its host has no place where guests could meet without it.
    pub fn distribute_failover_keys(&mut self) {
        if self.info.settings.endpoint.is_some() && self.info.settings.listen.is_none() {
            self.keyring.distribute(&mut self.members, &mut self.links);
        }
    }

    pub fn return_to_lobby(&mut self) {
        self.clear_game();
        self.announce_stage();
    }

    fn clear_game(&mut self) {
        self.runner.game().into_iter().for_each(|game| self.endings.keep(game, &self.members));
        self.runner.clear(&self.members);
        self.members.regroup();
    }

    /// Takes a player off the table for good.
    pub fn drop_player(&mut self, player: PlayerId) {
        self.members.change(player, Player::give_up_token);
        self.put_out(player);
    }

    /// Takes a player out of the game, and leaves them their token. A seat stays listed until its
    /// game is cleared.
    pub fn put_out(&mut self, player: PlayerId) {
        if self.runner.seat_of(player).is_some() || self.runner.shuffle_deadline().is_some() {
            return self.members.put_out(player);
        }
        self.members.get(player).and_then(Player::link).into_iter().for_each(|link| self.hang_up(link));
        self.members.forget(player);
    }

    pub fn set_reachable(&mut self, link: LinkId, is_reachable: bool) {
        let (Some(peer), now) = (self.links.get_mut(link), self.clock.play()) else { return };
        peer.is_reachable = is_reachable;
        if let Some(player) = peer.player() {
            self.members.change(player, |player| player.set_reachable(is_reachable, peer.round_trip(), now));
        }
    }

    /// Answers a command of the host's own.
    pub fn refuse_command(&mut self, why: Refusal) {
        self.own_link().into_iter().for_each(|link| self.links.send(link, &ToGuest::Refused { id: 0, why }));
    }

    pub fn deny(&mut self, link: LinkId, denial: Denial) {
        let is_older = !self.links.can(link, Capabilities::PEOPLE);
        let denial = if denial == Denial::Moved && is_older { Denial::Removed } else { denial };
        self.links.send(link, &ToGuest::Denied(denial));
        self.hang_up(link);
    }

    pub fn hang_up(&mut self, link: LinkId) {
        self.links.close(link);
        self.forget_link(link);
    }

    pub fn forget_link(&mut self, link: LinkId) {
        self.set_reachable(link, false);
        self.links.player_on(link).into_iter().for_each(|id| self.members.change(id, |it| it.set_link(None)));
        self.players.remove(link);
        self.spectators.remove(link);
        self.links.forget(link);
    }

    pub fn close(&mut self) {
        // There will be no later.
        self.spectators.release_until(Duration::MAX, self.spectator_terms(), &mut self.links);
        self.info.closed = true;
        self.links.ids().into_iter().for_each(|link| self.deny(link, Denial::Closed));
    }

    /// Makes way for another host.
    pub fn step_down(&mut self) {
        self.election.retire();
        self.outputs.push(HostOutput::StepDown);
        self.links.ids().into_iter().for_each(|link| self.hang_up(link));
    }

    /// Counts what `player` may ask for only so often.
    pub fn take_request(&mut self, player: PlayerId, request: Request) -> Result<(), Hindrance> {
        let now = self.clock.time();
        let is_due = self.members.get_mut(player).is_some_and(|it| it.take_request(request, now));
        is_due.then_some(()).ok_or(Hindrance::NotNow)
    }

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
