//! What the speakers and a microphone have in common.

use cpal::traits::StreamTrait;
use cpal::{BufferSize, Error, ErrorKind, Stream, StreamConfig};

/// A gap in the sound is no failure, and a failure is told once.
pub fn on_failure(tell: impl Fn(Error)) -> impl FnMut(Error) {
    let mut has_told = false;
    move |error| {
        let has_ended = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if has_ended && !std::mem::replace(&mut has_told, true) {
            tell(error);
        }
    }
}

/// With a buffer of 20 ms if the device allows, since its own may be long.
pub fn start_stream(
    config: StreamConfig,
    build: impl Fn(StreamConfig) -> Result<Stream, Error>,
) -> Result<Stream, Error> {
    let short = StreamConfig { buffer_size: BufferSize::Fixed(config.sample_rate / 50), ..config };
    let stream = build(short).or_else(|_| build(config))?;
    stream.play().map(|()| stream)
}
