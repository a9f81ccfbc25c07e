mod devices;
mod graph;
mod output;

pub use self::devices::{list_devices, send_to_speakers};
pub use self::output::{play, play_music, set_up, setup, wake, wake_on_gestures, watch_setup};
