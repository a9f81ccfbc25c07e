//! The meshes on the GPU, and the instances that are drawn of them.

use std::ops::Range;

use wgpu::util::DeviceExt;
use wildstack_assets::{Detail, Geometry, Mesh};
use wildstack_scene::Props;

use crate::bindings::buffer;

pub struct Meshes {
    geometry: Geometry,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl Meshes {
    pub fn new(device: &wgpu::Device) -> Self {
        let geometry = Geometry::build();
        let upload = |contents, usage| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        };
        Self {
            vertices: upload(bytemuck::cast_slice(&geometry.vertices), wgpu::BufferUsages::VERTEX),
            indices: upload(bytemuck::cast_slice(&geometry.indices), wgpu::BufferUsages::INDEX),
            geometry,
        }
    }

    fn bind(&self, pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline) {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
    }

    pub fn draw_table(&self, pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline) {
        self.bind(pass, pipeline);
        pass.draw_indexed(self.geometry.indices_of(Mesh::Table, Detail::Fine), 0, 0..1);
    }

    /// One call for each mesh.
    pub fn draw_props(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        pipeline: &wgpu::RenderPipeline,
        props: &PropBatches,
        detail: Detail,
    ) {
        self.bind(pass, pipeline);
        pass.set_vertex_buffer(1, props.instances.buffer.slice(..));
        for (mesh, instances) in &props.batches {
            pass.draw_indexed(self.geometry.indices_of(*mesh, detail), 0, instances.clone());
        }
    }
}

/// A vertex buffer that grows to what it is given.
pub struct Instances {
    pub buffer: wgpu::Buffer,
}

impl Instances {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { buffer: buffer(device, 1 << 14, wgpu::BufferUsages::VERTEX) }
    }

    pub fn write(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, bytes: &[u8]) {
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = buffer(device, bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.buffer, 0, bytes);
    }
}

pub struct PropBatches {
    instances: Instances,
    batches: Vec<(Mesh, Range<u32>)>,
}

impl PropBatches {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { instances: Instances::new(device), batches: Vec::new() }
    }

    pub fn write(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, props: &Props) {
        let mut all = Vec::new();
        self.batches.clear();
        for (mesh, instances) in props.by_mesh() {
            self.batches.push((mesh, all.len() as u32..(all.len() + instances.len()) as u32));
            all.extend_from_slice(instances);
        }
        self.instances.write(device, queue, bytemuck::cast_slice(&all));
    }
}
