//! The surface, and drawing one frame to it: the table, then the interface over it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow};
use wgpu::CurrentSurfaceTexture;
use wildstack_gpu::{Quality, TableCache, begin_pass, can_copy};
use wildstack_scene::DrawList;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::frame_cache::FrameCache;
use crate::signal::{Signal, Waker};

pub struct Gpu {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    device: wgpu::Device,
    queue: wgpu::Queue,
    table: TableCache,
    frame_cache: FrameCache,
    interface: egui_wgpu::Renderer,
    is_lost: Arc<AtomicBool>,
    pub backend: wgpu::Backend,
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

impl Gpu {
    pub async fn new(window: Arc<Window>, display: OwnedDisplayHandle, waker: Waker) -> Result<Self> {
        let no_gpu = || anyhow!("no usable GPU was found: {}", crate::platform::NO_GPU_ADVICE);
        let mut descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display));
        descriptor.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(descriptor.with_env());
        let surface = instance.create_surface(window).map_err(|_| no_gpu())?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(|_| no_gpu())?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let requested =
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }).await;
        let (device, queue) = requested.map_err(|error| {
            anyhow!("the GPU can't be used ({error}): {}", crate::platform::NO_GPU_ADVICE)
        })?;

        let is_lost = Arc::new(AtomicBool::new(false));
        watch(&device, is_lost.clone(), waker);
        // Only these formats leave the shaders' colors as they are, on every backend.
        let is_plain =
            |format: &_| matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm);
        let offered = surface.get_capabilities(&adapter);
        let format =
            offered.formats.into_iter().find(is_plain).context("the display offers no 8-bit color format")?;
        let config = surface.get_default_config(&adapter, 1, 1).ok_or_else(no_gpu)?;
        Ok(Self {
            config: wgpu::SurfaceConfiguration {
                format,
                usage: config.usage | (offered.usages & wgpu::TextureUsages::COPY_DST),
                present_mode: wgpu::PresentMode::AutoVsync,
                ..config
            },
            configured: false,
            is_lost,
            surface,
            table: TableCache::new(&device, &queue, format),
            frame_cache: FrameCache::default(),
            interface: egui_wgpu::Renderer::new(
                &device,
                format,
                egui_wgpu::RendererOptions { dithering: false, ..Default::default() },
            ),
            device,
            queue,
            backend: adapter.get_info().backend,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub fn restore(&mut self, uploads: &Uploads) {
        for (&id, deltas) in &uploads.0 {
            deltas
                .iter()
                .for_each(|delta| self.interface.update_texture(&self.device, &self.queue, id, delta));
        }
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
                self.interface.update_texture(&self.device, &self.queue, id, &delta);
                let kept = overlay.uploads.0.entry(id).or_default();
                kept.retain(|_| !delta.is_whole());
                if delta.is_whole() {
                    self.frame_cache.forget();
                }
                kept.push(delta);
            }
        }
        let outcome = self.acquire(size).map(|frame| self.paint(frame, table, quality, &mut overlay));
        for id in overlay.textures.free.drain() {
            self.interface.free_texture(&id);
            overlay.uploads.0.remove(&id);
        }
        outcome.is_err_and(|again| again)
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
        let current = self.surface.get_current_texture();
        self.configured = !matches!(current, CurrentSurfaceTexture::Outdated);
        self.is_lost.fetch_or(matches!(current, CurrentSurfaceTexture::Lost), Ordering::Relaxed);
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
            self.table.update((&self.device, &self.queue), &mut encoder, &frame.texture, table, quality);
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
        self.interface.render(
            &mut begin_pass(&mut encoder, target, wgpu::LoadOp::Load),
            &primitives,
            &screen,
        );
        patched
            .iter()
            .for_each(|patched| self.table.fill(&self.device, &mut encoder, patched, &frame.texture));
        self.queue.submit(uploads.into_iter().chain([encoder.finish()]));
        self.queue.present(frame);
    }
}

/// By default, wgpu panics at any error.
fn watch(device: &wgpu::Device, is_lost: Arc<AtomicBool>, waker: Waker) {
    device.on_uncaptured_error(Arc::new(|error| tracing::warn!("the GPU reports: {error}")));
    // The callback must be `Send`, which a page's waker is not.
    let (sender, mut lost) = futures::channel::mpsc::unbounded();
    device.set_device_lost_callback(move |_, _| _ = sender.unbounded_send(()));
    wildstack_platform::spawn(async move {
        if futures::StreamExt::next(&mut lost).await.is_some() {
            is_lost.store(true, Ordering::Relaxed);
            waker.signal(Signal::Wake);
        }
    });
}
