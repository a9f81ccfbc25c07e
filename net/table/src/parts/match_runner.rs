//! Games and their rounds: dealing them, and applying what players do.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::{Action, Commitment, Glimpse, Match, Presence, Seat, Seed, Share, Shares, Step, Viewer};
use wildstack_net_types::LongId;
use wildstack_protocol::limits::turn_allowance;
use wildstack_protocol::{MatchId, MatchInfo, PlayerId, Refusal, RoundId, Seating, elections_in, note_looks};
use wildstack_replay::Header;

use super::links::Links;
use super::members::Members;
use super::player::Player;
use super::running_match::{Deal, RunningMatch};
use super::shuffle::{DealPlan, ShareCollector};
use crate::settings::TableSettings;

/// What is saved of a [`MatchRunner`], beside its game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DealRecord {
    /// The seed of all deals to come.
    pub deals: [u8; 32],
    pub games_dealt: u32,
    /// Whether a round that was lost with its host is to be dealt afresh.
    #[serde(default)]
    pub owes_deal: bool,
    /// The match of that round and when it began, if it was its first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost_match: Option<(MatchInfo, u64)>,
    /// The seat that leads the next game.
    #[serde(default)]
    pub next_lead: Seat,
}

/// The rest of the table, as far as a game needs it.
pub struct DealContext<'a> {
    pub members: &'a Members,
    pub links: &'a mut Links,
    pub settings: &'a TableSettings,
    pub table: LongId,
    pub term: u32,
    /// In seconds since 1970.
    pub date: u64,
    /// The time of play.
    pub now: Duration,
}

#[derive(Debug, PartialEq)]
pub enum MatchEvent {
    Began,
    /// As the public sees it.
    Step(Step<Glimpse>),
    /// With the winners of the match, if that is decided and counts.
    RoundEnded(Vec<PlayerId>),
}

#[derive(Debug)]
pub struct MatchRunner {
    record: DealRecord,
    /// The game on the table, finished or not. There is none in the lobby.
    game: Option<RunningMatch>,
    shuffle: Option<ShareCollector>,
    /// The table's, at the host's speed.
    pace: Duration,
    /// How many of the game's steps have become events, once its beginning has.
    reported: Option<usize>,
    /// Whether the match has been decided between rounds, which no step tells, and that is yet to be an event.
    has_ended_early: bool,
}

impl MatchRunner {
    pub fn new(record: DealRecord, mut game: Option<RunningMatch>, pace: Duration) -> Self {
        game.iter_mut().for_each(|game| game.go_on(pace));
        Self {
            record,
            reported: game.as_ref().map(|game| game.steps().len()),
            game,
            shuffle: None,
            pace,
            has_ended_early: false,
        }
    }

    /// It takes effect also for the moves that are being waited for.
    pub fn change_pace(&mut self, pace: Duration, now: Duration) {
        self.pace = pace;
        self.game.iter_mut().for_each(|game| game.change_pace(pace, now));
    }

    pub fn pace(&self) -> Duration {
        self.pace
    }

    /// The round whose results are up.
    pub fn finished_round(&self) -> Option<RoundId> {
        self.game()?.finished_round()
    }

    pub fn record(&self) -> &DealRecord {
        &self.record
    }

    pub fn game(&self) -> Option<&RunningMatch> {
        self.game.as_ref()
    }

    pub fn game_mut(&mut self) -> Option<&mut RunningMatch> {
        self.game.as_mut()
    }

    /// Once the game's header says that this round is its last.
    pub fn finish_early(&mut self, is_between_rounds: bool, now: Duration) {
        self.has_ended_early = is_between_rounds;
        self.game.iter_mut().for_each(|game| game.void_the_round(now));
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.game()?.seat_of(player)
    }

    /// Whether a game is about to be dealt, or is on the table and undecided.
    pub fn is_playing(&self) -> bool {
        self.shuffle.is_some() || self.game().is_some_and(|game| !game.standings().is_over())
    }

    pub fn shuffle_deadline(&self) -> Option<Duration> {
        self.shuffle.as_ref().map(ShareCollector::deadline)
    }

    /// All that has happened since it was last asked.
    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        let Some(game) = &self.game else { return Vec::new() };
        let reported = self.reported.replace(game.steps().len());
        let mut events = Vec::from_iter(reported.is_none().then_some(MatchEvent::Began));
        let ending = || {
            let winners = game.standings().winners().into_iter().filter(|_| !game.header().practice);
            MatchEvent::RoundEnded(winners.filter_map(|seat| game.info().seating.player_in(seat)).collect())
        };
        for step in &game.steps()[reported.unwrap_or(0)..] {
            events.push(MatchEvent::Step(step.seen_by(Viewer::Public)));
            events.extend(step.ends_round().then(ending));
        }
        events.extend(std::mem::take(&mut self.has_ended_early).then(ending));
        events
    }

    /// Takes the game off the table, before `members` forgets those who have gone.
    pub fn clear(&mut self, members: &Members) {
        if let Some(game) = self.game.take() {
            let everyone = vec![Presence::Here; game.header().names.len()];
            self.record.next_lead = game.standings().lead(&everyone).unwrap_or_default();
        }
        let before_lead = members.iter().take(self.record.next_lead);
        self.record.next_lead = before_lead.filter(|player| !player.is_gone()).count();
        self.record.owes_deal = false;
    }

    /// Leads up to the deal of the next round, or without a game, to that of a new one.
    pub fn shuffle(&mut self, context: &mut DealContext) {
        self.record.owes_deal = false;
        let Some(plan) = self.plan_deal(context) else { return };
        match context.settings.seed {
            Some(_) => self.deal(plan, None, context),
            None => {
                self.shuffle = Some(ShareCollector::new(plan, context.members, context.links, context.now))
            }
        }
    }

    fn plan_deal(&self, context: &DealContext) -> Option<DealPlan> {
        let seed = |game, round: usize| Seed::from_bytes(self.record.deals).child(game).child(round as u32);
        let game = match &self.game {
            _ if self.shuffle.is_some() => return None,
            Some(game) => Some(game).filter(|game| game.round_is_over())?,
            None => {
                return Some(DealPlan {
                    seating: context.members.iter().map(Player::id).collect(),
                    seats: context.members.iter().map(Player::presence).collect(),
                    rules: context.settings.rules,
                    seed: seed(self.record.games_dealt + 1, 0),
                });
            }
        };
        let seating = game.info().seating.clone();
        let knocked_out = game.standings().knocked_out();
        let staying = || seated(game, context.members).filter(|(_, player)| !player.is_out());
        let playing = staying().filter(|(seat, _)| !knocked_out.contains(seat));
        // If all but one seat or team left between rounds, or all but the bots, they are dealt in and
        // leave at once, so that the log holds the match's end.
        let is_decided = are_one_team(game, playing.map(|(seat, _)| seat));
        let seats: Vec<_> = match is_decided || staying().all(|(_, it)| it.is_bot()) {
            true => (0..game.public().seats()).map(|seat| game.public().presence(seat)).collect(),
            false => seating.players().map(|id| presence_of(id, context.members)).collect(),
        };
        let seats = game.standings().still_in(&seats);
        Some(DealPlan {
            seating,
            seats,
            rules: game.header().rules,
            seed: seed(game.number(), game.round_count()),
        })
    }

    /// These two say whether the answer was awaited.
    pub fn take_commitment(&mut self, player: PlayerId, commitment: Commitment) -> bool {
        self.shuffle.as_mut().is_some_and(|shuffle| shuffle.take_commitment(player, commitment))
    }

    pub fn take_share(&mut self, player: PlayerId, share: Share) -> bool {
        self.shuffle.as_mut().is_some_and(|shuffle| shuffle.take_share(player, share))
    }

    pub fn go_on_shuffling(&mut self, context: &mut DealContext) {
        let lead = self.first_lead(context.members.iter().count());
        let is_ready =
            |it: &mut ShareCollector| it.advance(lead, context.members, context.links, context.now);
        if let Some((plan, shares)) = self.shuffle.take_if(is_ready).map(ShareCollector::finish) {
            self.deal(plan, shares, context);
        }
    }

    /// Who leads the first round of the game on the table, or of the one that is dealt next to `seats`.
    fn first_lead(&self, seats: usize) -> Seat {
        self.game().map_or(self.record.next_lead % seats.max(1), |game| game.header().lead)
    }

    fn deal(&mut self, plan: DealPlan, shares: Option<Shares>, context: &DealContext) {
        // Whoever has left since the seats were announced is dealt in, and leaves at once.
        let seats = plan.seating.players().zip(&plan.seats).map(|(id, announced)| {
            match (announced, presence_of(id, context.members)) {
                (Presence::Left, _) => Presence::Left,
                (_, Presence::Left) => Presence::Here,
                (_, presence) => presence,
            }
        });
        let (seats, seed) = (seats.collect::<Vec<_>>(), shares.as_ref().map_or(plan.seed, Shares::seed));
        if let Some(game) = &mut self.game {
            return game.deal_next_round(&seats, (seed, shares), self.pace, context.now);
        }
        let mut standings = Match::new(plan.rules, seats.len());
        standings.set_lead(self.first_lead(seats.len()));
        let (round, step) = standings
            .deal(&seats, seed, Duration::ZERO)
            .expect("the table has checked its seats and its rules");
        self.begin(plan.seating, standings, Deal { round, step, seed, shares }, context);
    }

    fn begin(&mut self, seating: Seating, standings: Match, deal: Deal, context: &DealContext) {
        self.record.games_dealt += 1;
        let number = self.record.games_dealt;
        // Among the same players, a match that has lost its first round is still that match.
        let (id, began) = match self.record.lost_match.take().filter(|(lost, _)| lost.seating == seating) {
            Some((lost, began)) => (lost.id, began),
            None => (MatchId::new(context.table, context.term, number), context.date),
        };
        let players = seating.players().filter_map(|id| context.members.get(id));
        let (names, picks): (_, Vec<_>) = players.map(|it| (it.name().to_owned(), it.look())).unzip();
        let mut header = Header::new(*deal.round.view(Viewer::Public).rules(), names);
        note_looks(&mut header, &picks);
        let players = seating.players().filter_map(|id| context.members.get(id));
        let levels: Vec<_> = players.map(|it| it.level().unwrap_or_default().to_owned()).collect();
        wildstack_protocol::note_bots_by_name(&mut header, &levels);
        wildstack_protocol::note_daily(&mut header, context.settings.daily.filter(|_| number == 1));
        (header.began, header.seeded) = (began, context.settings.seed.is_some());
        header.lead = self.first_lead(header.names.len());
        let identity = (number, MatchInfo { id, seating, elections: elections_in(context.term) }, header);
        self.game = Some(RunningMatch::begin(identity, standings, deal, self.pace, context.now));
        self.reported = None;
    }

    /// A turn action answers `decision`, and `lag` is the round-trip time of the player's link.
    pub fn act(
        &mut self,
        player: &Player,
        (action, decision): (Action, u32),
        lag: Duration,
        now: Duration,
    ) -> Result<(), Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::NoSeat)?;
        let seat = game.seat_of(player.id()).ok_or(Refusal::NoSeat)?;
        if action.is_turn_action() && !game.round_is_over() && decision != game.public().decision() {
            return Err(Refusal::TooLate);
        }
        let apply = if player.has_auto_uno() { RunningMatch::apply_with_call } else { RunningMatch::apply };
        apply(game, seat, action, now, lag).map_err(Refusal::Rules)
    }

    pub fn make_due_move(&mut self, now: Duration) {
        self.game.iter_mut().for_each(|game| game.make_due_move(now));
    }

    pub fn call_time(&mut self, now: Duration) {
        self.game.iter_mut().for_each(|game| game.call_time(now));
    }

    pub fn restart_turn(&mut self, now: Duration) {
        self.game.iter_mut().for_each(|game| game.restart_turn(now));
    }

    pub fn turn_deadline(&self, members: &Members, timer_secs: Option<u16>) -> Option<Duration> {
        let game = self.game()?;
        let (view, (turn_began, away_since)) = (game.public(), game.turn_clocks());
        let is_person = members.get(game.info().seating.player_in(view.turn())?)?.played_by().is_none();
        // Going away can only shorten a turn, and coming back only undoes that.
        let budget = turn_allowance(Presence::Here, view.phase(), timer_secs.filter(|_| is_person));
        let if_away = turn_allowance(view.presence(view.turn()), view.phase(), None);
        budget.map(|time| turn_began + time).into_iter().chain(if_away.map(|time| away_since + time)).min()
    }

    /// Gives the player whose turn it was, if they were there to make a move.
    pub fn time_out_turn(&mut self, now: Duration) -> Option<PlayerId> {
        let game = self.game.as_mut()?;
        let seat = game.public().turn();
        let was_there = game.public().presence(seat) == Presence::Here;
        game.apply(seat, Action::Timeout, now, Duration::ZERO)
            .expect("the seat on turn can always be timed out");
        game.info().seating.player_in(seat).filter(|_| was_there)
    }

    /// Tells the round who is here, away or out, and which seats bots play.
    pub fn follow_members(&mut self, members: &Members, now: Duration) {
        let Some(game) = &mut self.game else { return };
        let mut players: Vec<_> = seated(game, members).collect();
        players.sort_by_key(|(_, player)| player.went_out_after());
        for (seat, player) in players {
            if game.round_is_over() {
                return;
            }
            game.set_bot(seat, player.played_by().filter(|_| !player.is_played_outside()), now);
            let change = match (game.public().presence(seat), player.presence()) {
                (Presence::Here | Presence::Away, Presence::Left) => Action::Leave,
                (Presence::Here, Presence::Away) => Action::Away,
                (Presence::Away, Presence::Here) => Action::Back,
                _ => continue,
            };
            if change == Action::Leave && is_void_without(player, game, members) {
                return game.abandon(seat, now);
            }
            game.apply(seat, change, now, Duration::ZERO).expect("presence can always change during a round");
        }
    }
}

/// For tests of what guests make of a host that cheats, and of set positions.
#[cfg(feature = "rigging")]
impl MatchRunner {
    pub fn forget_shuffle(&mut self, next_lead: Seat) {
        (self.shuffle, self.record.next_lead) = (None, next_lead);
    }

    pub fn rig(
        &mut self,
        (round, step): (wildstack_game::Game, Step),
        seed: Seed,
        shares: Option<Shares>,
        context: &DealContext,
    ) {
        let view = round.view(Viewer::Public);
        let mut standings = Match::new(*view.rules(), view.seats());
        standings.set_lead(self.first_lead(view.seats()));
        self.shuffle = None;
        self.begin(
            context.members.iter().map(Player::id).collect(),
            standings,
            Deal { round, step, seed, shares },
            context,
        );
    }
}

fn presence_of(player: PlayerId, members: &Members) -> Presence {
    members.get(player).map_or(Presence::Left, Player::presence)
}

fn seated<'a>(game: &RunningMatch, members: &'a Members) -> impl Iterator<Item = (Seat, &'a Player)> {
    game.info().seating.players().enumerate().filter_map(|(seat, id)| Some((seat, members.get(id)?)))
}

fn are_one_team(game: &RunningMatch, seats: impl Iterator<Item = Seat>) -> bool {
    let mut teams = seats.map(|seat| game.header().rules.team(seat, game.header().names.len()));
    teams.next().is_none_or(|first| teams.all(|team| team == first))
}

/// Whether the game has no result once `leaving` has gone: no person is left in it, or the last seat
/// or team would win by the host's decree or without being there.
fn is_void_without(leaving: &Player, game: &RunningMatch, members: &Members) -> bool {
    let round = game.public();
    let stays = |&(seat, player): &(Seat, &Player)| {
        player.id() != leaving.id() && round.presence(seat) != Presence::Left
    };
    let mut others: Vec<_> = seated(game, members).filter(stays).collect();
    if !leaving.is_bot() && others.iter().all(|(_, player)| player.is_bot()) {
        return true;
    }
    // A seat that is out can still win a match.
    others.retain(|&(seat, _)| game.header().rules.is_match() || round.is_in_round(seat));
    are_one_team(game, others.iter().map(|&(seat, _)| seat))
        && (leaving.was_removed() || others.iter().all(|(_, last)| last.is_out() || last.is_away()))
}

#[cfg(test)]
mod tests;
