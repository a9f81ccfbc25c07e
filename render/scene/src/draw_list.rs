//! All that the renderer knows of the scene. The layouts mirror `common.wgsl`, which explains the fields.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};

use crate::props::Props;
use crate::shot::Room;

/// A camera, the table's shape and the light: all that a picture of the bare room depends on.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Setting {
    pub clip_from_world: Mat4,
    pub light_from_world: Mat4,
    pub eye: Vec4,
    pub oval: Vec4,
    pub lamps: [[Vec4; 2]; 3],
    pub sky: Vec4,
    pub ground: Vec4,
    pub fill: Vec4,
    pub tint: Vec4,
    pub felt: Vec4,
    pub leather: Vec4,
}

impl Setting {
    pub fn with_bloom(self, has_bloom: bool) -> Self {
        Self { eye: self.eye.with_w(has_bloom.into()), ..self }
    }
}

/// What is drawn in light on the felt.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Marks {
    pub spot: Vec4,
    pub ring_place: Vec4,
    pub ring_color: Vec4,
    pub ring: Vec4,
    pub wash: Vec4,
    pub palette: [Vec4; 9],
}

impl Marks {
    /// How many of the spot, the ring and the wash need drawing.
    pub fn count(&self) -> u32 {
        if self.wash.w < 1.0 { 3 } else { 2 * u32::from(self.ring_color.w > 0.0) }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct CardInstance {
    pub position: Vec4,
    pub rotation: Vec4,
    pub art: Vec4,
    pub look: Vec4,
}

/// One frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    pub room: Room,
    /// The room has a camera and lamps of its own.
    pub room_setting: Setting,
    pub setting: Setting,
    pub marks: Marks,
    pub props: Props,
    /// Back to front.
    pub cards: Vec<CardInstance>,
    /// How many of them, from the first on, lie in the piles, where the others' shadows fall on them.
    pub piled: usize,
}
