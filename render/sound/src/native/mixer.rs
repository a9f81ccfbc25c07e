use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// [`Voices`] work at this rate, and in frames of 10 ms.
pub const SAMPLE_RATE: u32 = 48_000;
pub const FRAME_SAMPLES: usize = 480;

/// The last stage before the speakers, while there are calls.
pub trait Voices: Send {
    /// Adds the voices to a frame of `effects`, and gives all that will be heard, at the speakers' `rate`.
    fn play(&mut self, effects: [f32; FRAME_SAMPLES], rate: u32) -> Vec<f32>;
}

/// Sound goes on whatever has happened to another thread.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Mixer {
    /// What is yet to be played, at [`Self::effects_rate`].
    effects: VecDeque<f32>,
    voices: Option<Weak<Mutex<dyn Voices>>>,
}

impl Mixer {
    pub fn set_voices(&mut self, voices: Weak<Mutex<dyn Voices>>) {
        *self = Self { effects: VecDeque::new(), voices: Some(voices) };
    }

    pub fn voices(&self) -> Option<Arc<Mutex<dyn Voices>>> {
        self.voices.as_ref()?.upgrade()
    }

    /// Without voices nothing converts between rates, so effects are made at that of the speakers.
    pub fn effects_rate(&self, rate: u32) -> u32 {
        self.voices().map_or(rate, |_| SAMPLE_RATE)
    }

    pub fn add_effect(&mut self, samples: &[f32]) {
        self.effects.resize(self.effects.len().max(samples.len()), 0.0);
        self.effects.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    }

    /// The next 10 ms for speakers that run at `rate`.
    pub fn next_frame(&mut self, rate: u32) -> Vec<f32> {
        let voices = self.voices();
        let mut next = |_| self.effects.pop_front().unwrap_or_default();
        match voices {
            Some(voices) => lock(&voices).play(std::array::from_fn(&mut next), rate),
            None => (0..rate as usize / 100).map(next).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps what it is shown, as an echo canceller would, and hums.
    #[derive(Default)]
    struct Hum(Vec<f32>);

    impl Voices for Hum {
        fn play(&mut self, effects: [f32; FRAME_SAMPLES], _: u32) -> Vec<f32> {
            self.0.extend(effects);
            effects.map(|sample| sample + 0.125).into()
        }
    }

    #[test]
    fn effects_overlap_and_pass_through_the_voices_for_as_long_as_those_last() {
        let (mut mixer, hum) = (Mixer::default(), Arc::new(Mutex::new(Hum::default())));
        mixer.set_voices(Arc::downgrade(&hum) as _);
        mixer.add_effect(&[0.25]);
        mixer.add_effect(&[0.25, 0.25]);
        assert_eq!(mixer.next_frame(SAMPLE_RATE)[..3], [0.625, 0.375, 0.125]);
        assert_eq!((&lock(&hum).0[..3], mixer.effects_rate(44_100)), (&[0.5, 0.25, 0.0][..], SAMPLE_RATE));

        drop(hum);
        assert_eq!((mixer.next_frame(44_100), mixer.effects_rate(44_100)), (vec![0.0; 441], 44_100));
    }
}
