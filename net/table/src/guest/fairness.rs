//! A guest's part in the shuffle, and its check of each round once the host has revealed it.

use sha2::{Digest, Sha256};
use wildstack_game::{Commitment, Event, Glimpse, Seat, Share, Shares, Shuffle, Step, Viewer};
use wildstack_net_types::Secrets;
use wildstack_protocol::{Doubt, Fairness, GameLog, ShuffleCommitments};
use wildstack_replay::{Replay, Round, StoredStep, codec};

use crate::pass::{CheckedRound, SeatPass, ShuffleReceipt};

/// What it must remember for longer than one run, it writes into the seat's pass.
#[derive(Debug, Default)]
pub(super) struct ShuffleWitness {
    unshown_share: Option<Share>,
    /// Whether the host wants a share for the next deal.
    is_asked: bool,
    /// The last round for which it did.
    asked_for: Option<RoundKey>,
}

/// The game's number, its count of elections, and the round.
type RoundKey = (u32, u32, usize);

impl ShuffleWitness {
    /// A share that was never shown is used again, so a late answer to an older question still fits.
    pub fn commit(&mut self, secrets: &mut Secrets) -> Commitment {
        self.is_asked = true;
        Shares::commit(self.unshown_share.get_or_insert_with(|| secrets.bytes()))
    }

    /// Gives the share, if `commitments` binds the host to it.
    pub fn show_share(&mut self, commitments: ShuffleCommitments, pass: &mut SeatPass) -> Option<Share> {
        let share = self
            .unshown_share
            .take_if(|share| commitments.commitments.contains(&Some(Shares::commit(share))))?;
        let is_second_try = pass.receipt.as_ref().is_some_and(|older| !older.dealt);
        pass.receipt = Some(ShuffleReceipt { share, commitments, dealt: false, is_second_try });
        Some(share)
    }

    /// `steps` hold a deal, and are about to be added to `game`.
    pub fn notice_deal(&mut self, steps: &[Step<Glimpse>], game: &GameLog, pass: Option<&mut SeatPass>) {
        if std::mem::take(&mut self.is_asked) {
            self.asked_for = Some((game.number, game.elections(), game.replay.rounds().len()));
        }
        if let Some(receipt) = pass.and_then(|pass| pass.receipt.as_mut()) {
            let is_ours = |event: &Event<_>| matches!(event, Event::Committed { host, .. } if *host == receipt.commitments.host);
            receipt.dealt |= steps.iter().flat_map(Step::events).any(is_ours);
        }
    }

    /// Without its receipt, a share in that round is no longer known to be this guest's own.
    pub fn forget_round(&mut self) {
        (self.is_asked, self.asked_for) = (false, None);
    }

    /// A round that is told again, after a restart or an election, gets the verdict that it had.
    pub fn judge(&self, game: &GameLog, round: usize, pass: &mut SeatPass) -> Option<Fairness> {
        let seat = game.viewer.seat()?;
        let Some(Round::Full(steps)) = game.replay.rounds().get(round) else {
            return Some(Fairness::Doubted(Doubt::LogDiffers));
        };
        // A seat that has been added since makes it no other round.
        let (header, steps) = (game.replay.header(), steps.to_vec());
        let shares = Shares::of_log(header.rules, steps.first()?.seats().unwrap_or_default(), &steps);
        let seats = shares.ok().flatten().map_or(header.names.len(), |shares| shares.commitments().len());
        let stored: Vec<_> = steps.iter().map(|step| StoredStep::new(&step.with_seats(seats), 0)).collect();
        let hash = data_encoding::BASE64.encode(&Sha256::digest(codec::encode(&stored))[..12]);
        let checked = &mut pass.history.checked;
        if let Some(CheckedRound(_, verdict)) = checked.iter().rfind(|it| it.0 == hash) {
            return Some(verdict.clone());
        }
        let was_asked = self.asked_for == Some((game.number, game.elections(), round));
        let verdict = judge(&game.replay, round, seat, pass.receipt.as_ref(), was_asked)
            .unwrap_or_else(Fairness::Doubted);
        // The others come out the same without a receipt.
        if !matches!(verdict, Fairness::Unchecked | Fairness::Seeded | Fairness::Doubted(Doubt::Foul(_))) {
            checked.drain(..checked.len().saturating_sub(round));
            checked.push(CheckedRound(hash, verdict.clone()));
        }
        Some(verdict)
    }
}

fn judge(
    replay: &Replay,
    round: usize,
    seat: Seat,
    receipt: Option<&ShuffleReceipt>,
    was_asked: bool,
) -> Result<Fairness, Doubt> {
    let header = replay.header();
    let shares = match replay.audit(round).ok_or(Doubt::LogDiffers)?.map_err(Doubt::Foul)? {
        _ if header.seeded && receipt.is_none_or(|receipt| receipt.dealt) => return Ok(Fairness::Seeded),
        Shuffle::Shared(shares) if !header.seeded => shares,
        _ => return Err(Doubt::NoShares),
    };
    // It has only the seats that there were at the deal.
    let commitments = shares.commitments();
    let own = receipt.filter(|receipt| commitments.get(seat) == Some(&Some(Shares::commit(&receipt.share))));
    let own = match (own, shares.share(seat)) {
        (Some(own), _) => own,
        (None, _) if !was_asked => return Ok(Fairness::Unchecked),
        (None, None) => return Err(Doubt::ShareLeftOut),
        (None, Some(_)) => return Err(Doubt::UnknownShare),
    };
    let deal = replay.rounds()[round].seen_by(Viewer::Public).1.next();
    let dealt_on = deal.and_then(|deal| {
        Some(ShuffleCommitments::new(
            &shares,
            deal.seats()?.get(..commitments.len())?,
            header.rules,
            header.lead,
        ))
    });
    if dealt_on.as_ref() != Some(&own.commitments) {
        return Err(Doubt::CommitmentChanged);
    }
    let dropped: Vec<_> = shares.dropped().map(|seat| header.names[seat].clone()).collect();
    if !dropped.is_empty() {
        return Err(Doubt::SharesDropped(dropped));
    }
    if own.is_second_try { Err(Doubt::ShuffledTwice) } else { Ok(Fairness::Verified) }
}
