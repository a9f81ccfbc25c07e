//! The table's picture, kept in a texture of its own. It can be smaller than the window, and a frame
//! in which only the interface changes, such as a countdown's, doesn't draw the table again.

use wildstack_scene::DrawList;

use crate::quality::Quality;
use crate::renderer::Renderer;
use crate::target::can_copy;

pub struct TableCache {
    table: Renderer,
    stretcher: wgpu::util::TextureBlitter,
    /// The last picture, and what it was drawn for.
    shown: Option<(wgpu::Texture, DrawList, Quality, [u32; 2])>,
}

impl TableCache {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let stretcher = wgpu::util::TextureBlitterBuilder::new(device, format);
        Self {
            table: Renderer::new(device, queue, format),
            stretcher: stretcher.sample_type(wgpu::FilterMode::Linear).build(),

            shown: None,
        }
    }

    /// Gives the table's picture for `frame`, and whether it is the same as the last.
    pub fn update(
        &mut self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        frame: &wgpu::Texture,
        list: &DrawList,
        quality: Quality,
    ) -> (wgpu::Texture, bool) {
        let size = [frame.width(), frame.height()];
        match &self.shown {
            Some(shown) if (&shown.1, shown.2, shown.3) == (list, quality, size) => (shown.0.clone(), true),
            _ => {
                let picture = self.table.draw(queue, encoder, size, list, quality);
                self.shown = Some((picture.clone(), list.clone(), quality, size));
                (picture, false)
            }
        }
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
