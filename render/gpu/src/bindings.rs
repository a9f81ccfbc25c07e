//! What the shaders read, and the layouts that say so.

use wgpu::{BindingResource, BindingType, ShaderStages};
use wildstack_scene::{Marks, Setting};

use crate::atlas;
use crate::target::depth_target;

const SHADOW_MAP_SIDE: u32 = 1536;

pub struct Layouts {
    pub globals: wgpu::BindGroupLayout,
    pub shadow_map: wgpu::BindGroupLayout,
    pub filter: wgpu::BindGroupLayout,
    pub sampler: wgpu::Sampler,
    atlas: wgpu::TextureView,
}

impl Layouts {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let layout = |types: &[BindingType]| {
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: match ty {
                    BindingType::Buffer { .. } => ShaderStages::VERTEX_FRAGMENT,
                    _ => ShaderStages::FRAGMENT,
                },
                ty,
                count: None,
            };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let [color, depth] =
            [wgpu::TextureSampleType::Float { filterable: true }, wgpu::TextureSampleType::Depth].map(
                |sample_type| BindingType::Texture {
                    sample_type,
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
            );
        let [filtering, comparing] =
            [wgpu::SamplerBindingType::Filtering, wgpu::SamplerBindingType::Comparison]
                .map(BindingType::Sampler);
        Self {
            globals: layout(&[uniform, color, filtering]),
            shadow_map: layout(&[depth, comparing]),
            filter: layout(&[uniform, color, color, filtering]),
            sampler: linear_sampler(device, None),
            atlas: atlas::upload(device, queue),
        }
    }
}

fn linear_sampler(device: &wgpu::Device, compare: Option<wgpu::CompareFunction>) -> wgpu::Sampler {
    let linear = wgpu::FilterMode::Linear;
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: linear,
        min_filter: linear,
        compare,
        ..Default::default()
    })
}

pub fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries =
        resources.into_iter().zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource });
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries.collect::<Vec<_>>(),
    })
}

pub fn buffer(device: &wgpu::Device, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

/// The globals as one camera has them.
pub struct Viewpoint {
    buffer: wgpu::Buffer,
    pub group: wgpu::BindGroup,
}

impl Viewpoint {
    pub fn new(device: &wgpu::Device, layouts: &Layouts) -> Self {
        let buffer = buffer(device, size_of::<Setting>() + size_of::<Marks>(), wgpu::BufferUsages::UNIFORM);
        let resources = [
            buffer.as_entire_binding(),
            BindingResource::TextureView(&layouts.atlas),
            BindingResource::Sampler(&layouts.sampler),
        ];
        Self { group: bind(device, &layouts.globals, resources), buffer }
    }

    pub fn write(&self, queue: &wgpu::Queue, setting: &Setting, marks: &Marks) {
        queue.write_buffer(
            &self.buffer,
            0,
            &[bytemuck::bytes_of(setting), bytemuck::bytes_of(marks)].concat(),
        );
    }
}

/// The depths that the key light sees.
pub struct ShadowMap {
    pub depth: wgpu::TextureView,
    pub viewpoint: Viewpoint,
    pub group: wgpu::BindGroup,
}

impl ShadowMap {
    pub fn new(device: &wgpu::Device, layouts: &Layouts) -> Self {
        let depth = depth_target(device, [SHADOW_MAP_SIDE; 2], 1, wgpu::TextureUsages::TEXTURE_BINDING);
        let sampler = linear_sampler(device, Some(wgpu::CompareFunction::LessEqual));
        let resources = [BindingResource::TextureView(&depth), BindingResource::Sampler(&sampler)];
        Self {
            group: bind(device, &layouts.shadow_map, resources),
            viewpoint: Viewpoint::new(device, layouts),
            depth,
        }
    }
}
