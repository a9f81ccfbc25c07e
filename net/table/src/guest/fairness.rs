//! A guest's part in the shuffle, and its check of each round once the host has revealed it.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wildstack_game::{Event, Glimpse, Seat, Share, Shares, Shuffle, Step};
use wildstack_replay::{Replay, Round, StoredStep, codec};

use super::{Guest, SeatPass};
use crate::ids::random_bytes;
use crate::protocol::{ShuffleCommitments, ToHost};

/// A share that was shown to the host, and on which terms. It is kept with the seat, so that a
/// guest who reloads can still check the round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShuffleReceipt {
    share: Share,
    terms: ShuffleCommitments,
    /// Whether a round has been dealt on these terms.
    dealt: bool,
    /// Whether the host had seen the shares for another deal first, and never dealt that.
    is_second_try: bool,
}

/// A round by the hash of its full log, and what was found of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedRound(String, Fairness);

/// What a player can say of a finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fairness {
    Verified,
    Seeded,
    /// The log is in order, but the deal was made while this program was away.
    Unchecked,
    Doubted(String),
}

impl fmt::Display for Fairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified => f.write_str("deal verified"),
            Self::Seeded => f.write_str("seeded: the host chose this deal"),
            Self::Unchecked => f.write_str("deal not checked: this program had no part in the shuffle"),
            Self::Doubted(why) => write!(f, "warning: {why}"),
        }
    }
}

impl Guest {
    /// A share that was never shown is used again, so a late answer to an older question still fits.
    pub(super) fn commit(&mut self) {
        let share = *self.unshown_share.get_or_insert_with(|| random_bytes(&mut self.dice));
        self.is_asked_for_share = true;
        self.send(&ToHost::Commit(Shares::commit(&share)));
    }

    pub(super) fn show_share(&mut self, terms: ShuffleCommitments) {
        let is_bound = |share: &mut Share| terms.commitments.contains(&Some(Shares::commit(share)));
        let (Some(share), Some(pass)) = (self.unshown_share.take_if(is_bound), self.pass.clone()) else {
            return;
        };
        let is_second_try = pass.pledge.as_ref().is_some_and(|older| !older.dealt);
        self.keep_pass(Some(SeatPass {
            pledge: Some(ShuffleReceipt { share, terms, dealt: false, is_second_try }),
            ..pass
        }));
        self.send(&ToHost::Share(share));
    }

    pub(super) fn notice_deals(&mut self, steps: &[Step<Glimpse>]) {
        if !steps.iter().any(Step::begins_round) {
            return;
        }
        if std::mem::take(&mut self.is_asked_for_share) {
            self.round_asked_for =
                self.state.game.as_ref().map(|game| (game.number, game.replay.rounds().len()));
        }
        let Some(mut pass) =
            self.pass.clone().filter(|pass| pass.pledge.as_ref().is_some_and(|it| !it.dealt))
        else {
            return;
        };
        for pledge in pass.pledge.iter_mut() {
            let is_ours = |event: &Event<_>| matches!(event, Event::Committed { host, .. } if *host == pledge.terms.host);
            pledge.dealt |= steps.iter().flat_map(Step::events).any(is_ours);
        }
        self.keep_pass(Some(pass));
    }

    /// A round that is told again, after a restart or an election, gets the verdict that it had.
    pub(super) fn judge(&mut self, round: usize) -> Option<Fairness> {
        let (game, pass) = (self.state.game.as_ref()?, self.pass.as_ref()?);
        let seat = game.viewer.seat()?;
        let Some(Round::Full(steps)) = game.replay.rounds().get(round) else {
            return Some(Fairness::Doubted("the host's log differs from what you saw".into()));
        };
        let stored: Vec<_> = steps.iter().map(|step| StoredStep::new(&step, 0)).collect();
        let hash = data_encoding::BASE64.encode(&Sha256::digest(codec::encode(&stored))[..12]);
        let checked = &pass.history.checked;
        if let Some(CheckedRound(_, verdict)) = checked.iter().rfind(|it| it.0 == hash) {
            return Some(verdict.clone());
        }
        let was_asked = self.round_asked_for == Some((game.number, round));
        let verdict = judge(&game.replay, round, seat, pass.pledge.as_ref(), was_asked)
            .unwrap_or_else(Fairness::Doubted);
        // The others come out the same without a pledge.
        if !matches!(verdict, Fairness::Unchecked | Fairness::Seeded) {
            let mut pass = pass.clone();
            pass.history.checked.drain(..checked.len().saturating_sub(round));
            pass.history.checked.push(CheckedRound(hash, verdict.clone()));
            self.keep_pass(Some(pass));
        }
        Some(verdict)
    }
}

fn judge(
    replay: &Replay,
    round: usize,
    seat: Seat,
    pledge: Option<&ShuffleReceipt>,
    was_asked: bool,
) -> Result<Fairness, String> {
    let header = replay.header();
    let audit = replay.audit(round).ok_or("the host's log differs from what you saw")?;
    let shares = match audit.map_err(|foul| foul.to_string())? {
        _ if header.seeded && pledge.is_none_or(|pledge| pledge.dealt) => return Ok(Fairness::Seeded),
        Shuffle::Shared(shares) if !header.seeded => shares,
        _ => return Err("the host dealt without the players' shares".into()),
    };
    let own = pledge.filter(|pledge| shares.commitments()[seat] == Some(Shares::commit(&pledge.share)));
    let own = match (own, shares.share(seat)) {
        (Some(own), _) => own,
        (None, _) if !was_asked => return Ok(Fairness::Unchecked),
        (None, None) => return Err("your share came too late for the deal, or was left out".into()),
        (None, Some(_)) => {
            return Err(
                "no share that this program knows of was in the deal, so the host may have picked it".into(),
            );
        }
    };
    let deal = replay.rounds()[round].seen_by(wildstack_game::Viewer::Public).1.next();
    let terms = deal.and_then(|deal| Some(ShuffleCommitments::new(&shares, deal.seats()?, header.rules, header.lead)));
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
