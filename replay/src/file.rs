//! The `.wsr` file, as docs/replays.md specifies it.

use serde::{Deserialize, Serialize};
use wildstack_game::{Event, Glimpse, MAX_SEATS, Step, View, Viewer};

use crate::{Damage, Header, Journal, Log, Malformed, Replay, Round, StoredStep, Unreadable, codec};

/// The largest file that is opened.
pub const MAX_FILE_BYTES: usize = 8 << 20;

const MAGIC: [u8; 4] = *b"\x89WSR";
const WSR: Journal = Journal::new(MAGIC, 4);

#[derive(Serialize, Deserialize)]
enum Record {
    /// Comes first, and says how many compacted rounds follow.
    Header(Header, u32),
    /// A compacted round: its viewer and its packed steps.
    Round(u8, Vec<u8>),
    /// A step of a round that is still running, and its viewer.
    Step(u8, StoredStep),
}

impl Record {
    /// A round's bytes decode to no more than they are, so only it may be long.
    fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        const ROUND: u8 = 1;
        match bytes {
            [kind, ..] if *kind != ROUND && bytes.len() > codec::MAX_STEP_BYTES => Err(Malformed::Garbled),
            _ => codec::decode(bytes),
        }
    }
}

const ALL: u8 = 255;
const PUBLIC: u8 = 254;

fn viewer_code(viewer: Viewer) -> u8 {
    viewer.seat().map_or(if viewer == Viewer::All { ALL } else { PUBLIC }, |seat| seat as u8)
}

fn viewer_of_code(code: u8) -> Result<Viewer, Damage> {
    match code {
        ALL => Ok(Viewer::All),
        PUBLIC => Ok(Viewer::Public),
        seat if usize::from(seat) < MAX_SEATS => Ok(Viewer::Seat(seat.into())),
        _ => Err(Damage::Corrupt),
    }
}

impl Replay {
    /// The whole file, with every round compacted.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Record::Header(self.header().clone(), self.rounds().len() as u32);
        let rounds = self.rounds().iter().map(|round| {
            let packed = match round {
                Round::Full(steps) => StoredStep::pack(&steps.to_vec(), 0),
                Round::Seen(_, steps) => StoredStep::pack(&steps.to_vec(), 0),
            };
            Record::Round(viewer_code(round.viewer()), packed)
        });
        Journal::new(MAGIC, self.oldest_version()).write(std::iter::once(header).chain(rounds))
    }

    /// Each version only adds events, so a game that can't have them still opens in older programs.
    fn oldest_version(&self) -> u8 {
        match self.header().rules.edition() {
            1 => {}
            2 => return 3,
            _ => return 4,
        }
        let last_step = self.rounds().last().and_then(|round| round.seen_by(Viewer::Public).1.last());
        if last_step.is_some_and(|step| step.events().contains(&Event::Abandoned)) { 2 } else { 1 }
    }

    /// The bytes to append to a file to [`record`](Self::record) a step there.
    pub fn journal_entry(viewer: Viewer, step: &Step<Glimpse>) -> Vec<u8> {
        Journal::entry(&Record::Step(viewer_code(viewer), StoredStep::new(step, 0)))
    }

    /// Opens a file. If it is damaged after the first deal, this gives the intact start and the damage.
    /// A recording that stops between two moves is unfinished, and not damaged.
    pub fn read(bytes: &[u8]) -> Result<(Self, Option<Damage>), Unreadable> {
        Self::read_along(bytes, &mut |_, _| {})
    }

    /// As [`read`](Self::read), and shows `follow` each step with the view after it, which saves a second
    /// pass. It may also see the start of a damaged round that the replay then lacks.
    pub fn read_along(
        bytes: &[u8],
        follow: &mut dyn FnMut(&Step<Glimpse>, &View),
    ) -> Result<(Self, Option<Damage>), Unreadable> {
        let mut records = WSR.read_with(bytes, Record::decode)?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let Record::Header(header, compacted) = records.next().unwrap_or(Err(Damage::CutOff))? else {
            return Err(Damage::Corrupt.into());
        };
        let mut reader = Reader {
            view: View::new(header.rules, Viewer::Public),
            replay: Self::new(header),
            tick: 0,
            follow,
            room: codec::MAX_PLAIN_BYTES,
            compacted: 0,
            running: false,
        };
        let damage = match records.try_for_each(|record| reader.add(record?)) {
            Ok(()) => (reader.compacted != compacted).then_some(Damage::CutOff),
            Err(Unreadable::Damaged(damage)) => Some(damage),
            Err(other) => return Err(other),
        };
        if reader.replay.rounds().is_empty() {
            return Err(damage.unwrap_or(Damage::CutOff).into());
        }
        Ok((reader.replay, damage))
    }
}

/// Builds a replay from only such steps as fit together.
struct Reader<'a> {
    replay: Replay,
    view: View,
    tick: u32,
    follow: &'a mut dyn FnMut(&Step<Glimpse>, &View),
    /// How many more bytes the rounds may expand to.
    room: usize,
    compacted: u32,
    running: bool,
}

impl Reader<'_> {
    fn add(&mut self, record: Record) -> Result<(), Unreadable> {
        match record {
            Record::Round(viewer, packed) if !self.running => {
                let plain = codec::decompress(&packed, self.room)?;
                if plain.is_empty() {
                    return Err(Damage::Corrupt.into());
                }
                self.room -= plain.len();
                let viewer = viewer_of_code(viewer)?;
                let mut check = |index, step: &Step<Glimpse>| match step.begins_round() == (index == 0) {
                    true => self.check(viewer, step),
                    false => Err(Damage::Corrupt.into()),
                };
                let round = match viewer {
                    Viewer::All => Round::Full(Log::checked(plain, |index, step: &Step| {
                        check(index, &step.seen_by(viewer))
                    })?),
                    _ => Round::Seen(viewer, Log::checked(plain, check)?),
                };
                self.replay.push(round);
                self.compacted += 1;
            }
            Record::Step(viewer, stored) => {
                let (viewer, step) = (viewer_of_code(viewer)?, stored.load(0)?);
                let continues =
                    matches!(self.replay.rounds().last(), Some(&Round::Seen(last, _)) if last == viewer);
                if !(continues || step.begins_round()) {
                    return Err(Damage::Corrupt.into());
                }
                self.check(viewer, &step)?;
                self.replay.record(viewer, &step);
                self.running = true;
            }
            Record::Header(..) | Record::Round(..) => return Err(Damage::Corrupt.into()),
        }
        Ok(())
    }

    fn check(&mut self, viewer: Viewer, step: &Step<Glimpse>) -> Result<(), Unreadable> {
        if step.begins_round() {
            self.view = View::new(self.replay.header().rules, viewer);
        }
        let fits = self.view.apply(step).is_ok() && self.view.seats() == self.replay.header().names.len();
        let in_order = std::mem::replace(&mut self.tick, step.tick()) <= step.tick();
        (fits && in_order).then(|| (self.follow)(step, &self.view)).ok_or(Damage::Corrupt.into())
    }
}
