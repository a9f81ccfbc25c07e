use std::{fmt, ops::RangeInclusive};

use chacha20::ChaCha20Rng;
use rand::{Rng, SeedableRng};

/// The secret from which all of a round's chance derives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

/// Each use of chance has its own stream, so that one can't be watched to predict another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    /// The deal and every reshuffle.
    Shuffle,
    /// The length of catch windows, and hints.
    CatchWindows,
    /// How long automatic moves and retries wait.
    Pauses,
    /// The choices of the bot in this seat.
    Bot(usize),
    /// When the bot in this seat moves, calls and catches.
    BotManners(usize),
    /// The deals that are imagined to estimate the chances.
    Guesses,
}

impl Seed {
    /// A seed from 256 secret bits.
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// A seed for a repeatable game.
    pub fn from_number(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }

    /// The bits, for storing.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// The seed for round or game number `index`. It tells nothing of this seed or its siblings.
    pub fn child(self, index: u32) -> Self {
        let mut bytes = [0; 32];
        self.generator(5, index.into()).fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// The start of one stream.
    #[inline]
    pub fn dice(self, stream: Stream) -> Dice {
        let (purpose, index) = match stream {
            Stream::Shuffle => (0, 0),
            Stream::CatchWindows => (1, 0),
            Stream::Pauses => (2, 0),
            Stream::Bot(seat) => (3, seat as u64),
            Stream::BotManners(seat) => (4, seat as u64),
            Stream::Guesses => (6, 0),
        };
        Dice(self.generator(purpose, index))
    }

    #[inline]
    fn generator(self, purpose: u64, index: u64) -> ChaCha20Rng {
        let mut generator = ChaCha20Rng::from_seed(self.0);
        generator.set_stream(purpose << 32 | index);
        generator
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Chance from raw ChaCha20 words.
///
/// `rand`'s own ranges and shuffles may change between versions and with the width of `usize`. A
/// saved table must deal the same cards on every platform and in every release, so these are fixed.
#[derive(Debug)]
pub struct Dice(ChaCha20Rng);

impl Clone for Dice {
    fn clone(&self) -> Self {
        Self(ChaCha20Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Dice {
    /// A uniform number below `bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            if let Some(number) = scale(self.0.next_u32(), bound) {
                return number;
            }
        }
    }

    /// A uniform number in `range`.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end().saturating_sub(*range.start()).saturating_add(1))
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 2f64.powi(32)
    }

    /// A uniform choice, if there is any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// A Fisher-Yates shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // These are the words that `below` would take, fetched many at a time.
        if items.len() < 2 {
            return;
        }
        let (mut left, mut words) = (items.len(), [[0; 4]; 64]);
        while left > 1 {
            let words = &mut words[..(left - 1).min(64)];
            self.0.fill_bytes(words.as_flattened_mut());
            for &mut word in words {
                if let Some(index) = scale(u32::from_le_bytes(word), left as u32) {
                    left -= 1;
                    items.swap(left, index as usize);
                }
            }
        }
    }
}

/// Lemire's method: the high half of a product, rejecting the few low halves that would bias it.
#[inline(always)]
fn scale(word: u32, bound: u32) -> Option<u32> {
    let product = u64::from(word) * u64::from(bound);
    let low = product as u32;
    (low >= bound || low >= bound.wrapping_neg() % bound).then_some((product >> 32) as u32)
}
