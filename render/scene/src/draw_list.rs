//! All that the renderer knows of the scene. The layouts mirror `common.wgsl`, which explains the fields.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Globals {
    pub clip_from_world: Mat4,
    pub table_from_clip: Mat4,
    pub eye: Vec4,
    pub oval: Vec4,
    pub spot: Vec4,
    pub ring_color: Vec4,
    pub ring: Vec4,
    pub palette: [Vec4; 9],
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct CardInstance {
    pub position: Vec4,
    pub rotation: Vec4,
    pub art: Vec4,
    pub look: Vec4,
}

/// One frame of the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    pub globals: Globals,
    /// Back to front.
    pub cards: Vec<CardInstance>,
    /// How many of them, from the first on, lie in the piles, where the others' shadows fall on them.
    pub piled: usize,
}
