//! The table's picture, kept in a texture of its own. It can be smaller than the window, and a frame
//! in which only the interface changes, such as a countdown's, doesn't draw the table again.

use wildstack_scene::DrawList;

use crate::quality::Quality;
use crate::renderer::Renderer;
use crate::target::{begin_pass, can_copy, render_target};

pub struct TableCache {
    table: Renderer,
    stretcher: wgpu::util::TextureBlitter,
    texture: Option<wgpu::Texture>,
    /// What the texture shows.
    shown: Option<(DrawList, Quality)>,
}

impl TableCache {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let stretcher = wgpu::util::TextureBlitterBuilder::new(device, format);
        Self {
            table: Renderer::new(device, queue, format),
            stretcher: stretcher.sample_type(wgpu::FilterMode::Linear).build(),
            texture: None,
            shown: None,
        }
    }

    /// Gives the table's picture for `frame`, and whether it is the same as the last.
    pub fn update(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        encoder: &mut wgpu::CommandEncoder,
        frame: &wgpu::Texture,
        list: &DrawList,
        quality: Quality,
    ) -> (wgpu::Texture, bool) {
        let [width, height] =
            [frame.width(), frame.height()].map(|side| (side as f32 * quality.scale).ceil() as u32);
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        if self.texture.take_if(|texture| texture.size() != size).is_some() {
            self.shown = None;
        }
        let texture = self.texture.get_or_insert_with(|| {
            render_target(device, size, frame.format(), wgpu::TextureUsages::TEXTURE_BINDING)
        });
        let is_same = self.shown.as_ref().is_some_and(|shown| (&shown.0, shown.1) == (list, quality));
        if !is_same {
            self.table.prepare(queue, list);
            self.table
                .draw(&mut begin_pass(encoder, texture, wgpu::Operations::default().load), quality.shadows);
            self.shown = Some((list.clone(), quality));
        }
        (texture.clone(), is_same)
    }

    /// Fills `frame` with `picture`.
    pub fn fill(
        &self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        picture: &wgpu::Texture,
        frame: &wgpu::Texture,
    ) {
        if can_copy(picture, frame) {
            encoder.copy_texture_to_texture(picture.as_image_copy(), frame.as_image_copy(), frame.size());
        } else {
            let [from, to] = [picture, frame].map(|texture| texture.create_view(&Default::default()));
            self.stretcher.copy(device, encoder, &from, &to);
        }
    }
}
