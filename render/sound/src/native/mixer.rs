use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use wildstack_assets::{Layer, Note};

use super::limiter::Limiter;
use super::player::{Fader, Player};
use crate::conductor::{Conductor, Glide, Music};
use crate::setup::Volumes;

/// [`Voices`] work at this rate, and in frames of 10 ms.
pub const SAMPLE_RATE: u32 = 48_000;
pub const FRAME_SAMPLES: usize = 480;
/// The speakers stay open this long after an effect, since the next would have to wait for them.
const STAYS_OPEN_SECS: f64 = 5.0;

/// The left and the right channel of a frame.
pub type Stereo = [Vec<f32>; 2];

/// What is mixed in, and the last stage before the speakers, while there are calls.
pub trait Voices: Send {
    /// The next frame of what the others say.
    fn speech(&mut self) -> [f32; FRAME_SAMPLES];

    /// Is shown all that will be heard, and gives it back at the speakers' `rate`.
    fn pass_on(&mut self, heard: Stereo, rate: u32) -> Stereo;
}

/// Sound goes on whatever has happened to another thread.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Mixer {
    pub volumes: Volumes,
    /// Seconds that have been played.
    now: f64,
    effects_end: f64,
    conductor: Conductor,
    effects: Player,
    calm: Player,
    tense: Player,
    tension: Fader,
    whole_music: Fader,
    music_volume: Fader,
    limiter: Limiter,
    voices: Option<Weak<Mutex<dyn Voices>>>,
}

impl Mixer {
    pub fn set_voices(&mut self, voices: Weak<Mutex<dyn Voices>>) {
        self.voices = Some(voices);
    }

    fn voices(&self) -> Option<Arc<Mutex<dyn Voices>>> {
        self.voices.as_ref()?.upgrade()
    }

    pub fn add_effect(&mut self, note: Note) {
        self.effects.start(Note { gain: note.gain * self.volumes.effects, ..note }, 0.0);
        self.effects_end = self.now + STAYS_OPEN_SECS;
    }

    pub fn ask_for(&mut self, music: Option<Music>, renews: bool) {
        self.conductor.ask_for(music, renews, self.now);
    }

    pub fn needs_speakers(&self) -> bool {
        self.now < self.effects_end || self.conductor.is_playing(self.now) || self.voices().is_some()
    }

    /// The next 10 ms for speakers that run at `rate`.
    pub fn next_frame(&mut self, rate: u32) -> Stereo {
        let Some(voices) = self.voices() else {
            let mut frame = self.music_and_effects(rate);
            self.limiter.apply(&mut frame);
            return frame;
        };
        let (mut frame, mut voices) = (self.music_and_effects(SAMPLE_RATE), lock(&voices));
        let speech = voices.speech();
        for channel in &mut frame {
            channel.iter_mut().zip(speech).for_each(|(mixed, sample)| *mixed += sample * self.volumes.voices);
        }
        self.limiter.apply(&mut frame);
        voices.pass_on(frame, rate)
    }

    fn music_and_effects(&mut self, rate: u32) -> Stereo {
        let (now, length) = (self.now, (rate as usize / 100).max(1));
        let mut frame = [vec![0.0; length], vec![0.0; length]];
        self.now += length as f64 / f64::from(rate);
        for (at, layer, note) in self.conductor.take_notes(now, self.now) {
            if layer == Layer::Calm { &mut self.calm } else { &mut self.tense }.start(note, at - now);
        }
        self.tense.add_to(&mut frame, rate);
        self.tension.apply(self.conductor.tension(), &mut frame);
        self.calm.add_to(&mut frame, rate);
        self.whole_music.apply(self.conductor.whole(now), &mut frame);
        self.music_volume.apply(Glide::quickly_to(self.volumes.music), &mut frame);
        self.effects.add_to(&mut frame, rate);
        frame
    }
}
