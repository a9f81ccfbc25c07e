//! The table's picture, kept in a texture of its own. It can be smaller than the window, and a frame
//! in which only the interface changes, such as a countdown's, doesn't draw the table again.

use wildstack_render::{DrawList, Renderer};

use super::pace::Quality;

pub struct Backdrop {
    table: Renderer,
    stretcher: wgpu::util::TextureBlitter,
    texture: Option<wgpu::Texture>,
    /// What the texture shows.
    shown: Option<(DrawList, Quality)>,
}

impl Backdrop {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let stretcher = wgpu::util::TextureBlitterBuilder::new(device, format);
        Self {
            table: Renderer::new(device, queue, format),
            stretcher: stretcher.sample_type(wgpu::FilterMode::Linear).build(),
            texture: None,
            shown: None,
        }
    }

    /// Fills `frame` with the table.
    pub fn draw(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        encoder: &mut wgpu::CommandEncoder,
        frame: &wgpu::TextureView,
        list: &DrawList,
        quality: Quality,
    ) {
        let target = frame.texture();
        let [width, height] =
            [target.width(), target.height()].map(|side| (side as f32 * quality.scale).ceil() as u32);
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        if self.texture.take_if(|texture| texture.size() != size).is_some() {
            self.shown = None;
        }
        let descriptor = wgpu::TextureDescriptor {
            label: Some("table"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: target.format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let texture = self.texture.get_or_insert_with(|| device.create_texture(&descriptor));
        let view = texture.create_view(&Default::default());
        if self.shown.as_ref().is_none_or(|shown| (&shown.0, shown.1) != (list, quality)) {
            self.table.prepare(queue, list);
            let mut pass = super::gpu::begin(encoder, &view, wgpu::Operations::default().load);
            self.table.draw(&mut pass, quality.shadows);
            self.shown = Some((list.clone(), quality));
        }
        self.stretcher.copy(device, encoder, &view, frame);
    }
}
