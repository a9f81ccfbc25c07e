//! What follows from a table's updates. Screens, bots, scripts and the recorder all read this.

use std::time::Duration;

use wildstack_game::{Glimpse, Inconsistent, Match, Seat, Step, TICK, View, Viewer};
use wildstack_net_types::{ConnectionDetails, IceCheck, Invite, LinkKind, LongId};
use wildstack_replay::{Header, Replay, Timeline};

use super::chat::ChatLog;
use super::fairness::Fairness;
use super::update::{FailoverStatus, RoundTrips, Status, Update, VoiceState};
use crate::ids::PlayerId;
use crate::limits::{begins_turn, turn_allowance};
use crate::look::{Look, looks_of};
use crate::match_info::MatchInfo;
use crate::standings::Standings;
use crate::wire::{
    ChatRefusal, Contact, Group, Halt, Latecomer, NewsKind, PlayerInfo, Role, Roster, RoundId, Tally,
};

#[derive(Clone, Debug, Default)]
pub struct TableState {
    pub status: Status,
    /// That of the last link to a host. Its own player has none, nor has a relay's viewer.
    pub route: Option<LinkKind>,
    pub table: Option<LongId>,
    pub watch: Option<LongId>,
    pub seated: bool,
    /// From a welcome until the roster that ends what the host has to tell.
    pub is_catching_up: bool,
    pub is_host: bool,
    pub failover: FailoverStatus,
    pub invite: Invite,
    /// None until the host has sent all that there is to catch up on.
    pub roster: Option<Roster>,
    /// None in the lobby.
    pub game: Option<GameLog>,
    /// If the table is a group's. Spectators aren't told.
    pub group: Option<Group>,
    pub ice_check: Option<IceCheck>,
    /// These two are as of the last [`Command::Inspect`](crate::Command::Inspect).
    pub details: ConnectionDetails,
    pub round_trips: Option<RoundTrips>,
    pub voice: VoiceState,
    pub chat: ChatLog,
    /// Only a host knows them.
    pub latecomers: Vec<Latecomer>,
    /// The name of a player who waits for the host's answer to that.
    pub pause_asked_by: Option<String>,
    status_at: Duration,
    roster_at: Duration,
    turn_ends: Option<Duration>,
    /// What a blitz round had left, and when.
    blitz_left: Option<(Duration, Duration)>,
}

/// One game, as far as one viewer has been told it.
#[derive(Clone, Debug)]
pub struct GameLog {
    pub number: u32,
    pub info: Option<MatchInfo>,
    pub viewer: Viewer,
    pub replay: Replay,
    pub timeline: Timeline,
    pub standings: Match,
    /// Of the last round, once it is over and has been checked.
    pub fairness: Option<Fairness>,
    /// Bots read these at every look, so they are kept decoded.
    pub(super) round_so_far: Vec<Step<Glimpse>>,
    /// The last that the host has sent.
    tally: Option<Tally>,
}

impl GameLog {
    fn new(number: u32, header: &Header, seat: Option<Seat>) -> Self {
        Self {
            number,
            info: MatchInfo::of(header),
            viewer: seat.map_or(Viewer::Public, Viewer::Seat),
            replay: Replay::new(header.clone()),
            timeline: Timeline::new(header.rules),
            standings: Match::new(header.rules, header.names.len()),
            fairness: None,
            round_so_far: Vec::new(),
            tally: None,
        }
    }

    pub fn view(&self) -> &View {
        self.timeline.latest()
    }

    pub fn round_so_far(&self) -> &[Step<Glimpse>] {
        &self.round_so_far
    }

    /// Whether the game is over, and nothing more of it is to come.
    pub fn is_complete(&self) -> bool {
        let is_revealed = self.replay.rounds().last().is_some_and(|round| round.viewer() == Viewer::All);
        self.standings.is_over() && (is_revealed || self.viewer.seat().is_none())
    }

    /// The round whose results are up.
    pub fn finished_round(&self) -> Option<RoundId> {
        let round = self.replay.rounds().len() as u32;
        (round > 0 && self.view().is_over()).then_some(RoundId { game: self.number, round })
    }

    /// That round's end with every hand showing, once its full log has come. A spectator never gets one.
    /// It plays the round through, so keep what it gives.
    pub fn final_hands(&self) -> Option<View> {
        let (viewer, mut steps) = self.replay.rounds().last()?.seen_by(Viewer::All);
        self.finished_round().filter(|_| viewer == Viewer::All && self.viewer.seat().is_some())?;
        let mut view = View::new(self.replay.header().rules, viewer);
        steps.try_for_each(|step| view.apply(&step)).ok()?;
        Some(view)
    }

    /// What each seat's hand was worth at that round's end. An older host doesn't tell its spectators.
    pub fn points_held(&self) -> Option<Vec<u32>> {
        let fits = |tally: &&Tally| {
            Some(tally.round) == self.finished_round() && tally.points.len() == self.view().seats()
        };
        let told = || self.tally.as_ref().filter(fits).map(|tally| tally.points.clone());
        self.final_hands().as_ref().map(Tally::points_in).or_else(told)
    }

    /// Whether an earlier round than the one on the table has knocked `seat` out.
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.standings.knocked_out().contains(&seat) && self.view().knocked_out() != Some(seat)
    }

    /// See [`MatchInfo::elections`].
    pub fn elections(&self) -> u32 {
        self.info.as_ref().map_or(0, |info| info.elections)
    }

    pub fn last_tick(&self) -> u32 {
        self.timeline.steps().last_tick()
    }

    fn push(&mut self, step: &Step<Glimpse>) -> Result<(), Inconsistent> {
        self.timeline.push(self.viewer, step)?;
        self.replay.record(self.viewer, step);
        if step.begins_round() {
            self.fairness = None;
            self.round_so_far.clear();
        }
        self.round_so_far.push(step.clone());
        if step.ends_round() {
            self.standings.score(self.timeline.latest());
            self.heed_early_end();
        }
        Ok(())
    }
}

impl TableState {
    /// Follows an update that came at `now`. A session's always fit.
    pub fn apply(&mut self, update: &Update, now: Duration) -> Result<(), Inconsistent> {
        match update {
            Update::Status(status) => {
                (self.status, self.status_at) = (status.clone(), now);
                if *status == Status::Connected {
                    self.failover = Default::default();
                }
            }
            &Update::Route(kind) => self.route = Some(kind),
            &Update::Hosting(is_host) => (self.is_host, self.route) = (is_host, None),
            Update::Amended(header) => self.game.iter_mut().try_for_each(|game| game.amend(header))?,
            Update::Latecomers(latecomers) => self.latecomers.clone_from(latecomers),
            Update::News(news) => match news.kind {
                NewsKind::PauseAsked => self.pause_asked_by = Some(news.name.clone()),
                NewsKind::PauseDeclined => self.pause_asked_by = None,
                _ => {}
            },
            Update::Failover(status) => self.failover = status.clone(),
            &Update::Welcomed { table, watch, seated } => {
                self.latecomers.clear();
                (self.table, self.watch, self.seated, self.is_catching_up) =
                    (Some(table), Some(watch), seated, true)
            }
            Update::Invite(invite) => self.invite = invite.clone(),
            Update::Chat { line, live } => {
                self.chat.push(line.clone(), live.then_some(now), self.roster.is_some())
            }
            Update::ChatRefused(words, why) => self.chat.refuse(words.clone(), *why),
            Update::Roster(roster) => {
                self.chat.follow_names(roster);
                self.turn_ends = roster.turn_ticks_left.map(|ticks| now + TICK * ticks);
                self.set_blitz_clock(roster.blitz_ticks_left, now);
                let is_running = self.game.as_ref().is_some_and(|game| !game.standings.is_over());
                self.pause_asked_by.take_if(|_| roster.halt.is_some() || !is_running);
                if let Some(game) = self.game.as_mut().filter(|_| roster.tally.is_some()) {
                    game.tally.clone_from(&roster.tally);
                }
                (self.roster, self.roster_at, self.is_catching_up) = (Some(roster.clone()), now, false);
            }
            Update::Group(group) => self.group = Some(group.clone()),
            Update::Lobby => self.game = None,
            Update::Game { number, header, seat } => self.game = Some(GameLog::new(*number, header, *seat)),
            Update::Steps { steps, .. } => {
                let Some(game) = &mut self.game else { return Ok(()) };
                steps.iter().try_for_each(|step| game.push(step))?;
                if steps.iter().any(|step| begins_turn(step) || step.ends_round()) {
                    self.turn_ends = self.turn_allowance().map(|allowance| now + allowance);
                }
                self.set_blitz_clock(None, now);
            }
            Update::Revealed { round, steps } => {
                if let Some(game) = &mut self.game {
                    game.replay.reveal(*round, steps);
                }
            }
            Update::Judged(verdict) => {
                self.game.iter_mut().for_each(|game| game.fairness = Some(verdict.clone()))
            }
            Update::Checked(ice_check) => self.ice_check = Some(ice_check.clone()),
            Update::Details(details) => self.details = details.clone(),
            Update::RoundTrips(times) => self.round_trips = Some(times.clone()),
            Update::Voice(voice) => self.voice = voice.clone(),
            Update::Emote(..)
            | Update::ForBot(..)
            | Update::Refused(_)
            | Update::Warning(_)
            | Update::Unrecorded(_)
            | Update::Notice(_)
            | Update::Ended(_) => {}
        }
        Ok(())
    }

    /// The last step says how much was left when it was made, and a roster may know of a wait since.
    fn set_blitz_clock(&mut self, told_ticks: Option<u32>, now: Duration) {
        let logged = self.game.as_ref().and_then(|game| game.timeline.blitz_left(game.timeline.len()));
        self.blitz_left = logged.map(|left| (told_ticks.map_or(left, |ticks| left.min(TICK * ticks)), now));
    }

    /// How long the round on the table may go on, if it is a blitz.
    pub fn blitz_time_left(&self, now: Duration) -> Option<Duration> {
        self.game.as_ref().filter(|game| !game.timeline.is_empty() && !game.view().is_over())?;
        let (left, then) = self.blitz_left?;
        Some(if self.halt().is_some() { left } else { (then + left).saturating_sub(now) })
    }

    /// Over all games of this table. There are none until one has had a result, nor under an older host.
    pub fn standings(&self) -> Option<&Standings> {
        let standings = &self.roster.as_ref()?.score_sheet.as_ref()?.standings;
        (!standings.rows().is_empty()).then_some(standings)
    }

    /// The guests who have said "again" after a game. A program with no window always has.
    pub fn who_wants_again(&self) -> impl Iterator<Item = &PlayerInfo> {
        let is_decided = self.game.as_ref().is_some_and(|game| game.standings.is_over());
        let players = self.roster.iter().flat_map(|roster| &roster.players);
        players.filter(move |it| {
            is_decided && it.ready && it.role == Role::Guest && it.contact == Contact::Connected
        })
    }

    /// The host sends a countdown only when it differs from this.
    fn turn_allowance(&self) -> Option<Duration> {
        let view = self.game.as_ref().filter(|_| self.halt().is_none())?.view();
        let player = self.player_in(view.turn())?;
        let is_person = !matches!(player.role, Role::Bot(_)) && !player.stand_in;
        let timer_secs = self.roster.as_ref()?.turn_timer_secs.filter(|_| is_person);
        turn_allowance(view.presence(view.turn()), view.phase(), timer_secs)
    }

    pub fn player(&self, id: PlayerId) -> Option<&PlayerInfo> {
        self.roster.as_ref()?.player(id)
    }

    /// Who has this seat in the game on the table.
    pub fn player_in(&self, seat: Seat) -> Option<&PlayerInfo> {
        self.player(self.game.as_ref()?.info.as_ref()?.seating.player_in(seat)?)
    }

    /// Each seat's look in the game on the table, with what has been picked since its deal.
    pub fn looks_by_seat(&self) -> Vec<Look> {
        let dealt = self.game.iter().flat_map(|game| looks_of(game.replay.header())).enumerate();
        dealt
            .map(|(seat, look)| self.player_in(seat).and_then(|player| player.look).unwrap_or(look))
            .collect()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.game.as_ref()?.info.as_ref()?.seating.seat_of(player)
    }

    /// Whether it holds the whole of the game after which the table closes.
    pub fn has_seen_the_last_game(&self) -> bool {
        let limit = self.roster.as_ref().and_then(|roster| roster.schedule.game_limit);
        self.game.as_ref().zip(limit).is_some_and(|(game, limit)| game.is_complete() && game.number >= limit)
    }

    /// How far behind the game this program is kept, if it watches with a delay.
    pub fn delay(&self) -> Option<Duration> {
        let secs = self.roster.as_ref()?.spectator_delay_secs?;
        (secs > 0 && !self.seated && !self.is_host).then(|| Duration::from_secs(secs.into()))
    }

    pub fn halt(&self) -> Option<Halt> {
        self.roster.as_ref()?.halt
    }

    /// What keeps this program from chatting at its table, if anything does.
    pub fn chat_obstacle(&self) -> Option<ChatRefusal> {
        match self.roster.as_ref().map(|roster| roster.has_chat) {
            None => Some(ChatRefusal::NotConnected),
            _ if !self.seated => Some(ChatRefusal::NoSeat),
            Some(None) => Some(ChatRefusal::OlderHost),
            Some(Some(is_on)) => (!is_on).then_some(ChatRefusal::Off),
        }
    }

    /// This program's own player.
    pub fn me(&self) -> Option<&PlayerInfo> {
        self.roster.as_ref()?.me()
    }

    /// How long the seat on turn has before it is timed out.
    pub fn turn_time_left(&self, now: Duration) -> Option<Duration> {
        self.turn_ends.map(|ends| ends.saturating_sub(now))
    }

    /// How long an away player has before they are removed.
    pub fn removal_time_left(&self, player: PlayerId, now: Duration) -> Option<Duration> {
        let Contact::Away { removal_ticks_left } = self.player(player)?.contact else { return None };
        let now = if self.halt().is_some() { self.roster_at } else { now };
        Some((self.roster_at + TICK * removal_ticks_left?).saturating_sub(now))
    }

    /// How long this program will keep trying to reach a lost host.
    pub fn retry_time_left(&self, now: Duration) -> Option<Duration> {
        let Status::Reconnecting(patience) = self.status else { return None };
        Some((self.status_at + patience).saturating_sub(now))
    }
}
