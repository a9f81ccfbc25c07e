//! Textures that are drawn on.

/// A texture to draw on and to copy from.
pub fn render_target(
    device: &wgpu::Device,
    size: wgpu::Extent3d,
    format: wgpu::TextureFormat,
    other_usage: wgpu::TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC | other_usage,
        view_formats: &[],
    })
}

pub fn begin_pass(
    encoder: &mut wgpu::CommandEncoder,
    texture: &wgpu::Texture,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'static> {
    let view = &texture.create_view(&Default::default());
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        })
        .forget_lifetime()
}

/// Where the processor draws, a plain copy is many times cheaper than a shader's.
pub fn can_copy(picture: &wgpu::Texture, frame: &wgpu::Texture) -> bool {
    picture.size() == frame.size() && frame.usage().contains(wgpu::TextureUsages::COPY_DST)
}
