mod clips;
mod device;
mod limiter;
mod mixer;
#[cfg(test)]
mod mixer_tests;
mod output;
mod player;

pub use self::device::{Direction, chosen_microphone, list_devices, on_failure, open_device, start_stream};
pub use self::mixer::{FRAME_SAMPLES, SAMPLE_RATE, Stereo, Voices, lock};
pub use self::output::{attach_voices, play, play_music, set_up, try_speakers};
