//! The effects and the music. Both are played as [`Note`]s of a few [`Clip`]s, each of which is
//! synthesised once.

mod effects;
mod instruments;
mod music;
mod synth;
#[cfg(test)]
mod tests;

pub use self::effects::{Effect, Sound};
pub use self::instruments::Instrument;
pub use self::music::{Layer, Tune, TuneNote};
pub use self::synth::CLIP_RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    /// One of an effect's takes.
    Effect(Effect, u8),
    Instrument(Instrument),
}

impl Clip {
    /// Mono, at [`CLIP_RATE`]. They take up to a few milliseconds to make, so they are worth keeping.
    pub fn samples(self) -> Vec<f32> {
        match self {
            Self::Effect(effect, take) => effect.samples(take),
            Self::Instrument(instrument) => instrument.samples(),
        }
    }
}

/// One playing of a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub clip: Clip,
    /// At 2 it is an octave higher, and half as long.
    pub speed: f32,
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}
