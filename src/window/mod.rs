//! The winit loop. A frame is drawn only when something has happened or is moving.

pub mod backends;
mod controls;
mod frame_cache;
mod gpu;
mod pad;
mod waiting;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::future::{FutureExt, OptionFuture};
use web_time::Instant;
use wildstack_gpu::AdaptiveQuality;
use wildstack_platform::now;
use wildstack_ui::{Lettering, Message};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use self::backends::{Backends, describe};
use self::controls::Controls;
use self::gpu::{Gpu, Overlay, Request, Uploads};
use self::waiting::Waiting;
use crate::app::{App, Launch, Motion, Startup};
use crate::platform::{self, Attention, Page};
use crate::signal::{Signal, Waker};
use crate::task::Task;

struct Shell {
    waker: Waker,
    context: egui::Context,
    lettering: Lettering,
    page: Page,
    size: (u32, u32),
    waiting: Option<Waiting>,
    backends: Backends,
    new_gpu: Task<Result<Gpu>>,
    window: Option<Arc<Window>>,
    running: Option<Running>,
    /// When news first asked for a frame that has yet to come.
    frame_asked_at: Option<Instant>,
    failure: Option<anyhow::Error>,
}

const UNANSWERED: Duration = Duration::from_millis(600);

/// How long to wait for a driver that is restarting.
const GPU_RETRY: Duration = Duration::from_secs(1);

struct Running {
    /// None while a faulty one is being replaced, and behind a page's plain buttons. The game goes on.
    gpu: Option<Gpu>,
    uploads: Uploads,
    quality: AdaptiveQuality,
    /// When the last frame was drawn, if it was in the middle of a movement.
    moved_at: Option<Instant>,
    attention: Attention,
    input: egui_winit::State,
    controls: Controls,
    app: App,
}

pub fn run(startup: Startup, launch: Launch, size: (u32, u32)) -> Result<ExitCode> {
    let event_loop = platform::event_loop()?;
    let (waker, context) = (Waker(event_loop.create_proxy()), egui::Context::default());
    wildstack_ui::theme::install(&context);
    let page = Page::new(&waker, &context);
    let shell = Shell {
        waiting: Some(Waiting::new(startup, launch, &waker)),
        waker,
        context,
        lettering: Lettering::default(),
        page,
        size,
        backends: Backends::new(platform::gpu_backends()),
        new_gpu: Task::default(),
        window: None,
        running: None,
        frame_asked_at: None,
        failure: None,
    };
    platform::run_loop(event_loop, shell, Shell::finish).map(|()| ExitCode::SUCCESS)
}

impl Shell {
    /// Says goodbye to the table, if any, and gives the reason if the loop had to stop.
    async fn finish(self) -> Result<()> {
        if let Some(app) = self.running.map(|running| running.app) {
            app.quit().await;
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        platform::show_failure(self.failure.insert(error));
        event_loop.exit();
    }

    fn ask_for_gpu(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        let Some(backend) = self.backends.current() else { return self.do_without_gpu(event_loop) };
        let bears_errors = self.backends.is_at_the_last() && !platform::HAS_PLAIN_BUTTONS;
        let request = Request { window, display: event_loop.owned_display_handle(), backend, bears_errors };
        let head_start = OptionFuture::from(self.waiting.as_mut().map(Waiting::head_start));
        let gpu = Gpu::new(request, self.waker.clone());
        platform::run_local(self.new_gpu.track(&self.waker, head_start.then(|_| gpu)));
    }

    fn ask_for_gpu_later(&self) {
        let waker = self.waker.clone();
        wildstack_platform::spawn(async move {
            wildstack_platform::sleep(GPU_RETRY).await;
            waker.signal(Signal::RetryGpu);
        });
    }

    fn take_gpu(&mut self, gpu: Result<Gpu>, event_loop: &ActiveEventLoop) {
        let name = gpu.as_ref().ok().map(|gpu| describe(gpu.backend, &gpu.adapter));
        name.iter().for_each(|name| tracing::debug!("the GPU in use: {name}"));
        match (gpu, &mut self.running) {
            (Ok(gpu), None) => self.start(Some(gpu), event_loop),
            (Ok(gpu), Some(running)) => running.gpu.insert(gpu).restore(&running.uploads),
            (Err(error), None) => {
                self.backends.give_up(&error.to_string());
                self.ask_for_gpu(event_loop);
            }
            (Err(error), Some(_)) => {
                self.backends.note_fault(&error.to_string(), now());
                self.ask_for_gpu_later();
            }
        }
        self.running.iter_mut().for_each(|running| running.app.name_gpu(name.clone()));
    }

    fn replace_faulty_gpu(&mut self, event_loop: &ActiveEventLoop) {
        let Some(Running { gpu, app, .. }) = &mut self.running else { return };
        let Some(fault) = gpu.as_ref().and_then(Gpu::fault) else { return };
        platform::contain_gpu_crash(|| app.give_up_clip());
        gpu.take().into_iter().for_each(Gpu::discard);
        self.backends.note_fault(&fault, now());
        self.ask_for_gpu(event_loop);
    }

    /// For when every backend has been given up.
    fn do_without_gpu(&mut self, event_loop: &ActiveEventLoop) {
        match platform::go_on_without_gpu(&self.backends.causes()) {
            Ok(true) => {
                wildstack_ui::show_plain_buttons(&self.context);
                self.start(None, event_loop);
                self.waker.signal(Signal::Wake);
            }
            Ok(false) => {}
            // Others may be playing at this program's table, and a driver may come back.
            Err(_) if self.running.is_some() => {
                self.backends.start_over();
                self.ask_for_gpu_later();
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    /// Passes on what needs no frame.
    fn tell_the_player(&mut self) {
        let (Some(window), Some(Running { app, attention, controls, .. })) =
            (&self.window, &mut self.running)
        else {
            return;
        };
        app.take_narration().iter().for_each(|message| self.page.narrate(message));
        app.play_sounds();
        if std::mem::replace(attention, app.attention()) != *attention {
            self.page.set_attention(*attention, window);
            controls.follow_attention(*attention, app);
        }
    }

    fn start(&mut self, gpu: Option<Gpu>, event_loop: &ActiveEventLoop) {
        let (Some(waiting), Some(window)) = (self.waiting.take(), &self.window) else { return };
        let (scale, side) =
            (window.scale_factor() as f32, gpu.as_ref().map(|gpu| gpu.max_texture_side() as usize));
        let mut input = egui_winit::State::new(
            self.context.clone(),
            egui::ViewportId::ROOT,
            window,
            Some(scale),
            None,
            side,
        );
        self.page.attach(&mut input, event_loop, window, &self.waker);
        let (app, (uploads, quality)) = (waiting.into_app(&self.waker), Default::default());
        let (attention, controls) = (Attention::Idle, Controls::new(&self.waker, window));
        self.running =
            Some(Running { gpu, uploads, quality, moved_at: None, attention, input, controls, app });
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        self.frame_asked_at = None;
        self.replace_faulty_gpu(event_loop);
        let (Some(window), Some(Running { gpu, uploads, quality, moved_at, input, controls, app, .. })) =
            (&self.window, &mut self.running)
        else {
            return;
        };
        if gpu.is_none() && !wildstack_ui::is_plain(&self.context) {
            return;
        }
        let size = window.inner_size();
        let logical = size.to_logical::<f32>(window.scale_factor());
        let zoom = app.zoom(egui::vec2(logical.width, logical.height));
        // Setting the option itself takes effect in this frame, with input scaled to match.
        self.context.options_mut(|options| options.zoom_factor = zoom);
        let mut raw_input = input.take_egui_input(window);
        self.page.before_frame(&mut raw_input);
        controls.before_frame(&self.context, &mut raw_input, app);
        let mut output = self.context.run_ui(raw_input, |ui| {
            app.show(ui);
            controls.after_screen(ui, window, app);
        });
        if let Some(writing) = gpu.as_ref().and_then(|_| self.lettering.complete(&self.context, &mut output))
        {
            app.notify(Message::NoFont(writing));
            window.request_redraw();
        }
        let motion = app.animate();
        let moving = motion == Motion::Busy;
        quality.choose(app.prefs().quality(), gpu.as_ref().is_some_and(|gpu| gpu.is_software));
        std::mem::replace(moved_at, moving.then(Instant::now))
            .into_iter()
            .for_each(|last| quality.note(last.elapsed()));

        let overlay = Overlay {
            context: &self.context,
            shapes: std::mem::take(&mut output.shapes),
            textures: &mut output.textures_delta,
            uploads,
            pixels_per_point: output.pixels_per_point,
        };
        window.pre_present_notify();
        let idle_frame = (motion == Motion::Idle).then(|| quality.idle_interval());
        let quality = quality.current(moving);
        let again = gpu.as_mut().is_some_and(|gpu| gpu.draw(size.into(), app.draw_list(), quality, overlay));
        gpu.iter_mut().for_each(|gpu| gpu.lend(app.prefs().quality(), |studio| app.work_on_clip(studio)));
        // Behind plain buttons, nothing takes them.
        output.textures_delta.clear();
        self.page.after_frame(&mut output.platform_output, zoom, gpu.as_ref().map(|gpu| gpu.backend));
        input.handle_platform_output(window, output.platform_output);

        let delay = output
            .viewport_output
            .values()
            .map(|viewport| viewport.repaint_delay)
            .chain(idle_frame)
            .min()
            .unwrap_or(Duration::MAX);
        event_loop.set_control_flow(
            Instant::now()
                .checked_add(delay)
                .filter(|_| delay < Duration::from_secs(3600))
                .map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
        if moving || again || delay.is_zero() {
            event_loop.set_control_flow(ControlFlow::Wait);
            window.request_redraw();
        }
        self.tell_the_player();
    }
}

impl ApplicationHandler<Signal> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        let size = LogicalSize::new(self.size.0, self.size.1);
        let attributes = Window::default_attributes()
            .with_title("Wildstack")
            .with_inner_size(size)
            .with_min_inner_size(LogicalSize::new(200, 200));
        match event_loop.create_window(self.page.window_attributes(attributes)).context("can't open a window")
        {
            Ok(window) => {
                self.window = Some(Arc::new(window));
                self.ask_for_gpu(event_loop);
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.window.iter().for_each(|window| window.request_redraw());
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        if let Some(gpu) = self.new_gpu.take_result() {
            self.take_gpu(gpu, event_loop);
        }
        match (signal, &mut self.running) {
            (Signal::RetryGpu, _) => self.ask_for_gpu(event_loop),
            (Signal::ScreenReader(event), Some(running)) => self.page.hear_reader(event, &mut running.input),
            (Signal::Replay(opened), Some(running)) => running.app.open_replay(*opened),
            (Signal::Notify(message), Some(running)) => running.app.notify(message),
            (Signal::SessionEnded, Some(running)) => running.app.look_for_games(),
            (Signal::Back, Some(running)) => platform::leave_unless(running.app.go_back()),
            (signal, None) => self.waiting.as_mut().map_or((), |waiting| waiting.hear(signal)),
            _ => {}
        }
        // A hidden window gets no frames, and must keep up with its table all the same.
        if let (Some(running), Some(window)) = (&mut self.running, &self.window) {
            running.app.catch_up();
            // Not every system says that a window is hidden. Some only stop its frames.
            if running.app.is_hidden()
                || self.frame_asked_at.get_or_insert_with(Instant::now).elapsed() > UNANSWERED
            {
                running.app.skip_animation();
            }
            window.request_redraw();
        }
        self.tell_the_player();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (&event, &self.window, &mut self.running) {
            (WindowEvent::CloseRequested, ..) => event_loop.exit(),
            (WindowEvent::RedrawRequested, ..) => self.draw(event_loop),
            (WindowEvent::DroppedFile(path), ..) => {
                platform::open_dropped_replay(path.clone(), self.waker.clone())
            }
            (_, Some(window), Some(running)) => {
                running.controls.on_window_event(&event, window, &mut running.app);
                let response = running.input.on_window_event(window, &event);
                if response.repaint {
                    window.request_redraw();
                }
            }
            _ => {}
        }
    }
}
