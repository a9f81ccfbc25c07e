mod device;
mod mixer;
mod output;

pub use self::device::{on_failure, start_stream};
pub use self::mixer::{FRAME_SAMPLES, SAMPLE_RATE, Voices, lock};
pub use self::output::{attach_voices, play, try_speakers};
