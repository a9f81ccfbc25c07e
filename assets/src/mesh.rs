//! The few shapes that the characters, the table and the rooms are made of.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

use crate::costume::BodyShape;

/// All but the bodies and the table reach from -1 to 1 each way, around the y axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mesh {
    Body(BodyShape),
    Ball,
    /// The upper half of a ball.
    Dome,
    Drum,
    Cone,
    /// A cone without its tip.
    Shade,
    Hoop,
    /// A thicker hoop.
    Roll,
    Brick,
    Cushion,
    /// The shader stretches it to any oval. A vertex holds its angle, how far outside the felt it is
    /// and its height; then its normal outward and upward, and its share of the oval's radii.
    Table,
}

impl Mesh {
    pub const ALL: [Self; 14] = [
        Self::Ball,
        Self::Dome,
        Self::Drum,
        Self::Cone,
        Self::Shade,
        Self::Hoop,
        Self::Roll,
        Self::Body(BodyShape::Egg),
        Self::Body(BodyShape::Round),
        Self::Body(BodyShape::Pear),
        Self::Body(BodyShape::Block),
        Self::Cushion,
        Self::Brick,
        Self::Table,
    ];

    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&mesh| mesh == self).unwrap_or_default()
    }
}

/// From the felt's edge to the outside of the padded rail.
pub const RAIL_WIDTH: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Coarse,
    Fine,
}

/// Every mesh at both levels of detail, as triangles that turn counterclockwise seen from outside.
#[derive(Default)]
pub struct Geometry {
    /// A position and a normal.
    pub vertices: Vec<[f32; 6]>,
    pub indices: Vec<u16>,
    ranges: Vec<Range<u32>>,
}

impl Geometry {
    pub fn build() -> Self {
        let mut geometry = Self::default();
        for fineness in [2, 4] {
            for mesh in Mesh::ALL {
                let start = geometry.indices.len() as u32;
                geometry.add(mesh, fineness);
                geometry.ranges.push(start..geometry.indices.len() as u32);
            }
        }
        geometry
    }

    pub fn indices_of(&self, mesh: Mesh, detail: Detail) -> Range<u32> {
        self.ranges[detail as usize * Mesh::ALL.len() + mesh.index()].clone()
    }

    fn add(&mut self, mesh: Mesh, fineness: usize) {
        let (rows, columns) = (3 * fineness, 6 * fineness);
        let sharp = |corners: &[[f32; 2]]| corners.iter().flat_map(|&corner| [corner; 2]).collect::<Vec<_>>();
        match mesh {
            Mesh::Body(shape) => self.lathe(&body_profile(shape, fineness), 8 * fineness),
            Mesh::Ball => self.lathe(&arc([0.0; 2], [1.0; 2], -FRAC_PI_2..FRAC_PI_2, rows), columns),
            Mesh::Dome => self.lathe(&arc([0.0; 2], [1.0; 2], 0.0..FRAC_PI_2, 2 * fineness), 8 * fineness),
            Mesh::Drum => self.lathe(&sharp(&[[0.0, -1.0], [1.0, -1.0], [1.0, 1.0], [0.0, 1.0]]), 32),
            Mesh::Cone => self.lathe(&sharp(&[[0.0, -1.0], [1.0, -1.0], [0.0, 1.0]]), columns),
            Mesh::Shade => self.lathe(&sharp(&[[0.0, -1.0], [1.0, -1.0], [0.6, 1.0], [0.0, 1.0]]), columns),
            Mesh::Hoop => self.lathe(&arc([0.93, 0.0], [0.07, 1.0], -PI..PI, 4 + fineness), 9 * fineness),
            Mesh::Roll => self.lathe(&arc([0.85, 0.0], [0.15, 1.0], -PI..PI, 4 + fineness), 9 * fineness),
            Mesh::Brick => self.rounded_box(0.07, fineness / 2),
            Mesh::Cushion => self.rounded_box(0.45, fineness),
            Mesh::Table => self.table(fineness),
        }
    }

    fn grid(&mut self, rows: usize, columns: usize, vertex: impl Fn(usize, usize) -> [f32; 6]) {
        let first = self.vertices.len();
        self.vertices.extend((0..rows * columns).map(|index| vertex(index / columns, index % columns)));
        for row in 1..rows {
            // A sharp edge has two rows in one place, and nothing between them.
            if vertex(row, 0)[..3] == vertex(row - 1, 0)[..3] {
                continue;
            }
            for column in 1..columns {
                let top_right = (first + row * columns + column) as u16;
                let bottom_right = top_right - columns as u16;
                let [bottom_left, top_left] = [bottom_right - 1, top_right - 1];
                self.indices.extend([bottom_left, bottom_right, top_right, bottom_left, top_right, top_left]);
            }
        }
    }

    /// `profile` is radii and heights, from the bottom up.
    fn lathe(&mut self, profile: &[[f32; 2]], segments: usize) {
        self.grid(profile.len(), segments + 1, |row, column| {
            let ([radius, height], [outward, upward]) = (profile[row], normal_of(profile, row));
            let (sin, cos) = (TAU * column as f32 / segments as f32).sin_cos();
            [radius * sin, height, radius * cos, outward * sin, upward, outward * cos]
        });
    }

    /// A ball whose eighths are pulled apart, with a row more at each pole to close it.
    fn rounded_box(&mut self, radius: f32, steps: usize) {
        let (points, flat) = (steps + 1, 1.0 - radius);
        let angle =
            |index: usize| FRAC_PI_2 * ((index / points) as f32 + (index % points) as f32 / steps as f32);
        self.grid(2 * points + 2, 4 * points + 1, |row, column| {
            let (band, column) = (row.clamp(1, 2 * points) - 1, column % (4 * points));
            let ((up, out), (sin, cos)) = ((angle(band) - FRAC_PI_2).sin_cos(), angle(column).sin_cos());
            let [x, z] = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]][column / points];
            let (y, spread) = (if band < points { -flat } else { flat }, flat * f32::from(row == band + 1));
            let normal = [out * sin, up, out * cos];
            let [dx, dy, dz] = normal.map(|along| along * radius);
            [x * spread + dx, y + dy, z * spread + dz, normal[0], normal[1], normal[2]]
        });
    }

    fn table(&mut self, fineness: usize) {
        let apron = [[0.0, -0.62], [0.5, -0.62], [0.5, -0.62], [0.56, -0.2], [0.56, -0.2]];
        let padding = arc([0.49, -0.03], [0.21, 0.17], -1.3..2.75, 3 * fineness);
        let wood = arc([0.16, -0.03], [0.16, 0.085], 0.7..2.9, fineness + 1);
        let felt = [[0.0, FELT_HEIGHT], [-0.01, FELT_HEIGHT]];
        let profile = [&apron[..], &padding, &wood, &felt].concat();
        let segments = 32 * fineness;
        self.grid(profile.len(), segments + 1, |row, column| {
            let [outside, height] = profile[row];
            let [outward, upward] =
                if row + felt.len() >= profile.len() { [0.0, 1.0] } else { normal_of(&profile, row) };
            let share = f32::from(row + 1 < profile.len());
            [TAU * column as f32 / segments as f32, outside, height, outward, upward, share]
        });
    }
}

/// Just under the lowest card.
const FELT_HEIGHT: f32 = -0.01;

fn arc(center: [f32; 2], radii: [f32; 2], angles: Range<f32>, steps: usize) -> Vec<[f32; 2]> {
    let angles =
        (0..=steps).map(|step| angles.start + (angles.end - angles.start) * step as f32 / steps as f32);
    angles.map(|angle| [center[0] + radii[0] * angle.cos(), center[1] + radii[1] * angle.sin()]).collect()
}

fn normal_of(profile: &[[f32; 2]], index: usize) -> [f32; 2] {
    let (before, after) = (profile[index.saturating_sub(1)], profile[(index + 1).min(profile.len() - 1)]);
    let (outward, upward) = (after[1] - before[1], before[0] - after[0]);
    let length = outward.hypot(upward);
    if length > 0.0 { [outward / length, upward / length] } else { [0.0, 1.0] }
}

/// The rows are closest where the outline bends most, at the two ends.
fn body_profile(shape: BodyShape, fineness: usize) -> Vec<[f32; 2]> {
    let (middle, reach) = ((shape.top() + BodyShape::BOTTOM) / 2.0, (shape.top() - BodyShape::BOTTOM) / 2.0);
    let heights = arc([0.0, middle], [0.0, reach], -FRAC_PI_2..FRAC_PI_2, 9 * fineness);
    heights.into_iter().map(|[_, height]| [shape.radius_at(height), height]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_triangle_faces_the_way_of_its_normals() {
        let geometry = Geometry::build();
        assert!(geometry.vertices.len() < usize::from(u16::MAX));
        for detail in [Detail::Coarse, Detail::Fine] {
            for mesh in Mesh::ALL.into_iter().filter(|&mesh| mesh != Mesh::Table) {
                let range = geometry.indices_of(mesh, detail);
                assert!(!range.is_empty(), "{mesh:?}");
                for corners in geometry.indices[range.start as usize..range.end as usize].chunks(3) {
                    let [a, b, c] = [0, 1, 2].map(|corner| geometry.vertices[usize::from(corners[corner])]);
                    let facing = (0..3).map(|axis| {
                        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
                        let cross = (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
                        cross * (a[3 + axis] + b[3 + axis] + c[3 + axis])
                    });
                    assert!(facing.sum::<f32>() > -1e-5, "{mesh:?}");
                }
            }
        }
    }
}
