//! How tasks, dialogs and the page reach the window's loop.

use wildstack_ui::{Fault, Message};
use winit::event_loop::EventLoopProxy;

use crate::opened_file::OpenedFile;

pub enum Signal {
    /// A table has news, a task has finished, or the page has input.
    Wake,
    RetryGpu,
    /// A file that was picked or dropped, or a link.
    Replay(Box<Result<OpenedFile, Fault>>),
    Notify(Message),
    /// The session of a table that was left has ended.
    SessionEnded,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window has no history"))]
    Back,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has its mirror"))]
    ScreenReader(ScreenReaderEvent),
}

#[cfg(not(target_arch = "wasm32"))]
pub type ScreenReaderEvent = egui_winit::accesskit_winit::Event;
#[cfg(target_arch = "wasm32")]
pub type ScreenReaderEvent = std::convert::Infallible;

#[derive(Clone)]
pub struct Waker(pub EventLoopProxy<Signal>);

impl Waker {
    pub fn signal(&self, signal: Signal) {
        self.0.send_event(signal).ok();
    }

    /// For whoever knows nothing of the window.
    pub fn callback(&self) -> impl Fn() + use<> {
        let waker = self.clone();
        move || waker.signal(Signal::Wake)
    }
}
