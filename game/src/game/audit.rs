//! Checking a round's full log, by playing it again.

use std::time::Duration;

use crate::{Action, Card, DrawCause, Event, Foul, Game, Play, Presence, Rules, Seat, Seed, Shares, Step};

/// A log has neither a window's true length nor the catcher's lag, and its times are rounded.
const CATCH_SLACK: Duration = Duration::from_millis(1200);

/// Where a round's cards came from, as far as its log shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shuffle {
    /// The log has no commitments, so only the moves were checked.
    Uncommitted,
    /// Every card follows from these shares.
    Shared(Shares),
}

impl Game {
    pub(crate) fn audit(
        rules: Rules,
        seats: &[Presence],
        lead: Seat,
        steps: &[Step],
    ) -> Result<Shuffle, Foul> {
        let shares = Shares::of_log(rules, seats, steps)?;
        let (deal, moves) = steps.split_first().ok_or(Foul::Deal)?;
        let foretell = |game: &mut Self, step| {
            if shares.is_none() {
                (game.foretold, game.foretold_hands) = (cards_taken(step), hands_redealt(step));
                game.rig_as_foretold();
            }
        };

        let mut game = Self::shuffled(rules, shares.as_ref().map_or(Seed::from_number(0), Shares::seed));
        foretell(&mut game, deal);
        let dealt = game.deal(seats, lead, deal.time()).ok().filter(|(_, again)| agree(again, deal));
        let (mut game, _) = dealt.ok_or(Foul::Deal)?;
        let deadline = rules.blitz().map(|length| deal.time() + length);
        for (step, number) in moves.iter().zip(2..) {
            if deadline.is_some_and(|deadline| step.time() >= deadline)
                != step.events().contains(&Event::TimeUp)
            {
                return Err(Foul::Move(number));
            }
            foretell(&mut game, step);
            game.repeat(step).filter(|again| agree(again, step)).ok_or(Foul::Move(number))?;
        }
        Ok(shares.map_or(Shuffle::Uncommitted, Shuffle::Shared))
    }

    /// Does the action that `step` tells of.
    fn repeat(&mut self, step: &Step) -> Option<Step> {
        let (events, mut now): (Vec<_>, _) = (outcomes(step).collect(), step.time());
        let (seat, action) = match *events.strip_prefix(&[&Event::Reshuffled]).unwrap_or(&events) {
            [Event::TimeUp, ..] => return self.call_time(now),
            [Event::Abandoned] => return self.abandon(None, now).ok(),
            [&Event::Left { seat }, Event::Abandoned] => return self.abandon(Some(seat), now).ok(),
            [&Event::Played { seat, card, color }, ref rest @ ..] => {
                let mut play = Play::new(card.front()).with_back(card.back()).with_color(color);
                let also = rest.iter().map_while(|event| match event {
                    Event::Played { card, .. } => Some(*card),
                    _ => None,
                });
                play = play.with_also_cards(also);
                if let Some(&&Event::Swapped { with, .. }) = rest.get(play.also().count()) {
                    play = play.with_swap(Some(with));
                }
                (seat, play.into())
            }
            [&Event::Drew { seat, cause: DrawCause::Choice, .. } | &Event::Passed { seat }, ..] => {
                (seat, Action::Draw)
            }
            [&Event::Kept { seat }, ..] => (seat, Action::Keep),
            [&Event::Challenged { seat, .. }, ..] => (seat, Action::Challenge),
            [&Event::Left { seat }, ..] | [Event::Named { .. }, &Event::Left { seat }, ..] => {
                (seat, Action::Leave)
            }
            [&Event::Named { seat, color }, ..] => (seat, Action::Color(color)),
            [&Event::Called { seat }] => (seat, Action::Uno),
            [&Event::TimedOut { seat }, ..] => (seat, Action::Timeout),
            [&Event::WentAway { seat }] => (seat, Action::Away),
            [&Event::CameBack { seat }] => (seat, Action::Back),
            [&Event::Caught { seat, victim }, ..] => {
                self.windows.aim_at(victim);
                now = now.saturating_sub(CATCH_SLACK);
                (seat, Action::Catch)
            }
            _ => (self.turn(), Action::Take),
        };
        self.apply(seat, action, now).ok()
    }
}

/// A resumed host rolls for hints afresh, so they can't be checked.
fn outcomes(step: &Step) -> impl Iterator<Item = &Event> {
    let is_outcome =
        |event: &&Event| !matches!(event, Event::Hinted | Event::Committed { .. } | Event::Revealed { .. });
    step.events().iter().filter(is_outcome)
}

fn agree(one: &Step, other: &Step) -> bool {
    outcomes(one).eq(outcomes(other))
}

fn hands_redealt(step: &Step) -> Vec<Vec<Card>> {
    let redealt = step.events().iter().find_map(|event| match event {
        Event::Redealt { hands, .. } => Some(hands.clone()),
        _ => None,
    });
    redealt.unwrap_or_default()
}

fn cards_taken(step: &Step) -> Vec<Card> {
    let taken = step.events().iter().flat_map(|event| match event {
        Event::Dealt { cards, .. } | Event::Drew { cards, .. } => cards,
        Event::Opened { card } => std::slice::from_ref(card),
        _ => &[],
    });
    taken.copied().collect()
}
