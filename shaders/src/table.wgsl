// The table: felt, a band of wood with a brass line, a padded rail, and the apron under it.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // The angle round the table, the distance out from the felt, and the height.
    @location(2) on_rail: vec3<f32>,
}

const BRASS_AT: f32 = 0.275;

// `Mesh::Table` explains what a vertex holds.
@vertex
fn vertex(@location(0) on_rail: vec3<f32>, @location(1) shape: vec3<f32>) -> Varyings {
    let around = vec2<f32>(sin(on_rail.x), cos(on_rail.x));
    let outward = normalize(around / globals.oval.xy);
    let xz = around * globals.oval.xy * shape.z + outward * on_rail.y * globals.oval.z;
    let world = vec3<f32>(xz.x, on_rail.z * globals.oval.z, xz.y);
    let normal = vec3<f32>(outward.x * shape.x, shape.y, outward.y * shape.x);
    return Varyings(globals.clip_from_world * vec4<f32>(world, 1.0), world, normal, on_rail);
}

fn felt(xz: vec2<f32>, edge: f32, pixel: f32) -> vec3<f32> {
    // The weave fades before it gets finer than the pixels.
    let weave = (hash(floor(xz * 70.0) + 500.0) - 0.5) * saturate(1.5 - pixel * 45.0);
    let stitch = coverage(abs(edge + 0.3 * globals.oval.z) - 0.006, pixel);
    let color = mix(globals.felt.rgb * (1.0 + 0.16 * weave), vec3<f32>(0.42, 0.36, 0.2), 0.2 * stitch);
    return color * (0.4 + 0.85 * lamp_pool(xz)) * (1.0 - 0.6 * exp(edge * 7.0));
}

fn shaded(in: Varyings, key: f32) -> vec4<f32> {
    let edge = felt_distance(in.world.xz);
    let felt_pixel = max(fwidth(edge), 0.0001);
    let pixel = max(fwidth(in.on_rail.y), 0.0001);
    var surface = Surface(vec3<f32>(0.0), in.world, normalize(in.normal), 0.0, 0.1);
    if in.on_rail.y < 0.001 && in.on_rail.z > -0.1 {
        surface.color = felt(in.world.xz, min(edge, 0.0), felt_pixel);
        // Nothing outlines cloth.
        return encoded(surface.color * (globals.sky.rgb + 0.5 * globals.fill.rgb + 0.37 * key * globals.lamps[0].color.rgb));
    }
    let lines = grain(vec2<f32>(in.on_rail.x * 5.0, (in.on_rail.y + in.on_rail.z) * 34.0));
    let wood = mix(vec3<f32>(0.15, 0.042, 0.007), vec3<f32>(0.32, 0.115, 0.018), lines);
    let along = abs(fract(in.on_rail.x * 7.0 / PI) - 0.5);
    let leather = globals.leather.rgb * (0.45 + 0.55 * smoothstep(0.0, 0.014, along));
    let is_padded = coverage(BRASS_AT - in.on_rail.y, pixel) * step(-0.195, in.on_rail.z);
    let brass = coverage(abs(in.on_rail.y - BRASS_AT) - 0.018, pixel) * step(-0.1, in.on_rail.z);
    surface.color = mix(mix(wood, leather, is_padded), vec3<f32>(0.8, 0.5, 0.13), brass);
    surface.gloss = mix(0.62, 0.4, is_padded);
    return encoded(lit(surface, key) * (0.16 + 0.84 * smoothstep(-0.3, -0.02, in.on_rail.z)));
}

@fragment
fn plain(in: Varyings) -> @location(0) vec4<f32> {
    return shaded(in, 1.0);
}

@fragment
fn shadowed(in: Varyings) -> @location(0) vec4<f32> {
    return shaded(in, 0.15 + 0.85 * unshadowed(in.world, normalize(in.normal)));
}
