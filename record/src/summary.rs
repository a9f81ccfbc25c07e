//! What a record needs to know of one replay, whoever it is worked out for.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wildstack_game::{Event, Glimpse, Level, MAX_SEATS, Match, Presence, Seat, Step, View, Viewer};
use wildstack_protocol::{MatchInfo, clean_name, is_a_bots_name, noted_bot};
use wildstack_replay::codec::face_code;
use wildstack_replay::{Header, Replay, Unreadable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// In seconds since 1970.
    pub began: u64,
    /// The same in every file of one game.
    pub game: u64,
    pub ending: Ending,
    pub source: Source,
    pub seats: Vec<Contestant>,
}

/// Of several files of one game, the one that comes first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    Decided,
    Practice,
    Abandoned,
    Unfinished,
    /// Before its end.
    Damaged,
}

/// Who made a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Player(Seat),
    Spectator,
    /// A host with no seat, or the file has been renamed.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contestant {
    pub name: String,
    /// A bot's level, which is empty if the file doesn't say.
    pub bot: Option<String>,
    pub was_dealt_in: bool,
    pub has_won: bool,
    /// The same for partners.
    pub team: usize,
}

impl Summary {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut course = Course::default();
        let (replay, damage) = Replay::read_along(bytes, &mut |step, view| course.follow(step, view))?;
        Ok(Self::of(file, &replay, course, damage.is_some()))
    }

    fn of(file: &str, replay: &Replay, course: Course, is_damaged: bool) -> Self {
        let (header, standings) = (replay.header(), course.standings(replay));
        let winners = standings.winners();
        let contestant = |(seat, name): (Seat, &String)| Contestant {
            name: clean_name(name),
            bot: bot_in(header, seat, course.has_shuffled[seat]),
            was_dealt_in: course.was_dealt_in[seat],
            has_won: winners.contains(&seat),
            team: header.rules.team(seat, header.names.len()),
        };
        let ending = match (winners.is_empty(), standings.is_over()) {
            _ if header.practice => Ending::Practice,
            (false, _) => Ending::Decided,
            (true, true) => Ending::Abandoned,
            (true, false) if is_damaged => Ending::Damaged,
            (true, false) => Ending::Unfinished,
        };
        // A header of the first format has no id, and its game is known by the cards that were played.
        let identity = MatchInfo::of(header).map_or(course.plays, |info| info.id.to_string().into_bytes());
        let digest = Sha256::digest(identity);
        Self {
            began: header.began,
            game: u64::from_le_bytes(std::array::from_fn(|index| digest[index])),
            ending,
            source: source_of(file, replay),
            seats: header.names.iter().enumerate().map(contestant).collect(),
        }
    }
}

/// What one pass through a game's steps shows.
#[derive(Default)]
struct Course {
    /// The last view of each round that is over.
    ends: Vec<Option<View>>,
    was_dealt_in: [bool; MAX_SEATS],
    /// Whether each seat has had a share in a shuffle, as no bot ever does.
    has_shuffled: [bool; MAX_SEATS],
    plays: Vec<u8>,
}

impl Course {
    fn follow(&mut self, step: &Step<Glimpse>, view: &View) {
        if step.begins_round() {
            self.ends.push(None);
        }
        if let Some(end) = self.ends.last_mut() {
            *end = view.is_over().then(|| view.clone());
        }
        step.events().iter().for_each(|event| self.note(event));
    }

    fn standings(&self, replay: &Replay) -> Match {
        let header = replay.header();
        let mut standings = Match::new(header.rules, header.names.len());
        for (end, count) in self.ends.iter().take(replay.rounds().len()).zip(1..) {
            let Some(view) = end else { continue };
            standings.score(view);
            if header.ended_after() == Some(count) {
                standings.end_early(view);
            }
        }
        standings
    }

    fn note(&mut self, event: &Event<Glimpse>) {
        match event {
            Event::Began { seats, .. } => {
                self.was_dealt_in.iter_mut().zip(seats).for_each(|(was, &it)| *was |= it != Presence::Left)
            }
            Event::Committed { seats, .. } => {
                self.has_shuffled.iter_mut().zip(seats).for_each(|(has, it)| *has |= it.is_some())
            }
            Event::Played { card, .. } => self.plays.extend(card.front().map(face_code)),
            _ => {}
        }
    }
}

fn bot_in(header: &Header, seat: Seat, has_shuffled: bool) -> Option<String> {
    let name = &header.names[seat];
    match noted_bot(header, seat) {
        Some(level) => (!level.is_empty()).then(|| clean_name(level)),
        None if has_shuffled => None,
        None if is_a_bots_name(name) => Some(String::new()),
        // `sim` names its seats `hard 1`, `easy 2` and so on.
        None => name
            .split_once(' ')
            .filter(|(level, number)| level.parse::<Level>().is_ok() && number.parse::<u8>().is_ok())
            .map(|(level, _)| level.to_owned()),
    }
}

/// A finished round holds every hand, so then only the file's name tells whose it is.
fn source_of(file: &str, replay: &Replay) -> Source {
    let mut viewers = replay.rounds().iter().map(|round| round.viewer());
    let number =
        file.rsplit_once("-seat").and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    let named = number.and_then(|number| number.parse().ok());
    let seat = named.or_else(|| viewers.clone().find_map(Viewer::seat));
    match seat.filter(|&seat| seat < replay.header().names.len()) {
        Some(seat) => Source::Player(seat),
        None if viewers.all(|viewer| viewer == Viewer::Public) => Source::Spectator,
        None => Source::Unknown,
    }
}
