// What is drawn in light on the felt, one instance each: a pool in front of the seat on turn; the
// ring, whose arrows show the direction, and its color and shapes what to match; and a wild's wash.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) xz: vec2<f32>,
    @location(1) mark: f32,
}

const RADIUS: f32 = 1.2;
const REACH: f32 = 1.6;
const SECTOR: f32 = PI / 6.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    // Six vertices make a mark's two triangles.
    let mark = index / 6u;
    let corner = quad_corner(select(index % 6u, 6u - index % 6u, index % 6u > 2u));
    var xz = corner * globals.oval.xy;
    if mark == 0u {
        xz = globals.spot.xy + corner * globals.spot.w;
    } else if mark == 1u {
        xz = globals.ring_place.xy + corner * REACH * globals.ring_place.z;
    }
    return Varyings(globals.clip_from_world * vec4<f32>(xz.x, 0.0, xz.y, 1.0), xz, f32(mark));
}

// An arrowhead at the origin that points along +x. It is open, so that no color's shape looks like it.
fn arrowhead(p: vec2<f32>) -> f32 {
    let from_tip = vec2<f32>(p.x - 0.03, abs(p.y));
    let arm = vec2<f32>(-0.11, 0.085);
    return length(from_tip - arm * saturate(dot(from_tip, arm) / dot(arm, arm))) - 0.024;
}

fn ring(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let off_ring = abs(r - RADIUS);
    let tint = globals.ring_color.rgb;
    let ripple = globals.ring.w;
    let wave = (r - mix(0.7, REACH - 0.15, ripple)) * 11.0;
    let glow = 0.42 * exp(-off_ring * 9.0) + 0.13 * step(r, RADIUS) * saturate(off_ring * 8.0) + 0.55 * (1.0 - ripple) * exp(-wave * wave);
    var color = vec4<f32>(tint, 0.85) * glow * (1.0 - smoothstep(REACH - 0.25, REACH, r));
    if off_ring > 0.2 {
        return color;
    }

    // Twelve marks go round: a shape at every third, and arrows between.
    let angle = atan2(p.y, p.x + 0.00001) - globals.ring.x;
    let sector = round(angle / SECTOR);
    let center = RADIUS * vec2<f32>(cos(sector * SECTOR + globals.ring.x), sin(sector * SECTOR + globals.ring.x));
    let has_shape = globals.ring.z >= 0.0 && fract(sector / 3.0 + 0.1) < 0.2;
    let ahead = (angle - sector * SECTOR) * r * globals.ring.y;
    var mark = coverage(arrowhead(vec2<f32>(ahead, r - RADIUS)), pixel);
    // The line breaks after each tip, which makes an arrow of every stretch.
    var line = coverage(off_ring - 0.021, pixel) * max(step(ahead, 0.0), coverage(0.17 - ahead, pixel));
    if has_shape {
        color = mix(color, globals.palette[8], glyph(globals.ring.z, (p - center) * vec2<f32>(1.0, -0.75), 0.14, pixel));
        mark = glyph(globals.ring.z, (p - center) * vec2<f32>(1.0, -0.75), 0.108, pixel);
        line = coverage(off_ring - 0.021, pixel) * smoothstep(0.21, 0.23, length(p - center));
    }
    color = mix(color, vec4<f32>(min(tint * 1.22 + 0.04, vec3<f32>(1.0)), 1.0), line);
    return mix(color, vec4<f32>(mix(min(tint * 1.18, vec3<f32>(1.0)), vec3<f32>(1.0), select(0.7, 0.0, has_shape)), 1.0), mark);
}

fn wash(xz: vec2<f32>) -> vec4<f32> {
    let progress = globals.wash.w;
    let behind = 1.5 * sqrt(progress) * max(globals.oval.x, globals.oval.y) - length(xz - globals.ring_place.xy);
    let strength = smoothstep(0.0, 0.3, behind) * (0.3 + 0.45 * exp(-max(behind, 0.0) * 1.5));
    return vec4<f32>(globals.wash.rgb, 0.9) * strength * (1.0 - smoothstep(0.45, 1.0, progress));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let pixel = 0.5 * (length(dpdx(in.xz)) + length(dpdy(in.xz)));
    var color: vec4<f32>;
    if in.mark < 0.5 {
        let p = (in.xz - globals.spot.xy) / globals.spot.w;
        let pool = saturate(1.0 - dot(p, p));
        color = vec4<f32>(LAMP_COLOR * vec3<f32>(1.0, 0.92, 0.7), 0.3) * 0.36 * globals.spot.z * pool * pool;
    } else if in.mark < 1.5 {
        color = ring((in.xz - globals.ring_place.xy) / globals.ring_place.z, pixel / globals.ring_place.z) * globals.ring_color.w;
    } else {
        color = wash(in.xz);
    }
    return color * saturate(-felt_distance(in.xz) * 14.0);
}
