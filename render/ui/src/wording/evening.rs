//! The words for awards, and for the options `blitz` and `knockout`.

use std::time::Duration;

use super::text::{clock, list};
use crate::awards::{Award, Feat};
use crate::tr;

/// Its title, and how it was earned.
pub fn award(Award { feat, count, .. }: Award, name: &str) -> [String; 2] {
    match feat {
        Feat::Stack => {
            [tr!("evening-award-stack"), tr!("evening-award-stack-why", name = name, count = count)]
        }
        Feat::Comeback => {
            [tr!("evening-award-comeback"), tr!("evening-award-comeback-why", name = name, count = count)]
        }
        Feat::Catches => {
            [tr!("evening-award-catcher"), tr!("evening-award-catcher-why", name = name, count = count)]
        }
        Feat::DrawCardsPlayed => {
            [tr!("evening-award-attacker"), tr!("evening-award-attacker-why", name = name, count = count)]
        }
        Feat::LargestHand => {
            [tr!("evening-award-collector"), tr!("evening-award-collector-why", name = name, count = count)]
        }
        Feat::TimesSkipped => {
            [tr!("evening-award-skipped"), tr!("evening-award-skipped-why", name = name, count = count)]
        }
    }
}

/// A value of `blitz`, as a button shows it.
pub fn blitz_length(secs: &str) -> String {
    match secs.parse().unwrap_or(0_u32) {
        0 => tr!("evening-blitz-off"),
        secs if secs.is_multiple_of(60) => tr!("evening-blitz-minutes", count = secs / 60),
        secs => tr!("evening-blitz-seconds", count = secs),
    }
}

pub fn blitz_effect(secs: &str) -> String {
    tr!("evening-blitz-effect", time = clock(Duration::from_secs(secs.parse().unwrap_or(0))))
}

pub fn wishes_to_play_again(names: &[&str]) -> String {
    tr!("evening-want-again", names = list(names), count = names.len())
}
