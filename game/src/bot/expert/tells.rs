//! What the play so far tells about each hand. It is coarser than [`infer`](crate::inference::infer), and
//! cheap enough to keep up during a playout.

use std::time::Duration;

use crate::face_set::FaceSet;
use crate::face_table::COLORED_RANKS;
use crate::{Action, Color, Face, Game, MAX_SEATS, Phase, Play, Rank, Refusal, Seat, Stacking};

/// Cards are counted by each color, as wilds, and by each colored rank.
const WILD: usize = 4;
const FIRST_RANK: usize = 5;
const TRAITS: usize = 32;
const _: () = assert!(FIRST_RANK + COLORED_RANKS <= TRAITS);

#[derive(Clone, Copy, Debug)]
pub(super) struct Counts([u8; TRAITS]);

impl Counts {
    const NONE: Self = Self([0; TRAITS]);

    fn of(faces: impl Iterator<Item = Face>) -> Self {
        let mut counts = Self::NONE;
        faces.for_each(|face| counts.change(face, |count| count.saturating_add(1)));
        counts
    }

    fn traits(face: Face) -> [usize; 2] {
        // The last count is never read.
        face.color().map_or([WILD, TRAITS - 1], |color| [color.index(), FIRST_RANK + face.column()])
    }

    #[inline]
    fn change(&mut self, face: Face, change: impl Fn(u8) -> u8) {
        for index in Self::traits(face) {
            self.0[index % TRAITS] = change(self.0[index % TRAITS]);
        }
    }

    pub fn of_color(&self, color: Color) -> usize {
        self.0[color.index()].into()
    }

    pub fn of_wilds(&self) -> usize {
        self.0[WILD].into()
    }

    /// For a wild, that is all wilds.
    pub fn of_rank(&self, face: Face) -> usize {
        self.0[if face.is_wild() { WILD } else { (FIRST_RANK + face.column()) % TRAITS }].into()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tell {
    /// How many of the cards could have each trait.
    pub could: Counts,
    /// The faces that are known to be held.
    pub sure: FaceSet,
    size: u8,
}

impl Tell {
    fn unknown(size: usize) -> Self {
        Self { could: Counts([size as u8; TRAITS]), sure: FaceSet::NONE, size: size as u8 }
    }

    pub fn exact(faces: impl Iterator<Item = Face>) -> Self {
        let mut tell = Self::unknown(0);
        for face in faces {
            tell.could.change(face, |count| count.saturating_add(1));
            (tell.sure, tell.size) = (tell.sure | FaceSet::of(face), tell.size.saturating_add(1));
        }
        tell
    }

    fn of_cards(can_be: &[FaceSet]) -> Self {
        let mut tell = Self { size: can_be.len() as u8, ..Self::unknown(0) };
        for &card in can_be {
            let colors = card.columns();
            let ranks = colors.iter().fold(0, |all, it| all | it);
            let has = colors.iter().map(|&it| it != 0).chain([!(card & FaceSet::WILDS).is_empty()]);
            let has = has.chain((0..COLORED_RANKS).map(|column| ranks >> column & 1 == 1));
            tell.could
                .0
                .iter_mut()
                .zip(has)
                .for_each(|(count, has)| *count = count.saturating_add(has.into()));
            tell.sure = tell.sure | if card.len() == 1 { card } else { FaceSet::NONE };
        }
        tell
    }

    /// Any cards that have come could be anything.
    #[inline]
    fn resize(&mut self, size: usize) {
        let (gained, size) = ((size as u8).saturating_sub(self.size), size as u8);
        self.could.0.iter_mut().for_each(|count| *count = count.saturating_add(gained).min(size));
        self.size = size;
    }

    /// Nothing in the hand went on `top` with `color` to match.
    #[inline]
    fn lacks(&mut self, top: Face, color: Option<Color>) {
        self.could.0[Counts::traits(top)[1] % TRAITS] = 0;
        self.could.0[color.map_or(WILD, Color::index)] = 0;
        self.could.0[WILD] = 0;
    }

    #[inline]
    fn played(&mut self, face: Face) {
        if self.could.0[Counts::traits(face)[0]] == 0 {
            // The seat did not play what it could, so its draws have told nothing.
            *self = Self { sure: self.sure, ..Self::unknown(self.size.into()) };
        }
        self.could.change(face, |count| count.saturating_sub(1));
        self.sure = self.sure - FaceSet::of(face);
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tells {
    pub(super) hands: [Tell; MAX_SEATS],
    pub(super) discards: Counts,
}

impl Tells {
    /// `hands` has what each card of each seat can be. Nobody else knows what `viewer` knows of its own.
    pub fn new(hands: &[Vec<FaceSet>], viewer: Option<Seat>, discards: &[Face]) -> Self {
        let tell = |seat| match hands.get(seat) {
            Some(hand) if Some(seat) != viewer => Tell::of_cards(hand),
            hand => Tell::unknown(hand.map_or(0, Vec::len)),
        };
        Self { hands: std::array::from_fn(tell), discards: Counts::of(discards.iter().copied()) }
    }

    /// Does a turn action, and notes what it tells.
    pub fn apply(&mut self, game: &mut Game, seat: Seat, action: Action) -> Result<(), Refusal> {
        let open = &game.table.open;
        let (phase, top, color, shown) = (open.phase, open.top(), open.color, open.discards.len());
        game.apply_unlogged(seat, action, Duration::ZERO)?;
        let (open, tell) = (&game.table.open, &mut self.hands[seat]);
        match (action, top) {
            (Action::Play(play), _) => {
                self.note_play(game, seat, play, phase);
                return Ok(());
            }
            (Action::Draw, Some(top)) => {
                tell.resize(game.count(seat).saturating_sub(1));
                tell.lacks(top, color);
            }
            (Action::Keep, Some(top)) => tell.lacks(top, color),
            (Action::Take, Some(top)) if open.rules.stacking != Stacking::Off => {
                tell.could.0[Counts::traits(top)[1] % TRAITS] = 0;
            }
            (Action::Challenge, _) => {
                game.hands().zip(&mut self.hands).for_each(|(it, tell)| tell.resize(it.len()))
            }
            _ => {}
        }
        self.hands[seat].resize(game.count(seat));
        if open.discards.len() != shown {
            self.recount(game);
        }
        Ok(())
    }

    #[inline]
    fn note_play(&mut self, game: &Game, seat: Seat, play: Play, phase: Phase) {
        let (face, tell) = (play.face(), &mut self.hands[seat]);
        let went_along = usize::from(tell.size) != game.count(seat) + 1;
        match phase {
            Phase::Drawn => tell.could.0.iter_mut().for_each(|count| *count = count.saturating_sub(1)),
            _ => tell.played(face),
        }
        tell.size = tell.size.saturating_sub(1);
        self.discards.change(face, |count| count.saturating_add(1));
        let moves_hands = match face.rank() {
            Rank::Number(number) => game.table.open.rules.seven_zero && matches!(number, 0 | 7),
            rank => matches!(rank, Rank::Flip | Rank::WildSwap | Rank::WildShuffle),
        };
        if went_along || moves_hands {
            self.note_upheaval(game, seat, play, moves_hands);
        }
        self.hands[seat].resize(game.count(seat));
    }

    fn note_upheaval(&mut self, game: &Game, player: Seat, play: Play, moves_hands: bool) {
        let rank = play.face().rank();
        for (seat, hand) in game.hands().enumerate().filter(|_| moves_hands) {
            // Whoever had a hand knows it, and the other side of a flip card was in plain sight.
            if rank == Rank::WildShuffle {
                self.hands[seat] = Tell::unknown(hand.len());
            } else if play.swap().is_none_or(|with| seat == with || seat == player) {
                self.hands[seat] = Tell::exact(hand.iter().map(|card| card.front()));
            }
        }
        let tell = &mut self.hands[player];
        tell.sure = tell.sure & game.table.places[player].hand.faces();
        if let (Rank::DiscardAll, Some(color)) = (rank, play.face().color()) {
            tell.could.0[color.index()] = 0;
        }
        self.recount(game);
    }

    fn recount(&mut self, game: &Game) {
        self.discards = Counts::of(game.table.open.discards.iter().copied());
    }
}
