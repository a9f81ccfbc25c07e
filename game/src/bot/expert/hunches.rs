//! What a seat's latest plays suggest about the rest of its hand. [`infer`](crate::inference::infer) rules
//! cards out, and this makes some of the others likelier: few that would have fitted as well, many of a
//! color that was named, and no card that fits where a wild was spent.

use std::collections::VecDeque;

use crate::face_set::FaceSet;
use crate::table::Table;
use crate::{Card, Color, Dice, DrawCause, Event, Face, Glimpse, Phase, Seat, Step, View};

/// How many seats play any card that fits and name any color. The others are careful.
const CARELESS: f32 = 0.35;
/// How much less gladly a careful seat spends a wild than another card.
const RELUCTANCE: f32 = 0.1;
/// How gladly it names a color that it lacks, if 1 is for a color of which it has one card.
const WHIM: f32 = 0.08;
/// How much less gladly any seat plays a wild draw card that is a bluff, where the rules allow one.
const NERVE: f32 = 0.4;
const MOST_PLAYS: usize = 6;
const TRIES_PER_CARD: usize = 3;
const MOST_TRIES: usize = 18;

#[derive(Clone, Copy, Debug)]
struct Choice {
    face: Face,
    named: Option<Color>,
    /// What else would have gone on the discards.
    fitting: FaceSet,
    /// The faces with which the hand could not have played a wild draw card.
    barring: FaceSet,
    /// The faces with which this play was a bluff.
    belying: FaceSet,
}

#[derive(Clone, Debug)]
pub(crate) struct Hunches {
    /// Each seat's plays since it last kept a card, the latest last.
    plays: Vec<Vec<Choice>>,
}

impl Hunches {
    pub fn new(view: &View, history: &[Step<Glimpse>]) -> Self {
        let (mut table, mut hunches) =
            (Table::new(*view.rules()), Self { plays: vec![Vec::new(); view.seats()] });
        for event in history.iter().flat_map(Step::events) {
            hunches.notice(&table, event);
            if table.follow_as(view.viewer, event).is_err() {
                break;
            }
        }
        for (seat, plays) in hunches.plays.iter_mut().enumerate() {
            let is_hidden = view.hand(seat).iter().any(|card| card.front().is_none());
            plays.drain(..plays.len().saturating_sub(if is_hidden { MOST_PLAYS } else { 0 }));
        }
        hunches
    }

    /// `table` is as it was before `event`.
    fn notice(&mut self, table: &Table<Glimpse>, event: &Event<Glimpse>) -> Option<()> {
        let open = &table.open;
        match *event {
            // A card that is drawn and played leaves the hand as it was.
            Event::Drew { cause: DrawCause::Choice, ref cards, .. } if cards.len() == 1 => {}
            Event::Played { .. } if open.phase == Phase::Drawn => {}
            Event::Played { seat, card, color: named } => {
                let is_free = seat == open.turn && (open.last_player != Some(seat) || !open.rules.multi_play);
                let fitting = if is_free { table.fitting() } else { FaceSet::NONE };
                let of_color = |holds: bool| {
                    FaceSet::of_color(open.color.filter(|_| holds && open.phase == Phase::Turn))
                };
                let (face, barring) = (card.front()?, of_color(!open.rules.bluff));
                let belying = of_color(open.rules.bluff && FaceSet::BLUFFS.contains(face));
                self.plays.get_mut(seat)?.push(Choice { face, named, fitting, barring, belying });
            }
            Event::Drew { seat, .. } | Event::Kept { seat } | Event::Discarded { seat, .. } => {
                self.plays.get_mut(seat)?.clear();
            }
            _ if event.fills_hands() => self.plays.iter_mut().for_each(Vec::clear),
            _ => {}
        }
        Some(())
    }

    /// Trades cards between an imagined hand and the pile by Metropolis's rule, so that each hand comes up about
    /// as often as it explains the seat's plays. `can_be` has the faces that each card of the hand is limited to.
    pub fn refine(
        &self,
        seat: Seat,
        hand: &mut [Card],
        can_be: &[FaceSet],
        pile: &mut VecDeque<Card>,
        dice: &mut Dice,
    ) {
        let plays = &self.plays[seat];
        if plays.is_empty() || hand.is_empty() || pile.is_empty() {
            return;
        }
        let mut odds = likelihood(plays, hand);
        for index in (0..hand.len()).cycle().take((TRIES_PER_CARD * hand.len()).min(MOST_TRIES)) {
            let depth = dice.below(pile.len() as u32) as usize;
            let (held, other) = (hand[index], pile[depth]);
            if !can_be[index].contains(other.front()) {
                continue;
            }
            hand[index] = Card::new(other.front(), held.back());
            let new_odds = likelihood(plays, hand);
            if new_odds >= odds || dice.chance((new_odds / odds).into()) {
                (odds, pile[depth]) = (new_odds, Card::new(held.front(), other.back()));
            } else {
                hand[index] = held;
            }
        }
    }
}

/// The chance of `plays` from a hand that they left as `hand`.
fn likelihood(plays: &[Choice], hand: &[Card]) -> f32 {
    let (mut held, mut colors) = (FaceSet::NONE, [0.0f32; 4]);
    let take_back = |face: Face, held: &mut FaceSet, colors: &mut [f32; 4]| {
        *held = *held | FaceSet::of(face);
        face.color().inspect(|color| colors[color.index()] += 1.0);
    };
    hand.iter().for_each(|card| take_back(card.front(), &mut held, &mut colors));
    let (mut careless, mut careful) = (CARELESS, 1.0 - CARELESS);
    for choice in plays.iter().rev() {
        take_back(choice.face, &mut held, &mut colors);
        let barred = if (held & choice.barring).is_empty() { FaceSet::NONE } else { FaceSet::BLUFFS };
        let options = ((held & choice.fitting) - barred) | FaceSet::of(choice.face);
        let (all, wilds) = (options.len() as f32, (options & FaceSet::WILDS).len() as f32);
        careless /= all;
        careful *= if choice.face.is_wild() { RELUCTANCE } else { 1.0 } / (all - wilds + RELUCTANCE * wilds);
        if !(held & choice.belying).is_empty() {
            (careless, careful) = (NERVE * careless, NERVE * careful);
        }
        if let Some(color) = choice.named {
            let liking = colors.map(|count| count * count + WHIM);
            careless /= 4.0;
            careful *= liking[color.index()] / liking.iter().sum::<f32>();
        }
    }
    careless + careful
}
