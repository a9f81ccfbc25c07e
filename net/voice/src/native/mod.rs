//! Voice outside a browser: devices, echo cancellation, Opus, a jitter buffer, and RTP.

mod devices;
mod jitter;
mod line;
mod mixer;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

pub use self::devices::{try_microphone, try_speakers};
pub use self::line::Line;
use self::mixer::Mixer;
use crate::platform::{EventSink, SoundEvent};

const SAMPLE_RATE: u32 = 48_000;
/// The echo canceller works in 10 ms, and a packet holds 20.
const FRAME_SAMPLES: usize = 480;
const PACKET_SAMPLES: usize = 960;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn level_of(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The microphone and the speakers. Dropping it frees both.
pub struct Sound {
    mixer: Arc<Mutex<Mixer>>,
    mic_switch: mpsc::Sender<bool>,
}

impl Sound {
    pub fn new(report: EventSink<SoundEvent>) -> Self {
        let (mic_switch, switched) = mpsc::channel();
        let sound = Self { mixer: Arc::default(), mic_switch };
        let mixer = sound.mixer.clone();
        // Opening a device can take seconds, which the network's thread doesn't have.
        std::thread::spawn(move || {
            let failed = |event: fn(String) -> SoundEvent| {
                let report = report.clone();
                move |why| report(event(why))
            };
            let _speakers = devices::speakers(mixer.clone(), failed(SoundEvent::SpeakersFailed))
                .map_err(failed(SoundEvent::SpeakersFailed));
            let mut mic = None;
            for on in switched {
                drop(mic.take());
                if on {
                    mic = devices::microphone(mixer.clone(), failed(SoundEvent::MicFailed))
                        .map_err(failed(SoundEvent::MicFailed))
                        .ok();
                    mic.iter().for_each(|_| report(SoundEvent::MicOpened));
                }
            }
        });
        sound
    }

    pub fn set_mic(&self, on: bool) {
        lock(&self.mixer).set_sending(on);
        self.mic_switch.send(on).ok();
    }

    /// The loudest since it was last asked.
    pub fn mic_level(&self) -> f32 {
        std::mem::take(&mut lock(&self.mixer).mic_level)
    }

    pub fn line(&self) -> Line {
        lock(&self.mixer).add_line()
    }
}
