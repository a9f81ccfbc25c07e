//! The sounds of play. Those with a pitch are in the music's key, but for the unwelcome ones.

use super::synth::{BELL, HORN, Track, WOOD, ratio, scatter};
use super::{Clip, Note};

/// How many versions there are of a sound that is made of paper.
const TAKES: u32 = 4;
/// A stack sounds a semitone higher for each card, up to this many.
const HIGHEST_STACK: u8 = 28;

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
            Count | Sit => (Clip::Effect(self.effect, 0), ratio(0.3 * chance(1))),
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
        }
    }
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
