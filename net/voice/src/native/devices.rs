//! The system's default microphone and speakers.

use std::sync::{Arc, Mutex, mpsc};

use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Error, ErrorKind, Stream};
use wildstack_net_types::{SoundDevice, SoundFault};
use wildstack_sound::{attach_voices, lock, on_failure, start_stream};
use wildstack_transport::EventSink;

use super::line::Line;
use super::processor::VoiceProcessor;
use crate::event::SoundEvent;

/// Dropping it frees both.
pub struct Sound {
    processor: Arc<Mutex<VoiceProcessor>>,
    mic_switch: mpsc::Sender<bool>,
}

impl Sound {
    pub fn new(report: EventSink<SoundEvent>) -> Self {
        let (mic_switch, switched) = mpsc::channel();
        let sound = Self { processor: Arc::default(), mic_switch };
        let (processor, report_speakers) = (sound.processor.clone(), report.clone());
        attach_voices(Arc::downgrade(&processor) as _, move |error| {
            report_speakers(SoundEvent::SpeakersFailed(fault_of(SoundDevice::Speakers, &error)))
        });
        // Opening a device can take seconds, which a table doesn't have.
        std::thread::spawn(move || {
            let report_failure = report.clone();
            let failed =
                move |error| report_failure(SoundEvent::MicFailed(fault_of(SoundDevice::Microphone, &error)));
            let mut mic = None;
            for on in switched {
                drop(mic.take());
                if on {
                    mic = microphone(&processor, failed.clone()).map_err(&failed).ok();
                    mic.iter().for_each(|_| report(SoundEvent::MicOpened));
                }
            }
        });
        sound
    }

    pub fn set_mic(&self, on: bool) {
        lock(&self.processor).set_sending(on);
        self.mic_switch.send(on).ok();
    }

    /// The loudest since it was last asked.
    pub fn mic_level(&self) -> f32 {
        std::mem::take(&mut lock(&self.processor).mic_level)
    }

    pub fn line(&self) -> Line {
        lock(&self.processor).add_line()
    }
}

pub fn try_speakers() -> Result<(), SoundFault> {
    wildstack_sound::try_speakers().map_err(|error| fault_of(SoundDevice::Speakers, &error))
}

pub fn try_microphone() -> Result<(), SoundFault> {
    microphone(&Arc::default(), drop).map(drop).map_err(|error| fault_of(SoundDevice::Microphone, &error))
}

fn fault_of(device: SoundDevice, error: &Error) -> SoundFault {
    match error.kind() {
        ErrorKind::PermissionDenied => SoundFault::Forbidden(device),
        ErrorKind::DeviceBusy => SoundFault::Busy(device),
        _ => SoundFault::Missing(device),
    }
}

fn microphone(
    processor: &Arc<Mutex<VoiceProcessor>>,
    failed: impl Fn(Error) + Clone + Send + 'static,
) -> Result<Stream, Error> {
    let device = cpal::default_host().default_input_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    start_stream(device.default_input_config()?.into(), |config| {
        let (processor, mut frame) = (processor.clone(), Vec::new());
        let take = move |input: &[f32], _: &_| {
            for channels in input.chunks(config.channels.into()) {
                frame.push(channels.iter().sum::<f32>() / channels.len() as f32);
                if frame.len() == config.sample_rate as usize / 100 {
                    lock(&processor).capture(&frame, config.sample_rate);
                    frame.clear();
                }
            }
        };
        device.build_input_stream(config, take, on_failure(failed.clone()), None)
    })
}
