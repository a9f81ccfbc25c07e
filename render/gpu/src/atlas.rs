use wgpu::util::DeviceExt;
use wildstack_assets::{ATLAS_COLUMNS, ATLAS_ROWS, CELL_PIXELS};

/// The glyphs' distance fields. They are smooth enough to be sampled at any size without mipmaps.
pub fn upload(device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::TextureView {
    let [width, height] = [ATLAS_COLUMNS, ATLAS_ROWS].map(|cells| (cells * CELL_PIXELS) as u32);
    let descriptor = wgpu::TextureDescriptor {
        label: Some("glyphs"),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::R8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    let texture =
        device.create_texture_with_data(queue, &descriptor, Default::default(), &wildstack_assets::atlas());
    texture.create_view(&Default::default())
}
