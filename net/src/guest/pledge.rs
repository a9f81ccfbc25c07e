//! A guest's part in the shuffle, and its check of each round once the host has revealed it.

use std::fmt;

use serde::{Deserialize, Serialize};
use wildstack_game::{Event, Glimpse, Seat, Share, Shares, Shuffle, Step};
use wildstack_replay::{Replay, Round};

use super::{Guest, SeatPass};
use crate::ids::random_bytes;
use crate::protocol::{Terms, ToHost};

/// A share that was shown to the host, and on which terms. It is kept with the seat, so that a
/// guest who reloads can still check the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pledge {
    share: Share,
    terms: Terms,
    /// Whether a round has been dealt on these terms.
    dealt: bool,
    /// Whether the host had seen the shares for another deal first, and never dealt that.
    is_second_try: bool,
}

/// What a player can say of a finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fairness {
    Verified,
    Seeded,
    Doubted(String),
}

impl fmt::Display for Fairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified => f.write_str("deal verified"),
            Self::Seeded => f.write_str("seeded: the host chose this deal"),
            Self::Doubted(why) => write!(f, "warning: {why}"),
        }
    }
}

impl Guest {
    /// A share that was never shown is used again, so a late answer to an older question still fits.
    pub(super) fn commit(&mut self) {
        let share = *self.unshown_share.get_or_insert_with(|| random_bytes(&mut self.dice));
        self.send(&ToHost::Commit(Shares::commit(&share)));
    }

    pub(super) fn show_share(&mut self, terms: Terms) {
        let is_bound = |share: &mut Share| terms.commitments.contains(&Some(Shares::commit(share)));
        let (Some(share), Some(pass)) = (self.unshown_share.take_if(is_bound), self.pass.clone()) else {
            return;
        };
        let is_second_try = pass.pledge.as_ref().is_some_and(|older| !older.dealt);
        self.keep_pass(Some(SeatPass {
            pledge: Some(Pledge { share, terms, dealt: false, is_second_try }),
            ..pass
        }));
        self.send(&ToHost::Share(share));
    }

    pub(super) fn notice_deals(&mut self, steps: &[Step<Glimpse>]) {
        let Some(mut pass) = self.pass.clone().filter(|_| steps.iter().any(Step::begins_round)) else {
            return;
        };
        for pledge in pass.pledge.iter_mut() {
            let is_ours = |event: &Event<_>| matches!(event, Event::Committed { host, .. } if *host == pledge.terms.host);
            pledge.dealt |= steps.iter().flat_map(Step::events).any(is_ours);
        }
        self.keep_pass(Some(pass));
    }

    pub(super) fn judge(&self, round: usize) -> Option<Fairness> {
        let (game, pledge) = (self.state.game.as_ref()?, self.pass.as_ref()?.pledge.as_ref());
        Some(judge(&game.replay, round, game.viewer.seat()?, pledge).unwrap_or_else(Fairness::Doubted))
    }
}

fn judge(replay: &Replay, round: usize, seat: Seat, pledge: Option<&Pledge>) -> Result<Fairness, String> {
    let header = replay.header();
    let (Some(audit), Some(Round::Full(steps))) = (replay.audit(round), replay.rounds().get(round)) else {
        return Err("the host's log differs from what you saw".into());
    };
    let shares = match audit.map_err(|foul| foul.to_string())? {
        _ if header.seeded && pledge.is_none_or(|pledge| pledge.dealt) => return Ok(Fairness::Seeded),
        Shuffle::Shared(shares) if !header.seeded && header.lead == 0 => shares,
        _ => return Err("the host dealt without the players' shares".into()),
    };
    let own = pledge.filter(|pledge| shares.commitments()[seat] == Some(Shares::commit(&pledge.share)));
    let own =
        own.ok_or("no share that this program knows of was in the deal, so the host may have picked it")?;
    let terms = steps.first().and_then(|deal| Some(Terms::new(&shares, deal.seats()?, header.rules)));
    if terms.is_none_or(|terms| own.terms != terms) {
        return Err("the host changed its commitment after it had seen your share".into());
    }
    let dropped: Vec<_> = shares.dropped().map(|seat| header.names[seat].as_str()).collect();
    if !dropped.is_empty() {
        return Err(format!("the share of {} was dropped, which allows some bias", dropped.join(" and ")));
    }
    if own.is_second_try {
        return Err("the host shuffled twice, which allows some bias".into());
    }
    Ok(Fairness::Verified)
}
