use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

use crate::signal::Signal;

pub fn run_local(task: impl Future<Output = ()> + 'static) {
    wildstack_platform::spawn(task);
}

pub fn event_loop() -> Result<EventLoop<Signal>> {
    EventLoop::with_user_event().build().map_err(|error| anyhow!("{error}"))
}

/// A page ends without notice, so nothing is ever finished.
pub fn run_loop<H: ApplicationHandler<Signal> + 'static>(
    event_loop: EventLoop<Signal>,
    handler: H,
    _finish: impl AsyncFnOnce(H) -> Result<()>,
) -> Result<()> {
    event_loop.spawn_app(handler);
    Ok(())
}
