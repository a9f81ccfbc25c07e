//! Runs of steps as they travel: packed, and without what the guest can work out itself.

use wildstack_game::{Event, Glimpse, Rules, Shares, Step};
use wildstack_replay::{Malformed, StoredStep};

/// The steps that a guest lacks. None take no bytes, where an empty zstd frame has nine.
pub fn pack_missed(steps: &[Step<Glimpse>], previous_tick: u32) -> Vec<u8> {
    if steps.is_empty() { Vec::new() } else { StoredStep::pack(steps, previous_tick) }
}

pub fn unpack_missed(packed: &[u8], previous_tick: u32) -> Result<Vec<Step<Glimpse>>, Malformed> {
    if packed.is_empty() { Ok(Vec::new()) } else { StoredStep::unpack(packed, previous_tick) }
}

/// A finished round's full log. Its commitments are hashes of its shares and don't compress, so they
/// are left out, unless a share was dropped.
pub fn pack_round(rules: Rules, steps: &[Step]) -> Vec<u8> {
    let mut sent = steps.to_vec();
    if let Some(implied) = revealed_shares(rules, steps).map(|shares| shares.committed()) {
        let rest = steps[0].events().iter().filter(|&event| *event != implied);
        sent[0] = Step::new(steps[0].tick(), rest.cloned().collect());
    }
    StoredStep::pack(&sent, 0)
}

/// A host gains nothing by showing other shares than it committed to: the commitments that follow
/// from them differ from those in the guest's own log and receipt.
pub fn unpack_round(rules: Rules, packed: &[u8]) -> Result<Vec<Step>, Malformed> {
    let mut steps: Vec<Step> = StoredStep::unpack(packed, 0)?;
    if let Some(shares) = revealed_shares(rules, &steps)
        && !steps[0].events().iter().any(|event| matches!(event, Event::Committed { .. }))
    {
        steps[0] = shares.attach_to(steps[0].clone());
    }
    Ok(steps)
}

/// The shares that a round ends with, each under the commitment that fits it.
fn revealed_shares(rules: Rules, steps: &[Step]) -> Option<Shares> {
    let presences = steps.first()?.seats()?;
    steps.last()?.events().iter().find_map(|event| {
        let Event::Revealed { host, seats } = event else { return None };
        let commitments = seats.iter().map(|share| share.as_ref().map(Shares::commit)).collect();
        Some(Shares::new(*host, rules, presences, commitments))
    })
}

/// The tick from which step number `index` counts its time.
pub fn tick_before<C>(steps: &[Step<C>], index: usize) -> u32 {
    steps[..index].last().map_or(0, Step::tick)
}
