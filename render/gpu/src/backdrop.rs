//! The room behind the table: drawn small, blurred, and kept until the camera or the light changes.

use wildstack_assets::Detail;
use wildstack_scene::{DrawList, Room, Setting};

use crate::bindings::Viewpoint;
use crate::filters::{Blur, Filter};
use crate::meshes::{Meshes, PropBatches};
use crate::pipelines::{Pipeline, Pipelines};
use crate::target::{Pass, color_target, depth_target};

/// The short side of its picture, in pixels.
pub const BACKDROP_SIDE: f32 = 340.0;

pub struct Backdrop {
    pub size: [u32; 2],
    viewpoint: Viewpoint,
    furniture: PropBatches,
    sharp: wgpu::TextureView,
    depth: wgpu::TextureView,
    blurs: [Blur; 2],
    /// Fills a target with it.
    pub filter: Filter,
    shown: Option<(Room, Setting)>,
}

impl Backdrop {
    pub fn new(pipelines: &Pipelines, size: [u32; 2]) -> Self {
        let device = &pipelines.device;
        let sharp = color_target(device, size, pipelines.format, 1);
        let blurs = [Blur::soft(pipelines, &sharp, size), Blur::bloom(pipelines, &sharp, size)];
        Self {
            size,
            viewpoint: Viewpoint::new(device, &pipelines.layouts),
            furniture: PropBatches::new(device),
            depth: depth_target(device, size, 1, wgpu::TextureUsages::empty()),
            filter: Filter::combining(pipelines, blurs.each_ref().map(|blur| &blur.result), 1.5, 0.85),
            sharp,
            blurs,
            shown: None,
        }
    }

    pub fn update(
        &mut self,
        (pipelines, meshes): (&Pipelines, &Meshes),
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
    ) {
        let before = self.shown.replace((list.room, list.room_setting));
        if before == self.shown {
            return;
        }
        if before.is_none_or(|(room, _)| room != list.room) {
            self.furniture.write(&pipelines.device, queue, &list.room.furniture());
        }
        self.viewpoint.write(queue, &list.room_setting.with_bloom(true), &list.marks);
        let mut pass = Pass::default().clearing(&self.sharp).clearing_depth(&self.depth).begin(encoder);
        pass.set_bind_group(0, &self.viewpoint.group, &[]);
        meshes.draw_props(&mut pass, pipelines.get(Pipeline::Room), &self.furniture, Detail::Coarse);
        drop(pass);
        self.blurs.iter().for_each(|blur| blur.run(pipelines, encoder));
    }
}
