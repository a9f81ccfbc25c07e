//! Passes over whole pictures: blurs, the bloom, and putting two pictures together.

use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::util::DeviceExt;

use crate::bindings::bind;
use crate::pipelines::{Pipeline, Pipelines};
use crate::target::{Pass, color_target};

/// The short side of a glow's picture, in pixels. A glow is as wide on every screen.
const GLOW_SIDE: f32 = 150.0;

/// A filter's pictures and settings. `filters.wgsl` explains those.
pub struct Filter(wgpu::BindGroup);

impl Filter {
    fn new(pipelines: &Pipelines, [picture, glow]: [&wgpu::TextureView; 2], settings: [f32; 8]) -> Self {
        let (device, layouts) = (&pipelines.device, &pipelines.layouts);
        let settings = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::bytes_of(&settings),
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let resources = [
            settings.as_entire_binding(),
            TextureView(picture),
            TextureView(glow),
            Sampler(&layouts.sampler),
        ];
        Self(bind(device, &layouts.filter, resources))
    }

    pub fn combining(
        pipelines: &Pipelines,
        pictures: [&wgpu::TextureView; 2],
        glow: f32,
        vignette: f32,
    ) -> Self {
        Self::new(pipelines, pictures, [0.0, 0.0, 0.0, 0.0, glow, vignette, 0.0, 0.0])
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.0, &[]);
        pass.draw(0..3, 0..1);
    }
}

/// `size` with its short side made `side` long.
pub fn shrunk(size: [u32; 2], side: f32) -> [u32; 2] {
    size.map(|length| (length as f32 * side / size[0].min(size[1]) as f32).round().min(4.0 * side) as u32)
}

/// A blurred copy of a picture.
pub struct Blur {
    /// Each writes the texture beside it, which the next reads.
    steps: Vec<(Filter, wgpu::TextureView)>,
    pub result: wgpu::TextureView,
}

impl Blur {
    pub fn soft(pipelines: &Pipelines, picture: &wgpu::TextureView, size: [u32; 2]) -> Self {
        Self::new(pipelines, picture, size, &[[1.1, 0.0, 0.0], [0.0, 1.1, 0.0]])
    }

    /// Of only what glows in it.
    pub fn bloom(pipelines: &Pipelines, picture: &wgpu::TextureView, size: [u32; 2]) -> Self {
        let steps = [[0.6, 0.0, 1.0], [0.0, 1.5, 0.0], [1.4, 0.0, 0.0]];
        Self::new(pipelines, picture, shrunk(size, GLOW_SIDE), &steps)
    }

    /// A step is the pixels between its taps in x and y, and whether it keeps only what glows.
    fn new(pipelines: &Pipelines, picture: &wgpu::TextureView, size: [u32; 2], steps: &[[f32; 3]]) -> Self {
        let mut result = picture.clone();
        let steps = steps.iter().map(|&[x, y, only_glow]| {
            let settings = [x / size[0] as f32, y / size[1] as f32, only_glow, 0.0, 0.0, 0.0, 0.0, 0.0];
            let filter = Filter::new(pipelines, [&result; 2], settings);
            result = color_target(&pipelines.device, size, pipelines.format, 1);
            (filter, result.clone())
        });
        Self { steps: steps.collect(), result }
    }

    pub fn run(&self, pipelines: &Pipelines, encoder: &mut wgpu::CommandEncoder) {
        for (filter, target) in &self.steps {
            let mut pass = Pass::default().clearing(target).begin(encoder);
            filter.draw(&mut pass, pipelines.get(Pipeline::Blur));
        }
    }
}
