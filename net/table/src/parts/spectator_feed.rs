//! What spectators are sent: all public news, through one delay line, so that each piece comes
//! exactly as late as every other.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use wildstack_game::{Glimpse, Rules, Step, Viewer};
use wildstack_net_types::{LinkId, LongId};
use wildstack_protocol::limits::ticks;
use wildstack_protocol::{Capabilities, Contact, Cursor, MatchInfo, Roster, ToGuest, tick_before};
use wildstack_replay::{Header, StoredStep};

use super::links::Links;
use super::running_match::RunningMatch;

#[derive(Debug)]
pub enum News {
    Lobby,
    Game(u32, Header),
    Amended(Header),
    Step(Step<Glimpse>),
    Roster(Roster),
}

/// What spectators are told of the present, however late the rest is.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpectatorTerms {
    /// On the table's clock.
    pub now: Duration,
    pub delay_secs: Option<u16>,
    pub watching: u16,
    pub turn_ticks_left: Option<u32>,
}

impl SpectatorTerms {
    fn delay(&self) -> Duration {
        Duration::from_secs(self.delay_secs.unwrap_or(0).into())
    }
}

#[derive(Debug)]
struct ShownGame {
    number: u32,
    header: Header,
    steps: Vec<Step<Glimpse>>,
}

impl ShownGame {
    fn cursor_at(&self, table: LongId, steps: usize) -> Option<Cursor> {
        Some(Cursor {
            table,
            game: self.number,
            steps: steps as u32,
            revealed: 0,
            checksum: Cursor::checksum_of(self.steps.get(..steps)?, Step::clone),
            elections: MatchInfo::of(&self.header).map_or(0, |info| info.elections),
        })
    }
}

#[derive(Debug, Default)]
pub struct SpectatorFeed {
    /// Each with when it happened, on the table's clock.
    held_back: VecDeque<(Duration, News)>,
    /// The table as spectators know it.
    game: Option<ShownGame>,
    roster: Option<(Duration, Roster)>,
    /// How many steps of that game each has.
    spectators: BTreeMap<LinkId, usize>,
}

impl SpectatorFeed {
    /// For a table that goes on with `game`. Its clock starts with that game.
    pub fn resuming(game: &RunningMatch) -> Self {
        let news = |step: &Step| (step.time(), News::Step(step.seen_by(Viewer::Public)));
        Self {
            held_back: game.steps().iter().map(news).collect(),
            game: Some(ShownGame { number: game.number(), header: game.header().clone(), steps: Vec::new() }),
            ..Self::default()
        }
    }

    pub fn count(&self) -> usize {
        self.spectators.len()
    }

    pub fn links(&self) -> Vec<LinkId> {
        self.spectators.keys().copied().collect()
    }

    pub fn push(&mut self, time: Duration, news: News) {
        match news {
            // A spectator who comes early needs some roster to be told of the delay.
            News::Roster(roster) if self.roster.is_none() => {
                // That of a table which goes on from its results must not tell them early.
                let early = Roster { tally: None, score_sheet: None, ..roster.clone() };
                self.held_back.extend((early != roster).then_some((time, News::Roster(roster))));
                self.roster = Some((time, early));
            }
            news => self.held_back.push_back((time, news)),
        }
    }

    /// Those of the game that spectators see, and of each that they have yet to.
    pub fn rules(&self) -> impl Iterator<Item = Rules> {
        let to_come = self.held_back.iter().filter_map(|(_, news)| match news {
            News::Game(_, header) => Some(header),
            _ => None,
        });
        self.game.iter().map(|game| &game.header).chain(to_come).map(|header| header.rules)
    }

    pub fn holds_back_moves(&self) -> bool {
        self.held_back.iter().any(|(_, news)| matches!(news, News::Step(_)))
    }

    /// When the oldest news that is held back happened.
    pub fn oldest_news(&self) -> Option<Duration> {
        Some(self.held_back.front()?.0)
    }

    /// When the game that spectators see, or any after it, last left the table.
    pub fn last_change_of_stage(&self) -> Option<Duration> {
        self.held_back.iter().rfind(|(_, news)| matches!(news, News::Lobby | News::Game(..))).map(|it| it.0)
    }

    fn stage(&self) -> ToGuest {
        let announce =
            |game: &ShownGame| ToGuest::Game { number: game.number, header: game.header.clone(), seat: None };
        self.game.as_ref().map_or(ToGuest::Lobby, announce)
    }

    pub fn release_due(&mut self, terms: SpectatorTerms, links: &mut Links) {
        if let Some(due) = terms.now.checked_sub(terms.delay()) {
            self.release_until(due, terms, links);
        }
    }

    /// Lets spectators have all that had happened by `time`.
    pub fn release_until(&mut self, time: Duration, terms: SpectatorTerms, links: &mut Links) {
        while let Some((happened, news)) = self.held_back.pop_front_if(|(at, _)| *at <= time) {
            let message = match news {
                News::Step(step) => {
                    self.release_step(step, links);
                    continue;
                }
                News::Amended(header) => {
                    self.release_amendment(header, links);
                    continue;
                }
                News::Lobby => self.change_stage(None),
                News::Game(number, header) => {
                    self.change_stage(Some(ShownGame { number, header, steps: Vec::new() }))
                }
                News::Roster(roster) => {
                    self.roster = Some((happened, roster));
                    ToGuest::Roster(self.roster(terms))
                }
            };
            let encoded = message.encode();
            self.spectators.keys().for_each(|&link| links.send_bytes(link, encoded.clone()));
        }
    }

    fn change_stage(&mut self, game: Option<ShownGame>) -> ToGuest {
        self.game = game;
        self.spectators.values_mut().for_each(|steps| *steps = 0);
        self.stage()
    }

    fn release_amendment(&mut self, header: Header, links: &mut Links) {
        let Some(game) = &mut self.game else { return };
        let (seats, seats_before) = (header.names.len(), game.header.names.len());
        game.header = header;
        game.steps.iter_mut().for_each(|step| *step = step.with_seats(seats));
        let amendment = RunningMatch::amendment(game.number, &game.header, None);
        for link in self.links() {
            // An older program does without a new name, but it can't do without a new seat.
            match seats > seats_before && !links.can(link, Capabilities::AMENDMENTS) {
                true => self.add(link, None, None, links),
                false => amendment.iter().for_each(|amendment| links.send(link, amendment)),
            }
        }
    }

    fn release_step(&mut self, step: Step<Glimpse>, links: &mut Links) {
        let steps = &mut self.game.as_mut().expect("a game comes before its steps").steps;
        let encoded = ToGuest::Step(StoredStep::new(&step, tick_before(steps, steps.len()))).encode();
        steps.push(step);
        // One that is ahead has had this step from the host before a restart.
        for (&link, held) in self.spectators.iter_mut().filter(|(_, held)| **held < steps.len()) {
            *held += 1;
            links.send_bytes(link, encoded.clone());
        }
    }

    /// As it was a delay ago, but for what concerns the spectators themselves.
    pub fn roster(&self, terms: SpectatorTerms) -> Roster {
        let Some((happened, mut roster)) = self.roster.clone() else { return Roster::default() };
        let age = ticks(terms.now.saturating_sub(happened + terms.delay()));
        for player in roster.players.iter_mut().filter(|_| roster.halt.is_none()) {
            if let Contact::Away { removal_ticks_left: Some(left) } = &mut player.contact {
                *left = left.saturating_sub(age);
            }
        }
        let running_for = if roster.halt.is_none() { age } else { 0 };
        roster.blitz_ticks_left = roster.blitz_ticks_left.map(|left| left.saturating_sub(running_for));
        // An old roster's countdown is for a turn that may be long over.
        roster.turn_ticks_left = match terms.delay().is_zero() {
            true => terms.turn_ticks_left,
            false => roster.turn_ticks_left.filter(|_| age == 0),
        };
        Roster { spectator_delay_secs: terms.delay_secs, watching: terms.watching, ..roster }
    }

    /// Brings a spectator as far as the others are. `cursor` is one of this table, and `live` its game.
    pub fn add(
        &mut self,
        link: LinkId,
        cursor: Option<Cursor>,
        live: Option<&RunningMatch>,
        links: &mut Links,
    ) {
        let fits = |cursor: &Cursor| {
            self.game.as_ref().is_some_and(|shown| {
                shown.cursor_at(cursor.table, cursor.steps as usize)
                    == Some(Cursor { revealed: 0, ..*cursor })
                    || shown.number == cursor.game
                        && live.is_some_and(|game| game.holds(cursor, Viewer::Public))
            })
        };
        let held = cursor.filter(fits).map(|cursor| cursor.steps as usize);
        let news = match self.game.as_ref().filter(|_| held.is_some()) {
            Some(game) => RunningMatch::amendment(game.number, &game.header, None),
            None => Some(self.stage()),
        };
        news.iter().for_each(|news| links.send(link, news));
        let (held, shown) = (held.unwrap_or(0), self.game.as_ref().map_or(&[][..], |game| &game.steps));
        if self.game.is_some() {
            let from = held.min(shown.len());
            links.send_all(link, &ToGuest::catch_up(&shown[from..], tick_before(shown, from)));
        }
        self.spectators.insert(link, held.max(shown.len()));
    }

    pub fn remove(&mut self, link: LinkId) {
        self.spectators.remove(&link);
    }

    /// What the spectator on `link` holds, as it would say itself.
    pub fn cursor_of(&self, link: LinkId, table: LongId) -> Option<Cursor> {
        self.game.as_ref()?.cursor_at(table, *self.spectators.get(&link)?)
    }
}

#[cfg(test)]
mod tests {
    use wildstack_game::Event;
    use wildstack_net_types::Secrets;

    use super::*;
    use crate::parts::fixtures::{guests, secs, sent};

    fn step(tick: u32) -> Step<Glimpse> {
        Step::new(tick, vec![Event::Kept { seat: 0 }])
    }

    fn at(now: u64) -> SpectatorTerms {
        SpectatorTerms { now: secs(now), delay_secs: Some(10), watching: 7, turn_ticks_left: Some(99) }
    }

    /// A game that began at 0 s, with a step at each of 1, 2 and 3 s.
    fn feed() -> SpectatorFeed {
        let mut feed = SpectatorFeed::default();
        feed.push(secs(0), News::Game(1, Header::new(Rules::default(), vec!["A".into(), "B".into()])));
        (1..=3).for_each(|time| feed.push(secs(time.into()), News::Step(step(time))));
        feed
    }

    #[test]
    fn nothing_comes_before_its_time_even_to_one_who_has_just_arrived() {
        let (mut feed, (_, mut links)) = (feed(), guests(2));
        feed.add(0, None, None, &mut links);
        feed.release_due(at(9), &mut links);
        assert_eq!(sent(&mut links), [(0, ToGuest::Lobby)]);
        feed.release_due(at(11), &mut links);
        assert!(matches!(
            sent(&mut links)[..],
            [(0, ToGuest::Game { seat: None, .. }), (0, ToGuest::Step(_))]
        ));
        assert_eq!((feed.oldest_news(), feed.holds_back_moves()), (Some(secs(2)), true));

        feed.add(1, None, None, &mut links);
        assert_eq!(sent(&mut links)[1..], [(1, ToGuest::catch_up(&[step(1)], 0).remove(0))]);
    }

    #[test]
    fn one_who_comes_back_gets_what_they_missed_unless_they_hold_another_game() {
        let (mut feed, (_, mut links)) = (feed(), guests(1));
        feed.release_due(at(11), &mut links);
        feed.add(0, None, None, &mut links);
        let cursor = feed.cursor_of(0, LongId::random(&mut Secrets::new([0; 32]))).unwrap();
        feed.remove(0);
        sent(&mut links);
        feed.release_due(at(13), &mut links);
        feed.add(0, Some(cursor), None, &mut links);
        assert_eq!(sent(&mut links), [(0, ToGuest::catch_up(&[step(2), step(3)], 1).remove(0))]);

        for other in [
            Cursor { game: 2, ..cursor },
            Cursor { elections: 1, ..cursor },
            Cursor { checksum: 0, ..cursor },
        ] {
            feed.add(0, Some(other), None, &mut links);
            assert!(matches!(sent(&mut links)[0], (0, ToGuest::Game { .. })), "{other:?}");
        }
    }

    #[test]
    fn a_late_roster_shows_no_live_countdown() {
        let mut feed = SpectatorFeed::default();
        feed.push(secs(0), News::Roster(Roster { turn_ticks_left: Some(5), ..Roster::default() }));
        let countdown = |terms| feed.roster(terms).turn_ticks_left;
        assert_eq!(
            [at(10), at(11), SpectatorTerms { delay_secs: Some(0), ..at(11) }].map(countdown),
            [Some(5), None, Some(99)]
        );
        assert_eq!(feed.roster(at(0)).watching, 7);
    }
}
