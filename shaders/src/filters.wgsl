// What is done to whole pictures.

struct Settings {
    // xy: the distance between a blur's taps, in the picture's size. z: 1 to blur only what glows.
    blur: vec4<f32>,
    // x: how much of the glow is added. y: how dark the corners get.
    mix: vec4<f32>,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var glow: texture_2d<f32>;
@group(0) @binding(3) var linear_sampler: sampler;

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let uv = 2.0 * vec2<f32>(f32(index & 1u), f32(index >> 1u));
    return Varyings(vec4<f32>(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

fn texel(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(picture, linear_sampler, uv, 0.0);
}

@fragment
fn blur(in: Varyings) -> @location(0) vec4<f32> {
    var sum = vec4<f32>(0.0);
    for (var tap = -3; tap <= 3; tap++) {
        let color = texel(in.uv + settings.blur.xy * f32(tap));
        let light = color.rgb * mix(1.0, 1.0 - color.a, settings.blur.z);
        // Summed as squares, bright spots spread as they do in a lens.
        sum += vec4<f32>(light * light, 1.0) * exp(-0.22 * f32(tap * tap));
    }
    return vec4<f32>(sqrt(sum.rgb / sum.a), 1.0);
}

@fragment
fn combine(in: Varyings) -> @location(0) vec4<f32> {
    let color = texel(in.uv).rgb;
    let added = textureSampleLevel(glow, linear_sampler, in.uv, 0.0).rgb * settings.mix.x;
    let from_lamp = (in.uv - vec2<f32>(0.5, 0.3)) * vec2<f32>(1.1, 1.15);
    let vignette = 1.0 - settings.mix.y * saturate(dot(from_lamp, from_lamp));
    // A faint checker hides the bands of dark gradients.
    let dither = (fract(dot(floor(in.position.xy), vec2<f32>(0.75, 0.5))) - 0.375) * settings.mix.y / 160.0;
    return vec4<f32>((color + added * (1.0 - color)) * vignette + dither, 1.0);
}

fn brightness(uv: vec2<f32>) -> f32 {
    return dot(texel(uv).rgb, vec3<f32>(0.35, 0.5, 0.15));
}

// How many pixels an edge of this brightness runs on, and by how much what follows differs.
fn end_of_edge(start: vec2<f32>, along: vec2<f32>, level: f32, tolerance: f32) -> vec2<f32> {
    var end = vec2<f32>(0.0);
    for (var stride = 1; stride <= 7; stride++) {
        end.x += max(1.0, 0.6 * f32(stride));
        end.y = brightness(start + along * end.x) - level;
        if abs(end.y) > tolerance {
            break;
        }
    }
    return end;
}

// Smooths the steps of an edge where there is no multisampling: a pixel takes on more of its
// neighbor across the edge the nearer it is to the end of its step.
@fragment
fn smooth_edges(in: Varyings) -> @location(0) vec4<f32> {
    let pixel = 1.0 / vec2<f32>(textureDimensions(picture));
    let center = texel(in.uv).rgb;
    let own = dot(center, vec3<f32>(0.35, 0.5, 0.15));
    let before = vec2<f32>(brightness(in.uv - vec2<f32>(pixel.x, 0.0)), brightness(in.uv - vec2<f32>(0.0, pixel.y))) - own;
    let after = vec2<f32>(brightness(in.uv + vec2<f32>(pixel.x, 0.0)), brightness(in.uv + vec2<f32>(0.0, pixel.y))) - own;
    let contrast = max(abs(before), abs(after));
    if max(contrast.x, contrast.y) < 0.05 {
        return vec4<f32>(center, 1.0);
    }
    let axis = select(vec2<f32>(0.0, 1.0), vec2<f32>(1.0, 0.0), abs(before.x + after.x) > abs(before.y + after.y));
    let is_after = abs(dot(after, axis)) > abs(dot(before, axis));
    let difference = dot(select(before, after, is_after), axis);
    let across = axis * pixel * select(-1.0, 1.0, is_after);
    let level = own + 0.5 * difference;
    let one = end_of_edge(in.uv + 0.5 * across, axis.yx * pixel, level, 0.25 * abs(difference));
    let other = end_of_edge(in.uv + 0.5 * across, -axis.yx * pixel, level, 0.25 * abs(difference));
    let nearer = select(other, one, one.x < other.x);
    let share = select(0.0, 0.5 - (nearer.x - 0.5) / (one.x + other.x - 1.0), nearer.y * difference > 0.0);
    return vec4<f32>(texel(in.uv + across * max(share, 0.5 / (one.x + other.x))).rgb, 1.0);
}
