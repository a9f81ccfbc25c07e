//! The sounds of play. Those with a pitch are in the music's key, but for the unwelcome ones.

use super::synth::{BELL, HORN, Track, WOOD, ratio, scatter};
use super::{Clip, Note};

/// How many versions there are of a sound that is made of paper.
const TAKES: u32 = 4;
/// A stack sounds a semitone higher for each card, up to this many.
const HIGHEST_STACK: u8 = 28;
/// Several cards climb this scale, in semitones.
const RUN: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A card leaves a hand.
    Throw,
    /// It hits the discards.
    Land,
    /// One card comes off the draw pile.
    Slide,
    /// A riffle of 0.7 s.
    Shuffle,
    Skip,
    Reverse,
    Wild,
    Swap,
    Flip,
    /// A stack has grown to this size.
    Stack(u8),
    /// It lands on someone.
    Slam,
    Uno,
    Caught,
    /// A tick, as points are counted.
    Count,
    Win,
    /// Someone sits down.
    Sit,
    YourTurn,
    /// One of several cards lands, after this many others.
    Run(u8),
    SkipAll,
    /// A discard-all.
    Pour,
    /// A draw card that is worth this many.
    Heavy(u8),
    /// The reversing +4.
    Boomerang,
    Deflect,
    /// A wheel that runs down.
    Roulette,
    /// One of its cards turns face up.
    Reveal,
    /// The swap wild.
    Trade,
    /// The shuffle wild gathers the hands.
    Whirl,
    /// A seat has reached the mercy limit.
    Out,
    /// Partners have won.
    HighFive,
}

/// An effect, and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub effect: Effect,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl Sound {
    /// What to play, when `count` sounds have been played before. No two cards sound quite the same.
    pub fn note(self, count: u32) -> Note {
        use Effect::*;
        let chance = |salt: u32| scatter(count.wrapping_mul(3).wrapping_add(salt));
        let (clip, speed) = match self.effect {
            Throw | Land | Slide | Slam => {
                let take = chance(0).to_bits() >> 8;
                (Clip::Effect(self.effect, (take % TAKES) as u8), ratio(1.3 * chance(1)))
            }
            Shuffle => (Clip::Effect(Shuffle, (count % TAKES) as u8), 1.0),
            Run(earlier) => {
                (Clip::Effect(Run(0), 0), ratio(RUN[usize::from(earlier).min(RUN.len() - 1)].into()))
            }
            Count | Sit | Reveal => (Clip::Effect(self.effect, 0), ratio(0.3 * chance(1))),
            Stack(size) => (Clip::Effect(Stack(0), 0), ratio(f32::from(size.min(HIGHEST_STACK)) - 10.0)),
            tuned => (Clip::Effect(tuned, 0), 1.0),
        };
        // In headphones, a sound that only one ear gets seems to be inside it.
        let pan = if self.pan.is_nan() { 0.0 } else { 0.8 * self.pan.clamp(-1.0, 1.0) };
        Note { clip, speed, gain: 0.9 + 0.1 * chance(2), pan }
    }
}

impl Effect {
    pub(super) fn samples(self, take: u8) -> Vec<f32> {
        let mut track = Track::new(take);
        let peak = self.record(&mut track);
        track.with_peak(peak)
    }

    /// Gives how loud it is to be at its peak.
    fn record(self, track: &mut Track) -> f32 {
        match self {
            Self::Throw => {
                track.snap(0.0, 4200.0, 0.7);
                track.rustle(0.0, 0.19, [1000.0, 3000.0], 0.3, 0.7);
                0.2
            }
            Self::Land => {
                slap(track, 0.0, 1.0);
                track.rustle(0.02, 0.12, [2200.0, 1100.0], 0.15, 0.12);
                0.45
            }
            Self::Slide => {
                track.snap(0.0, 3000.0, 0.7);
                track.rustle(0.0, 0.11, [2000.0, 4200.0], 0.3, 0.7);
                track.rustle(0.0, 0.08, [500.0, 700.0], 0.2, 0.25);
                0.2
            }
            Self::Shuffle => {
                riffle(track);
                0.32
            }
            Self::Skip => {
                track.rustle(0.0, 0.16, [3000.0, 700.0], 0.2, 0.3);
                track.run(0.0, 0.1, 0.22, &[74, 67], WOOD, 1.0);
                0.3
            }
            Self::Reverse => {
                track.rustle(0.0, 0.2, [600.0, 2600.0], 0.8, 0.35);
                track.rustle(0.17, 0.25, [2600.0, 600.0], 0.15, 0.35);
                track.run(0.0, 0.065, 0.25, &[67, 72, 79, 72, 67], WOOD, 0.7);
                0.28
            }
            Self::Wild => {
                track.rustle(0.0, 0.7, [1500.0, 5000.0], 0.3, 0.12);
                track.run(0.0, 0.05, 0.6, &[72, 76, 79, 81, 86, 88], BELL, 0.5);
                0.28
            }
            Self::Swap => {
                track.rustle(0.0, 0.4, [700.0, 3400.0], 0.35, 0.5);
                track.rustle(0.08, 0.4, [3400.0, 700.0], 0.55, 0.5);
                track.run(0.0, 0.11, 0.25, &[69, 76, 76, 69], WOOD, 0.6);
                0.28
            }
            Self::Flip => {
                track.rustle(0.0, 0.36, [250.0, 2200.0], 0.7, 0.6);
                track.thump(0.0, 0.3, [90.0, 200.0], 0.4);
                slap(track, 0.27, 0.7);
                track.run(0.27, 0.025, 0.7, &[57, 64, 71, 72], BELL, 0.4);
                0.4
            }
            Self::Stack(_) => {
                track.snap(0.0, 1800.0, 0.4);
                track.run(0.0, 0.06, 0.35, &[62, 69], WOOD, 1.0);
                0.33
            }
            Self::Slam => {
                track.thump(0.0, 0.4, [150.0, 52.0], 1.6);
                for card in 0..5 {
                    let at = 0.028 * card as f32 * (1.0 + 0.15 * track.chance());
                    slap(track, at, 0.9 - 0.15 * card as f32);
                }
                0.6
            }
            Self::Uno => {
                track.run(0.0, 0.0, 0.14, &[67, 74], HORN, 0.5);
                track.run(0.12, 0.0, 0.5, &[72, 76, 79], HORN, 0.5);
                track.tone(0.12, 0.6, 91, BELL, 0.3);
                0.42
            }
            Self::Caught => {
                track.snap(0.0, 2400.0, 1.0);
                track.run(0.0, 0.0, 0.16, &[63, 69], HORN, 0.5);
                track.run(0.15, 0.0, 0.42, &[56, 62], HORN, 0.6);
                0.38
            }
            Self::Count => {
                track.snap(0.0, 4000.0, 0.3);
                track.tone(0.0, 0.05, 84, WOOD, 1.0);
                0.14
            }
            Self::Win => {
                track.run(0.0, 0.11, 0.3, &[67, 72, 76, 79], HORN, 0.5);
                track.run(0.5, 0.012, 1.3, &[48, 64, 72, 79], HORN, 0.35);
                track.run(0.5, 0.08, 0.9, &[84, 88, 91, 96], BELL, 0.3);
                track.thump(0.5, 0.3, [130.0, 65.0], 0.6);
                track.rustle(0.5, 1.0, [5000.0, 3500.0], 0.03, 0.12);
                0.48
            }
            Self::Sit => {
                track.rustle(0.0, 0.2, [600.0, 250.0], 0.1, 0.4);
                track.thump(0.0, 0.16, [150.0, 90.0], 0.9);
                track.thump(0.09, 0.14, [330.0, 660.0], 0.6);
                0.28
            }
            Self::YourTurn => {
                track.run(0.0, 0.1, 0.6, &[76, 81], BELL, 1.0);
                0.26
            }
            Self::Run(_) => {
                track.tone(0.0, 0.3, 72, WOOD, 1.0);
                0.24
            }
            Self::SkipAll => {
                track.rustle(0.0, 0.4, [3400.0, 600.0], 0.2, 0.3);
                track.run(0.0, 0.07, 0.2, &[81, 79, 74, 72, 67], WOOD, 1.0);
                track.tone(0.42, 0.5, 79, BELL, 0.7);
                0.3
            }
            Self::Pour => {
                track.rustle(0.0, 0.75, [3800.0, 900.0], 0.4, 0.35);
                track.run(0.0, 0.06, 0.3, &[91, 88, 86, 84, 81, 79, 76, 74, 72], BELL, 0.5);
                0.28
            }
            Self::Heavy(cards) => heavy(track, cards),
            Self::Boomerang => {
                track.thump(0.0, 0.3, [520.0, 140.0], 0.7);
                track.thump(0.2, 0.4, [140.0, 620.0], 0.7);
                track.run(0.36, 0.0, 0.4, &[57, 64], HORN, 0.3);
                0.36
            }
            Self::Deflect => {
                track.snap(0.0, 3600.0, 1.2);
                track.run(0.0, 0.0, 0.4, &[88, 89], BELL, 0.5);
                track.thump(0.02, 0.4, [2100.0, 650.0], 0.5);
                0.36
            }
            Self::Roulette => {
                for peg in 0..14u8 {
                    let at = f32::from(peg) * (0.028 + 0.0026 * f32::from(peg));
                    track.snap(at, 2600.0, 0.6);
                    track.tone(at, 0.05, 79 + 2 * (peg % 2), WOOD, 0.6);
                }
                track.tone(0.92, 0.6, 88, BELL, 0.7);
                0.3
            }
            Self::Reveal => {
                track.snap(0.0, 3400.0, 1.0);
                track.tone(0.0, 0.12, 76, WOOD, 0.6);
                0.22
            }
            Self::Trade => {
                track.run(0.0, 0.08, 0.45, &[72, 79, 84], BELL, 0.6);
                track.run(0.04, 0.08, 0.3, &[88, 81, 76], WOOD, 0.6);
                0.28
            }
            Self::Whirl => {
                track.snap(0.0, 2800.0, 0.8);
                for turn in 0..4u8 {
                    let (at, hertz) = (0.2 * f32::from(turn), 500.0 + 250.0 * f32::from(turn));
                    track.rustle(at, 0.34, [hertz, 2.4 * hertz], 0.5, 0.6);
                }
                track.run(0.0, 0.1, 0.25, &[60, 67, 64, 72, 69, 76, 74, 81, 84], WOOD, 0.4);
                0.3
            }
            Self::Out => {
                track.run(0.0, 0.17, 0.24, &[62, 61, 60], HORN, 0.6);
                track.run(0.51, 0.0, 0.8, &[47, 59], HORN, 0.5);
                track.thump(0.51, 0.35, [130.0, 55.0], 0.9);
                0.4
            }
            Self::HighFive => {
                for at in [0.0, 0.22] {
                    track.rustle(at, 0.09, [1700.0, 1100.0], 0.04, 1.0);
                    track.snap(at + 0.008, 2300.0, 0.8);
                }
                track.run(0.5, 0.08, 0.9, &[76, 79, 84, 88], BELL, 0.12);
                0.34
            }
        }
    }
}

/// A blow that is lower, longer and louder for more cards, and bounces. Gives its peak.
fn heavy(track: &mut Track, cards: u8) -> f32 {
    let (weight, chord): (f32, &[u8]) = match cards {
        ..=5 => (0.0, &[57]),
        6..=9 => (0.5, &[50, 57]),
        _ => (1.0, &[38, 45, 51]),
    };
    slap(track, 0.0, 0.7);
    track.thump(0.0, 0.25 + 0.5 * weight, [200.0 - 60.0 * weight, 80.0 - 30.0 * weight], 1.2);
    track.thump(0.22, 0.2 + 0.2 * weight, [150.0, 70.0], 0.2 + 0.4 * weight);
    track.run(0.0, 0.0, 0.3 + 0.8 * weight, chord, HORN, 0.35);
    0.34 + 0.24 * weight
}

/// A card hits the table: its paper, the felt, the wood beneath, and then its far edge.
fn slap(track: &mut Track, at: f32, gain: f32) {
    let (bright, lag) = (2900.0 + 500.0 * track.chance(), 0.016 + 0.006 * track.chance());
    track.snap(at, bright, 1.3 * gain);
    track.rustle(at, 0.07, [900.0, 400.0], 0.04, 0.6 * gain);
    track.thump(at, 0.085, [190.0, 105.0], 0.55 * gain);
    track.snap(at + lag, 0.7 * bright, 0.45 * gain);
}

/// Two halves run into each other faster and faster, are pushed together, and are tapped square.
fn riffle(track: &mut Track) {
    const CARDS: u8 = 36;
    for card in 0..CARDS {
        let done = f32::from(card) / f32::from(CARDS);
        let at = 0.45 * done * (1.35 - 0.35 * done) + 0.003 * track.chance().abs();
        let half = if card.is_multiple_of(2) { 2300.0 } else { 3100.0 };
        let gain = 0.6 + 0.3 * done + 0.2 * track.chance();
        track.snap(at, half + 900.0 * done, gain);
    }
    track.rustle(0.0, 0.5, [400.0, 700.0], 0.6, 0.15);
    track.rustle(0.44, 0.18, [3200.0, 1500.0], 0.35, 0.4);
    slap(track, 0.615, 0.6);
}
