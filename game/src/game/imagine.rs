//! Rounds that fit all that one viewer knows, to be played out.

use std::time::Duration;

use super::Suspect;
use crate::bot::expert::{self, Hunches, Tells};
use crate::bot::{Sight, normal};
use crate::face_set::FaceSet;
use crate::inference::infer;
use crate::table::{Open, Place};
use crate::{Action, Card, Dice, Face, Game, Glimpse, Presence, Seat, Seed, Step, View};

/// A playout that takes more moves than this has no winner.
const LONGEST_PLAYOUT: usize = 600;
/// The expert's deal takes about as long as this many moves.
const COST_OF_DEAL: usize = 30;

#[derive(Clone, Debug)]
pub(crate) struct Deals {
    view: View,
    /// The faces that the view doesn't show, of the side in play and of the other.
    unseen: [Vec<Face>; 2],
    /// Each held card's seat and place, and what its front can be. The most certain come first.
    held: Vec<(Seat, usize, FaceSet)>,
    dealt: Game,
    played: Game,
    insight: Option<Box<Insight>>,
    /// What all playouts have cost, where the cheapest move counts 1, as does each that the expert scores.
    pub work_done: usize,
}

/// What the expert adds to the guesses, and needs for its playouts.
#[derive(Clone, Debug)]
struct Insight {
    hunches: Hunches,
    tells: Tells,
    suspect: Option<Suspect>,
    /// What the cards of each seat can be, in the order in which they are dealt.
    can_be: Vec<Vec<FaceSet>>,
    /// These two save a playout from allocating.
    hand: Vec<Card>,
    moves: Vec<Action>,
}

/// A move takes longer from a larger hand, and at a larger table.
fn cost_of_move(game: &Game) -> usize {
    1 + (game.count(game.turn()) + game.hands().len() / 2) / 5
}

/// Takes a face out of `pool`: one of `wanted` if it has any.
fn take(pool: &mut Vec<Face>, wanted: FaceSet, dice: &mut Dice) -> Option<Face> {
    let tries = std::iter::repeat_with(|| dice.below(pool.len() as u32) as usize).take(8);
    let found =
        tries.chain(0..pool.len()).find(|&index| pool.get(index).is_some_and(|&it| wanted.contains(it)));
    Some(pool.swap_remove(found.or(pool.len().checked_sub(1))?))
}

impl Deals {
    pub fn new(view: &View, history: &[Step<Glimpse>], dice: &mut Dice) -> Self {
        let cards = || (0..view.seats()).flat_map(|seat| view.hand(seat));
        let without = |side, seen: &mut dyn Iterator<Item = Face>| {
            let mut pool = view.rules().deck().faces(side);
            seen.for_each(|face| {
                _ = pool.iter().position(|&it| it == face).map(|index| pool.swap_remove(index))
            });
            pool
        };
        let unseen = [
            without(
                view.side(),
                &mut cards().filter_map(|it| it.front()).chain(view.discards().iter().copied()),
            ),
            without(view.side().other(), &mut cards().filter_map(|it| it.back())),
        ];
        let hands = infer(view, history).into_iter().enumerate().filter(|&(seat, _)| view.is_in_round(seat));
        let mut held: Vec<_> = hands
            .flat_map(|(seat, hand)| {
                hand.into_iter().enumerate().map(move |(index, can_be)| (seat, index, can_be))
            })
            .collect();
        held.sort_by_key(
            |&(seat, index, can_be)| if view.hand(seat)[index].front().is_some() { 0 } else { can_be.len() },
        );

        let mut dealt = Game::empty(*view.rules(), Seed::from_number(dice.below(u32::MAX).into()));
        let presence = |seat| if view.is_in_round(seat) { Presence::Here } else { Presence::Left };
        dealt.table.places = (0..view.seats()).map(|seat| Place::empty(presence(seat))).collect();
        dealt.table.open = view.table.open.clone();
        Self { view: view.clone(), unseen, held, played: dealt.clone(), dealt, insight: None, work_done: 0 }
    }

    /// As [`new`](Self::new), but with the guesses and the playouts of the `expert` bot, which take about
    /// three times as long.
    pub fn expert(view: &View, history: &[Step<Glimpse>], dice: &mut Dice) -> Self {
        let deals = Self::new(view, history, dice);
        let mut can_be = vec![Vec::new(); view.seats()];
        for &(seat, index, faces) in &deals.held {
            can_be[seat].push(view.hand(seat)[index].front().map_or(faces, FaceSet::of));
        }
        let (hunches, tells) =
            (Hunches::new(view, history), Tells::new(&can_be, view.viewer.seat(), view.discards()));
        let suspect = Suspect::find(view, history);
        let insight = Insight { hunches, tells, suspect, can_be, hand: Vec::new(), moves: Vec::new() };
        Self { insight: Some(Box::new(insight)), ..deals }
    }

    /// The last deal, and what the expert can tell of its hands.
    pub fn last_with_tells(&self) -> Option<(&Game, &Tells)> {
        self.insight.as_deref().map(|insight| (&self.dealt, &insight.tells))
    }

    /// Imagines the hidden cards afresh. It fails only for a view that no real round has.
    pub fn deal(&mut self, dice: &mut Dice) -> Option<()> {
        let ([mut fronts, mut backs], game) = (self.unseen.clone(), &mut self.dealt);
        let mut complete = |card: Glimpse, can_be| {
            let front = card.front().or_else(|| take(&mut fronts, can_be, dice))?;
            let back =
                card.back().or_else(|| (!backs.is_empty()).then(|| take(&mut backs, FaceSet::ALL, dice))?);
            Some(Card::new(front, back))
        };
        game.table.places.iter_mut().for_each(|place| place.hand.replace(&[]));
        for &(seat, index, can_be) in &self.held {
            game.table.places[seat].hand.add(&[complete(self.view.hand(seat)[index], can_be)?]);
        }
        let hidden = |count| std::iter::repeat_n(Glimpse::default(), count);
        let shown = self.view.discards().iter().map(|&face| Glimpse::new(Some(face), None));
        let mut pile = |cards: &mut dyn Iterator<Item = Glimpse>| {
            cards.map(|card| complete(card, FaceSet::ALL)).collect::<Option<Vec<_>>>()
        };
        game.discards = pile(&mut hidden(game.table.open.buried).chain(shown))?;
        game.draw = pile(&mut hidden(self.view.draw_count()))?.into();
        game.aside = pile(&mut hidden(self.view.aside_count()))?;
        if let Some(Insight { hunches, suspect, can_be, hand, .. }) = self.insight.as_deref_mut() {
            for (seat, place) in game.table.places.iter_mut().enumerate() {
                place.hand[..].clone_into(hand);
                hunches.refine(seat, hand, &can_be[seat], &mut game.draw, dice);
                place.hand.replace(hand);
            }
            game.bluffed = suspect.is_some_and(|it| it.has_bluffed_in(game));
            self.work_done += COST_OF_DEAL;
        }
        self.view.top().map(drop)
    }

    /// Whether a challenge would succeed in the last deal. Only the expert imagines bluffs.
    pub fn has_bluff(&self) -> bool {
        self.dealt.bluffed
    }

    pub fn are_a_team(&self, seat: Seat, other: Seat) -> bool {
        self.view.table.are_a_team(seat, other)
    }

    /// Who wins the last deal if everyone plays like `normal` or the expert's network, after `first` if given.
    pub fn play_out(&mut self, first: Option<(Seat, Action)>, dice: &mut Dice) -> Option<Seat> {
        let (game, from) = (&mut self.played, &self.dealt);
        let mut discards = std::mem::take(&mut game.table.open.discards);
        discards.clone_from(&from.table.open.discards);
        game.table.open = Open { discards, ..from.table.open };
        for (place, from) in game.table.places.iter_mut().zip(&from.table.places) {
            place.hand.replace(&from.hand);
            (place.presence, place.out) = (from.presence, from.out);
        }
        game.aside.clone_from(&from.aside);
        game.draw.clone_from(&from.draw);
        game.discards.clone_from(&from.discards);
        (game.empty_draws, game.bluffed) = (0, from.bluffed);
        game.windows.close_all();

        if let Some(insight) = self.insight.as_deref_mut() {
            return insight.play_out(game, first, &mut self.work_done);
        }
        if let Some((seat, action)) = first {
            game.apply_unlogged(seat, action, Duration::ZERO).ok()?;
        }
        for _ in 0..LONGEST_PLAYOUT {
            let Some(action) = normal::choose(Sight::new(&game.table, game.turn()), dice) else { break };
            self.work_done += cost_of_move(game);
            game.apply_unlogged(game.turn(), action, Duration::ZERO).ok()?;
        }
        game.winner()
    }
}

impl Insight {
    fn play_out(
        &mut self,
        game: &mut Game,
        mut first: Option<(Seat, Action)>,
        work: &mut usize,
    ) -> Option<Seat> {
        let (mut tells, starter, mut is_starters_end) = (self.tells, game.turn(), true);
        for _ in 0..LONGEST_PLAYOUT {
            let sight = Sight::new(&game.table, game.turn());
            let next = || Some((game.turn(), expert::choose(sight, &tells, &mut self.moves, work)?));
            let Some((seat, action)) = first.take().or_else(next) else { break };
            // The starter draws from one end of the pile and the others from the other, so that
            // its luck is much the same whichever move is tried.
            if !matches!(action, Action::Play(_) | Action::Keep) && (seat == starter) != is_starters_end {
                game.draw.make_contiguous().reverse();
                is_starters_end = !is_starters_end;
            }
            *work += cost_of_move(game);
            tells.apply(game, seat, action).ok()?;
        }
        game.winner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Play, Position, Rules, Side, Stream, Viewer};

    const PILE: &str = "green-1 green-2 green-4 green-6 green-7 green-8 green-9 yellow-1 yellow-2";

    /// The share of imagined deals in which seat 0's last card has `color`, after it has played a wild for blue.
    fn guessed_after_a_wild(new: fn(&View, &[Step<Glimpse>], &mut Dice) -> Deals, color: Color) -> f32 {
        let cards = |names: &str| names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect();
        let hands = vec![cards("wild green-3"), cards("red-1 red-2")];
        let position = Position { hands, draw: cards(PILE), discards: cards("red-5"), ..Position::default() };
        let (seed, me) = (Seed::from_number(1), Viewer::Seat(1));
        let (mut game, deal) = Game::from_position(Rules::default(), &position, seed).unwrap();
        let wild = Play::new("wild".parse().unwrap()).with_color(Some(Color::Blue));
        let history =
            [deal, game.apply(0, wild.into(), Duration::ZERO).unwrap()].map(|step| step.seen_by(me));
        let mut dice = seed.dice(Stream::Guesses);
        let mut deals = new(&game.view(me), &history, &mut dice);
        let has_color = |_: &u32| {
            deals.deal(&mut dice).unwrap();
            assert_eq!(deals.dealt.view(me), game.view(me));
            deals.dealt.table.faces(0).all(|face| face.color() == Some(color))
        };
        (0..1000).filter(has_color).count() as f32 / 1000.0
    }

    #[test]
    fn the_expert_expects_a_color_that_was_named_and_not_one_that_was_left() {
        let guesses = |new| [Color::Blue, Color::Green, Color::Red].map(|it| guessed_after_a_wild(new, it));
        let (plain, expert) = (guesses(Deals::new), guesses(Deals::expert));
        assert!(plain.iter().all(|share| (0.17..0.29).contains(share)), "{plain:?}");
        assert!(expert[0] > 0.4 && expert[2] < 0.13 && expert[2] < expert[1], "{expert:?}");
    }

    #[test]
    fn a_seat_that_drew_on_a_color_is_dealt_none_of_it() {
        let cards = |names: &str| {
            names.split(' ').map(|it| Card::parse(it, Side::Light).unwrap()).collect::<Vec<_>>()
        };
        let hands = vec![cards("blue-1 blue-2 green-3"), cards("red-1 red-2")];
        let position = Position {
            hands,
            draw: cards("green-9 green-8"),
            discards: cards("red-5"),
            ..Position::default()
        };
        let (seed, me) = (Seed::from_number(1), Viewer::Seat(1));
        let (mut game, deal) = Game::from_position(Rules::default(), &position, seed).unwrap();
        let moves = [Action::Draw, Action::Keep].map(|action| game.apply(0, action, Duration::ZERO).unwrap());
        let history: Vec<_> = [deal].iter().chain(&moves).map(|step| step.seen_by(me)).collect();

        let reds_dealt = |history| {
            let mut dice = seed.dice(Stream::Guesses);
            let mut deals = Deals::new(&game.view(me), history, &mut dice);
            let reds = |_| {
                deals.deal(&mut dice).unwrap();
                assert_eq!(deals.dealt.view(me), game.view(me));
                deals.dealt.table.faces(0).filter(|face| face.color() == Some(Color::Red)).count()
            };
            (0..100).map(reds).sum::<usize>()
        };
        assert_eq!(reds_dealt(&history), 0);
        assert!(reds_dealt(&[]) > 50);
    }
}
