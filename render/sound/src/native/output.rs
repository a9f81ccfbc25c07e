//! The thread that has the speakers. They are open only while there is sound or a call, so a waiting
//! table costs nothing, and opening them can take seconds, which no other thread has.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, Weak, mpsc};
use std::time::Duration;

use cpal::traits::DeviceTrait;
use cpal::{Error, Stream};
use wildstack_assets::{Clip, Instrument, Sound};

use super::clips::samples_of;
use super::device::{Direction, choose_microphone, on_failure, open_device, start_stream};
use super::mixer::{Mixer, Voices, lock};
use crate::conductor::Music;
use crate::setup::{Setup, Volumes};

/// How often open speakers are checked for whether they are still needed.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

type FailureSink = Box<dyn Fn(Error) + Send>;

enum Job {
    Play(Sound),
    Music(Option<Music>, bool),
    SetUp(Volumes, String),
    Attach(Weak<Mutex<dyn Voices>>, FailureSink),
    Failed(Error),
}

static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel();
    std::thread::spawn(move || run(&jobs));
    sender
});

/// Without speakers, the game is silent.
pub fn play(sound: Sound) {
    JOBS.send(Job::Play(sound)).ok();
}

/// It plays for half a minute from the last call that `renews` it. With `None` it fades away now.
pub fn play_music(music: Option<Music>, renews: bool) {
    JOBS.send(Job::Music(music, renews)).ok();
}

/// Takes effect at once, also in a call.
pub fn set_up(Setup { volumes, microphone, speakers }: Setup) {
    choose_microphone(microphone);
    JOBS.send(Job::SetUp(volumes, speakers)).ok();
}

/// Plays `voices` until they are dropped, or replaced by others.
pub fn attach_voices(voices: Weak<Mutex<dyn Voices>>, failed: impl Fn(Error) + Send + 'static) {
    JOBS.send(Job::Attach(voices, Box::new(failed))).ok();
}

pub fn try_speakers() -> Result<(), Error> {
    open_device(Direction::Out, "", |device| open(&device, &Arc::default())).map(drop)
}

fn run(jobs: &mpsc::Receiver<Job>) {
    let mut speakers = Speakers::default();
    loop {
        let is_open = speakers.stream.is_some();
        match if is_open { jobs.recv_timeout(CHECK_INTERVAL).ok() } else { jobs.recv().ok() } {
            Some(job) => speakers.carry_out(job),
            None => {
                let are_needed = lock(&speakers.mixer).needs_speakers();
                speakers.stream.take_if(|_| !are_needed);
            }
        }
    }
}

#[derive(Default)]
struct Speakers {
    mixer: Arc<Mutex<Mixer>>,
    /// The id of those that the player has chosen.
    chosen: String,
    /// With whether it goes to those.
    stream: Option<(Stream, bool)>,
    /// They aren't tried again for every sound.
    are_missing: bool,
    failed: Option<FailureSink>,
    sounds_played: u32,
}

impl Speakers {
    fn carry_out(&mut self, job: Job) {
        match job {
            Job::Play(sound) if self.open(true) => {
                let note = sound.note(self.sounds_played);
                self.sounds_played = self.sounds_played.wrapping_add(1);
                samples_of(note.clip);
                lock(&self.mixer).add_effect(note);
            }
            Job::Play(_) => {}
            Job::Music(music, renews) => {
                if music.is_some() && renews && self.open(true) {
                    // The speakers' own thread has no time for making these.
                    Instrument::ALL.into_iter().for_each(|it| drop(samples_of(Clip::Instrument(it))));
                }
                lock(&self.mixer).ask_for(music, renews);
            }
            Job::SetUp(volumes, chosen) => {
                lock(&self.mixer).volumes = volumes;
                if chosen != self.chosen {
                    (self.chosen, self.stream, self.are_missing) = (chosen, None, false);
                    let are_needed = lock(&self.mixer).needs_speakers();
                    _ = are_needed && self.open(true);
                }
            }
            Job::Attach(voices, sink) => {
                lock(&self.mixer).set_voices(voices);
                (self.are_missing, self.failed) = (false, Some(sink));
                self.open(true);
            }
            Job::Failed(error) => match self.stream.take().map(|(_, were_chosen)| were_chosen) {
                Some(true) => _ = self.open(false),
                _ => self.report(error),
            },
        }
    }

    /// Says whether any are open.
    fn open(&mut self, tries_chosen: bool) -> bool {
        if self.stream.is_none() && !self.are_missing {
            let id = if tries_chosen { &self.chosen } else { "" };
            let opened = open_device(Direction::Out, id, |device| open(&device, &self.mixer));
            self.stream = opened.map_err(|error| self.report(error)).ok();
            self.are_missing = self.stream.is_none();
        }
        self.stream.is_some()
    }

    fn report(&self, error: Error) {
        if let Some(failed) = &self.failed {
            failed(error);
        }
    }
}

fn open(device: &cpal::Device, mixer: &Arc<Mutex<Mixer>>) -> Result<Stream, Error> {
    start_stream(device.default_output_config()?.into(), |config| {
        let (mixer, mut ready) = (mixer.clone(), VecDeque::new());
        let fill = move |output: &mut [f32], _: &_| {
            for channels in output.chunks_mut(config.channels.into()) {
                if ready.is_empty() {
                    let [left, right] = lock(&mixer).next_frame(config.sample_rate);
                    ready.extend(left.into_iter().zip(right));
                }
                let (left, right) = ready.pop_front().unwrap_or_default();
                match channels {
                    [first, second, others @ ..] => {
                        (*first, *second) = (left, right);
                        others.fill(0.0);
                    }
                    mono => mono.fill(0.5 * (left + right)),
                }
            }
        };
        let failed = on_failure(|error| drop(JOBS.send(Job::Failed(error))));
        device.build_output_stream(config, fill, failed, None)
    })
}
