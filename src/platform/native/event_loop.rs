use anyhow::{Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use crate::explain::explain;
use crate::signal::Signal;

/// Runs a task of the window's own thread.
pub fn run_local(task: impl Future<Output = ()> + 'static) {
    pollster::block_on(task);
}

pub fn event_loop() -> Result<EventLoop<Signal>> {
    let advice = "can't open a window: there is no display; `host --headless`, `join --bot` and `join --json` need none";
    EventLoop::with_user_event().build().map_err(|_| anyhow!(advice))
}

/// `finish` is waited for as the loop ends.
pub fn run_loop<H: ApplicationHandler<Signal> + 'static>(
    event_loop: EventLoop<Signal>,
    handler: H,
    finish: impl AsyncFnOnce(H) -> Result<()>,
) -> Result<()> {
    let mut finishing = Finishing { running: Some((handler, finish)), outcome: Ok(()) };
    event_loop.run_app(&mut finishing)?;
    finishing.outcome.inspect_err(tell_if_unheard)
}

/// A native program reports this when it exits.
pub fn show_failure(_error: &anyhow::Error) {}

/// After a double click, nobody reads stderr.
fn tell_if_unheard(error: &anyhow::Error) {
    let is_unheard = cfg_select! {
        windows => !super::console::has_stderr(),
        // Finder and the Dock have launchd start the program.
        target_os = "macos" => std::os::unix::process::parent_id() == 1,
        _ => false,
    };
    if is_unheard {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Wildstack");
        dialog.set_description(explain(error)).show();
    }
}

/// Finishes its handler inside the loop, because after Cmd+Q on macOS the loop never returns.
struct Finishing<H, F> {
    running: Option<(H, F)>,
    outcome: Result<()>,
}

impl<H, F> Finishing<H, F> {
    fn pass_on(&mut self, event: impl FnOnce(&mut H)) {
        if let Some((handler, _)) = &mut self.running {
            event(handler);
        }
    }
}

impl<H: ApplicationHandler<Signal>, F: AsyncFnOnce(H) -> Result<()>> ApplicationHandler<Signal>
    for Finishing<H, F>
{
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(|handler| handler.resumed(event_loop));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.pass_on(|handler| handler.new_events(event_loop, cause));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        self.pass_on(|handler| handler.user_event(event_loop, signal));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.pass_on(|handler| handler.window_event(event_loop, window, event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(|handler| handler.about_to_wait(event_loop));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some((handler, finish)) = self.running.take() {
            self.outcome = pollster::block_on(finish(handler));
        }
    }
}
