use winit::window::{Fullscreen, Window};

use crate::signal::Waker;

/// A browser has F11 for itself.
pub const HAS_FULL_SCREEN_KEY: bool = true;

pub fn can_fill_screen() -> bool {
    true
}

/// A window that changes is resized, which brings a frame.
pub fn watch_full_screen(_waker: &Waker) {}

pub fn is_full_screen(window: &Window) -> bool {
    window.fullscreen().is_some()
}

pub fn set_full_screen(window: &Window, is_wanted: bool) {
    window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
}
