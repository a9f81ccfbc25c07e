#[cfg(windows)]
mod console;
mod event_loop;
mod files;
mod full_screen;
mod gpu;
mod history;
mod instances;
mod language;
mod network;
mod pads;
mod page;
mod review_worker;
mod system;

pub use wildstack_transport::lan::Nearby;

#[cfg(windows)]
pub use self::console::attach_to_terminal;
pub use self::event_loop::{event_loop, run_local, run_loop, show_failure};
pub use self::files::{
    MAY_CLEAR_STORAGE, open_dropped_replay, pick_replay, read_replay, save_clip, save_replay,
};
pub use self::full_screen::{
    HAS_FULL_SCREEN_KEY, can_fill_screen, is_full_screen, set_full_screen, watch_full_screen,
};
pub use self::gpu::{
    HAS_PLAIN_BUTTONS, adapter_name, contain_gpu_crash, go_on_without_gpu, gpu_backends, on_gpu_error,
};
pub use self::history::{expect_back, leave_unless, remember, remember_moment};
pub use self::instances::{ANY_NAME_TAKES_A_FREE_SEAT, is_hosted_elsewhere, is_played_elsewhere, let_go};
pub use self::language::{fetch_language, forget_asked_language, show_language, system_languages};
pub use self::network::{EmbeddedServer, Network};
pub use self::pads::Pads;
pub use self::page::Page;
pub use self::review_worker::ReviewWorker;
pub use self::system::{NO_GPU_ADVICE, device, open_second_window, prefers_reduced_motion, sharer};
