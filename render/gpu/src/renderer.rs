//! Four pipelines that share one bind group, and draw quads with no vertex buffer.

use std::ops::Range;

use wildstack_scene::{CardInstance, DrawList, Globals};

use crate::atlas;
use crate::pipeline::{self, Quads};

/// A deck and its confetti, with room to spare.
const MAX_INSTANCES: usize = 512;

pub struct Renderer {
    table: wgpu::RenderPipeline,
    ring: wgpu::RenderPipeline,
    shadow: wgpu::RenderPipeline,
    card: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    globals: wgpu::Buffer,
    instances: wgpu::Buffer,
    /// The instances that lie in the piles, and the rest.
    layers: [Range<u32>; 2],
}

impl Renderer {
    /// `format` must not be an sRGB one: the shaders write encoded colors themselves.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let buffer = |label, size: usize, usage| {
            let usage = usage | wgpu::BufferUsages::COPY_DST;
            device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(label),
                size: size as u64,
                usage,
                mapped_at_creation: false,
            })
        };
        let globals = buffer("globals", size_of::<Globals>(), wgpu::BufferUsages::UNIFORM);
        let instances =
            buffer("cards", MAX_INSTANCES * size_of::<CardInstance>(), wgpu::BufferUsages::VERTEX);
        let (atlas, sampler) = atlas::upload(device, queue);
        let quads = Quads::new(device, format);
        Self {
            table: quads.pipeline("table", wildstack_shaders::TABLE, None, false),
            ring: quads.pipeline("ring", wildstack_shaders::RING, pipeline::BLENDED, false),
            shadow: quads.pipeline("shadow", wildstack_shaders::SHADOW, pipeline::BLENDED, true),
            card: quads.pipeline("card", wildstack_shaders::CARD, pipeline::BLENDED, true),
            bindings: quads.bind(&globals, &atlas, &sampler),
            globals,
            instances,
            layers: [0..0, 0..0],
        }
    }

    pub fn prepare(&mut self, queue: &wgpu::Queue, list: &DrawList) {
        let cards = &list.cards[..list.cards.len().min(MAX_INSTANCES)];
        queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&list.globals));
        queue.write_buffer(&self.instances, 0, bytemuck::cast_slice(cards));
        let piled = list.piled.min(cards.len()) as u32;
        self.layers = [0..piled, piled..cards.len() as u32];
    }

    /// Covers the whole target with what was last prepared, and gives the count of draw calls.
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, shadows: bool) -> usize {
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        let shaded = |layer: &Range<u32>| if shadows { layer.clone() } else { 0..0 };
        let cards =
            self.layers.iter().flat_map(|layer| [(&self.shadow, shaded(layer)), (&self.card, layer.clone())]);
        let mut calls = 0;
        for (pipeline, instances) in
            [(&self.table, 0..1), (&self.ring, 0..1)].into_iter().chain(cards).filter(|it| !it.1.is_empty())
        {
            pass.set_pipeline(pipeline);
            pass.draw(0..4, instances);
            calls += 1;
        }
        calls
    }
}
