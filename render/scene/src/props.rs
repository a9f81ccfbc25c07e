//! Instances of meshes, and a short way to put things together from them.

use bytemuck::{Pod, Zeroable};
use glam::{EulerRot, Quat, Vec3, Vec4};
use wildstack_assets::Mesh;
use wildstack_assets::palette::Rgb;

/// Mirrors `prop.wgsl`, which explains the fields.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Prop {
    pub position: Vec4,
    pub rotation: Vec4,
    pub scale: Vec4,
    pub color: Vec4,
    pub details: [Vec4; 3],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Props([Vec<Prop>; Mesh::ALL.len()]);

impl Props {
    pub fn by_mesh(&self) -> impl Iterator<Item = (Mesh, &[Prop])> {
        Mesh::ALL.into_iter().zip(self.0.iter().map(Vec::as_slice)).filter(|(_, props)| !props.is_empty())
    }

    pub(crate) fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    /// For adding parts whose places are relative to `frame`.
    pub(crate) fn within(&mut self, frame: Frame) -> Builder<'_> {
        Builder { props: self, frame, light: 1.0 }
    }
}

/// What the shader paints on a prop.
#[derive(Clone, Copy)]
pub enum Pattern {
    Face = 1,
    Numeral,
    /// From its color at the bottom, through two more.
    Gradient,
    Windows,
    Boards,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Frame {
    pub const WORLD: Self = Self { origin: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    pub fn point(self, local: Vec3) -> Vec3 {
        self.origin + self.rotation * (local * self.scale)
    }

    pub fn moved(self, to: Vec3, turn: Quat, scale: Vec3) -> Self {
        Self { origin: self.point(to), rotation: self.rotation * turn, scale: self.scale * scale }
    }
}

/// The shaders take colors to be squared, which is near enough to sRGB's curve and far cheaper.
pub fn linear(rgb: u32) -> Vec3 {
    linear_of([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
}

pub fn linear_of(rgb: Rgb) -> Vec3 {
    let unit = Vec3::from(rgb.map(f32::from)) / 255.0;
    unit * unit
}

pub struct Builder<'a> {
    props: &'a mut Props,
    pub frame: Frame,
    /// Scales the colors of all that is added.
    pub light: f32,
}

impl Builder<'_> {
    /// `size` is half of each side.
    pub fn add(&mut self, mesh: Mesh, at: [f32; 3], size: [f32; 3], color: Vec3) -> &mut Prop {
        let props = &mut self.props.0[mesh.index()];
        props.push_mut(Prop {
            position: self.frame.point(at.into()).extend(0.0),
            rotation: self.frame.rotation.into(),
            scale: (self.frame.scale * Vec3::from(size)).extend(0.08),
            color: (color * self.light).extend(0.0),
            details: [Vec4::ZERO; 3],
        })
    }

    pub fn ball(&mut self, at: [f32; 3], radius: f32, color: Vec3) -> &mut Prop {
        self.add(Mesh::Ball, at, [radius; 3], color)
    }
}

impl Prop {
    /// About its own middle, in radians: first round x, then z, then y.
    pub(crate) fn turned(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        self.rotation = (Quat::from_vec4(self.rotation) * Quat::from_euler(EulerRot::YZX, y, z, x)).into();
        self
    }

    pub(crate) fn glossy(&mut self, gloss: f32) -> &mut Self {
        self.scale.w = gloss;
        self
    }

    /// Above 1, it blooms.
    pub(crate) fn shining(&mut self, strength: f32) -> &mut Self {
        self.color.w = strength;
        self
    }

    pub(crate) fn painted(&mut self, pattern: Pattern, details: [Vec4; 3]) -> &mut Self {
        (self.position.w, self.details) = (pattern as u8 as f32, details);
        self
    }
}
