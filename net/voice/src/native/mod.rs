//! Voice outside a browser: the microphone, echo cancellation, Opus and a jitter buffer.

mod devices;
mod jitter;
mod line;
mod processor;

pub use self::devices::{Sound, try_microphone, try_speakers};
pub use self::line::Line;
