//! The system's default microphone and speakers. Errors are in words for the player.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Error, ErrorKind, Stream, StreamConfig};

use super::lock;
use super::mixer::Mixer;

pub fn try_speakers() -> Result<(), String> {
    speakers(Arc::default(), drop).map(drop)
}

pub fn try_microphone() -> Result<(), String> {
    microphone(Arc::default(), drop).map(drop)
}

fn explain(what: &str, error: &Error) -> String {
    match error.kind() {
        ErrorKind::PermissionDenied => {
            format!("the system refuses the {what}, so allow it in the privacy settings")
        }
        ErrorKind::DeviceBusy => format!("another program has the {what}"),
        _ => format!("no working {what} can be found, so check the system's sound settings"),
    }
}

/// A gap in the sound is no failure, and a failure is told once.
fn on_failure(what: &'static str, tell: impl Fn(String)) -> impl FnMut(Error) {
    let mut told = false;
    move |error| {
        let has_ended = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if has_ended && !std::mem::replace(&mut told, true) {
            tell(explain(what, &error));
        }
    }
}

/// With a buffer of 20 ms if the device allows, since its own may be long.
fn start(
    config: StreamConfig,
    build: impl Fn(StreamConfig) -> Result<Stream, Error>,
) -> Result<Stream, Error> {
    let short = StreamConfig { buffer_size: BufferSize::Fixed(config.sample_rate / 50), ..config };
    let stream = build(short).or_else(|_| build(config))?;
    stream.play().map(|()| stream)
}

pub fn speakers(
    mixer: Arc<Mutex<Mixer>>,
    failed: impl Fn(String) + Clone + Send + 'static,
) -> Result<Stream, String> {
    let open = || {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        start(device.default_output_config()?.into(), |config| {
            let (mixer, mut ready) = (mixer.clone(), VecDeque::new());
            let fill = move |output: &mut [f32], _: &_| {
                for channels in output.chunks_mut(config.channels.into()) {
                    if ready.is_empty() {
                        ready.extend(lock(&mixer).play(config.sample_rate));
                    }
                    channels.fill(ready.pop_front().unwrap_or_default());
                }
            };
            device.build_output_stream(config, fill, on_failure("speakers", failed.clone()), None)
        })
    };
    open().map_err(|error| explain("speakers", &error))
}

pub fn microphone(
    mixer: Arc<Mutex<Mixer>>,
    failed: impl Fn(String) + Clone + Send + 'static,
) -> Result<Stream, String> {
    let open = || {
        let device = cpal::default_host().default_input_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        start(device.default_input_config()?.into(), |config| {
            let (mixer, mut frame) = (mixer.clone(), Vec::new());
            let take = move |input: &[f32], _: &_| {
                for channels in input.chunks(config.channels.into()) {
                    frame.push(channels.iter().sum::<f32>() / channels.len() as f32);
                    if frame.len() == config.sample_rate as usize / 100 {
                        lock(&mixer).capture(&frame, config.sample_rate);
                        frame.clear();
                    }
                }
            };
            device.build_input_stream(config, take, on_failure("microphone", failed.clone()), None)
        })
    };
    open().map_err(|error| explain("microphone", &error))
}
