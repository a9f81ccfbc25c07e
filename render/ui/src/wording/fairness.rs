//! What a player can say of a round's deal.

use wildstack_game::Foul;
use wildstack_protocol::{Doubt, Fairness};

use super::catalog::within;
use crate::tr;

pub fn fairness(fairness: &Fairness) -> String {
    match fairness {
        Fairness::Verified => tr!("fair-verified"),
        Fairness::Seeded => tr!("fair-seeded"),
        Fairness::Unchecked => tr!("fair-unchecked"),
        Fairness::Doubted(it) => tr!("fair-doubted", cause = within(|| doubt(it))),
    }
}

fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::LogDiffers => tr!("doubt-log-differs"),
        Doubt::NoShares => tr!("doubt-no-shares"),
        Doubt::ShareLeftOut => tr!("doubt-share-left-out"),
        Doubt::UnknownShare => tr!("doubt-unknown-share"),
        Doubt::CommitmentChanged => tr!("doubt-commitment-changed"),
        Doubt::SharesDropped(names) => {
            let both = |first: String, second: String| tr!("doubt-two-names", first = first, second = second);
            tr!("doubt-shares-dropped", names = names.iter().cloned().reduce(both).unwrap_or_default())
        }
        Doubt::ShuffledTwice => tr!("doubt-shuffled-twice"),
        Doubt::Foul(Foul::Unrevealed) => tr!("foul-unrevealed"),
        Doubt::Foul(Foul::HostsShare) => tr!("foul-hosts-share"),
        Doubt::Foul(Foul::SeatsShare(seat)) => tr!("foul-seats-share", seat = seat),
        Doubt::Foul(Foul::Deal) => tr!("foul-deal"),
        Doubt::Foul(Foul::Move(number)) => tr!("foul-move", number = number),
        Doubt::Foul(Foul::UnknownRules) => tr!("foul-unknown-rules"),
        Doubt::Foul(newer) => newer.to_string(),
    }
}
