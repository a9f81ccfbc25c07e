//! The microphone and the speakers.

use std::sync::{Arc, Mutex, Weak, mpsc};

use cpal::traits::DeviceTrait;
use cpal::{Error, ErrorKind, Stream};
use wildstack_net_types::{SoundDevice, SoundFault};
use wildstack_sound::{
    Direction, attach_voices, chosen_microphone, lock, on_failure, open_device, start_stream,
};
use wildstack_transport::EventSink;

use super::line::Line;
use super::processor::VoiceProcessor;
use crate::event::SoundEvent;

enum MicJob {
    Switch(bool),
    Choose(String),
    Failed(Error),
}

/// It doesn't keep the microphone's thread alive.
#[derive(Clone, Default)]
struct MicJobs(Weak<mpsc::Sender<MicJob>>);

impl MicJobs {
    fn send(&self, job: MicJob) {
        self.0.upgrade().and_then(|jobs| jobs.send(job).ok());
    }
}

/// Dropping it frees both.
pub struct Sound {
    processor: Arc<Mutex<VoiceProcessor>>,
    mic_jobs: Arc<mpsc::Sender<MicJob>>,
}

impl Sound {
    pub fn new(report: EventSink<SoundEvent>) -> Self {
        let (mic_jobs, waiting) = mpsc::channel();
        let sound = Self { processor: Arc::default(), mic_jobs: Arc::new(mic_jobs) };
        let (processor, report_speakers) = (sound.processor.clone(), report.clone());
        attach_voices(Arc::downgrade(&processor) as _, move |error| {
            report_speakers(SoundEvent::SpeakersFailed(fault_of(SoundDevice::Speakers, &error)))
        });
        let jobs = MicJobs(Arc::downgrade(&sound.mic_jobs));
        // Opening a device can take seconds, which a table doesn't have.
        std::thread::spawn(move || run_microphone(&waiting, &jobs, &processor, &report));
        sound
    }

    pub fn set_mic(&self, on: bool) {
        lock(&self.processor).set_sending(on);
        self.mic_jobs.send(MicJob::Switch(on)).ok();
    }

    /// The loudest since it was last asked.
    pub fn mic_level(&self) -> f32 {
        std::mem::take(&mut lock(&self.processor).mic_level)
    }

    pub fn line(&self) -> Line {
        lock(&self.processor).add_line()
    }
}

fn run_microphone(
    waiting: &mpsc::Receiver<MicJob>,
    jobs: &MicJobs,
    processor: &Arc<Mutex<VoiceProcessor>>,
    report: &EventSink<SoundEvent>,
) {
    let (for_choices, mut mic) = (jobs.clone(), None);
    let mut chosen = chosen_microphone(move |id| for_choices.send(MicJob::Choose(id.to_owned())));
    let failed = |error| report(SoundEvent::MicFailed(fault_of(SoundDevice::Microphone, &error)));
    for job in waiting {
        // It is closed before another is opened, and is `Some(true)` if it was the chosen one.
        let was_open = mic.take().map(|(_, was_chosen)| was_chosen);
        let wanted = match job {
            MicJob::Switch(on) => on.then_some(chosen.as_str()),
            MicJob::Choose(id) => {
                chosen = id;
                was_open.map(|_| chosen.as_str())
            }
            MicJob::Failed(_) if was_open == Some(true) => Some(""),
            MicJob::Failed(error) => {
                failed(error);
                None
            }
        };
        let Some(id) = wanted else { continue };
        mic = open_device(Direction::In, id, |device| microphone(&device, processor, jobs))
            .map_err(failed)
            .ok();
        mic.iter().for_each(|_| report(SoundEvent::MicOpened));
    }
}

pub fn try_speakers() -> Result<(), SoundFault> {
    wildstack_sound::try_speakers().map_err(|error| fault_of(SoundDevice::Speakers, &error))
}

pub fn try_microphone() -> Result<(), SoundFault> {
    open_device(Direction::In, "", |device| microphone(&device, &Arc::default(), &MicJobs::default()))
        .map(drop)
        .map_err(|error| fault_of(SoundDevice::Microphone, &error))
}

fn fault_of(device: SoundDevice, error: &Error) -> SoundFault {
    match error.kind() {
        ErrorKind::PermissionDenied => SoundFault::Forbidden(device),
        ErrorKind::DeviceBusy => SoundFault::Busy(device),
        _ => SoundFault::Missing(device),
    }
}

fn microphone(
    device: &cpal::Device,
    processor: &Arc<Mutex<VoiceProcessor>>,
    jobs: &MicJobs,
) -> Result<Stream, Error> {
    start_stream(device.default_input_config()?.into(), |config| {
        let (processor, jobs, mut frame) = (processor.clone(), jobs.clone(), Vec::new());
        let take = move |input: &[f32], _: &_| {
            for channels in input.chunks(config.channels.into()) {
                frame.push(channels.iter().sum::<f32>() / channels.len() as f32);
                if frame.len() == config.sample_rate as usize / 100 {
                    lock(&processor).capture(&frame, config.sample_rate);
                    frame.clear();
                }
            }
        };
        device.build_input_stream(
            config,
            take,
            on_failure(move |error| jobs.send(MicJob::Failed(error))),
            None,
        )
    })
}
