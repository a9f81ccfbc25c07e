//! The surface, and drawing one frame to it: the table, then the interface over it.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use wgpu::CurrentSurfaceTexture;
use wildstack_render::{DrawList, Renderer};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

pub struct Gpu {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    device: wgpu::Device,
    queue: wgpu::Queue,
    table: Renderer,
    interface: egui_wgpu::Renderer,
    pub backend: wgpu::Backend,
}

/// The interface of one frame.
pub struct Overlay<'a> {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: &'a mut egui::TexturesDelta,
    pub pixels_per_point: f32,
}

impl Gpu {
    pub async fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self> {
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

        // Only these formats leave the shaders' colors as they are, on every backend.
        let is_plain =
            |format: &_| matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm);
        let format = surface
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(is_plain)
            .context("the display offers no 8-bit color format")?;
        let config = surface.get_default_config(&adapter, 1, 1).ok_or_else(no_gpu)?;
        Ok(Self {
            config: wgpu::SurfaceConfiguration {
                format,
                present_mode: wgpu::PresentMode::AutoVsync,
                ..config
            },
            configured: false,
            surface,
            table: Renderer::new(&device, &queue, format),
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

    pub fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Says whether the frame should be tried again.
    pub fn draw(&mut self, size: [u32; 2], table: &DrawList, overlay: Overlay<'_>) -> bool {
        for (id, deltas) in overlay.textures.set.drain() {
            deltas
                .iter()
                .for_each(|delta| self.interface.update_texture(&self.device, &self.queue, id, delta));
        }
        let outcome = self.acquire(size).map(|frame| self.paint(frame, table, &overlay));
        overlay.textures.free.drain().for_each(|id| self.interface.free_texture(&id));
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
        self.configured = !matches!(current, CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Lost);
        match current {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => Ok(frame),
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => Err(false),
            CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Outdated
            | CurrentSurfaceTexture::Lost => Err(true),
        }
    }

    fn paint(&mut self, frame: wgpu::SurfaceTexture, table: &DrawList, overlay: &Overlay<'_>) {
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [self.config.width, self.config.height],
            pixels_per_point: overlay.pixels_per_point,
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.table.prepare(&self.queue, table);
        let uploads = self.interface.update_buffers(
            &self.device,
            &self.queue,
            &mut encoder,
            &overlay.primitives,
            &screen,
        );
        let view = frame.texture.create_view(&Default::default());
        let target = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let descriptor =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
        let mut pass = encoder.begin_render_pass(&descriptor).forget_lifetime();
        self.table.draw(&mut pass);
        self.interface.render(&mut pass, &overlay.primitives, &screen);
        drop(pass);
        self.queue.submit(uploads.into_iter().chain([encoder.finish()]));
        self.queue.present(frame);
    }
}
