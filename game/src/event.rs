use crate::exhaustive::{counted, twinned};
use crate::glimpse::Known;
use crate::viewer::Eyes;
use crate::{Card, Color, Direction, Glimpse, Phase, Presence, Seat, Side};

/// A secret that goes into a round's shuffle.
pub type Share = [u8; 16];

/// A hash that binds its maker to a [`Share`] before any share is known.
pub type Commitment = [u8; 16];

twinned! {
    /// An outcome. `Event<Card>` is the whole truth, and `Event<Glimpse>` what one viewer learns of it.
    ///
    /// Events say what came of an action, down to whose turn it is, so following them needs no rules.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "each variant's line covers its fields")]
    pub enum Event<C = Card> {
        /// A round begins, with all `cards` on the draw pile.
        Began { seats: Vec<Presence>, cards: u8, side: Side, direction: Direction },
        /// A seat gets its first hand.
        Dealt { seat: Seat, cards: Vec<C> },
        /// A card is turned from the draw pile onto the discards. Any that were passed over went under
        /// the pile, and nobody learns how many.
        Opened { card: C },
        /// `seat` is to decide, with `pending` cards on the stack.
        Turn { seat: Seat, phase: Phase, pending: u8 },
        /// A card is played; `color` is the one named for a wild.
        Played { seat: Seat, card: C, color: Option<Color> },
        /// A color is named for a wild that was turned up, or for a roulette.
        Named { seat: Seat, color: Color },
        /// A seat gains cards from the draw pile.
        Drew { seat: Seat, cards: Vec<C>, cause: DrawCause },
        /// A seat keeps the card it drew.
        Kept { seat: Seat },
        /// A seat tries to draw, and no card is left.
        Passed { seat: Seat },
        /// A seat is passed over.
        Skipped { seat: Seat },
        /// The direction turns.
        Reversed,
        /// All discards but the top one, and any cards that lie aside, are shuffled and go under what
        /// remains of the draw pile.
        Reshuffled,
        /// Everything turns over: `top` is the new top discard, and `hands` are all seats' hands.
        Flipped { top: C, hands: Vec<Vec<C>> },
        /// Two seats swap hands after a 7 or a swap wild; `hands` are all seats' hands afterwards.
        Swapped { seat: Seat, with: Seat, hands: Vec<Vec<C>> },
        /// Every hand moves one seat on after a 0; `hands` are all seats' hands afterwards.
        Rotated { hands: Vec<Vec<C>> },
        /// The verdict on a wild draw card.
        Challenged { seat: Seat, accused: Seat, guilty: bool },
        /// A seat calls UNO!
        Called { seat: Seat },
        /// Somebody forgot to call. The seat that just played doesn't get this event.
        Hinted,
        /// `seat` catches `victim` without a call.
        Caught { seat: Seat, victim: Seat },
        /// The seat on turn took too long.
        TimedOut { seat: Seat },
        /// A seat's link is lost.
        WentAway { seat: Seat },
        /// A seat's link is back.
        CameBack { seat: Seat },
        /// A seat leaves, and its hand goes under the draw pile.
        Left { seat: Seat },
        /// The round ends.
        Won { seat: Seat, points: u32 },
        /// Before a deal: the host's commitment, and that of each seat that made one.
        Committed { host: Commitment, seats: Vec<Option<Commitment>> },
        /// After a round: the shares that went into its shuffles. Spectators don't get this event.
        Revealed { host: Share, seats: Vec<Option<Share>> },
        /// The round and its match end with no winner, and count for nothing.
        Abandoned,
        /// A blitz round's time has run out, so the lowest hand wins it.
        TimeUp,
        /// As a knockout round ends, `seat` has the highest hand, worth `points`, and is dealt no more rounds.
        KnockedOut { seat: Seat, points: u32 },
        /// The other `cards` of its color go from a hand under the discard-all that was just played.
        Discarded { seat: Seat, cards: Vec<C> },
        /// After the shuffle wild of `seat`, all hands are shuffled together and dealt again as `hands`.
        Redealt { seat: Seat, hands: Vec<Vec<C>> },
        /// A seat's hand has reached the mercy limit. It is out of the round, and its cards lie aside.
        WentOut { seat: Seat },
        /// Seats that are `across` apart see each other's cards in this step. Only a full log has this
        /// event, by which it can be cut down without the rules.
        PartnersSaw { across: usize },
    }

    pub enum ExhaustiveEvent {}
}

counted! {
    /// Why a seat gained cards.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum DrawCause {
        /// It chose to draw.
        Choice,
        /// It took a stack.
        Stack,
        /// It was caught without a call.
        Caught,
        /// It lost a challenge.
        Challenge,
        /// It stalled.
        Timeout,
        /// It named a color for a roulette. Everyone sees these cards as they are drawn.
        Roulette,
    }
}

impl<C> Event<C> {
    /// Whether it puts cards into a hand.
    pub(crate) fn fills_hands(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Dealt { .. } | Drew { .. } | Flipped { .. } | Swapped { .. } | Rotated { .. } | Redealt { .. }
        )
    }

    /// The same event with each card cut down to what `viewer` sees of it.
    pub(crate) fn glimpsed_by(&self, viewer: Eyes) -> Event<Glimpse>
    where
        C: Known,
    {
        use Event::*;
        let all = |hands: &[Vec<C>]| {
            hands.iter().enumerate().map(|(seat, hand)| viewer.sees_held(seat, hand)).collect()
        };
        let laid = |seat, cards: &[C]| cards.iter().map(|&card| viewer.sees_laid(Some(seat), card)).collect();
        match *self {
            Drew { seat, ref cards, cause: cause @ DrawCause::Roulette } => {
                Drew { seat, cards: laid(seat, cards), cause }
            }
            Discarded { seat, ref cards } => Discarded { seat, cards: laid(seat, cards) },
            Redealt { seat, ref hands } => Redealt { seat, hands: all(hands) },
            Dealt { seat, ref cards } => Dealt { seat, cards: viewer.sees_held(seat, cards) },
            Drew { seat, ref cards, cause } => Drew { seat, cards: viewer.sees_held(seat, cards), cause },
            Opened { card } => Opened { card: viewer.sees_laid(None, card) },
            Played { seat, card, color } => Played { seat, card: viewer.sees_laid(Some(seat), card), color },
            Flipped { top, ref hands } => Flipped { top: viewer.sees_laid(None, top), hands: all(hands) },
            Swapped { seat, with, ref hands } => Swapped { seat, with, hands: all(hands) },
            Rotated { ref hands } => Rotated { hands: all(hands) },
            Began { ref seats, cards, side, direction } => {
                Began { seats: seats.clone(), cards, side, direction }
            }
            Turn { seat, phase, pending } => Turn { seat, phase, pending },
            Named { seat, color } => Named { seat, color },
            Kept { seat } => Kept { seat },
            Passed { seat } => Passed { seat },
            Skipped { seat } => Skipped { seat },
            Reversed => Reversed,
            Reshuffled => Reshuffled,
            Challenged { seat, accused, guilty } => Challenged { seat, accused, guilty },
            Called { seat } => Called { seat },
            Hinted => Hinted,
            Abandoned => Abandoned,
            TimeUp => TimeUp,
            KnockedOut { seat, points } => KnockedOut { seat, points },
            Caught { seat, victim } => Caught { seat, victim },
            TimedOut { seat } => TimedOut { seat },
            WentAway { seat } => WentAway { seat },
            CameBack { seat } => CameBack { seat },
            Left { seat } => Left { seat },
            WentOut { seat } => WentOut { seat },
            PartnersSaw { across } => PartnersSaw { across },
            Won { seat, points } => Won { seat, points },
            Committed { host, ref seats } => Committed { host, seats: seats.clone() },
            Revealed { host, ref seats } => Revealed { host, seats: seats.clone() },
        }
    }
}
