//! Every pipeline, each made when it is first needed: a software driver takes a while over each.

use std::cell::OnceCell;

use wgpu::{BlendComponent, BlendFactor, BlendState, VertexBufferLayout, VertexStepMode, vertex_attr_array};
use wildstack_scene::{CardInstance, Prop};

use crate::bindings::Layouts;
use crate::target::{DEPTH_FORMAT, SAMPLES};

const VERTICES: Option<VertexBufferLayout<'static>> = Some(VertexBufferLayout {
    array_stride: size_of::<[f32; 6]>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x3],
});
const PROPS: Option<VertexBufferLayout<'static>> = Some(VertexBufferLayout {
    array_stride: size_of::<Prop>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &vertex_attr_array![
        2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4
    ],
});
const CARDS: Option<VertexBufferLayout<'static>> = Some(VertexBufferLayout {
    array_stride: size_of::<CardInstance>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4],
});

/// Lowers the alpha where it draws, which is how the bloom knows what glows.
const GLOWING: BlendState = BlendState {
    alpha: BlendComponent { src_factor: BlendFactor::Zero, ..BlendComponent::OVER },
    ..BlendState::PREMULTIPLIED_ALPHA_BLENDING
};

/// How what is solid gets drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Plain,
    /// Multisampled, and with the key light's shadows.
    Fine,
    DepthOnly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pipeline {
    Table(Finish),
    Props(Finish),
    Marks(Finish),
    Combine(Finish),
    Room,
    Blur,
    SmoothEdges,
    CardShadows,
    Cards,
}

impl Pipeline {
    const COUNT: usize = 17;

    fn index(self) -> usize {
        match self {
            Self::Table(finish) => finish as usize,
            Self::Props(finish) => 3 + finish as usize,
            Self::Marks(finish) => 6 + finish as usize,
            Self::Combine(finish) => 9 + finish as usize,
            Self::Room => 12,
            Self::Blur => 13,
            Self::SmoothEdges => 14,
            Self::CardShadows => 15,
            Self::Cards => 16,
        }
    }

    fn finish(self) -> Finish {
        match self {
            Self::Table(finish) | Self::Props(finish) | Self::Marks(finish) | Self::Combine(finish) => finish,
            _ => Finish::Plain,
        }
    }

    /// Which of [`SHADERS`], and its fragment stage.
    fn shader(self) -> (usize, &'static str) {
        let lighting = if self.finish() == Finish::Fine { "shadowed" } else { "plain" };
        match self {
            Self::Table(_) => (0, lighting),
            Self::Props(_) => (1, lighting),
            Self::Room => (1, "distant"),
            Self::Marks(_) => (2, "fragment"),
            Self::CardShadows => (3, "fragment"),
            Self::Cards => (4, "fragment"),
            Self::Combine(_) => (5, "combine"),
            Self::Blur => (5, "blur"),
            Self::SmoothEdges => (5, "smooth_edges"),
        }
    }

    fn buffers(self) -> &'static [Option<VertexBufferLayout<'static>>] {
        match self {
            Self::Table(_) => &[VERTICES],
            Self::Props(_) | Self::Room => &[VERTICES, PROPS],
            Self::CardShadows | Self::Cards => &[CARDS],
            _ => &[],
        }
    }
}

const SHADERS: [&str; 6] = {
    use wildstack_shaders::*;
    [TABLE, PROP, MARKS, SHADOW, CARD, FILTERS]
};

pub struct Pipelines {
    pub device: wgpu::Device,
    pub format: wgpu::TextureFormat,
    pub layouts: Layouts,
    modules: [OnceCell<wgpu::ShaderModule>; SHADERS.len()],
    made: [OnceCell<wgpu::RenderPipeline>; Pipeline::COUNT],
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let layouts = Layouts::new(device, queue);
        Self {
            device: device.clone(),
            format,
            layouts,
            modules: Default::default(),
            made: Default::default(),
        }
    }

    pub fn get(&self, pipeline: Pipeline) -> &wgpu::RenderPipeline {
        self.made[pipeline.index()].get_or_init(|| self.make(pipeline))
    }

    fn make(&self, pipeline: Pipeline) -> wgpu::RenderPipeline {
        use Pipeline::*;
        let (finish, (shader, fragment), layouts) = (pipeline.finish(), pipeline.shader(), &self.layouts);
        let module = self.modules[shader].get_or_init(|| {
            let source = wgpu::ShaderSource::Wgsl(SHADERS[shader].into());
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        let is_solid = matches!(pipeline, Table(_) | Props(_) | Room);
        let is_filter = matches!(pipeline, Combine(_) | Blur | SmoothEdges);
        let groups: &[_] = match finish {
            _ if is_filter => &[Some(&layouts.filter)],
            Finish::Fine if is_solid => &[Some(&layouts.globals), Some(&layouts.shadow_map)],
            _ => &[Some(&layouts.globals)],
        };
        let layout =
            wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: groups, immediate_size: 0 };
        let blend = match pipeline {
            Marks(Finish::Fine) => Some(GLOWING),
            Marks(_) | CardShadows | Cards => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            _ => None,
        };
        let targets =
            [Some(wgpu::ColorTargetState { format: self.format, blend, write_mask: wgpu::ColorWrites::ALL })];
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: pipeline.buffers(),
            },
            fragment: (finish != Finish::DepthOnly).then(|| wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState {
                topology: match pipeline {
                    CardShadows | Cards => wgpu::PrimitiveTopology::TriangleStrip,
                    _ => wgpu::PrimitiveTopology::TriangleList,
                },
                cull_mode: is_solid.then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: (pipeline != Blur).then(|| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(is_solid),
                depth_compare: Some(if is_filter {
                    wgpu::CompareFunction::Always
                } else {
                    wgpu::CompareFunction::Less
                }),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if finish == Finish::Fine { SAMPLES } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
