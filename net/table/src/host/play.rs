//! Games and their rounds: starting them, and applying what players do.

use std::ops::Range;
use std::time::Duration;

use wildstack_game::{
    Action, Event, Game, MIN_SEATS, Match, Presence, Rules, Seat, Seed, Shares, Step, Viewer,
};
use wildstack_replay::{Header, Replay, Round};

use super::player::{Link, Player};
use super::spectators::News;
use super::{Cost, Host, HostOutput, LinkId};
use crate::RoundRunner;
use crate::limits::begins_turn;
use crate::protocol::ToGuest;

const STALE: &str = "too late: the game has moved on";

/// A game: one round, or a match of several.
#[derive(Clone, Debug)]
pub(super) struct Running {
    pub header: Header,
    pub standings: Match,
    /// The current round, or the last.
    pub dealer: RoundRunner,
    pub shares: Option<Shares>,
    pub steps: Vec<Step>,
    /// Each round's seed, and the index of its first step.
    pub rounds: Vec<(Seed, usize)>,
    /// These three are on the table's clock.
    pub began: Duration,
    pub turn_began: Duration,
    /// Since when the seat on turn has been away, if it is.
    pub away_since: Duration,
}

impl Running {
    pub fn restart_turn(&mut self, now: Duration) {
        (self.turn_began, self.away_since) = (now, now);
    }

    pub fn last_move(&self) -> Duration {
        self.began + self.steps.last().map_or(Duration::ZERO, Step::time)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.dealer.public().presence(seat) == Presence::Away
    }

    pub fn round_is_over(&self) -> bool {
        self.dealer.public().is_over()
    }

    pub fn finished_rounds(&self) -> usize {
        self.rounds.len() - usize::from(!self.round_is_over())
    }

    pub fn round_steps(&self, round: usize) -> Range<usize> {
        self.rounds[round].1..self.rounds.get(round + 1).map_or(self.steps.len(), |&(_, start)| start)
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay::new(self.header.clone());
        (0..self.rounds.len())
            .for_each(|round| replay.push(Round::Full(self.steps[self.round_steps(round)].into())));
        replay
    }
}

impl Host {
    /// Whether a game is about to be dealt, or is on the table and undecided.
    pub fn is_playing(&self) -> bool {
        self.shuffling.is_some() || self.game.as_ref().is_some_and(|game| !game.standings.is_over())
    }

    pub(super) fn seat_of(&self, player: usize) -> Option<Seat> {
        self.game.as_ref().and_then(|game| (player < game.header.names.len()).then_some(player))
    }

    pub(super) fn start(&mut self) {
        self.table.owes_deal = false;
        if self.is_playing() {
            self.shuffle_for_next_round();
        } else if self.table.staying().count() >= MIN_SEATS {
            self.clear_game();
            self.shuffle(self.table.players.iter().map(Player::presence).collect());
        } else {
            self.return_to_lobby();
        }
    }

    pub(super) fn return_to_lobby(&mut self) {
        self.clear_game();
        self.announce_stage();
    }

    fn clear_game(&mut self) {
        self.feed_steps();
        self.keep_ending();
        if let Some(game) = self.game.take() {
            let everyone = vec![Presence::Here; game.header.names.len()];
            self.table.next_lead = game.standings.lead(&everyone).unwrap_or_default();
        }
        let before_lead = self.table.players.iter().take(self.table.next_lead);
        self.table.next_lead = before_lead.filter(|player| !player.is_gone()).count();
        self.table.players.retain(|player| !player.is_gone());
        self.table.players.iter_mut().for_each(|player| player.out = false);
    }

    /// Who leads the first round of the game on the table, or of the one that is dealt next to `seats`.
    pub(super) fn first_lead(&self, seats: usize) -> Seat {
        self.game.as_ref().map_or(self.table.next_lead % seats, |game| game.header.lead)
    }

    /// It seeds a seeded round, and is the host's share of any other.
    pub(super) fn next_round_seed(&self) -> Seed {
        match &self.game {
            Some(game) => self.table.round_seed(self.table.games_dealt, game.rounds.len()),
            None => self.table.round_seed(self.table.games_dealt + 1, 0),
        }
    }

    /// Deals the first round of a game, or the next of the one on the table.
    pub(super) fn deal(&mut self, rules: Rules, announced: &[Presence], shares: Option<Shares>) {
        // Whoever has left since the seats were announced is dealt in, and leaves at once.
        let seats =
            announced.iter().zip(&self.table.players).map(|seat| match (*seat.0, seat.1.presence()) {
                (Presence::Left, _) => Presence::Left,
                (_, Presence::Left) => Presence::Here,
                (_, presence) => presence,
            });
        let (seats, seed) =
            (seats.collect::<Vec<_>>(), shares.as_ref().map_or_else(|| self.next_round_seed(), Shares::seed));
        let Some(game) = &mut self.game else {
            let mut standings = Match::new(rules, seats.len());
            standings.set_lead(self.first_lead(seats.len()));
            let (round, deal) =
                standings.deal(&seats, seed, Duration::ZERO).expect("the table has 2 to 10 players");
            return self.begin_game(standings, (round, deal), seed, shares);
        };
        let now = self.clock.play() - game.began;
        let (round, deal) = game.standings.deal(&seats, seed, now).expect("an undecided match has two seats");
        (game.dealer, game.shares) = (RoundRunner::new(round, seed, self.table.settings.pace(), now), shares);
        game.rounds.push((seed, game.steps.len()));
        self.record(deal);
    }

    pub(super) fn begin_game(
        &mut self,
        standings: Match,
        (round, deal): (Game, Step),
        seed: Seed,
        shares: Option<Shares>,
    ) {
        self.table.games_dealt += 1;
        let (settings, now) = (&self.table.settings, self.clock.play());
        let dealer = RoundRunner::new(round, seed, settings.pace(), Duration::ZERO);
        let seats = dealer.public().seats();
        let names = self.table.players.iter().take(seats).map(|player| player.name.clone()).collect();
        let mut header = Header::new(*dealer.public().rules(), names);
        header.began = self.table.date + self.clock.age().as_secs();
        (header.seeded, header.lead) = (settings.seed.is_some(), self.first_lead(seats));
        let rounds = vec![(seed, 0)];
        self.game = Some(Running {
            header,
            standings,
            dealer,
            shares,
            steps: Vec::new(),
            rounds,
            began: now,
            turn_began: now,
            away_since: now,
        });
        self.announce_stage();
        self.record(deal);
    }

    pub(super) fn shuffle_for_next_round(&mut self) {
        let Some(game) = self.game.as_ref().filter(|game| game.round_is_over() && self.shuffling.is_none())
        else {
            return;
        };
        let mut seats: Vec<_> =
            self.table.players.iter().take(game.header.names.len()).map(Player::presence).collect();
        // If all but one left between rounds, or all but the bots, they are dealt in and leave at
        // once, so that the log holds the match's end.
        let staying = || self.table.players.iter().take(seats.len()).filter(|player| !player.out);
        if staying().count() < MIN_SEATS || staying().all(Player::is_bot) {
            seats = (0..seats.len()).map(|seat| game.dealer.public().presence(seat)).collect();
        }
        self.shuffle(seats);
    }

    pub(super) fn act(
        &mut self,
        link: LinkId,
        player: usize,
        id: u32,
        decision: u32,
        action: Action,
    ) -> Cost {
        if id <= self.table.players[player].last_action {
            return Cost::Counted;
        }
        self.table.players[player].last_action = id;
        self.table.players[player].wake();
        // A message can be the first sign that an away seat is back.
        if let Some(halt) = self.halt() {
            self.send(link, &ToGuest::Refused { id, why: halt.to_string() });
            return Cost::Counted;
        }
        self.align_game_with_players();
        let lag = self.peers.get(&link).map_or(Duration::ZERO, |peer| peer.round_trip);
        let outcome = match (&self.game, self.seat_of(player)) {
            (Some(game), Some(_))
                if action.is_turn_action()
                    && !game.round_is_over()
                    && decision != game.dealer.public().decision() =>
            {
                Err(STALE.to_owned())
            }
            (game, Some(seat)) => {
                let view = game
                    .as_ref()
                    .filter(|_| self.table.players[seat].auto_uno)
                    .map(|it| it.dealer.game().view(Viewer::Seat(seat)));
                if matches!(action, Action::Play(_))
                    && view.is_some_and(|view| view.hand(seat).len() == 2 && view.check(action).is_ok())
                {
                    self.apply(seat, Action::Uno, lag).ok();
                }
                self.apply(seat, action, lag)
            }
            (_, None) => Err("you have no seat in a game yet".to_owned()),
        };
        let Err(why) = outcome else { return Cost::Free };
        self.feed_steps();
        self.send(link, &ToGuest::Refused { id, why });
        Cost::Counted
    }

    pub(super) fn apply(&mut self, seat: Seat, action: Action, lag: Duration) -> Result<(), String> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let step = game.dealer.apply(seat, action, self.clock.play() - game.began, lag);
        self.record(step.map_err(|refusal| refusal.to_string())?);
        Ok(())
    }

    /// Adds a step to the log, from which it is saved and sent.
    pub(super) fn record(&mut self, step: Step) {
        let Some(game) = &mut self.game else { return };
        if begins_turn(&step) {
            game.restart_turn(self.clock.play());
        } else if step.events().contains(&Event::WentAway { seat: game.dealer.public().turn() }) {
            game.away_since = self.clock.play();
        }
        let ends_round = step.ends_round();
        let step = game.shares.iter().fold(step, |step, shares| shares.attach_to(step));
        self.spectators.push(self.clock.time, News::Step(step.seen_by(Viewer::Public)));
        game.steps.push(step);
        if ends_round {
            game.standings.score(game.dealer.public());
            let winner = game.standings.winner().filter(|_| !game.header.practice);
            winner.into_iter().for_each(|winner| self.table.players[winner].wins += 1);
            self.unreleased.push(HostOutput::Record(self.table.games_dealt, game.replay()));
        }
    }

    /// Tells the round who is here, away or out, and which seats bots play.
    pub(super) fn align_game_with_players(&mut self) {
        let mut seats: Vec<_> = (0..self.game.as_ref().map_or(0, |game| game.header.names.len())).collect();
        seats.sort_by_key(|&seat| {
            Some(&self.table.players[seat]).filter(|it| it.out).map(|it| it.went_out_after)
        });
        for seat in seats {
            let Some(game) = self.game.as_mut().filter(|game| !game.round_is_over()) else { return };
            let player = &self.table.players[seat];
            let so_far = &game.steps[game.round_steps(game.rounds.len() - 1)];
            game.dealer.set_bot(seat, player.played_by(), so_far, self.clock.play() - game.began);
            let change = match (game.dealer.public().presence(seat), player.presence()) {
                (Presence::Here | Presence::Away, Presence::Left) => Action::Leave,
                (Presence::Here, Presence::Away) => Action::Away,
                (Presence::Away, Presence::Here) => Action::Back,
                _ => continue,
            };
            if change == Action::Leave && self.is_void_without(seat) {
                return self.abandon(seat);
            }
            self.apply(seat, change, Duration::ZERO).expect("presence can always change during a round");
        }
    }

    /// Whether the game has no result once `leaving` has gone: no person is left in it, or the last
    /// seat would win by the host's decree or without being there.
    fn is_void_without(&self, leaving: Seat) -> bool {
        let Some(view) = self.game.as_ref().map(|game| game.dealer.public()) else { return false };
        let (players, is_in) = (&self.table.players, |seat: Seat| view.presence(seat) != Presence::Left);
        let others: Vec<_> = (0..view.seats())
            .filter(|&seat| seat != leaving && is_in(seat))
            .map(|seat| &players[seat])
            .collect();
        match others[..] {
            _ if !players[leaving].is_bot() && others.iter().all(|player| player.is_bot()) => true,
            [last] => players[leaving].was_removed || last.out || matches!(last.link, Link::Away { .. }),
            _ => false,
        }
    }

    fn abandon(&mut self, leaving: Seat) {
        let Some(game) = &mut self.game else { return };
        let step = game.dealer.abandon(leaving, self.clock.play() - game.began);
        self.record(step.expect("a running round can be abandoned"));
    }
}
