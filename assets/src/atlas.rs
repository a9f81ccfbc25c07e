//! Glyphs as signed distance fields, from which a shader gets sharp edges at any size and angle.

use kurbo::{Line, ParamCurveNearest, Point, Rect};

use crate::glyph::{Glyph, Stroke};

pub const ATLAS_COLUMNS: usize = 8;
pub const ATLAS_ROWS: usize = 5;
pub const CELL_PIXELS: usize = 128;
/// Half a cell, and the distance at which the field saturates, in glyph units. The shaders repeat both.
pub(crate) const HALF_CELL: f64 = 130.0;
const SPREAD: f64 = 22.0;

/// One byte a pixel: 128 on a glyph's edge, and more inside.
pub fn atlas() -> Vec<u8> {
    let width = ATLAS_COLUMNS * CELL_PIXELS;
    let mut pixels = vec![0; width * ATLAS_ROWS * CELL_PIXELS];
    for glyph in Glyph::all() {
        let cell = usize::from(glyph.cell());
        let corner = (cell / ATLAS_COLUMNS * width + cell % ATLAS_COLUMNS) * CELL_PIXELS;
        for (index, distance) in field(glyph, CELL_PIXELS).into_iter().enumerate() {
            pixels[corner + index / CELL_PIXELS * width + index % CELL_PIXELS] =
                (127.5 - 127.5 * distance / SPREAD).round() as u8;
        }
    }
    pixels
}

/// A glyph as a picture with `side` pixels on a side: how much of each it covers, up to 255.
pub fn coverage(glyph: Glyph, side: usize) -> Vec<u8> {
    let pixel = 2.0 * HALF_CELL / side as f64;
    field(glyph, side).into_iter().map(|distance| (255.0 * (0.5 - distance / pixel)) as u8).collect()
}

pub(crate) fn center_of(column: usize, row: usize, side: usize) -> Point {
    let along = |index| (index as f64 + 0.5) * 2.0 * HALF_CELL / side as f64 - HALF_CELL;
    Point::new(along(column), along(row))
}

/// The distance to the glyph from each pixel of a cell that has `side` on a side, negative inside.
pub(crate) fn field(glyph: Glyph, side: usize) -> Vec<f64> {
    let fields = glyph.strokes().into_iter().map(|stroke| stroke_field(&stroke, side));
    fields.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()).unwrap_or_default()
}

fn stroke_field(stroke: &Stroke, side: usize) -> Vec<f64> {
    let (edges, reach) = (stroke.edges(), stroke.radius + SPREAD);
    let mut distances = vec![reach; side * side];
    let index_of =
        |along: f64| (((along + HALF_CELL) / (2.0 * HALF_CELL) * side as f64) as usize).min(side - 1);
    for edge in &edges {
        let near = Rect::from_points(edge.p0, edge.p1).inflate(reach, reach);
        for row in index_of(near.y0)..=index_of(near.y1) {
            for column in index_of(near.x0)..=index_of(near.x1) {
                let distance = &mut distances[row * side + column];
                *distance = distance.min(edge.nearest(center_of(column, row, side), 0.0).distance_sq.sqrt());
            }
        }
    }
    for (row, distances) in distances.chunks_mut(side).enumerate() {
        let crossings = if stroke.filled { crossings(&edges, center_of(0, row, side).y) } else { Vec::new() };
        for (column, distance) in distances.iter_mut().enumerate() {
            let inside = crossings.iter().filter(|&&x| x < center_of(column, row, side).x).count() % 2 == 1;
            *distance = if inside { -*distance } else { *distance } - stroke.radius;
        }
    }
    distances
}

/// Where the edges cross the line at height `y`.
fn crossings(edges: &[Line], y: f64) -> Vec<f64> {
    let crossing = edges.iter().filter(|edge| (edge.p0.y <= y) != (edge.p1.y <= y));
    crossing.map(|edge| edge.p0.lerp(edge.p1, (y - edge.p0.y) / (edge.p1.y - edge.p0.y)).x).collect()
}
