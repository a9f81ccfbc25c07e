// The felt is the plane y = 0, and +z points at the player.

struct Lamp {
    // w: how quickly it fades with distance.
    position: vec4<f32>,
    // w: how much it outlines what it grazes.
    color: vec4<f32>,
}

// Mirrors `Setting` and then `Marks` in the scene crate.
struct Globals {
    clip_from_world: mat4x4<f32>,
    light_from_world: mat4x4<f32>,
    // w: 1 if a bloom follows.
    eye: vec4<f32>,
    // The felt's radii in x and z, and the rail's scale.
    oval: vec4<f32>,
    // The first is the key light.
    lamps: array<Lamp, 3>,
    // Ambient light from above, from below, and from the eye.
    sky: vec4<f32>,
    ground: vec4<f32>,
    fill: vec4<f32>,
    // Colors all that shines by itself in the room.
    tint: vec4<f32>,
    felt: vec4<f32>,
    leather: vec4<f32>,

    // xy: where on the felt the seat on turn is. z: how brightly that is lit. w: how far.
    spot: vec4<f32>,
    // xy: the ring's center. z: the length of a card in it.
    ring_place: vec4<f32>,
    // w: how visible the ring is.
    ring_color: vec4<f32>,
    // The ring's turn in radians, its direction, the glyph of its shape or -1, and its ripple from 0 to 1.
    ring: vec4<f32>,
    // w: how far it has spread, from 0 to 1.
    wash: vec4<f32>,
    // The eight card colors, then paper.
    palette: array<vec4<f32>, 9>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

// Mirrors `CardInstance` in the scene crate.
struct Card {
    // w: scale.
    @location(0) position: vec4<f32>,
    @location(1) rotation: vec4<f32>,
    // The front's glyph and style, then the back's.
    @location(2) art: vec4<f32>,
    // Dimming, glow, thickness, and how much shadow it casts.
    @location(3) look: vec4<f32>,
}

const PI: f32 = 3.14159265;
const HALF_CARD: vec2<f32> = vec2<f32>(0.33, 0.5);
const CARD_CORNER: f32 = 0.062;
const TO_LAMP: vec3<f32> = vec3<f32>(-0.2, 0.96, 0.2);
const LAMP_COLOR: vec3<f32> = vec3<f32>(1.0, 0.9, 0.72);

// The corners of a strip of two triangles, from -1 to 1.
fn quad_corner(index: u32) -> vec2<f32> {
    return vec2<f32>(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

fn rotate(q: vec4<f32>, v: vec3<f32>) -> vec3<f32> {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Distances are negative inside.
fn rounded_box(p: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2<f32>(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// Near enough to the true distance close to the edge, which is all that is needed.
fn felt_distance(xz: vec2<f32>) -> f32 {
    let p = xz / globals.oval.xy;
    let r = max(length(p), 0.0001);
    return (r - 1.0) * r / max(length(p / globals.oval.xy), 0.00001);
}

// How much of a pixel of this size lies inside an edge at this distance.
fn coverage(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// The coverage at `p` of a glyph drawn at the origin, y up, with 100 of its units being `size` long.
fn glyph(cell: f32, p: vec2<f32>, size: f32, pixel: f32) -> f32 {
    let uv = clamp(vec2<f32>(p.x, -p.y) / (2.6 * size) + 0.5, vec2<f32>(0.004), vec2<f32>(0.996));
    let row = floor((cell + 0.5) / 8.0);
    let field = textureSampleLevel(atlas, atlas_sampler, (vec2<f32>(cell - row * 8.0, row) + uv) / vec2<f32>(8.0, 5.0), 0.0).r;
    // The field saturates, so the edge can't be let blur wider than it reaches.
    return coverage((0.5 - field) * 0.44 * size, min(pixel, 0.4 * size));
}

// How much of the lamp's pool of light falls on a point of the table.
fn lamp_pool(xz: vec2<f32>) -> f32 {
    let p = xz / globals.oval.xy;
    return exp(-1.3 * dot(p, p));
}
