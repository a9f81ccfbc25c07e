//! Draws a film's frames to a texture, and reads them back.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use wildstack_gpu::{Quality, Renderer, begin_pass};
use wildstack_scene::QualityLevel;
use wildstack_ui::clip::{ClipNews, PIXELS, PIXELS_PER_POINT, Take};

use super::Studio;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const ROW_BYTES: u32 = 4 * PIXELS[0] as u32;
const _: () = assert!(ROW_BYTES.is_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));
/// A page can't wait for its GPU, and hears from it only between frames. So it asks for several at once.
const IS_A_PAGE: bool = cfg!(target_arch = "wasm32");
const IN_FLIGHT: usize = if IS_A_PAGE { 4 } else { 2 };

pub struct Camera {
    device: wgpu::Device,
    quality: Quality,
    /// The window's own would have to change sizes for every frame.
    table: Renderer,
    words: egui_wgpu::Renderer,
    free: Vec<wgpu::Buffer>,
    /// The frames on their way back, each with whether it could be read, once that is known.
    exposed: VecDeque<(wgpu::Buffer, Arc<OnceLock<bool>>)>,
}

impl Camera {
    pub fn new(Studio { device, queue, level }: Studio) -> Self {
        let buffer = |_| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: u64::from(ROW_BYTES) * u64::from(PIXELS[1]),
                usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
                mapped_at_creation: false,
            })
        };
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            device: device.clone(),
            quality: Quality { level, scale: 1.0, is_at_rest: level == QualityLevel::Low },
            table: Renderer::new(device, queue, FORMAT),
            words: egui_wgpu::Renderer::new(device, FORMAT, options),
            free: (0..IN_FLIGHT).map(buffer).collect(),
            exposed: VecDeque::new(),
        }
    }

    pub fn has_room(&self) -> bool {
        !self.free.is_empty()
    }

    /// It must [have room](Self::has_room).
    pub fn shoot(&mut self, queue: &wgpu::Queue, mut take: Take) {
        let (device, size) = (&self.device, PIXELS.map(u32::from));
        for (id, deltas) in take.textures.set.drain() {
            deltas.iter().for_each(|delta| self.words.update_texture(device, queue, id, delta));
        }
        let (buffer, mut encoder) = (self.free.remove(0), device.create_command_encoder(&Default::default()));
        let picture = self.table.draw(queue, &mut encoder, size, take.table, self.quality);
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels: size, pixels_per_point: PIXELS_PER_POINT };
        let uploads = self.words.update_buffers(device, queue, &mut encoder, &take.words, &screen);
        self.words.render(&mut begin_pass(&mut encoder, &picture), &take.words, &screen);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES), ..Default::default() };
        let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(picture.as_image_copy(), target, picture.size());
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        take.textures.free.drain().for_each(|id| self.words.free_texture(&id));

        let outcome = Arc::new(OnceLock::new());
        let shared = outcome.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |mapped| _ = shared.set(mapped.is_ok()));
        self.exposed.push_back((buffer, outcome));
    }

    /// Gives the oldest frame's pixels to `keep`. Says whether they were there yet.
    pub fn develop(&mut self, keep: &mut dyn FnMut(&[u8])) -> Result<bool, ClipNews> {
        let (buffer, outcome) = self.exposed.front().ok_or(ClipNews::Failed)?;
        if outcome.get().is_none() {
            let wait = if IS_A_PAGE { wgpu::PollType::Poll } else { wgpu::PollType::wait_indefinitely() };
            self.device.poll(wait).map_err(|_| ClipNews::Failed)?;
        }
        match outcome.get() {
            None => return Ok(false),
            Some(false) => return Err(ClipNews::Failed),
            Some(true) => keep(&buffer.get_mapped_range(..).map_err(|_| ClipNews::Failed)?),
        }
        buffer.unmap();
        self.free.extend(self.exposed.pop_front().map(|(buffer, _)| buffer));
        Ok(true)
    }
}
