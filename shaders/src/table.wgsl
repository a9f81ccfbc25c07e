// The room and the table, traced for each pixel of the screen.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) table: vec3<f32>,
    @location(1) clip: vec2<f32>,
}

const TABLE_DEPTH: f32 = 0.3;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let clip = quad_corner(index);
    let position = vec4<f32>(clip, 0.0, 1.0);
    return Varyings(position, (globals.table_from_clip * position).xyz, clip);
}

fn noise(p: vec2<f32>) -> f32 {
    let q = fract(p * vec2<f32>(0.1031, 0.0973));
    let r = q + dot(q, q.yx + 33.33);
    return fract((r.x + r.y) * r.x);
}

fn felt(xz: vec2<f32>, edge: f32, pixel: f32, grain: f32) -> vec3<f32> {
    let dark_side = globals.eye.w;
    let pool = lamp_pool(xz);
    let shade = mix(vec3<f32>(0.030, 0.135, 0.175), vec3<f32>(0.075, 0.050, 0.160), dark_side);
    let lit = mix(vec3<f32>(0.125, 0.385, 0.370), vec3<f32>(0.235, 0.150, 0.390), dark_side);
    var color = mix(shade, lit, pool) + LAMP_COLOR * 0.045 * pool * pool * pool;
    let to_spot = (xz - globals.spot.xy) / globals.oval.z;
    color += LAMP_COLOR * vec3<f32>(0.2, 0.23, 0.17) * globals.spot.z * exp(-5.0 * dot(to_spot, to_spot));
    color *= 1.0 + 0.075 * grain;
    // A stitched line, and the rail's shadow.
    color += LAMP_COLOR * 0.05 * coverage(abs(edge + 1.5 * globals.oval.w) - 0.004, pixel);
    return color * (1.0 - 0.6 * exp(min(edge, 0.0) * 7.0));
}

// `across` runs from -1 at the felt to 1 at the outside.
fn rail(xz: vec2<f32>, across: f32, grain: f32) -> vec3<f32> {
    let outward = normalize((xz - vec2<f32>(0.0, globals.oval.x)) / (globals.oval.yz * globals.oval.yz));
    let slope = clamp(across, -1.0, 1.0) * 0.92;
    let normal = vec3<f32>(outward.x * slope, sqrt(1.0 - slope * slope), outward.y * slope);
    let to_lamp = normalize(vec3<f32>(-0.4 - xz.x, 1.5 * globals.oval.z, -xz.y));
    let to_eye = normalize(globals.eye.xyz - vec3<f32>(xz.x, 0.0, xz.y));
    let sheen = pow(saturate(dot(normal, normalize(to_lamp + to_eye))), 26.0);
    let leather = vec3<f32>(0.265, 0.160, 0.140) * (1.0 + 0.07 * grain);
    return leather * (0.26 + 0.85 * saturate(dot(normal, to_lamp))) + LAMP_COLOR * 0.17 * sheen;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let xz = in.table.xy / in.table.z;
    let edge = felt_distance(xz);
    let pixel = max(fwidth(edge), 0.0001);
    let grain = noise(floor(in.position.xy)) - 0.5;
    let rail_width = globals.oval.w;
    if edge < -pixel {
        return vec4<f32>(felt(xz, edge, pixel, grain), 1.0);
    }

    // The grain also hides the bands of so dark a gradient.
    let from_lamp = in.clip - vec2<f32>(0.0, 0.55);
    var color = mix(vec3<f32>(0.028, 0.034, 0.062), vec3<f32>(0.088, 0.102, 0.175), exp(-1.3 * dot(from_lamp, from_lamp))) + grain / 255.0;
    let down = (xz - globals.eye.xz) / globals.eye.y;
    color *= 0.45 + 0.55 * smoothstep(-0.3, 1.3, felt_distance(xz + down * 1.1));
    let side = felt_distance(xz + down * TABLE_DEPTH) - rail_width;
    color = mix(color, vec3<f32>(0.085, 0.052, 0.052) * (0.6 + saturate(-side * 4.0)), coverage(side, pixel));
    color = mix(color, rail(xz, 2.0 * edge / rail_width - 1.0, grain), coverage(edge - rail_width, pixel));
    return vec4<f32>(mix(color, felt(xz, edge, pixel, grain), coverage(edge, pixel)), 1.0);
}
