//! Textures that are drawn on, and the passes that do so.

use wgpu::{LoadOp, StoreOp, TextureUsages, TextureView};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// The only count above 1 that every backend has.
pub const SAMPLES: u32 = 4;

fn texture(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    sample_count: u32,
    other_usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | other_usage,
        view_formats: &[],
    })
}

/// A texture to draw on and to copy from.
pub fn render_target(
    device: &wgpu::Device,
    size: wgpu::Extent3d,
    format: wgpu::TextureFormat,
    other_usage: TextureUsages,
) -> wgpu::Texture {
    texture(device, [size.width, size.height], format, 1, TextureUsages::COPY_SRC | other_usage)
}

pub fn color_target(
    device: &wgpu::Device,
    size: [u32; 2],
    format: wgpu::TextureFormat,
    samples: u32,
) -> TextureView {
    let usage = match samples {
        1 => TextureUsages::COPY_SRC | TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING,
        _ => TextureUsages::empty(),
    };
    texture(device, size, format, samples, usage).create_view(&Default::default())
}

pub fn depth_target(
    device: &wgpu::Device,
    size: [u32; 2],
    samples: u32,
    other_usage: TextureUsages,
) -> TextureView {
    texture(device, size, DEPTH_FORMAT, samples, other_usage).create_view(&Default::default())
}

/// What a pass draws on.
#[derive(Clone, Copy, Default)]
pub struct Pass<'a> {
    color: Option<(&'a TextureView, LoadOp<wgpu::Color>)>,
    depth: Option<(&'a TextureView, LoadOp<f32>)>,
    resolve_target: Option<&'a TextureView>,
}

impl<'a> Pass<'a> {
    pub fn clearing(self, color: &'a TextureView) -> Self {
        Self { color: Some((color, LoadOp::Clear(wgpu::Color::BLACK))), ..self }
    }

    pub fn keeping(self, color: &'a TextureView) -> Self {
        Self { color: Some((color, LoadOp::Load)), ..self }
    }

    pub fn clearing_depth(self, depth: &'a TextureView) -> Self {
        Self { depth: Some((depth, LoadOp::Clear(1.0))), ..self }
    }

    pub fn keeping_depth(self, depth: &'a TextureView) -> Self {
        Self { depth: Some((depth, LoadOp::Load)), ..self }
    }

    pub fn resolved_into(self, target: &'a TextureView) -> Self {
        Self { resolve_target: Some(target), ..self }
    }

    pub fn begin(self, encoder: &mut wgpu::CommandEncoder) -> wgpu::RenderPass<'static> {
        // A phone's GPU then never writes the samples out.
        let store = if self.resolve_target.is_some() { StoreOp::Discard } else { StoreOp::Store };
        let color = self.color.map(|(view, load)| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: self.resolve_target,
            ops: wgpu::Operations { load, store },
        });
        let depth = self.depth.map(|(view, load)| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations { load, store }),
            stencil_ops: None,
        });
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &[color][..usize::from(self.color.is_some())],
            depth_stencil_attachment: depth,
            ..Default::default()
        };
        encoder.begin_render_pass(&descriptor).forget_lifetime()
    }
}

/// A pass that draws over what `texture` shows.
pub fn begin_pass(encoder: &mut wgpu::CommandEncoder, texture: &wgpu::Texture) -> wgpu::RenderPass<'static> {
    Pass::default().keeping(&texture.create_view(&Default::default())).begin(encoder)
}

/// Where the processor draws, a plain copy is many times cheaper than a shader's.
pub fn can_copy(picture: &wgpu::Texture, frame: &wgpu::Texture) -> bool {
    picture.size() == frame.size() && frame.usage().contains(TextureUsages::COPY_DST)
}
