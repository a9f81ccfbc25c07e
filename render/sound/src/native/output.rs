//! The thread that has the speakers. They are open only while there is sound or a call, so a waiting
//! table costs nothing, and opening them can take seconds, which no other thread has.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, Weak, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Error, ErrorKind, Stream};
use wildstack_assets::Effect;

use super::device::{on_failure, start_stream};
use super::mixer::{Mixer, Voices, lock};

const STAYS_OPEN: Duration = Duration::from_secs(5);

type FailureSink = Box<dyn Fn(Error) + Send>;

enum Job {
    Play(Effect),
    Attach(Weak<Mutex<dyn Voices>>, FailureSink),
    Failed(Error),
}

static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel();
    std::thread::spawn(move || run(&jobs));
    sender
});

/// Without speakers, the game is silent.
pub fn play(effect: Effect) {
    JOBS.send(Job::Play(effect)).ok();
}

/// Plays `voices` until they are dropped, or replaced by others.
pub fn attach_voices(voices: Weak<Mutex<dyn Voices>>, failed: impl Fn(Error) + Send + 'static) {
    JOBS.send(Job::Attach(voices, Box::new(failed))).ok();
}

pub fn try_speakers() -> Result<(), Error> {
    open(&Arc::default()).map(drop)
}

fn run(jobs: &mpsc::Receiver<Job>) {
    let mixer = Arc::<Mutex<Mixer>>::default();
    let (mut speakers, mut are_missing, mut failed) = (None, false, Box::new(drop) as FailureSink);
    loop {
        let job = if speakers.is_some() { jobs.recv_timeout(STAYS_OPEN).ok() } else { jobs.recv().ok() };
        let effect = match job {
            Some(Job::Play(effect)) => Some(effect),
            Some(Job::Attach(voices, sink)) => {
                lock(&mixer).set_voices(voices);
                (are_missing, failed) = (false, sink);
                None
            }
            Some(Job::Failed(error)) => {
                speakers = None;
                failed(error);
                continue;
            }
            None => {
                let is_in_use = lock(&mixer).voices().is_some();
                speakers.take_if(|_| !is_in_use);
                continue;
            }
        };
        if speakers.is_none() && !are_missing {
            speakers = open(&mixer).map_err(&failed).ok();
            are_missing = speakers.is_none();
        }
        if let (Some(effect), Some((_, rate))) = (effect, &speakers) {
            let rate = lock(&mixer).effects_rate(*rate);
            let samples = effect.samples(rate);
            lock(&mixer).add_effect(&samples);
        }
    }
}

/// Also gives their rate.
fn open(mixer: &Arc<Mutex<Mixer>>) -> Result<(Stream, u32), Error> {
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let stream = start_stream(config, |config| {
        let (mixer, mut ready) = (mixer.clone(), VecDeque::new());
        let fill = move |output: &mut [f32], _: &_| {
            for channels in output.chunks_mut(config.channels.into()) {
                if ready.is_empty() {
                    ready.extend(lock(&mixer).next_frame(config.sample_rate));
                }
                channels.fill(ready.pop_front().unwrap_or_default());
            }
        };
        device.build_output_stream(
            config,
            fill,
            on_failure(|error| drop(JOBS.send(Job::Failed(error)))),
            None,
        )
    })?;
    Ok((stream, config.sample_rate))
}
