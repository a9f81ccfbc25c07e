//! The surface, and drawing one frame to it: the table, then the interface over it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use anyhow::{Context, Result, anyhow};
use wgpu::CurrentSurfaceTexture;
use wildstack_gpu::{Quality, TableCache, begin_pass, can_copy};
use wildstack_scene::{DrawList, QualityLevel};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::frame_cache::FrameCache;
use crate::clip::Studio;
use crate::platform::{self, contain_gpu_crash};
use crate::signal::{Signal, Waker};

const CRASH: &str = "the driver has crashed";

pub struct Gpu {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    device: wgpu::Device,
    queue: wgpu::Queue,
    table: TableCache,
    frame_cache: FrameCache,
    interface: egui_wgpu::Renderer,
    fault: Arc<OnceLock<String>>,
    pub backend: wgpu::Backend,
    pub adapter: String,
    /// Whether the processor does the drawing.
    pub is_software: bool,
}

/// The interface's textures as they were uploaded, for a GPU that replaces a lost one.
#[derive(Default)]
pub struct Uploads(HashMap<egui::TextureId, Vec<egui::epaint::ImageDelta>>);

/// The interface of one frame.
pub struct Overlay<'a> {
    pub context: &'a egui::Context,
    pub shapes: Vec<egui::epaint::ClippedShape>,
    pub textures: &'a mut egui::TexturesDelta,
    pub uploads: &'a mut Uploads,
    pub pixels_per_point: f32,
}

/// What to start a [`Gpu`] with.
pub struct Request {
    pub window: Arc<Window>,
    pub display: OwnedDisplayHandle,
    pub backend: wgpu::Backend,
    /// With nothing to fall back on, a picture with errors in it is better than none.
    pub bears_errors: bool,
}

impl Gpu {
    pub async fn new(request: Request, waker: Waker) -> Result<Self> {
        let mut starting = std::pin::pin!(Self::start(request, waker));
        std::future::poll_fn(|task| {
            contain_gpu_crash(|| starting.as_mut().poll(task))
                .unwrap_or_else(|| Poll::Ready(Err(anyhow!(CRASH))))
        })
        .await
    }

    async fn start(
        Request { window, display, backend, bears_errors }: Request,
        waker: Waker,
    ) -> Result<Self> {
        let mut descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display));
        descriptor.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: backend.into(),
            ..descriptor.with_env()
        });
        let surface = instance.create_surface(window).ok().context("no driver")?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = instance.request_adapter(&options).await.ok().context("no adapter")?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let requested =
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }).await;
        let (device, queue) = requested.map_err(|error| anyhow!("no device ({error})"))?;

        let fault = watch(&device, bears_errors, waker);
        // Only these formats leave the shaders' colors as they are, on every backend.
        let is_plain =
            |format: &_| matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm);
        let offered = surface.get_capabilities(&adapter);
        let format =
            offered.formats.into_iter().find(is_plain).context("the display offers no 8-bit color format")?;
        let config =
            surface.get_default_config(&adapter, 1, 1).context("the adapter can't draw to this window")?;
        let name = platform::adapter_name(adapter.get_info(), &device);
        // A browser tells only by the name.
        let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu
            || ["swiftshader", "llvmpipe", "basic render"].iter().any(|it| name.to_lowercase().contains(it));
        Ok(Self {
            config: wgpu::SurfaceConfiguration {
                format,
                usage: config.usage | (offered.usages & wgpu::TextureUsages::COPY_DST),
                present_mode: wgpu::PresentMode::AutoVsync,
                ..config
            },
            configured: false,
            fault,
            surface,
            table: TableCache::new(&device, &queue, format),
            frame_cache: FrameCache::default(),
            interface: egui_wgpu::Renderer::new(
                &device,
                format,
                egui_wgpu::RendererOptions { dithering: false, ..Default::default() },
            ),
            adapter: name,
            is_software,
            device,
            queue,
            backend,
        })
    }

    /// Why it must be replaced, if it must.
    pub fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }

    /// For one with a fault, which may crash even as it is dropped.
    pub fn discard(self) {
        contain_gpu_crash(|| drop(self));
    }

    /// Makes a crash in `work` a fault.
    fn contain<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let result = contain_gpu_crash(|| work(self));
        if result.is_none() {
            self.fault.set(CRASH.to_owned()).ok();
        }
        result
    }

    /// For drawing off screen.
    pub fn lend(&mut self, level: Option<QualityLevel>, work: impl FnOnce(Studio)) {
        self.contain(|gpu| work(Studio::new(&gpu.device, &gpu.queue, level, gpu.is_software)));
    }

    pub fn restore(&mut self, uploads: &Uploads) {
        for (&id, deltas) in &uploads.0 {
            deltas.iter().for_each(|delta| self.upload(id, delta));
        }
    }

    fn upload(&mut self, id: egui::TextureId, delta: &egui::epaint::ImageDelta) {
        self.contain(|gpu| gpu.interface.update_texture(&gpu.device, &gpu.queue, id, delta));
    }

    pub fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Says whether the frame should be tried again.
    pub fn draw(
        &mut self,
        size: [u32; 2],
        table: &DrawList,
        quality: Quality,
        mut overlay: Overlay<'_>,
    ) -> bool {
        for (id, deltas) in overlay.textures.set.drain() {
            for delta in deltas {
                self.upload(id, &delta);
                let kept = overlay.uploads.0.entry(id).or_default();
                kept.retain(|_| !delta.is_whole());
                if delta.is_whole() {
                    self.frame_cache.forget();
                }
                kept.push(delta);
            }
        }
        let outcome =
            self.contain(|gpu| gpu.acquire(size).map(|frame| gpu.paint(frame, table, quality, &mut overlay)));
        for id in overlay.textures.free.drain() {
            self.interface.free_texture(&id);
            overlay.uploads.0.remove(&id);
        }
        outcome.is_none_or(|outcome| outcome.is_err_and(|again| again))
    }

    /// Fails with whether trying again could help.
    fn acquire(&mut self, size: [u32; 2]) -> Result<wgpu::SurfaceTexture, bool> {
        let [width, height] = size.map(|side| side.min(self.max_texture_side()));
        if width == 0 || height == 0 {
            return Err(false);
        }
        if !self.configured || (width, height) != (self.config.width, self.config.height) {
            (self.config.width, self.config.height) = (width, height);
            self.surface.configure(&self.device, &self.config);
        }
        // wgpu panics at a surface that couldn't be configured.
        if self.fault.get().is_some() {
            return Err(true);
        }
        let current = self.surface.get_current_texture();
        self.configured = !matches!(current, CurrentSurfaceTexture::Outdated);
        if matches!(current, CurrentSurfaceTexture::Lost) {
            self.fault.set("the surface was lost".to_owned()).ok();
        }
        match current {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => Ok(frame),
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => Err(false),
            CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Outdated
            | CurrentSurfaceTexture::Lost => Err(true),
        }
    }

    fn paint(
        &mut self,
        frame: wgpu::SurfaceTexture,
        table: &DrawList,
        quality: Quality,
        overlay: &mut Overlay<'_>,
    ) {
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [self.config.width, self.config.height],
            pixels_per_point: overlay.pixels_per_point,
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let (picture, lies_still) =
            self.table.update(&self.queue, &mut encoder, &frame.texture, table, quality);
        let mut shapes = std::mem::take(&mut overlay.shapes);
        let patched = (lies_still && can_copy(&picture, &frame.texture)).then(|| {
            self.frame_cache.patch(&self.device, &mut encoder, &picture, &mut shapes, screen.pixels_per_point)
        });
        if patched.is_none() {
            self.frame_cache.forget();
            self.table.fill(&self.device, &mut encoder, &picture, &frame.texture);
        }
        let primitives = overlay.context.tessellate(shapes, screen.pixels_per_point);
        let uploads =
            self.interface.update_buffers(&self.device, &self.queue, &mut encoder, &primitives, &screen);
        let target = patched.as_ref().unwrap_or(&frame.texture);
        self.interface.render(&mut begin_pass(&mut encoder, target), &primitives, &screen);
        patched
            .iter()
            .for_each(|patched| self.table.fill(&self.device, &mut encoder, patched, &frame.texture));
        self.queue.submit(uploads.into_iter().chain([encoder.finish()]));
        self.queue.present(frame);
    }
}

/// Gives where the device's first fault will be. By default, wgpu panics at any error.
fn watch(device: &wgpu::Device, bears_errors: bool, waker: Waker) -> Arc<OnceLock<String>> {
    // The callbacks must be `Send`, which a page's waker is not.
    let (first, (alarm, mut alarms)) = (Arc::new(OnceLock::new()), futures::channel::mpsc::unbounded());
    let shared = first.clone();
    let note_fault = move |fault: String| {
        shared.set(fault).ok();
        alarm.unbounded_send(()).ok();
    };
    let note_error = note_fault.clone();
    platform::on_gpu_error(device, move |error| {
        tracing::warn!("the GPU reports: {error}");
        if !bears_errors {
            note_error(error);
        }
    });
    device.set_device_lost_callback(move |_, why| note_fault(format!("the device was lost ({why})")));
    wildstack_platform::spawn(async move {
        if futures::StreamExt::next(&mut alarms).await.is_some() {
            waker.signal(Signal::Wake);
        }
    });
    first
}
