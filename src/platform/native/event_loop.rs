use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event_loop::EventLoop;

use crate::signal::Signal;

/// Runs a task of the window's own thread.
pub fn run_local(task: impl Future<Output = ()> + 'static) {
    pollster::block_on(task);
}

pub fn event_loop() -> Result<EventLoop<Signal>> {
    let advice = "can't open a window: there is no display; `host --headless`, `join --bot` and `join --json` need none";
    EventLoop::with_user_event().build().map_err(|_| anyhow!(advice))
}

/// `finish` is waited for once the window has closed.
pub fn run_loop<H: ApplicationHandler<Signal> + 'static>(
    event_loop: EventLoop<Signal>,
    mut handler: H,
    finish: impl AsyncFnOnce(H) -> Result<()>,
) -> Result<()> {
    event_loop.run_app(&mut handler)?;
    pollster::block_on(finish(handler))
}

/// A native program reports this when it exits.
pub fn show_failure(_error: &anyhow::Error) {}
