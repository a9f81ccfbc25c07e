//! Voice between players: a call to each, and natively the codec, the jitter buffer and echo cancellation.

mod calls;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

pub use calls::{Calls, Speaker, SpeakerId};
pub use event::{CallsOutput, SoundEvent, VoiceEvent};
#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{try_microphone, try_speakers};
#[cfg(target_arch = "wasm32")]
use web as system;
