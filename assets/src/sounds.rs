//! The effects, made from sine waves and noise.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Play,
    Draw,
    Shuffle,
    YourTurn,
    Uno,
    Caught,
    Win,
}

/// Each starts at a time in seconds.
enum Part {
    /// A struck bar, with its pitch and how long it rings.
    Note(f32, f32, f32),
    /// Card on felt, with its length and the highest pitch in it.
    Brush(f32, f32, f32),
}

impl Effect {
    pub const ALL: [Self; 7] =
        [Self::Play, Self::Draw, Self::Shuffle, Self::YourTurn, Self::Uno, Self::Caught, Self::Win];

    fn parts(self) -> Vec<Part> {
        use Part::*;
        let tune = |gap: f32, ring: f32, pitches: &[f32]| {
            pitches.iter().zip(0..).map(|(&pitch, beat)| Note(gap * beat as f32, pitch, ring)).collect()
        };
        match self {
            // The card lands when its flight ends.
            Self::Play => vec![Brush(0.0, 0.14, 900.0), Brush(0.33, 0.05, 2600.0), Note(0.33, 150.0, 0.07)],
            Self::Draw => vec![Brush(0.0, 0.2, 3200.0)],
            Self::Shuffle => {
                (0..14).map(|card| Brush(0.045 * card as f32, 0.04, 2200.0 + 120.0 * card as f32)).collect()
            }
            Self::YourTurn => tune(0.1, 0.45, &[659.3, 880.0]),
            Self::Uno => tune(0.07, 0.4, &[587.3, 740.0, 1174.7]),
            Self::Caught => tune(0.13, 0.35, &[370.0, 261.6]),
            Self::Win => tune(0.11, 0.8, &[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5]),
        }
    }

    /// Mono, at `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let (rate, mut samples, mut noise) = (rate as f32, Vec::new(), 1u32);
        for part in self.parts() {
            let (Part::Note(start, _, length) | Part::Brush(start, length, _)) = part;
            let (first, count, mut filtered) = ((start * rate) as usize, (length * rate) as usize, 0.0);
            samples.resize(samples.len().max(first + count), 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let (time, left) = (index as f32 / rate, 1.0 - index as f32 / count as f32);
                *sample += match part {
                    Part::Note(_, pitch, _) => {
                        let wave = (TAU * pitch * time).sin()
                            + 0.2 * left.powi(6) * (TAU * 4.0 * pitch * time).sin();
                        0.14 * wave * (time / 0.004).min(1.0) * left.powi(3)
                    }
                    Part::Brush(_, _, brightness) => {
                        noise = noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                        filtered += (noise as i32 as f32 / i32::MAX as f32 - filtered)
                            * (TAU * brightness / rate).min(1.0);
                        0.9 * filtered * left * left * (1.0 - left)
                    }
                };
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_effect_is_short_and_soft_and_starts_and_ends_without_a_click() {
        for effect in super::Effect::ALL {
            let samples = effect.samples(48_000);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!(samples.len() < 72_000 && (0.04..0.4).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.001, "{effect:?}");
        }
    }
}
