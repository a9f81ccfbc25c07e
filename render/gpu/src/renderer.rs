//! The passes of a frame. All that is solid comes first, and is tone mapped, smoothed and bloomed.
//! The cards come last, against its depths, so that nothing dulls or blurs them.

use std::ops::Range;

use wildstack_assets::Detail;
use wildstack_scene::{DrawList, QualityLevel, Room, Setting};

use crate::backdrop::{BACKDROP_SIDE, Backdrop};
use crate::bindings::{ShadowMap, Viewpoint};
use crate::filters::{Blur, Filter, shrunk};
use crate::meshes::{Instances, Meshes, PropBatches};
use crate::pipelines::{Finish, Pipeline, Pipelines};
use crate::quality::Quality;
use crate::target::{Pass, SAMPLES, color_target, depth_target};

/// A smaller picture would save little more time, and no card in it could be read.
const FEWEST_PIXELS: f32 = 250_000.0;

pub struct Renderer {
    pipelines: Pipelines,
    meshes: Meshes,
    viewpoint: Viewpoint,
    props: PropBatches,
    cards: Instances,
    backdrop: Option<Backdrop>,
    shadow_map: Option<ShadowMap>,
    /// The one in use first. Moving and resting frames can differ in size, and take turns.
    canvases: Vec<Canvas>,
}

/// The textures for frames of one size and level.
struct Canvas {
    key: ([u32; 2], QualityLevel),
    picture: wgpu::TextureView,
    depth: wgpu::TextureView,
    /// What is solid, on its way into the picture.
    solids: wgpu::TextureView,
    solids_filter: Filter,
    bloom: Option<Blur>,
    /// At the lowest level, the room and the bare table. Above it, the multisampled picture.
    scratch: wgpu::TextureView,
    scratch_depth: wgpu::TextureView,
    /// What the bare table was drawn for.
    bare_table: Option<(Room, [Setting; 2])>,
}

impl Canvas {
    fn new(pipelines: &Pipelines, (size, level): ([u32; 2], QualityLevel)) -> Self {
        let color = |samples| color_target(&pipelines.device, size, pipelines.format, samples);
        let depth = |samples| depth_target(&pipelines.device, size, samples, wgpu::TextureUsages::empty());
        let (solids, plain_depth, is_low) = (color(1), depth(1), level == QualityLevel::Low);
        let bloom = (level == QualityLevel::High).then(|| Blur::bloom(pipelines, &solids, size));
        let (glow, gain) = bloom.as_ref().map_or((&solids, 0.0), |bloom| (&bloom.result, 0.32));
        Self {
            key: (size, level),
            picture: color(1),
            solids_filter: Filter::combining(pipelines, [&solids, glow], gain, 0.0),
            scratch: color(if is_low { 1 } else { SAMPLES }),
            scratch_depth: if is_low { plain_depth.clone() } else { depth(SAMPLES) },
            depth: plain_depth,
            solids,
            bloom,
            bare_table: None,
        }
    }
}

impl Renderer {
    /// `format` must not be an sRGB one: the shaders write encoded colors themselves.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let pipelines = Pipelines::new(device, queue, format);
        Self {
            meshes: Meshes::new(device),
            viewpoint: Viewpoint::new(device, &pipelines.layouts),
            props: PropBatches::new(device),
            cards: Instances::new(device),
            backdrop: None,
            shadow_map: None,
            canvases: Vec::new(),
            pipelines,
        }
    }

    /// Gives the picture, which is smaller than `size` if the quality asks for that.
    pub fn draw(
        &mut self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        size: [u32; 2],
        list: &DrawList,
        quality: Quality,
    ) -> wgpu::Texture {
        self.prepare(queue, size, list, quality);
        let backdrop_size = shrunk(size, BACKDROP_SIDE);
        let mut backdrop = (self.backdrop.take().filter(|backdrop| backdrop.size == backdrop_size))
            .unwrap_or_else(|| Backdrop::new(&self.pipelines, backdrop_size));
        backdrop.update((&self.pipelines, &self.meshes), queue, encoder, list);
        let mut pass = match quality.level {
            QualityLevel::Low => self.plain_solids(encoder, &backdrop, list, quality.is_at_rest),
            _ => self.fine_solids(queue, encoder, &backdrop, list),
        };
        self.draw_cards(&mut pass, list);
        self.backdrop = Some(backdrop);
        self.canvases[0].picture.texture().clone()
    }

    fn prepare(&mut self, queue: &wgpu::Queue, size: [u32; 2], list: &DrawList, quality: Quality) {
        let scale = quality.scale.max((FEWEST_PIXELS / (size[0] * size[1]) as f32).sqrt()).min(1.0);
        let key = (size.map(|side| (side as f32 * scale).ceil() as u32), quality.level);
        let kept = self.canvases.iter().position(|canvas| canvas.key == key);
        let canvas = kept.map_or_else(|| Canvas::new(&self.pipelines, key), |at| self.canvases.remove(at));
        self.canvases.insert(0, canvas);
        self.canvases.truncate(if quality.level == QualityLevel::Low { 2 } else { 1 });
        self.viewpoint.write(
            queue,
            &list.setting.with_bloom(quality.level == QualityLevel::High),
            &list.marks,
        );
        self.props.write(&self.pipelines.device, queue, &list.props);
        self.cards.write(&self.pipelines.device, queue, bytemuck::cast_slice(&list.cards));
    }

    /// Starts from a copy of the bare table, so a frame costs only what moves. Gives the picture's pass.
    fn plain_solids(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        backdrop: &Backdrop,
        list: &DrawList,
        is_at_rest: bool,
    ) -> wgpu::RenderPass<'static> {
        let wanted = Some((list.room, [list.setting, list.room_setting]));
        let is_kept = std::mem::replace(&mut self.canvases[0].bare_table, wanted) == wanted;
        let (canvas, pipelines) = (&self.canvases[0], &self.pipelines);
        let mut pass = Pass::default().clearing_depth(&canvas.depth);
        if !is_kept {
            pass = pass.clearing(&canvas.scratch);
        }
        let mut pass = pass.begin(encoder);
        if !is_kept {
            backdrop.filter.draw(&mut pass, pipelines.get(Pipeline::Combine(Finish::Plain)));
        }
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        let finish = if is_kept { Finish::DepthOnly } else { Finish::Plain };
        self.meshes.draw_table(&mut pass, pipelines.get(Pipeline::Table(finish)));
        drop(pass);

        let (target, detail) =
            if is_at_rest { (&canvas.solids, Detail::Fine) } else { (&canvas.picture, Detail::Coarse) };
        let [from, to] = [&canvas.scratch, target].map(|view| view.texture().as_image_copy());
        encoder.copy_texture_to_texture(from, to, target.texture().size());
        let mut pass = Pass::default().keeping(target).keeping_depth(&canvas.depth).begin(encoder);
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        self.meshes.draw_props(&mut pass, pipelines.get(Pipeline::Props(Finish::Plain)), &self.props, detail);
        if is_at_rest {
            drop(pass);
            pass = Pass::default().clearing(&canvas.picture).keeping_depth(&canvas.depth).begin(encoder);
            canvas.solids_filter.draw(&mut pass, pipelines.get(Pipeline::SmoothEdges));
            pass.set_bind_group(0, &self.viewpoint.group, &[]);
        }
        self.draw_marks(&mut pass, list, Finish::Plain);
        pass
    }

    /// Gives the picture's pass.
    fn fine_solids(
        &mut self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        backdrop: &Backdrop,
        list: &DrawList,
    ) -> wgpu::RenderPass<'static> {
        let (canvas, pipelines) = (&self.canvases[0], &self.pipelines);
        let shadow_map =
            self.shadow_map.take().unwrap_or_else(|| ShadowMap::new(&pipelines.device, &pipelines.layouts));
        let draw_props = |pass: &mut wgpu::RenderPass<'_>, finish, detail| {
            self.meshes.draw_props(pass, pipelines.get(Pipeline::Props(finish)), &self.props, detail)
        };
        let from_the_light = Setting { clip_from_world: list.setting.light_from_world, ..list.setting };
        shadow_map.viewpoint.write(queue, &from_the_light, &list.marks);
        let mut pass = Pass::default().clearing_depth(&shadow_map.depth).begin(encoder);
        pass.set_bind_group(0, &shadow_map.viewpoint.group, &[]);
        draw_props(&mut pass, Finish::DepthOnly, Detail::Coarse);
        drop(pass);

        let pass = Pass::default().clearing(&canvas.scratch).clearing_depth(&canvas.scratch_depth);
        let mut pass = pass.resolved_into(&canvas.solids).begin(encoder);
        backdrop.filter.draw(&mut pass, pipelines.get(Pipeline::Combine(Finish::Fine)));
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        pass.set_bind_group(1, &shadow_map.group, &[]);
        draw_props(&mut pass, Finish::Fine, Detail::Fine);
        self.meshes.draw_table(&mut pass, pipelines.get(Pipeline::Table(Finish::Fine)));
        self.draw_marks(&mut pass, list, Finish::Fine);
        drop(pass);
        canvas.bloom.iter().for_each(|bloom| bloom.run(pipelines, encoder));

        // WebGL2 can't resolve depths, so they are drawn again for the cards.
        let mut pass = Pass::default().clearing_depth(&canvas.depth).begin(encoder);
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        draw_props(&mut pass, Finish::DepthOnly, Detail::Coarse);
        self.meshes.draw_table(&mut pass, pipelines.get(Pipeline::Table(Finish::DepthOnly)));
        drop(pass);

        let mut pass = Pass::default().clearing(&canvas.picture).keeping_depth(&canvas.depth).begin(encoder);
        canvas.solids_filter.draw(&mut pass, pipelines.get(Pipeline::Combine(Finish::Plain)));
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        self.shadow_map = Some(shadow_map);
        pass
    }

    fn draw_marks(&self, pass: &mut wgpu::RenderPass<'_>, list: &DrawList, finish: Finish) {
        pass.set_pipeline(self.pipelines.get(Pipeline::Marks(finish)));
        pass.draw(0..6 * list.marks.count(), 0..1);
    }

    fn draw_cards(&self, pass: &mut wgpu::RenderPass<'_>, list: &DrawList) {
        pass.set_vertex_buffer(0, self.cards.buffer.slice(..));
        let layers: [Range<u32>; 2] = [0..list.piled as u32, list.piled as u32..list.cards.len() as u32];
        for layer in layers.into_iter().filter(|layer| !layer.is_empty()) {
            for pipeline in [Pipeline::CardShadows, Pipeline::Cards] {
                pass.set_pipeline(self.pipelines.get(pipeline));
                pass.draw(0..4, layer.clone());
            }
        }
    }
}
