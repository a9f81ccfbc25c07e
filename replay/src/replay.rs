use wildstack_game::{Foul, Match, Shuffle};
use wildstack_game::{Glimpse, Inconsistent, Step, View, Viewer};

use crate::{Header, Log, Timeline};

/// A recorded game.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    header: Header,
    rounds: Vec<Round>,
}

/// One round of a recording, from its deal on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Round {
    /// With every card.
    Full(Log),
    /// As one viewer saw it.
    Seen(Viewer, Log<Glimpse>),
}

impl Round {
    /// Whose round this is: [`Viewer::All`] if it is full.
    pub fn viewer(&self) -> Viewer {
        match *self {
            Self::Full(_) => Viewer::All,
            Self::Seen(viewer, _) => viewer,
        }
    }

    fn stored_bytes(&self) -> usize {
        match self {
            Self::Full(steps) => steps.end().offset,
            Self::Seen(_, steps) => steps.end().offset,
        }
    }

    /// The deal, as the public saw it.
    fn deal(&self) -> Option<Step<Glimpse>> {
        self.seen_by(Viewer::Public).1.next()
    }

    /// The steps as `wanted` saw them, as far as this round allows, and whose view that is. Asking
    /// for [`Viewer::All`] gives all that it holds; asking for a hand that it lacks, the public view.
    pub fn seen_by(&self, wanted: Viewer) -> (Viewer, Box<dyn Iterator<Item = Step<Glimpse>> + '_>) {
        match self {
            Self::Full(steps) => (wanted, Box::new(steps.iter().map(move |step| step.seen_by(wanted)))),
            Self::Seen(viewer, steps) if wanted == *viewer || wanted == Viewer::All => {
                (*viewer, Box::new(steps.iter()))
            }
            Self::Seen(_, steps) => (Viewer::Public, Box::new(steps.iter().map(|step| step.public()))),
        }
    }
}

impl Replay {
    /// A recording with no rounds yet.
    pub fn new(header: Header) -> Self {
        Self { header, rounds: Vec::new() }
    }

    /// Who played, when, and by which rules.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The rounds in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Takes a later header of the same game. The rounds gain any seats that it has added.
    pub fn amend(&mut self, header: Header) {
        let seats = header.names.len();
        for round in self.rounds.iter_mut().filter(|_| seats > self.header.names.len()) {
            match round {
                Round::Full(steps) => *steps = steps.iter().map(|step| step.with_seats(seats)).collect(),
                Round::Seen(_, steps) => *steps = steps.iter().map(|step| step.with_seats(seats)).collect(),
            }
        }
        self.header = header;
    }

    /// Adds a round.
    pub fn push(&mut self, round: Round) {
        self.rounds.push(round);
    }

    /// Adds a step that `viewer` has just seen: to a new round if it begins one, else to the last.
    pub fn record(&mut self, viewer: Viewer, step: &Step<Glimpse>) {
        match self.rounds.last_mut() {
            Some(Round::Seen(_, steps)) if !step.begins_round() => steps.push(step),
            _ => self.push(Round::Seen(viewer, std::slice::from_ref(step).into())),
        }
    }

    /// Replaces round `index` by its full log, if that agrees with all that was seen of it.
    pub fn reveal(&mut self, index: usize, steps: &[Step]) -> bool {
        let agrees = |round: &&mut Round| {
            let (viewer, seen) = round.seen_by(Viewer::All);
            seen.eq(steps.iter().map(|step| step.seen_by(viewer)))
        };
        self.rounds.get_mut(index).filter(agrees).map(|round| *round = Round::Full(steps.into())).is_some()
    }

    /// Round `index` as a replay of its own.
    pub fn excerpt(&self, index: usize) -> Option<Self> {
        let (round, standings) = (self.rounds.get(index)?, self.match_before(index));
        let lead = standings.lead(round.deal()?.seats()?)?;
        let mut header = self.header.of_round(index);
        header.lead = lead;
        Some(Self { header, rounds: vec![round.clone()] })
    }

    /// Checks round `index` against its commitments and the rules. Only a full round can be.
    pub fn audit(&self, index: usize) -> Option<Result<Shuffle, Foul>> {
        let Round::Full(steps) = self.rounds.get(index)? else { return None };
        Some(match self.header.unknown_rules().next() {
            Some(_) => Err(Foul::UnknownRules),
            None => self.match_before(index).audit(&steps.to_vec()),
        })
    }

    /// Whether this holds all that `other` does: the same game, as far or further, and no fewer cards.
    pub fn covers(&self, other: &Self) -> bool {
        let covers = |(ours, theirs): (&Round, &Round)| {
            let (wanted, mut held) = theirs.seen_by(Viewer::All);
            let (viewer, mut steps) = ours.seen_by(wanted);
            viewer == wanted && held.all(|step| steps.next() == Some(step))
        };
        self.header == other.header
            && self.rounds.len() >= other.rounds.len()
            && self.rounds.iter().zip(&other.rounds).all(|pair| pair.0 == pair.1 || covers(pair))
    }

    /// It has the lead of round `index`, and who is knocked out by then. Only a knockout has its scores.
    fn match_before(&self, index: usize) -> Match {
        let mut standings = Match::new(self.header.rules, self.header.names.len());
        standings.set_lead(self.header.lead);
        for round in &self.rounds[..index] {
            let lead = round.deal().and_then(|deal| standings.lead(deal.seats()?));
            standings.set_lead(lead.map_or(0, |lead| lead + 1));
            let mut view = View::new(self.header.rules, Viewer::Public);
            if self.header.rules.knockout()
                && round.seen_by(Viewer::Public).1.all(|it| view.apply(&it).is_ok())
            {
                standings.score(&view);
            }
        }
        standings
    }

    /// The whole game from one viewpoint, as far as each round [allows](Round::seen_by).
    pub fn timeline(&self, wanted: Viewer) -> Result<Timeline, Inconsistent> {
        let mut timeline = Timeline::new(self.header.rules);
        timeline.reserve(self.rounds.iter().map(Round::stored_bytes).sum());
        for round in &self.rounds {
            let (viewer, mut steps) = round.seen_by(wanted);
            steps.try_for_each(|step| timeline.push(viewer, &step))?;
        }
        Ok(timeline)
    }
}
