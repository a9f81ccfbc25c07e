// The ring around the piles: its arrows show the direction, and its color and shapes what to match.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) xz: vec2<f32>,
}

const RADIUS: f32 = 1.2;
const REACH: f32 = 1.85;
const SECTOR: f32 = PI / 6.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let xz = quad_corner(index) * REACH;
    return Varyings(globals.clip_from_world * vec4<f32>(xz.x, 0.0, xz.y, 1.0), xz);
}

// An arrowhead at the origin that points along +x.
fn chevron(p: vec2<f32>) -> f32 {
    let from_tip = vec2<f32>(p.x - 0.05, abs(p.y));
    let arm = vec2<f32>(-0.1, 0.078);
    return length(from_tip - arm * saturate(dot(from_tip, arm) / dot(arm, arm))) - 0.018;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let pixel = 0.5 * (length(dpdx(in.xz)) + length(dpdy(in.xz)));
    let r = length(in.xz);
    let off_ring = abs(r - RADIUS);
    let tint = globals.ring_color.rgb;

    // Twelve marks go round: a shape at every third, and arrows between.
    let angle = atan2(in.xz.y, in.xz.x + 0.00001) - globals.ring.x;
    let sector = round(angle / SECTOR);
    let center = RADIUS * vec2<f32>(cos(sector * SECTOR + globals.ring.x), sin(sector * SECTOR + globals.ring.x));
    let has_shape = globals.ring.z >= 0.0 && fract(sector / 3.0 + 0.1) < 0.2;
    var mark = coverage(chevron(vec2<f32>((angle - sector * SECTOR) * r * globals.ring.y, r - RADIUS)), pixel);
    var line = coverage(off_ring - 0.013, pixel);
    if has_shape {
        mark = glyph(globals.ring.z, (in.xz - center) * vec2<f32>(1.0, -1.0), 0.115, pixel);
        line *= smoothstep(0.15, 0.18, length(in.xz - center));
    }

    let ripple = globals.ring.w;
    let wave = (r - mix(0.7, REACH - 0.2, ripple)) * 11.0;
    let glow = 0.2 * exp(-off_ring * 16.0) + 0.15 * exp(-r * r * 1.1) + 0.55 * (1.0 - ripple) * exp(-wave * wave);
    var color = vec4<f32>(tint, 0.75) * glow * (1.0 - smoothstep(REACH - 0.25, REACH, r));
    color = mix(color, vec4<f32>(min(tint * 1.25, vec3<f32>(1.0)), 1.0), line);
    color = mix(color, vec4<f32>(mix(tint, vec3<f32>(1.0), select(0.5, 0.15, has_shape)), 1.0), mark);
    return color * globals.ring_color.w;
}
