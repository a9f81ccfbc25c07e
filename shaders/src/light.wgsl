// Lighting for all that is solid. Colors are linear until `encoded`.

@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

const SHADOW_TAPS: i32 = 12;

// How much of the key light gets to a point.
fn unshadowed(world: vec3<f32>, normal: vec3<f32>) -> f32 {
    let at = (globals.light_from_world * vec4<f32>(world + normal * 0.06, 1.0)).xyz;
    let uv = at.xy * vec2<f32>(0.5, -0.5) + 0.5;
    var sum = 0.0;
    for (var tap = 0; tap < SHADOW_TAPS; tap++) {
        // A spiral by the golden angle covers the disc evenly.
        let angle = f32(tap) * 2.4;
        let offset = vec2<f32>(cos(angle), sin(angle)) * sqrt((f32(tap) + 0.5) / f32(SHADOW_TAPS)) * 0.0042;
        sum += textureSampleCompareLevel(shadow_map, shadow_sampler, uv + offset, at.z - 0.003);
    }
    return sum / f32(SHADOW_TAPS);
}

struct Surface {
    color: vec3<f32>,
    world: vec3<f32>,
    normal: vec3<f32>,
    gloss: f32,
    // How much the lamps behind it outline it.
    rim: f32,
}

fn from_lamp(lamp: Lamp, surface: Surface, to_eye: vec3<f32>) -> vec3<f32> {
    let way = lamp.position.xyz - surface.world;
    let distance_squared = dot(way, way);
    let to_lamp = way * inverseSqrt(distance_squared);
    let falloff = 1.0 / (1.0 + distance_squared * lamp.position.w);
    let facing = dot(surface.normal, to_lamp);
    // Light that reaches a little round the edge looks soft.
    let diffuse = saturate(0.84 * facing + 0.16);
    let mirrored = saturate(dot(surface.normal, normalize(to_lamp + to_eye)));
    let sharpness = 14.0 + 170.0 * surface.gloss * surface.gloss;
    let peak = mirrored / (sharpness - sharpness * mirrored + mirrored);
    let grazing = 1.0 - saturate(dot(surface.normal, to_eye));
    let outline = surface.rim * lamp.color.w * grazing * grazing * grazing * saturate(facing + 0.55);
    let reflected = surface.color * diffuse + surface.gloss * peak * peak * diffuse + outline * (0.25 + surface.color);
    return lamp.color.rgb * falloff * falloff * reflected;
}

fn lit(surface: Surface, key: f32) -> vec3<f32> {
    let to_eye = normalize(globals.eye.xyz - surface.world);
    let ambient = mix(globals.ground.rgb, globals.sky.rgb, 0.5 + 0.5 * surface.normal.y);
    let fill = globals.fill.rgb * saturate(dot(surface.normal, to_eye));
    return surface.color * (ambient + fill) + from_lamp(globals.lamps[0], surface, to_eye) * key
        + from_lamp(globals.lamps[1], surface, to_eye) + from_lamp(globals.lamps[2], surface, to_eye);
}

// Tone mapping that leaves middle tones as they are, and rolls highlights off toward white. What
// is too bright to show is taken off the alpha, for the bloom to find.
fn encoded(color: vec3<f32>) -> vec4<f32> {
    let peak = max(max(color.r, color.g), max(color.b, 0.0001));
    let excess = max(peak - 0.75, 0.0);
    let shown = min(peak, 0.75) + 0.25 * excess / (excess + 0.25);
    let mapped = mix(color * shown / peak, vec3<f32>(shown), excess / (excess + 14.0));
    return vec4<f32>(sqrt(max(mapped, vec3<f32>(0.0))), 1.0 - globals.eye.w * saturate(0.3 * (peak - 1.1)));
}

fn hash(p: vec2<f32>) -> f32 {
    let q = fract(p * vec2<f32>(0.1031, 0.0973));
    let r = q + dot(q, q.yx + 33.33);
    return fract((r.x + r.y) * r.x);
}

// From 0 to 1, in lines that run along x.
fn grain(p: vec2<f32>) -> f32 {
    let across = p.y + 0.35 * sin(p.x + 2.0 * sin(0.4 * p.x + 0.3 * p.y));
    return 0.5 + 0.3 * sin(across * 2.3) + 0.2 * sin(across * 5.9 + p.x);
}
