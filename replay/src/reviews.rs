//! The reviews of a recorded game, and the `.wsv` file in which they are kept.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildstack_game::coach::{Choice, Review, Reviewer, Weighed};
use wildstack_game::{Action, Glimpse, Play, Presence, Seat, Step, Viewer};

use crate::codec::{color_code, color_of_code, face_code, face_of_code};
use crate::{Journal, Log, Malformed, Replay, Round};

const WSV: Journal = Journal::new(*b"\x89WSV", 1);
/// Enough to tell apart games that began in the same second, as those of `sim` do.
const STEPS_IN_NAME: usize = 8;

impl Replay {
    /// Whether `seat` played in round `round`, and this holds its cards and knows all of the rules.
    pub fn can_review(&self, round: usize, seat: Seat) -> bool {
        let Some(round) = self.rounds().get(round) else { return false };
        let (viewer, mut steps) = round.seen_by(Viewer::Seat(seat));
        let presence = steps.next().and_then(|deal| deal.seats()?.get(seat).copied());
        viewer == Viewer::Seat(seat)
            && presence.is_some_and(|it| it != Presence::Left)
            && self.header().unknown_rules().next().is_none()
    }

    /// Starts to review what `seat` did in round `round`, if it [can](Self::can_review). Of a seat that changed
    /// hands in that round, only its last player is judged.
    pub fn reviewer(&self, round: usize, seat: Seat) -> Option<Reviewer> {
        let steps: Vec<_> = self.steps_to_review(round, seat)?.collect();
        let since = self.header().held_since(seat, (round, steps.len()));
        Some(Reviewer::new(self.header().rules, seat, steps).after(since))
    }

    /// Whose choices each seat's review of round `round` has.
    pub fn reviewed_names(&self, round: usize) -> Vec<String> {
        let steps = self.rounds().get(round).map_or(0, |round| match round {
            Round::Full(log) => log.len(),
            Round::Seen(_, log) => log.len(),
        });
        self.header().names_at((round, steps))
    }

    /// A name for the file of its [`Reviews`], which stays the same as rounds or seats are added, or rounds revealed.
    pub fn reviews_name(&self) -> String {
        let opening: Log<_> = self.steps_as_dealt(0, Viewer::Public).take(STEPS_IN_NAME).collect();
        format!("{}-{:08x}.wsv", self.header().began, crc32fast::hash(opening.bytes()))
    }

    fn steps_to_review(&self, round: usize, seat: Seat) -> Option<impl Iterator<Item = Step<Glimpse>>> {
        self.can_review(round, seat).then(|| self.steps_as_dealt(round, Viewer::Seat(seat)))
    }

    /// Without the empty seats at the end, which a later round may have added.
    fn steps_as_dealt(&self, round: usize, viewer: Viewer) -> impl Iterator<Item = Step<Glimpse>> {
        let mut steps =
            self.rounds().get(round).into_iter().flat_map(move |it| it.seen_by(viewer).1).peekable();
        let seats = steps.peek().and_then(Step::seats).unwrap_or_default();
        // Partners sit across from each other, so with teams an empty seat counts too.
        let has_teams = self.header().rules.partner(0, seats.len()).is_some();
        let count =
            seats.iter().rposition(|&it| has_teams || it != Presence::Left).map_or(0, |last| last + 1);
        steps.map(move |step| step.with_seats(count))
    }

    /// It changes with anything that the seat saw, and with nothing else.
    fn fingerprint(&self, round: usize, seat: Seat) -> Option<u32> {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&crate::codec::encode(&self.header().rules.changes()));
        hasher.update(self.steps_to_review(round, seat)?.collect::<Log<_>>().bytes());
        Some(hasher.finalize())
    }
}

/// The finished reviews of one replay, by round and seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reviews(BTreeMap<(usize, Seat), (u32, Review)>);

impl Reviews {
    /// That of `seat` in round `round`.
    pub fn get(&self, round: usize, seat: Seat) -> Option<&Review> {
        self.0.get(&(round, seat)).map(|(_, review)| review)
    }

    /// Adds what the [reviewer](Replay::reviewer) of `replay` has made.
    pub fn insert(&mut self, replay: &Replay, round: usize, seat: Seat, review: Review) {
        self.0.extend(replay.fingerprint(round, seat).map(|print| ((round, seat), (print, review))));
    }

    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        WSV.write(self.0.iter().map(|(&(round, seat), (fingerprint, review))| StoredReview {
            round,
            seat,
            fingerprint: *fingerprint,
            choices: review.choices.iter().map(StoredChoice::new).collect(),
            fair_share: review.fair_share,
            won: review.won,
        }))
    }

    /// Opens a file. A review can always be made again, so this leaves out whatever is damaged, of a later
    /// version, or of other moves than `replay` has now. It keeps those that only a fuller copy of the game can check.
    pub fn read(bytes: &[u8], replay: &Replay) -> Self {
        let records = WSV.read::<StoredReview>(bytes).into_iter().flatten().map_while(Result::ok);
        let current = records
            .filter(|it| replay.fingerprint(it.round, it.seat).is_none_or(|now| now == it.fingerprint));
        let load = |stored: StoredReview| {
            let choices = stored.choices.iter().map(StoredChoice::load).collect::<Result<_, _>>().ok()?;
            let review = Review { choices, fair_share: stored.fair_share, won: stored.won };
            Some(((stored.round, stored.seat), (stored.fingerprint, review)))
        };
        Self(current.filter_map(load).collect())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredReview {
    round: usize,
    seat: Seat,
    fingerprint: u32,
    choices: Vec<StoredChoice>,
    fair_share: f32,
    won: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredChoice {
    position: usize,
    millis: u64,
    /// Its place among the moves.
    played: usize,
    gain: f32,
    /// Each with its chance, margin, loss and the loss's margin, in ten thousandths.
    moves: Vec<(StoredMove, [u16; 4])>,
}

impl StoredChoice {
    fn new(choice: &Choice) -> Self {
        let store = |it: &Weighed| {
            let figures = [it.chance, it.margin, it.loss, it.loss_margin];
            (StoredMove::new(it.action), figures.map(|share| (share * 1e4).round() as u16))
        };
        Self {
            position: choice.position,
            millis: choice.time.as_millis() as u64,
            played: choice.moves.iter().position(|it| *it == choice.played).unwrap_or(usize::MAX),
            gain: choice.gain,
            moves: choice.moves.iter().map(store).collect(),
        }
    }

    fn load(&self) -> Result<Choice, Malformed> {
        let load = |(action, figures): &(StoredMove, [u16; 4])| {
            let [chance, margin, loss, loss_margin] = figures.map(|it| f32::from(it) / 1e4);
            Ok(Weighed { action: action.load()?, chance, margin, loss, loss_margin })
        };
        let moves = self.moves.iter().map(load).collect::<Result<Vec<_>, _>>()?;
        let (played, time) =
            (*moves.get(self.played).ok_or(Malformed::Garbled)?, Duration::from_millis(self.millis));
        Ok(Choice { position: self.position, time, played, gain: self.gain, moves })
    }
}

#[derive(Serialize, Deserialize)]
enum StoredMove {
    Play {
        faces: Vec<u8>,
        color: Option<u8>,
        swap: Option<Seat>,
    },
    Draw,
    Keep,
    Take,
    Color(u8),
    /// One that this version never weighs.
    Other,
    Challenge,
}

impl StoredMove {
    fn new(action: Action) -> Self {
        match action {
            Action::Play(play) => Self::Play {
                faces: [play.face()].into_iter().chain(play.also()).map(face_code).collect(),
                color: play.color().map(color_code),
                swap: play.swap(),
            },
            Action::Draw => Self::Draw,
            Action::Keep => Self::Keep,
            Action::Take => Self::Take,
            Action::Challenge => Self::Challenge,
            Action::Color(color) => Self::Color(color_code(color)),
            _ => Self::Other,
        }
    }

    fn load(&self) -> Result<Action, Malformed> {
        Ok(match *self {
            Self::Play { ref faces, color, swap } => {
                let faces = faces.iter().copied().map(face_of_code).collect::<Result<Vec<_>, _>>()?;
                let (&first, also) = faces.split_first().ok_or(Malformed::Garbled)?;
                let play = Play::new(first).with_also(also.iter().copied()).with_swap(swap);
                play.with_color(color.map(color_of_code).transpose()?).into()
            }
            Self::Draw => Action::Draw,
            Self::Keep => Action::Keep,
            Self::Take => Action::Take,
            Self::Challenge => Action::Challenge,
            Self::Color(code) => Action::Color(color_of_code(code)?),
            Self::Other => return Err(Malformed::Garbled),
        })
    }
}
